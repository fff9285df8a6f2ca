//! The simulation's tolerances, each with its unit and reason.

use super::{Real, real};

// Shapes

/// Metres. However small a shape is, its points may be off by this much: a few units of fixed point.
pub const INPUT_ROUNDING: Real = real(2e-9);
/// How far a unit vector that is read from bytes may be from unit length, and the like share of a stored shape's size.
/// It is far above any rounding, and only keeps out what Carom cannot have written.
pub const STORED_UNIT: Real = real(0.01);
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
/// A share. Scale factors that are this near are one: an engine's transforms carry that much rounding.
pub const SAME_SCALE: Real = real(1e-5);

// Broad phase

/// Metres. Boxes whose centres are all this close are left unsorted: they overlap in any order.
pub const SAME_PLACE: Real = real(1e-6);
/// Metres, as the sum of a box's sides. The steps are wide, because a query searches each class apart.
pub const SIZE_CLASSES: [Real; 4] = [real(0.25), real(4.0), real(64.0), real(1024.0)];

// Distance and manifolds

/// Metres. Distances are found to this accuracy, which is a tenth of what an impact is allowed.
pub const DISTANCE: Real = real(5e-6);
/// Metres. The least rounding error that is assumed of a point: some tens of steps of the fixed-point number.
pub const ROUNDING_FLOOR: Real = real(1e-8);
/// Metres. How far the chords that stand for a cylinder's rim may lie inside it: a fraction of `DISTANCE`.
pub const CHORD: Real = real(1e-6);
/// The same as a share of the smaller shape's size, so that a tiny cylinder is still round.
pub const CHORD_SHARE: Real = real(2e-5);
/// Closest points that lie to one side of each other by more than this share of the smaller shape's size are no pair.
pub const WITNESS_SHARE: Real = real(1e-4);
/// Radians. A normal that is this near to that of a face differs from it only by rounding.
pub const SAME_NORMAL: Real = real(2e-5);
/// A box or triangle that is this many times the size of the other shape is cropped, since its rounding would show.
pub const CROP_RATIO: Real = real(8.0);
/// Metres. Resting shapes overlap by less than this, so the way out lies near the last normal.
pub const SHALLOW: Real = real(8e-3);
/// The same as a share of the smaller shape's size.
pub const SHALLOW_SHARE: Real = real(0.1);
/// Metres. Another axis must beat a face of a box by this much, so that the normal of a stack does not flicker.
pub const FACE_BIAS: Real = real(2e-5);
/// The same as a share of the least half extent.
pub const FACE_BIAS_SHARE: Real = real(1e-3);
/// Metres. A point this far outside a face still lies over it, so that none is lost between two faces.
pub const CLIP: Real = real(2e-5);
/// Metres. Contact points that are closer than this are one.
pub const SAME_POINT: Real = real(1e-4);
/// A contact point that widens a patch by less than this share of its length adds no support.
pub const NARROW_PATCH: Real = real(5e-3);
/// A contact that reaches less than this share of the smaller shape's size from its deepest point is that point alone.
pub const POINT_CONTACT: Real = real(0.25);
/// Radians. Edges that cross at less than this lie along each other, and touch at two points.
pub const PARALLEL_EDGES: Real = real(0.02);
/// Metres. A cylinder's cap whose rim rises by less than this has no deepest side.
pub const LEVEL_CAP: Real = real(2e-6);
/// Radians. A crease in a mesh that is slighter than this may be the rounding of its vertices, and is not an edge.
pub const FLAT_SEAM: Real = real(1e-3);
/// Metres. A piece of floor that stands less than this above its neighbour is flush with it.
pub const FLUSH_STEP: Real = real(2.5e-4);
/// Metres. A narrower crack between two flush pieces is no gap.
pub const FLUSH_CRACK: Real = real(2e-3);
/// Metres. A neighbour that is higher by up to this still hides an edge. From so high, a crack is under 25° wide.
pub const FLUSH_RISE: Real = real(5e-3);
/// Metres. A body that has sunk further into a floor is not sliding on it. It is twice the greatest usual slop.
pub const FLUSH_SINKING: Real = real(0.02);

// Lasting contact

/// Metres. Bodies at rest get a manifold from this near, so that small shifts need no new one.
pub const CONTACT_MARGIN: Real = real(0.005);
/// A share of the thinner body's thickness: how much further two that move together get one from.
pub const WARY_SHARE: Real = real(0.25);
/// Metres. A pair that will have moved less than this by the end of a tick keeps its manifolds. It is within the margin.
pub const REUSE_DISTANCE: Real = real(0.004);
/// A share of a body's reach, for the same. It keeps an old normal within about half a degree.
pub const REUSE_SHARE: Real = real(0.01);
/// Metres. The room that a body's box leaves around it: more means more pairs, and less means more searches.
pub const ROOM: Real = real(0.04);
/// A share of a small body's reach, for the same.
pub const ROOM_SHARE: Real = real(0.25);
/// The cosine of 1°. Patches on triangles that are this near to one plane share a manifold.
pub const SAME_PLANE: Real = real(0.99985);
/// The cosine of 25°. A manifold that has turned further than this is another contact, and starts cold.
pub const SAME_CONTACT: Real = real(0.9);
/// Metres. A point with this much more gap than the nearest has no say in where friction acts.
pub const PATCH_DEPTH: Real = real(0.002);
/// Metres. A loaded point with less gap than this closes it only slowly. It is about the give of a tall stack.
pub const LOADED_GAP: Real = real(5e-4);
/// The share of such a gap that closes in a tick. More would feed back through the warm start, and rock the stack.
pub const LOADED_CLOSING: Real = real(0.03);
/// The share of its old load that a lasting contact keeps for a tick. Less damps too little, and more is too soft.
pub const LOAD_LAG: Real = real(0.35);
/// m/s. A new contact that changes a speed by more in one sub-step has taken a blow, and not a steady load.
pub const BLOW_SPEED: Real = real(0.25);
/// The cosine of 60°. A contact whose normal is nearer than this to the vertical holds one layer of a stack on another.
pub const STACKED: Real = real(0.5);
/// m/s. A contact that slips more slowly has static friction. It is above what an unfinished solve leaves.
pub const STICKING_SPEED: Real = real(0.01);
/// A share of a body's thickness. If it travels further in a tick, its contacts are found where it will touch.
pub const LOOK_AHEAD_TRAVEL: Real = real(0.25);
/// A share of a mesh's reach that stands in for its thickness, which is not known.
pub const MESH_THICKNESS: Real = real(0.1);
/// A share of a shape's thickness that is left to a body whose centre of mass has been moved to its surface or beyond.
pub const LEAST_THICKNESS: Real = real(0.1);
/// Metres beyond the slop. A pair is watched from this deep, which is more than a loaded contact gives.
pub const JAM_ALLOWANCE: Real = real(0.005);
/// Metres. A pair that parts by less in a tick is getting no shallower. It is a few times [`DISTANCE`].
pub const JAM_PROGRESS: Real = real(2e-5);
/// m/s. A supported body whose surface moves more slowly is at rest.
pub const RESTING_SPEED: Real = real(0.03);
/// Seconds for which a whole island must be at rest before it sleeps: longer than the turn of a swing.
pub const TIME_TO_SLEEP: Real = real(0.5);
/// Radians in a tick. A supported body that turns less has too little gyroscopic torque to be worth finding.
pub const GYROSCOPIC_TURN: Real = real(0.01);
/// Radians in a solve. A supported body that turns further is checked for energy that it has not earned.
pub const GUARDED_TURN: Real = real(0.1);

// Queries

/// Metres. Boxes are searched this far beyond a query, which covers the rounding of shapes some kilometres across.
pub const QUERY_MARGIN: Real = real(1e-3);
/// Radians. A cast that closes on a surface at less than this runs along it. It is above [`SAME_NORMAL`].
pub const PARALLEL_PATH: Real = real(5e-5);

// Characters

/// Metres. A move may cut this far into the skin, so that it does not catch where two surfaces are flush.
pub const SKIN_GRAZE: Real = real(2e-4);
/// Metres. What is left of a move is dropped once it is this short, so that a character in a corner stands still.
pub const LEAST_MOVE: Real = real(2e-5);
/// The cosine of 0.25°. Surfaces that are this near to parallel stop a character as one.
pub const SAME_SURFACE: Real = real(0.99999);
/// A cosine. A slope that is exactly at the limit can be walked on, whatever the rounding of its normal.
pub const SLOPE_ROUNDING: Real = real(1e-4);
/// Metres. The top of a ledge is felt this far in from its edge.
pub const LEDGE_INSET: Real = real(0.005);
/// Metres. A surface that passes this near to a contact is the one that was touched. Also the leeway of a step's
/// height.
pub const ON_SURFACE: Real = real(1e-3);
/// m/s. A character that leaves the ground more slowly has not jumped.
pub const TAKE_OFF_SPEED: Real = real(1e-3);
/// m/s. A projectile that is this much faster than a character is in flight, and does not stand in its way.
pub const IN_FLIGHT_SPEED: Real = real(1.0);

// Aiming

/// A share of a flight's size or time. A search that is this near has reached the rounding of a float.
pub const AIM_GOAL: Real = real(1e-6);
/// A share of a launch's speed, by which it may differ from the one asked for. It is above a long flight's rounding.
pub const AIM_SPEED: Real = real(2e-5);
/// A share of a flight's size or speed. If rounding stops a search before it is this near, there is no answer.
pub const AIM_MISS: Real = real(2e-4);

// Joints

/// A share of a row's inverse mass. If the rows before it leave less, it only repeats them, and is passed over.
pub const REDUNDANT_ROW: Real = real(2e-6);
/// A sine or cosine. Nearer than this to straight or to folded back, a swing has no direction.
pub const FOLDED_JOINT: Real = real(1e-3);
/// Metres. A shorter distance joint is taken to be this long when its curve is found, which would otherwise be endless.
pub const SHORTEST_ROD: Real = real(0.01);
/// A shorter vector has too few digits in fixed point to be an axis.
pub const SHORTEST_AXIS: Real = real(1e-6);
/// Metres or radians. The most that one pass of projection corrects, within which a joint's rows are nearly linear.
pub const JOINT_CORRECTION: Real = real(0.1);
/// A share of a joint's speed. A curve that changes it by more in half a sub-step is too sharp to be estimated.
pub const SHARP_CURVE: Real = real(0.05);

// Impacts

/// Radians. A supported projectile is solved again each time it has turned this far, for its contacts are taken as
/// fixed in between.
pub const SUPPORTED_TURN: Real = real(0.25);
/// Metres. Points with no more gap than this take part in an impact together.
pub const TOUCHING: Real = real(1e-4);
/// Metres. A projectile's lasting contact ends only at this gap, so that it does not flicker.
pub const STILL_TOUCHING: Real = real(0.001);
/// Metres. A free body that would overlap by less than this only grazes. It is a few times [`DISTANCE`].
pub const GRAZE: Real = real(2e-5);
/// Metres. The same for a supported body, beyond the slop. It covers the solver's straight-line view of a turn.
pub const SUPPORT_DEPTH: Real = real(5e-4);
/// A share of a body's thickness. One that travels further in a tick is swept against the level.
pub const FAST_TRAVEL: Real = real(0.8);
/// A share of a body's thickness. No sweep lets it go deeper, so that its centre never crosses a surface.
pub const GUARD_DEPTH: Real = real(0.4);
/// The sine of 15°. An approach this steep is no slide along a floor.
pub const STEEP: Real = real(0.25);
/// A share of a gap. If the path bends less than this in closing it, one Newton step leaves 1% of the gap.
pub const NEWTON_BOW: Real = real(0.0025);
/// Seconds. The least step of a sweep, in which the fastest bodies move about a graze.
pub const INSTANT: Real = real(1e-8);
/// Seconds. With less of the tick left, gravity moves a body by nanometres, and its contacts can wait.
pub const SHORTEST_SOLVE: Real = real(2e-5);
/// A share of an impact's speed. The impulses are final once they change velocities by less.
pub const IMPACT_ACCURACY: Real = real(2e-6);
/// The same for an impact that has left bodies out.
pub const CROWDED_ACCURACY: Real = real(1e-3);
/// A share of the most that a point of an impact gives. One that gives less in some direction is not solved in one step.
pub const LEAST_GIVE: Real = real(0.01);
/// A share of the bounce threshold. What still closes more slowly after an impact is left to the solver.
pub const SETTLED_SHARE: Real = real(0.01);
/// A share of an impact's energy that rounding alone can add.
pub const ENERGY_ROUNDING: Real = real(2e-6);
/// The product of a step and the stiffness of the drag. Runge-Kutta's error in such a step is about 1e-7.
pub const FLIGHT_STEP: Real = real(0.1);
/// Radians. The longest step of a tumble, which keeps its phase to about 0.1%.
pub const TUMBLE_STEP: Real = real(0.2);
/// Radians. Over a smaller turn, the wobble of a tumble is below rounding.
pub const NEGLIGIBLE_TURN: Real = real(1e-5);
/// A squared sine. Near a principal axis a turn hardly changes the energy, so this damps the turn that restores it.
pub const FLAT_ENERGY: Real = real(1e-4);
