//! Centres of mass and inertia.
//!
//! A polyhedron is a sum of signed tetrahedra, and a shell a sum of triangles. A simplex with `n` corners `p` has the
//! mean `Σp / n` and the second moment `(Σppᵀ + ΣpΣpᵀ) / (n(n + 1))`. The sums are taken in whole numbers, so they
//! lose nothing to size, thinness or the number of triangles. Jacobi rotations then find the principal axes.

use std::array::from_fn;

use super::bounds_of;
use super::grid::{BITS, Exact, Grid, bit_length, scaled};
use super::math::range::MIN_SIZE;
use super::math::tolerance::{CLOSED_MESH_BITS, EQUAL_MOMENTS, LEAST_MOMENT, PRINCIPAL_AXES_BITS};
use super::math::{Aabb, HALF, ONE, Pose, Quat, Real, TWO, Vec3, ZERO, atan2, from_int, max, turn};
use crate::transient::Transient;

/// Jacobi's method converges quadratically, and needs about four sweeps.
const MAX_SWEEPS: usize = 12;
/// The weights of all simplices add up to less than 2 to this power, so that second moments fit in 128 bits.
const WEIGHT_BITS: i32 = 58;
const AXES: [Vec3; 3] = [Vec3::X, Vec3::Y, Vec3::Z];

/// How a shape's mass is spread, in the shape's frame.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct MassProperties {
    /// The centre of mass.
    pub center: Vec3,
    /// The rotation from the principal frame to the shape's. It is the identity for spheres, boxes, capsules and
    /// cylinders.
    pub axes: Quat,
    /// The principal moments of inertia of one kilogram, in m². All are positive, and those that symmetry makes
    /// equal have the same bits.
    pub moments: Vec3,
}

impl MassProperties {
    /// The inertia of the same spread about another point, by the parallel axis theorem. The point must be finite.
    #[must_use]
    pub fn about(&self, point: Vec3) -> Self {
        crate::float_mode::standard(|| {
            // With a copy on the far side, the point is the centre of mass, and each kilogram has the same inertia.
            let opposite = Self { center: point + (point - self.center), ..*self };
            Self { center: point, ..Self::combined(&[Lump::new(self, ONE), Lump::new(&opposite, ONE)]) }
        })
    }

    pub(in super::super) fn cuboid(half_extents: Vec3) -> Self {
        Self::aligned(half_extents * half_extents / from_int(3))
    }

    pub(super) fn cylinder(radius: Real, half_height: Real) -> Self {
        let across = radius * radius / from_int(4);
        Self::aligned(Vec3::new(across, half_height * half_height / from_int(3), across))
    }

    pub(in super::super) fn capsule(radius: Real, half_height: Real) -> Self {
        let in_tube = half_height / (half_height + radius * TWO / from_int(3));
        let in_caps = ONE - in_tube;
        let ball = radius * radius / from_int(5);
        let across = in_tube * (radius * radius / from_int(4)) + in_caps * ball;
        // A cap's centre of mass is 3/8 of the radius beyond the end of the tube.
        let caps_along = ball + half_height * (half_height + radius * from_int(3) / from_int(4));
        let along = in_tube * (half_height * half_height / from_int(3)) + in_caps * caps_along;
        Self::aligned(Vec3::new(across, along, across))
    }

    /// For the space inside `triangles`, which may be wound either way, but all alike. If they enclose none, it is
    /// for their shell.
    pub(super) fn solid(vertices: &[Vec3], triangles: &[[u32; 3]]) -> Self {
        let surface = Surface::new(vertices, triangles);
        surface.solid().unwrap_or_else(|| surface.shell())
    }

    /// For a thin sheet of even thickness.
    pub(super) fn shell(vertices: &[Vec3], triangles: &[[u32; 3]]) -> Self {
        Surface::new(vertices, triangles).shell()
    }

    /// For several bodies together, by the parallel axis theorem. If none has any weight, they count alike.
    pub(in super::super) fn combined(lumps: &[Lump]) -> Self {
        let around =
            |lump: &Lump| Aabb::around(lump.center, lump.arms.iter().fold(Vec3::ZERO, |all, arm| all + arm.abs()));
        let grid = Grid::over(&lumps.iter().fold(Aabb::EMPTY, |all, lump| all.union(&around(lump))));
        let heaviest = lumps.iter().fold(ZERO, |most, lump| max(most, lump.weight));
        let weight = |lump: &Lump| {
            let share = if heaviest > ZERO { lump.weight / heaviest } else { ONE };
            i128::from(Exact::from_unit(Vec3::X * share).0[0])
        };
        let total: i128 = lumps.iter().map(weight).sum();
        let mean = |of: &dyn Fn(&Lump) -> i128| lumps.iter().map(|lump| weight(lump) * of(lump)).sum::<i128>() / total;
        let center = Exact(from_fn(|i| mean(&|lump| grid.snap(lump.center).0[i].into()) as i64));
        let entry = |i: usize, j: usize| {
            let product = |Exact(v): Exact| i128::from(v[i]) * i128::from(v[j]);
            let own = |lump: &Lump| lump.arms.iter().map(|&arm| product(grid.snap_vector(arm))).sum::<i128>();
            mean(&|lump| product(grid.snap(lump.center) - center) + own(lump))
        };
        Covariance(from_fn(|i| from_fn(|j| entry(i, j)))).properties(&grid, center)
    }

    /// From the mean square of each coordinate.
    fn aligned(spread: Vec3) -> Self {
        let moments = Vec3::new(spread.y + spread.z, spread.x + spread.z, spread.x + spread.y);
        Self { center: Vec3::ZERO, axes: Quat::IDENTITY, moments }
    }
}

/// A weight and its spread, in a form that any linear map can be applied to.
pub struct Lump {
    weight: Real,
    center: Vec3,
    /// Along each principal axis, as long as the root mean square distance from the centre that way.
    arms: [Vec3; 3],
}

impl Lump {
    pub fn new(mass: &MassProperties, weight: Real) -> Self {
        let m = mass.moments;
        let spread = |i: usize| max((m[(i + 1) % 3] - m[i] + m[(i + 2) % 3]) * HALF, ZERO);
        Self { weight, center: mass.center, arms: from_fn(|i| mass.axes * AXES[i] * spread(i).sqrt()) }
    }

    pub fn scaled(self, scale: Vec3) -> Self {
        Self { center: self.center * scale, arms: self.arms.map(|arm| arm * scale), ..self }
    }

    pub fn placed(self, pose: &Pose) -> Self {
        Self { center: pose.transform(self.center), arms: self.arms.map(|arm| pose.rotation * arm), ..self }
    }
}

/// The share of their bounding box that `triangles` enclose. It is 0 if they are not closed.
pub(super) fn fill(vertices: &[Vec3], triangles: &[[u32; 3]]) -> Real {
    let surface = Surface::new(vertices, triangles);
    if !surface.encloses_volume() {
        return ZERO;
    }
    let bounds = bounds_of(vertices);
    let [low, high] = [bounds.min, bounds.max].map(|corner| surface.grid.snap(Vec3::from_array(corner)));
    let whole: i128 = (high - low).0.into_iter().map(|side| i128::from(side).max(1)).product();
    let sixfold: i128 = surface.corners().map(|[a, b, c]| a.dot(b.cross(c))).sum();
    // A surface that winds round more than once counts once.
    scaled((sixfold.abs().min(6 * whole) << BITS) / (6 * whole), -BITS)
}

/// Triangles on a grid.
struct Surface<'a> {
    grid: Grid,
    points: Transient<Exact>,
    triangles: &'a [[u32; 3]],
}

impl<'a> Surface<'a> {
    fn new(vertices: &[Vec3], triangles: &'a [[u32; 3]]) -> Self {
        let grid = Grid::over(&bounds_of(vertices));
        Self { grid, points: vertices.iter().map(|&vertex| grid.snap(vertex)).collect(), triangles }
    }

    fn corners(&self) -> impl Iterator<Item = [Exact; 3]> {
        self.triangles.iter().map(|triangle| triangle.map(|index| self.points[index as usize]))
    }

    fn shell(&self) -> MassProperties {
        // The extra 1 gives weight to triangles that are finer than the grid.
        let (mean, covariance) = self.integrate(|corners| Exact::normal(corners).length() + 1, 3);
        covariance.properties(&self.grid, mean)
    }

    fn solid(&self) -> Option<MassProperties> {
        if !self.encloses_volume() {
            return None;
        }
        let (mean, covariance) = self.integrate(|[a, b, c]| a.dot(b.cross(c)), 4);
        Some(covariance.properties(&self.grid, mean))
    }

    /// By the divergence theorem, a closed surface that is wound one way has `∮ n dA = 0` and `∮ x nᵀ dA = V I`.
    fn encloses_volume(&self) -> bool {
        let (mut flux, mut unsigned) = ([[0i128; 4]; 3], 0);
        for corners @ [a, b, c] in self.corners() {
            let (normal, Exact([x, y, z])) = (Exact::normal(corners), a + b + c);
            unsigned += normal.dot(a).abs();
            for (row, part) in flux.iter_mut().zip(normal.0) {
                for (sum, factor) in row.iter_mut().zip([x, y, z, 1 << BITS]) {
                    *sum += i128::from(part) * i128::from(factor);
                }
            }
        }
        let volume = flux[0][0];
        let error = |i: usize, j: usize| (flux[i][j] - if i == j { volume } else { 0 }).abs();
        // Parts wound opposite ways can cancel, and leave a volume that is only rounding.
        volume.abs() > unsigned >> (2 * CLOSED_MESH_BITS)
            && (0..3).all(|i| (0..4).all(|j| error(i, j) <= volume.abs() >> CLOSED_MESH_BITS))
    }

    /// The mean and covariance of simplices with the given sizes. A fourth corner, if any, is the grid's origin.
    fn integrate(&self, size_of: impl Fn([Exact; 3]) -> i128, corner_count: i128) -> (Exact, Covariance) {
        let shift = (bit_length(self.corners().map(|corners| size_of(corners).abs()).sum()) - WEIGHT_BITS).max(0);
        let (mut total, mut first, mut second) = (0, [0i128; 3], [[0i128; 3]; 3]);
        for corners @ [Exact(a), Exact(b), Exact(c)] in self.corners() {
            let weight = i128::from((size_of(corners) >> shift) as i64);
            let sum: [i64; 3] = from_fn(|i| a[i] + b[i] + c[i]);
            total += weight;
            for i in 0..3 {
                first[i] += weight * i128::from(sum[i]);
                for j in 0..=i {
                    second[i][j] += weight * i128::from(a[i] * a[j] + b[i] * b[j] + c[i] * c[j] + sum[i] * sum[j]);
                }
            }
        }
        // Only a surface with parts wound opposite ways can pass these limits, which keep later products in range.
        let (reach, most) = (1 << (BITS + 1), 1 << (2 * BITS + 2));
        let fine_mean = first.map(|sum| ((sum << BITS) / (corner_count * total)).clamp(-reach << BITS, reach << BITS));
        let entry = |i: usize, j: usize| {
            let about_origin = second[i.max(j)][i.min(j)] / (corner_count * (corner_count + 1) * total);
            (about_origin - ((fine_mean[i] * fine_mean[j]) >> (2 * BITS))).clamp(-most, most)
        };
        (Exact(fine_mean.map(|c| (c / (1 << BITS)) as i64)), Covariance(from_fn(|i| from_fn(|j| entry(i, j)))))
    }
}

/// The mean of `ppᵀ` about the centre of mass, in square steps.
struct Covariance([[i128; 3]; 3]);

impl Covariance {
    fn properties(&self, grid: &Grid, mean: Exact) -> MassProperties {
        let axes = self.principal_axes();
        let spread = AXES.map(|axis| {
            let axis = axes * axis;
            max(scaled(self.between(axis, axis), 2 * grid.step_exponent()), ZERO)
        });
        let moments = MassProperties::aligned(Vec3::from_array(spread)).moments.to_array();
        let moments =
            equalized(Vec3::from_array(moments.map(|moment| max(moment, MIN_SIZE * MIN_SIZE * LEAST_MOMENT))));
        let axes = if moments == Vec3::splat(moments.x) { Quat::IDENTITY } else { axes };
        MassProperties { center: grid.point(mean), axes, moments }
    }

    /// `uᵀ C v`, for unit vectors.
    fn between(&self, u: Vec3, v: Vec3) -> i128 {
        let (Exact(u), Exact(v)) = (Exact::from_unit(u), Exact::from_unit(v));
        let row = |i: usize| (0..3).map(|j| self.0[i][j] * i128::from(u[i] * v[j])).sum::<i128>();
        (row(0) + row(1) + row(2)) >> (2 * BITS)
    }

    /// Turns the frame about each of its axes in turn, by the least angle that uncouples the other two.
    fn principal_axes(&self) -> Quat {
        let mut frame = Quat::IDENTITY;
        for _ in 0..MAX_SWEEPS {
            let before = frame;
            for about in 0..3 {
                let (u, v) = (frame * AXES[(about + 1) % 3], frame * AXES[(about + 2) % 3]);
                let (along_u, along_v, coupling) = (self.between(u, u), self.between(v, v), self.between(u, v));
                if coupling.abs() <= (along_u.abs() + along_v.abs()) >> PRINCIPAL_AXES_BITS {
                    continue;
                }
                let (rise, run) = (if along_u < along_v { -2 } else { 2 } * coupling, (along_u - along_v).abs());
                let exponent = -bit_length(rise.abs() | run);
                let angle = atan2(scaled(rise, exponent), scaled(run, exponent)) * HALF;
                frame = (frame * turn(AXES[about] * angle)).normalize();
            }
            if frame == before {
                break;
            }
        }
        frame
    }
}

/// Makes moments that differ only by rounding equal, so that a symmetric body tumbles by its closed form.
fn equalized(mut moments: Vec3) -> Vec3 {
    let close = |a: Real, b: Real| (a - b).abs() <= max(a, b) * EQUAL_MOMENTS;
    let pairs = [(0, 1), (0, 2), (1, 2)].map(|(i, j)| close(moments[i], moments[j]).then_some((i, j)));
    let mut pairs = pairs.into_iter().flatten();
    match (pairs.next(), pairs.next()) {
        (Some(_), Some(_)) => moments = Vec3::splat((moments.x + moments.y + moments.z) / from_int(3)),
        (Some((i, j)), None) => {
            moments[i] = (moments[i] + moments[j]) * HALF;
            moments[j] = moments[i];
        }
        _ => {}
    }
    moments
}
