//! Ray casts, shape casts, overlaps and distances.

use super::engine::math::Vector;
use super::engine::{BodyId, Hit, Probe, QueryFilter, Ray, ShapeCast, World};
use super::objects::body::CaromBody;
use super::objects::event::CAROM_INDEX_NONE;
use super::objects::hit_list::CaromHitList;
use super::objects::material::CaromMaterial;
use super::objects::query::{
    CAROM_HIT_BACK_FACE, CAROM_HIT_STARTED_INSIDE, CaromHitFlags, CaromQueryFilter, LIST_LIMIT, read_filter,
};
use super::objects::shape::CaromShape;
use super::objects::world::CaromWorld;
use super::vector::{CaromPose, CaromVector};
use super::{Scalar, ZERO, call, to_real, to_scalar};
use crate::ffi::pointer::{Growable, In, Out, Room, put_sized, slice};
use crate::ffi::result::{CaromResult, Outcome};
use crate::ffi::values::{CaromBool, check_reserved, pack};

/// A point that is cast along a line.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromRay {
    /// Where it starts.
    pub origin: CaromVector,
    /// Of any length but zero.
    pub direction: CaromVector,
    /// How far it goes, in metres, up to four times the greatest coordinate of a body.
    pub max_distance: Scalar,
}

/// A shape that is moved along a line without turning.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromShapeCast {
    /// A convex shape, or a compound of them. A mesh is cast as its convex hull.
    /// In 2D: A convex shape, or a compound of them.
    pub shape: CaromShape,
    /// Where it starts.
    pub pose: CaromPose,
    /// Of any length but zero.
    pub direction: CaromVector,
    /// How far it goes, in metres.
    pub max_distance: Scalar,
    /// It stops this many metres short of a surface.
    pub skin: Scalar,
}

/// A point, box or shape that stays where it is. All zeros make a point at the origin.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromProbe {
    /// A convex shape, or a compound of them; or the null handle, for a point or an axis-aligned box.
    pub shape: CaromShape,
    /// Where it is. The rotation is used only with a shape.
    pub pose: CaromPose,
    /// Without a shape, half the size of the box. Zeros make a point.
    pub half_extents: CaromVector,
    /// It also finds what is up to this many metres away.
    pub margin: Scalar,
    /// Must be 0.
    pub reserved: Scalar,
}

/// One part of one body that a query has found. It may grow.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromHit {
    /// `CAROM_BODY_NONE` if nothing was found.
    pub body: CaromBody,
    /// The body's key.
    pub key: u64,
    /// For a cast, the metres that it moved. For a probe, the gap between the surfaces: an overlap is negative, and
    /// moving the probe by `-distance` along `normal` ends it.
    pub distance: Scalar,
    /// On the body's surface. For a ray that starts inside, it is the ray's origin.
    pub point: CaromVector,
    /// The unit direction from that surface towards the query.
    pub normal: CaromVector,
    /// It is 0.
    pub reserved: Scalar,
    /// The child, if the body's shape is a compound. Otherwise `CAROM_INDEX_NONE`.
    pub child: u32,
    /// The triangle, if the surface is a mesh or a height field. Otherwise `CAROM_INDEX_NONE`.
    /// In 2D: The segment, if the surface is a chain. Otherwise `CAROM_INDEX_NONE`.
    pub triangle: u32,
    /// The material at the point.
    pub material: CaromMaterial,
    /// How it came about.
    pub flags: CaromHitFlags,
}

impl Growable for CaromHit {
    const LEAST_SIZE: usize = std::mem::offset_of!(Self, child);
}

impl From<Hit> for CaromHit {
    fn from(hit: Hit) -> Self {
        Self {
            body: hit.body.to_bits(),
            key: hit.key,
            distance: to_scalar(hit.distance),
            point: hit.point.into(),
            normal: hit.normal.into(),
            reserved: ZERO,
            child: hit.child.unwrap_or(CAROM_INDEX_NONE),
            triangle: hit.triangle.unwrap_or(CAROM_INDEX_NONE),
            material: hit.material.0.into(),
            flags: pack([CAROM_HIT_STARTED_INSIDE, CAROM_HIT_BACK_FACE], [hit.started_inside, hit.is_back_face]),
        }
    }
}

/// A query as C gives it.
trait Given: Copy {
    fn first(self, world: &World, filter: &QueryFilter) -> Outcome<Option<Hit>>;
    fn any(self, world: &World, filter: &QueryFilter) -> Outcome<bool>;
    fn all(self, world: &World, filter: &QueryFilter, hits: &mut Vec<Hit>) -> Outcome;
}

macro_rules! given {
    ($query:ty: $first:ident, $any:ident, $all:ident) => {
        impl Given for $query {
            fn first(self, world: &World, filter: &QueryFilter) -> Outcome<Option<Hit>> {
                self.lend(|query| world.$first(query, filter))
            }

            fn any(self, world: &World, filter: &QueryFilter) -> Outcome<bool> {
                self.lend(|query| world.$any(query, filter))
            }

            fn all(self, world: &World, filter: &QueryFilter, hits: &mut Vec<Hit>) -> Outcome {
                self.lend(|query| world.$all(query, filter, hits))
            }
        }
    };
}

given!(CaromRay: cast_ray, cast_ray_any, cast_ray_all);
given!(CaromShapeCast: cast_shape, cast_shape_any, cast_shape_all);
given!(CaromProbe: closest, overlap_any, overlap_all);

impl CaromRay {
    fn lend<T>(self, work: impl FnOnce(&Ray) -> crate::Result<T>) -> Outcome<T> {
        Ok(work(&Ray::new(self.origin.into(), self.direction.into(), to_real(self.max_distance)))?)
    }
}

impl CaromShapeCast {
    fn lend<T>(self, work: impl FnOnce(&ShapeCast) -> crate::Result<T>) -> Outcome<T> {
        let shape = self.shape.get()?;
        let cast = ShapeCast::new(&shape, self.pose.into(), self.direction.into(), to_real(self.max_distance));
        Ok(work(&ShapeCast { skin: to_real(self.skin), ..cast })?)
    }
}

impl CaromProbe {
    fn lend<T>(self, work: impl FnOnce(&Probe) -> crate::Result<T>) -> Outcome<T> {
        check_reserved(self.reserved)?;
        let shape = (self.shape.id != 0).then(|| self.shape.get()).transpose()?;
        let (center, half): (Vector, Vector) = (self.pose.position.into(), self.half_extents.into());
        let probe = match &shape {
            Some(shape) => Probe::shape(shape, self.pose.into()),
            None if half == Vector::ZERO => Probe::point(center),
            None => Probe::bounds(center - half, center + half),
        };
        Ok(work(&probe.within(to_real(self.margin)))?)
    }
}

/// # Safety
///
/// `queries` must be null or lead to `count` items, and `hits` be null or have room for as many of `size` bytes.
unsafe fn first_of_each<Q: Given>(
    world: CaromWorld,
    (field, queries, count): (&str, *const Q, usize),
    filter: In<CaromQueryFilter>,
    (hits, size): (*mut CaromHit, usize),
) -> CaromResult {
    call(|| {
        // SAFETY: the caller vouches for both arrays.
        let (queries, room) =
            unsafe { (slice(field, queries, count, LIST_LIMIT)?, Room::sized("hits", hits, size, count)?) };
        let filter = read_filter(&filter)?;
        world.read(|world| {
            let mut outcome = Ok(());
            room.write(queries.iter().enumerate().map_while(|(index, query)| {
                let hit = query.first(world, &filter).map_err(|fault| fault.within(format_args!("{field}[{index}]")));
                hit.map_err(|fault| outcome = Err(fault)).ok().map(|hit| hit.unwrap_or_default().into())
            }))?;
            outcome
        })
    })
}

fn any(world: CaromWorld, query: In<impl Given>, filter: In<CaromQueryFilter>, found: Out<CaromBool>) -> CaromResult {
    call(|| {
        let (query, filter) = (query.copy("query")?, read_filter(&filter)?);
        found.put("found", world.read(|world| query.any(world, &filter))?.into())
    })
}

fn all(world: CaromWorld, query: In<impl Given>, filter: In<CaromQueryFilter>, list: CaromHitList) -> CaromResult {
    call(|| {
        list.with(|lists| {
            lists.hits.clear();
            let (query, filter) = (query.copy("query")?, read_filter(&filter)?);
            world.read(|world| query.all(world, &filter, &mut lists.hits))
        })
    })
}

/// Writes the first hit of each of `count` rays to `hits`. `size` is `sizeof *hits`. A refused ray ends the batch.
///
/// Like every query, it only reads the world, sees all edits made since the last step, and takes a null `filter` for
/// the default. Of hits at the same distance it gives the one with the lowest key, child and triangle.
#[unsafe(export_name = symbol!("world_cast_rays"))]
pub unsafe extern "C" fn carom_world_cast_rays(
    world: CaromWorld,
    rays: *const CaromRay,
    count: usize,
    filter: In<CaromQueryFilter>,
    hits: *mut CaromHit,
    size: usize,
) -> CaromResult {
    // SAFETY: the caller gives the measures of its arrays.
    unsafe { first_of_each(world, ("rays", rays, count), filter, (hits, size)) }
}

/// Finds whether a ray hits anything.
#[unsafe(export_name = symbol!("world_cast_ray_any"))]
pub extern "C" fn carom_world_cast_ray_any(
    world: CaromWorld,
    query: In<CaromRay>,
    filter: In<CaromQueryFilter>,
    found: Out<CaromBool>,
) -> CaromResult {
    any(world, query, filter, found)
}

/// Fills `list` with all that a ray hits, nearest first.
#[unsafe(export_name = symbol!("world_cast_ray_all"))]
pub extern "C" fn carom_world_cast_ray_all(
    world: CaromWorld,
    query: In<CaromRay>,
    filter: In<CaromQueryFilter>,
    list: CaromHitList,
) -> CaromResult {
    all(world, query, filter, list)
}

/// Writes the first hit of each of `count` moving shapes to `hits`. `size` is `sizeof *hits`.
#[unsafe(export_name = symbol!("world_cast_shapes"))]
pub unsafe extern "C" fn carom_world_cast_shapes(
    world: CaromWorld,
    casts: *const CaromShapeCast,
    count: usize,
    filter: In<CaromQueryFilter>,
    hits: *mut CaromHit,
    size: usize,
) -> CaromResult {
    // SAFETY: the caller gives the measures of its arrays.
    unsafe { first_of_each(world, ("casts", casts, count), filter, (hits, size)) }
}

/// Finds whether a moving shape touches anything.
#[unsafe(export_name = symbol!("world_cast_shape_any"))]
pub extern "C" fn carom_world_cast_shape_any(
    world: CaromWorld,
    query: In<CaromShapeCast>,
    filter: In<CaromQueryFilter>,
    found: Out<CaromBool>,
) -> CaromResult {
    any(world, query, filter, found)
}

/// Fills `list` with the first touch of each part that a moving shape meets, nearest first.
#[unsafe(export_name = symbol!("world_cast_shape_all"))]
pub extern "C" fn carom_world_cast_shape_all(
    world: CaromWorld,
    query: In<CaromShapeCast>,
    filter: In<CaromQueryFilter>,
    list: CaromHitList,
) -> CaromResult {
    all(world, query, filter, list)
}

/// Writes to `hits`, for each of `count` probes, the part that it overlaps most deeply, or else the nearest within its
/// margin. `size` is `sizeof *hits`.
#[unsafe(export_name = symbol!("world_find_closest"))]
pub unsafe extern "C" fn carom_world_find_closest(
    world: CaromWorld,
    probes: *const CaromProbe,
    count: usize,
    filter: In<CaromQueryFilter>,
    hits: *mut CaromHit,
    size: usize,
) -> CaromResult {
    // SAFETY: the caller gives the measures of its arrays.
    unsafe { first_of_each(world, ("probes", probes, count), filter, (hits, size)) }
}

/// Finds whether anything overlaps a probe, or is within its margin.
#[unsafe(export_name = symbol!("world_overlap_any"))]
pub extern "C" fn carom_world_overlap_any(
    world: CaromWorld,
    query: In<CaromProbe>,
    filter: In<CaromQueryFilter>,
    found: Out<CaromBool>,
) -> CaromResult {
    any(world, query, filter, found)
}

/// Fills `list` with each part that overlaps a probe or is within its margin, deepest first.
#[unsafe(export_name = symbol!("world_overlap_all"))]
pub extern "C" fn carom_world_overlap_all(
    world: CaromWorld,
    query: In<CaromProbe>,
    filter: In<CaromQueryFilter>,
    list: CaromHitList,
) -> CaromResult {
    all(world, query, filter, list)
}

/// As `carom_world_find_closest`, for one probe and one body, whatever its layers or type. `size` is `sizeof *hit`.
#[unsafe(export_name = symbol!("body_find_closest"))]
pub unsafe extern "C" fn carom_body_find_closest(
    world: CaromWorld,
    body: CaromBody,
    probe: In<CaromProbe>,
    hit: *mut CaromHit,
    size: usize,
) -> CaromResult {
    call(|| {
        let probe = probe.copy("probe")?;
        let found = world.read(|world| probe.lend(|probe| world.closest_on_body(probe, BodyId::from_bits(body))))?;
        // SAFETY: the caller gives the size of its struct.
        unsafe { put_sized("hit", hit, size, found.unwrap_or_default().into()) }
    })
}

/// Reads the hits of the last query that filled `list`, as an array. `size` is `sizeof *hits`.
#[unsafe(export_name = symbol!("hit_list_read"))]
pub unsafe extern "C" fn carom_hit_list_read(
    list: CaromHitList,
    hits: *mut CaromHit,
    size: usize,
    capacity: usize,
    count: Out<usize>,
) -> CaromResult {
    call(|| {
        // SAFETY: the caller gives the measures of its array.
        let room = unsafe { Room::sized("hits", hits, size, capacity) }?;
        list.with(|lists| room.fill(lists.hits.iter().map(|&hit| hit.into()), count))
    })
}
