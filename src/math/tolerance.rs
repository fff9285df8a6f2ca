//! The simulation's tolerances, each with its unit and reason.

use super::{Real, real};

// Shapes

/// Metres. However small a shape is, its points may be off by this much: a few units of fixed point.
pub const INPUT_ROUNDING: Real = real(2e-9);
/// A share of a hull's size. Points this near a face are on it, which covers coordinates printed to six places.
pub const HULL_FLATNESS: Real = real(2e-6);
/// A multiple of that distance. A thinner hull could not tell its top from its bottom.
pub const HULL_LEAST_THICKNESS: Real = real(4.0);
/// A share of a triangle's size. In a narrower one, the rounding of the corners decides which way it faces.
pub const SLIVER: Real = real(2e-6);
/// Metres. Triangles this near each other are one surface: modelling tools weld at about this distance.
pub const CRACK: Real = real(1e-4);
/// A share of an edge's length. A wider gap is a feature of a very small mesh, and no crack.
pub const CRACK_SHARE: Real = real(0.01);
/// Crack widths. A shorter stretch of an edge is only the corner of a neighbour, and gets no wing of its own.
pub const SHORTEST_SEAM: Real = real(16.0);
/// The cosine of 0.8°. Wings that are nearer than this are not worth cutting a triangle for.
pub const SAME_WING: Real = real(0.9999);
/// The cosine of 30°. An edge that bends more may be the rim of a block, with another block flush against it.
pub const SHARP_WING: Real = real(0.866);
/// The cosine of 172°. A surface that bends back further than this lies on the triangle, and leaves its edge open.
pub const FOLDED_WING: Real = real(-0.99);
/// Metres. Triangles whose middles are nearer than this are not binned, because the bins' scale would overflow.
pub const LEAST_BINNED_SPREAD: Real = real(1e-6);
/// A mesh is closed if its volume is the same along each axis to this many bits, which allows for cracks.
pub const CLOSED_MESH_BITS: i32 = 7;
/// Axes are principal once their coupling is this many bits below their moments, near the rounding of a float.
pub const PRINCIPAL_AXES_BITS: i32 = 21;
/// A share of the square of the least size. A mesh can be as thin as a wire, but each moment must have an inverse.
pub const LEAST_MOMENT: Real = real(0.01);
/// A share. Moments of inertia that are this near differ only by the rounding of the vertices.
pub const EQUAL_MOMENTS: Real = real(1e-5);

// Broad phase

/// Metres. Boxes whose centres are all this close are left unsorted: they overlap in any order.
pub const SAME_PLACE: Real = real(1e-6);
/// Metres, as the sum of a box's sides. The steps are wide, because a query searches each class apart.
pub const SIZE_CLASSES: [Real; 4] = [real(0.25), real(4.0), real(64.0), real(1024.0)];

// Distance and manifolds

/// Metres. Distances are found to this accuracy, which is a tenth of what an impact is allowed.
pub const DISTANCE: Real = real(5e-6);

// Lasting contact

// Impacts
