//! Triangle meshes.

mod clean;
mod seams;
mod wings;
mod wire;

use std::fmt;
use std::ops::ControlFlow;
use std::sync::{Arc, OnceLock};

use super::bvh::Bvh;
use super::content::Digest;
use super::math::{Aabb, Guide, ONE, RELATIVE_ROUNDING, Real, Stretched, TWO, Vec3, ZERO, largest, tolerance};
use super::{Hull, MassProperties, Triangle, bounds_of, check_count, check_materials, check_points, is_mirror};
use crate::simd::prefetch;
use crate::{Error, ErrorKind, Result, float_mode};

/// The input for [`Shape::mesh`](super::Shape::mesh).
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct MeshDef<'a> {
    /// The corners, in metres.
    pub vertices: &'a [Vec3],
    /// Indices of vertices, counter-clockwise seen from the front.
    pub triangles: &'a [[u32; 3]],
    /// Empty, or a material for each triangle. 0 stands for the body's own.
    pub materials: &'a [u16],
    /// Whether bodies pass through from behind.
    pub one_sided: bool,
}

impl<'a> MeshDef<'a> {
    /// A mesh of one material that stops bodies from both sides.
    pub fn new(vertices: &'a [Vec3], triangles: &'a [[u32; 3]]) -> Self {
        Self { vertices, triangles, materials: &[], one_sided: false }
    }

    fn check(&self) -> Result<()> {
        check_count("triangles", self.triangles.len(), Mesh::MAX_TRIANGLES)?;
        check_points("vertices", self.vertices, Mesh::MAX_VERTICES)?;
        let count = self.vertices.len();
        let indices = self.triangles.as_flattened();
        if let Some(place) = indices.iter().position(|&index| index as usize >= count) {
            let field = format!("triangles[{}][{}]", place / 3, place % 3);
            return Err(Error::invalid(field, indices[place], format_args!("below {count}, the number of vertices")));
        }
        check_materials(self.materials, self.triangles.len(), "triangles")
    }
}

/// A surface of triangles, prepared for collision.
///
/// Vertices in the same place are welded, and triangles that repeat or have no area are dropped. Each edge learns how
/// the surface goes on beyond it, even across a T-junction or a crack of 0.1 mm, so that sliding bodies do not catch
/// on it. Where the surface goes on along only part of an edge, the triangle is cut in pieces there.
pub struct Mesh {
    shared: Arc<Shared>,
    /// What the shared data is multiplied by, unless it is used as it is.
    scale: Option<Vec3>,
    bounds: Aabb,
    /// These are made on first use. Collision needs neither, unless the mesh moves.
    scaled_vertices: OnceLock<Vec<Vec3>>,
    hull: OnceLock<Option<Box<Hull>>>,
}

/// What the instances of a mesh share.
struct Shared {
    vertices: Vec<Vec3>,
    facets: Vec<Facet>,
    bvh: Bvh,
    bounds: Aabb,
    one_sided: bool,
    is_open: bool,
    dropped: usize,
    unmended: usize,
    content_hash: OnceLock<u64>,
}

impl Shared {
    fn content_hash(&self) -> u64 {
        let facet = |digest: &mut Digest, facet: &Facet| {
            facet.corners.into_iter().chain([facet.material.into(), facet.source]).for_each(|word| digest.word(word));
            facet.wings.iter().chain([&facet.normal]).for_each(|vector| digest.vector(vector));
        };
        *self.content_hash.get_or_init(|| {
            Digest::of(|digest| {
                digest.word(self.one_sided);
                digest.list(&self.vertices, Digest::vector);
                digest.list(&self.facets, facet);
                self.bvh.digest(digest);
            })
        })
    }
}

/// A [`Triangle`] as it is stored.
#[derive(Clone, Copy)]
#[repr(C)]
struct Facet {
    normal: Vec3,
    corners: [u32; 3],
    wings: [Vec3; 3],
    material: u16,
    source: u32,
}

impl Facet {
    #[inline]
    fn points(&self, vertices: &[Vec3]) -> [Vec3; 3] {
        let [a, b, c] = self.corners;
        [vertices[a as usize], vertices[b as usize], vertices[c as usize]]
    }

    fn is_open(&self) -> bool {
        self.wings.contains(&Vec3::ZERO)
    }

    /// The unit direction that leaves an edge in the triangle's plane.
    fn outward(&self, vertices: &[Vec3], edge: usize) -> Vec3 {
        let along = vertices[self.corners[(edge + 1) % 3] as usize] - vertices[self.corners[edge] as usize];
        along.normalize().cross(self.normal)
    }
}

impl Mesh {
    /// The most triangles that a mesh is made from.
    pub const MAX_TRIANGLES: usize = 1 << 22;
    /// The most vertices that a mesh is made from.
    pub const MAX_VERTICES: usize = 3 * Self::MAX_TRIANGLES;

    pub(super) fn new(def: &MeshDef) -> Result<(Self, MassProperties)> {
        def.check()?;
        let clean::Cleaned { mut vertices, mut facets, surface } = clean::clean(def);
        if facets.is_empty() {
            let cause = format!("has {} entries, and none with an area; a mesh must have one", def.triangles.len());
            return Err(Error::new(ErrorKind::InvalidArgument, "triangles", cause));
        }
        let kept = facets.len();
        wings::join(&vertices, &mut facets);
        let mut bvh = tree_over(&vertices, &facets);
        let unmended = seams::mend(&mut vertices, &mut facets, &bvh);
        if facets.len() > kept {
            // Two trees at once would be the peak of a large mesh's memory.
            drop(bvh);
            bvh = tree_over(&vertices, &facets);
        }
        vertices.shrink_to_fit();
        facets.shrink_to_fit();
        let is_open = facets.iter().any(Facet::is_open);
        let mass = if is_open { MassProperties::shell } else { MassProperties::solid }(&vertices, &surface);
        let shared = Shared {
            bounds: bounds_of(&vertices),
            one_sided: def.one_sided,
            is_open,
            dropped: def.triangles.len() - kept,
            unmended,
            content_hash: OnceLock::new(),
            vertices,
            facets,
            bvh,
        };
        Ok((Self::instance(Arc::new(shared), None), mass))
    }

    fn instance(shared: Arc<Shared>, scale: Option<Vec3>) -> Self {
        let corners = [shared.bounds.min, shared.bounds.max].map(Vec3::from_array);
        let bounds = scale.map_or(shared.bounds, |scale| bounds_of(&corners.map(|corner| corner * scale)));
        Self { shared, scale, bounds, scaled_vertices: OnceLock::new(), hull: OnceLock::new() }
    }

    /// An instance that shares this one's data.
    pub(super) fn scaled(&self, scale: Vec3) -> Self {
        Self::instance(Arc::clone(&self.shared), Some(self.scale() * scale))
    }

    /// What the vertices that it was made from are multiplied by.
    #[inline]
    pub fn scale(&self) -> Vec3 {
        self.scale.unwrap_or(Vec3::splat(ONE))
    }

    /// The vertices that the triangles use, after welding and scaling. A scaled mesh makes its own copy on first call.
    pub fn vertices(&self) -> &[Vec3] {
        let scaled = |scale: Vec3| self.shared.vertices.iter().map(|&vertex| vertex * scale).collect();
        self.scale.map_or(&self.shared.vertices, |scale| {
            self.scaled_vertices.get_or_init(|| float_mode::standard(|| scaled(scale)))
        })
    }

    /// The prepared triangles, as indices into [`Mesh::vertices`].
    pub fn triangles(&self) -> impl ExactSizeIterator<Item = [u32; 3]> {
        let is_mirrored = is_mirror(self.scale());
        self.shared
            .facets
            .iter()
            .map(move |&Facet { corners: [a, b, c], .. }| if is_mirrored { [a, c, b] } else { [a, b, c] })
    }

    /// Whether bodies pass through from behind.
    #[inline]
    pub fn is_one_sided(&self) -> bool {
        self.shared.one_sided
    }

    /// How many of the given triangles were left out, because they repeat another or have no area.
    pub fn dropped_triangles(&self) -> usize {
        self.shared.dropped
    }

    /// How many edges were left as they are, because mending their seams would have taken too long or made too many
    /// pieces. Bodies may catch on those. It is 0 unless many triangles overlap each other or crowd along one edge.
    pub fn unmended_edges(&self) -> usize {
        self.shared.unmended
    }

    #[inline(always)]
    pub(crate) fn triangle(&self, index: u32) -> Triangle {
        let facet @ &Facet { normal, wings, material, source, .. } = &self.shared.facets[index as usize];
        let stored = || Triangle { corners: facet.points(&self.shared.vertices), normal, wings, material, source };
        self.scale.map_or_else(stored, |scale| stored().scaled(scale))
    }

    /// Calls `each` for the triangles whose boxes overlap `bounds`, until it breaks.
    #[inline]
    fn search(&self, bounds: &Aabb, each: impl FnMut(u32) -> ControlFlow<()>) -> ControlFlow<()> {
        let bounds = match self.scale {
            None => *bounds,
            Some(_) if !bounds.overlaps(&self.bounds) => return ControlFlow::Continue(()),
            Some(scale) => {
                let near = bounds.intersection(&self.bounds);
                let corners = [near.min, near.max].map(|corner| Vec3::from_array(corner) / scale);
                let size = largest(corners[0].abs().max(corners[1].abs()));
                let least = Vec3::splat(tolerance::INPUT_ROUNDING) / scale;
                bounds_of(&corners).grown(size * RELATIVE_ROUNDING * TWO + largest(least))
            }
        };
        self.shared.bvh.search(&bounds, each)
    }

    /// Calls `each` for every triangle whose own box overlaps `bounds`, always in the same order.
    #[inline]
    pub(crate) fn visit(&self, bounds: &Aabb, mut each: impl FnMut(u32)) {
        // They wait a little, so that their data comes from memory meanwhile.
        let (mut waiting, mut count) = ([0; 16], 0);
        let _ = self.search(bounds, |triangle| {
            let facet = &self.shared.facets[triangle as usize];
            prefetch(&facet.normal);
            prefetch(&facet.source);
            (waiting[count], count) = (triangle, (count + 1) % waiting.len());
            if count == 0 {
                waiting.into_iter().for_each(&mut each);
            }
            ControlFlow::Continue(())
        });
        waiting[..count].iter().copied().for_each(each);
    }

    /// Calls `each` for the triangles whose boxes are within `limit`, which it may lower, roughly nearest first.
    #[inline]
    pub(crate) fn search_nearest(&self, guide: &impl Guide, limit: &mut Real, mut each: impl FnMut(u32, &mut Real)) {
        match self.scale {
            None => self.shared.bvh.search_nearest(guide, limit, &mut each),
            Some(scale) => self.shared.bvh.search_nearest(&Stretched { guide, scale }, limit, &mut each),
        }
    }

    /// The corners of [`Mesh::triangle`], in either order.
    #[inline]
    pub(crate) fn corners(&self, index: u32) -> [Vec3; 3] {
        let [a, b, c] = self.shared.facets[index as usize].points(&self.shared.vertices);
        self.scale.map_or([a, b, c], |scale| [a * scale, b * scale, c * scale])
    }

    /// Whether [`Mesh::visit`] would find any triangle.
    #[inline]
    pub(crate) fn overlaps(&self, bounds: &Aabb) -> bool {
        self.search(bounds, |_| ControlFlow::Break(())).is_break()
    }

    /// Whether the mesh is closed, and a ray along X from `point` crosses it an odd number of times.
    pub(crate) fn encloses(&self, point: Vec3) -> bool {
        let mut ray = Aabb::around(point, Vec3::ZERO);
        if self.shared.is_open || !self.bounds.contains(&ray) {
            return false;
        }
        ray.max[0] = self.bounds.max[0];
        // Each edge is judged from its lower end, so the two triangles that share it agree.
        let passes_over = |a: Vec3, b: Vec3| a.z <= ZERO && b.z > ZERO && a.y * b.z > a.z * b.y;
        let mut is_inside = false;
        self.visit(&ray, |index| {
            let Triangle { corners, normal, .. } = self.triangle(index);
            let [a, b, c] = corners.map(|corner| corner - point);
            let edges = [(a, b), (b, c), (c, a)];
            let is_pierced = edges.iter().fold(false, |odd, &(p, q)| odd ^ (passes_over(p, q) || passes_over(q, p)));
            is_inside ^= is_pierced && (normal.dot(a) > ZERO) == (normal.x > ZERO);
        });
        is_inside
    }

    #[inline]
    pub(super) fn bounds(&self) -> &Aabb {
        &self.bounds
    }

    pub(super) fn digest(&self, digest: &mut Digest) {
        digest.word(self.shared.content_hash());
        digest.list(self.scale.as_slice(), Digest::vector);
    }

    /// The convex hull, unless it is flat. Most meshes never need it, so it is built on first use.
    pub(super) fn hull(&self) -> Option<&Hull> {
        self.hull.get_or_init(|| float_mode::standard(|| Hull::approximate(self.vertices())).map(Box::new)).as_deref()
    }
}

fn tree_over(vertices: &[Vec3], facets: &[Facet]) -> Bvh {
    Bvh::new(facets.len(), |index| bounds_of(&facets[index].points(vertices)))
}

impl fmt::Debug for Mesh {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Mesh({} vertices, {} triangles)", self.shared.vertices.len(), self.shared.facets.len())
    }
}
