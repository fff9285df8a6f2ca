//! A solid against many triangles, from its corners alone.
//!
//! The corners are turned into the mesh's frame once. For each triangle, those that are within the margin of its plane
//! at the start or the end of the tick are *low*, and the low ones that lie over it are its patch. Nothing else can
//! touch it but at a ridge or a sharp edge, because by the inner-edge rule ([`super::seam`]) a flat or hollow crease has
//! no contacts. A ridge is looked at along its length, where the problem has two dimensions. What is left goes to the
//! general search.

use super::super::super::encounter::{Outlook, Verdict};
use super::clip::Meeting;
use super::distance::{Frame, signed};
use super::math::widths::Quad;
use super::math::{
    Aabb, HUGE, Mat3, ONE, Pose, QuadVec, RELATIVE_ROUNDING, Real, TINY, TWO, Vec3, ZERO, capped_ratio, direction,
    largest, max, min, tolerance,
};
use super::reduce::reduce;
use super::shape::{Convex, Hull, Solid, Triangle};
use super::{PatchPoint, Separation};

const MOST_QUADS: usize = Hull::MAX_PACKED / 4;
/// A triangle with more low corners over it is left to the general search.
const MOST_POINTS: usize = 8;
/// A bit for each edge of a triangle.
const EDGES: u32 = 7;

/// The corners of a solid's core in the frame of a mesh, and how they will move.
pub struct Footprint {
    /// From the origin of `frame`.
    corners: [QuadVec; MOST_QUADS],
    count: usize,
    frame: Frame,
    radius: Real,
    /// A ball around the core, in the same terms.
    center: Vec3,
    reach: Real,
    /// Its travel is that of the origin.
    outlook: Outlook,
    /// The travel of the whole body.
    travel: Vec3,
    /// How near the surface, and so how far from the core, a contact may be.
    range: Real,
    looks_ahead: bool,
    shallow: Real,
}

impl Default for Footprint {
    #[inline]
    fn default() -> Self {
        Self {
            corners: [QuadVec::ZERO; MOST_QUADS],
            count: 0,
            frame: Frame { axes: Mat3::IDENTITY, position: Vec3::ZERO },
            radius: ZERO,
            center: Vec3::ZERO,
            reach: ZERO,
            outlook: Outlook::within(ZERO),
            travel: Vec3::ZERO,
            range: ZERO,
            looks_ahead: false,
            shallow: ZERO,
        }
    }
}

/// The places of the bits that are set.
#[inline(always)]
fn each_bit(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        place
    })
}

/// One number of a packed list.
#[inline(always)]
fn number(list: &[Quad; MOST_QUADS], index: usize) -> Real {
    list[index / 4 % MOST_QUADS].numbers()[index % 4]
}

/// A triangle as the solid sees it, with an edge in each lane.
struct Ground {
    /// The normal on the solid's side.
    up: Vec3,
    /// The height of the solid's origin, less its radius.
    height: Real,
    /// The unit directions out of the edges, and how far beyond each the origin is.
    outward: QuadVec,
    beyond: Quad,
    /// The sine and cosine of the angle by which the surface falls away there.
    fall: Quad,
    flatness: Quad,
    /// The edges that are open or bend sharply, either way, and the others that fall away.
    sharp: u32,
    ridges: u32,
    /// How far beyond an edge a point of the core may be, and still touch the triangle from where it is now.
    fringe: Quad,
    /// How far a point may be outside the triangle and still count as over it.
    slack: Real,
}

/// The corners' heights over a plane.
struct Heights {
    now: [Quad; MOST_QUADS],
    /// How much is left above the margin, at the start or the end of the tick.
    spare: [Quad; MOST_QUADS],
    /// A bit for each corner that has none left.
    low: u32,
    least: Real,
}

impl Footprint {
    /// Puts a solid at `pose`, with its centre at `center`. Returns false if it has no corners, or too many.
    #[inline]
    pub fn place(&mut self, solid: &Solid<'_>, pose: &Pose, center: Vec3, outlook: &Outlook) -> bool {
        let (convex, frame) = (solid.piece.convex, Frame::new(pose));
        self.count = match convex {
            Convex::Sphere { .. } => {
                self.corners[0] = QuadVec::ZERO;
                1
            }
            Convex::Capsule { half_height, .. } => {
                let end = frame.axes.y_axis * half_height;
                self.corners[0] = QuadVec::new([end, -end, end, end]);
                2
            }
            Convex::Cuboid { half_extents: Vec3 { x, y, z } } => {
                let (x, y) = (Quad::new([-x, x, -x, x]), Quad::new([-y, -y, y, y]));
                self.corners[0] = QuadVec { x, y, z: Quad::splat(-z) }.turned(&frame.axes);
                self.corners[1] = QuadVec { x, y, z: Quad::splat(z) }.turned(&frame.axes);
                8
            }
            Convex::Hull(hull) if !hull.packed().is_empty() => {
                for (turned, own) in self.corners.iter_mut().zip(hull.packed()) {
                    *turned = own.turned(&frame.axes);
                }
                hull.vertices().len()
            }
            _ => 0,
        };
        let distance = outlook.travel.length();
        (self.frame, self.radius, self.center) = (frame, convex.radius(), center - pose.position);
        self.reach = max(solid.shape.reach() - self.radius, ZERO);
        self.outlook =
            Outlook { travel: outlook.travel + outlook.turn.cross(pose.position - outlook.pivot), ..*outlook };
        (self.travel, self.range) = (outlook.travel, outlook.margin + distance + self.radius);
        self.looks_ahead = distance > solid.thickness() * tolerance::LOOK_AHEAD_TRAVEL;
        self.shallow = min(tolerance::SHALLOW, solid.thickness() * tolerance::SHALLOW_SHARE);
        self.count > 0
    }

    #[inline(always)]
    fn quads(&self) -> &[QuadVec] {
        &self.corners[..self.count.div_ceil(4).min(MOST_QUADS)]
    }

    #[inline(always)]
    fn corner(&self, index: usize) -> Vec3 {
        self.corners[index / 4 % MOST_QUADS].lane(index)
    }

    /// The least box around the solid, if it has been placed.
    #[inline]
    pub fn bounds(&self) -> Option<Aabb> {
        let (first, rest) = self.quads().split_first()?;
        let (mut low, mut high) = (*first, *first);
        for four in rest {
            (low, high) = (low.with(four, Quad::lesser), high.with(four, Quad::greater));
        }
        let low = self.frame.position + Vec3::new(low.x.least(), low.y.least(), low.z.least());
        let high = self.frame.position + Vec3::new(high.x.greatest(), high.y.greatest(), high.z.greatest());
        Some(Aabb { min: low.to_array(), max: high.to_array() }.grown(self.radius))
    }

    /// The patch on one triangle, if the corners settle it.
    #[inline]
    pub fn meet(&self, solid: &Solid<'_>, triangle: &Triangle) -> Verdict {
        let Some(ground) = self.ground(triangle) else { return Verdict::Apart };
        let heights = self.heights(ground.up, ground.height);
        if heights.low == 0 { Verdict::Apart } else { self.judge(solid.piece.convex, triangle, &ground, &heights) }
    }

    /// `None` if the ball around the solid stays clear of the triangle.
    #[inline(always)]
    fn ground(&self, triangle: &Triangle) -> Option<Ground> {
        let [a, b, c] = triangle.corners;
        let [from_a, from_b, from_c] = [self.frame.position - a, self.frame.position - b, self.frame.position - c];
        let up = signed(triangle.normal, triangle.normal.dot(from_a + self.center));
        let height = up.dot(from_a) - self.radius;
        let clearance = max(height + up.dot(self.center) - self.outlook.margin + min(up.dot(self.travel), ZERO), ZERO);
        if clearance > self.reach {
            return None;
        }

        let edges = QuadVec::new([b, c, a, a]).with(&QuadVec::new([a, b, c, c]), |to, from| to - from);
        let across = edges.cross(&QuadVec::splat(triangle.normal));
        let lengths = Quad::length(across.x, across.y, across.z).greater(Quad::splat(TINY));
        let outward = across.with(&across, |part, _| part / lengths);
        let beyond = outward.dot(&QuadVec::new([from_a, from_b, from_c, from_c]));
        let [ab, bc, ca] = triangle.wings;
        let wings = QuadVec::new([ab, bc, ca, ca]);
        let (fall, flatness) = (wings.along(-up), wings.dot(&outward));
        let sharp = flatness.less(Quad::splat(tolerance::SHARP_WING)) & EDGES;

        let rounding = (largest(self.frame.position) + lengths.greatest()) * RELATIVE_ROUNDING;
        // A ball over a crease that is too slight to count as an edge lies over neither of its faces.
        let slack = tolerance::CLIP + (self.radius * tolerance::FLAT_SEAM + rounding) * TWO;
        let lean = if sharp == 0 { max(fall.greatest(), ZERO) } else { ONE };
        let mut fringe = Quad::splat(self.range * lean + slack);
        if self.looks_ahead {
            fringe = fringe + outward.along(-self.travel).greater(Quad::splat(ZERO));
        }
        let width = ((self.reach - clearance) * (self.reach + clearance)).sqrt() + self.shallow;
        if (fringe + Quad::splat(width)).less(beyond + outward.along(self.center)) != 0 {
            return None;
        }
        let ridges = Quad::splat(tolerance::FLAT_SEAM).less(fall) & EDGES & !sharp;
        Some(Ground { up, height, outward, beyond, fall, flatness, sharp, ridges, fringe, slack })
    }

    /// The heights along `up`, given that of the origin.
    #[inline(always)]
    fn heights(&self, up: Vec3, height: Real) -> Heights {
        let Outlook { margin, sway, travel, turn, .. } = self.outlook;
        let (later, margin) = (up + up.cross(turn), margin - sway);
        // A fast spin does not take a corner as far as its rate says.
        let most_fall = Quad::splat(sway + max(-up.dot(self.travel), ZERO));
        let zeros = [Quad::splat(ZERO); MOST_QUADS];
        let (mut heights, mut least) = (Heights { now: zeros, spare: zeros, low: 0, least: ZERO }, Quad::splat(HUGE));
        for (index, four) in self.quads().iter().enumerate() {
            let now = four.along(up) + Quad::splat(height);
            let then = four.along(later) + Quad::splat(height + up.dot(travel));
            let spare = now.lesser(then).greater(now - most_fall) - Quad::splat(margin);
            (heights.now[index], heights.spare[index], least) = (now, spare, least.lesser(now));
            heights.low |= (Quad::splat(ZERO).less(spare) ^ 15) << (4 * index);
        }
        heights.low &= u32::MAX >> (32 - self.count);
        heights.least = least.least();
        heights
    }

    #[inline(always)]
    fn judge(&self, convex: Convex<'_>, triangle: &Triangle, ground: &Ground, heights: &Heights) -> Verdict {
        let &Ground { up, ref outward, sharp, ridges, .. } = ground;
        let (zero, slack) = (Quad::splat(ZERO), Quad::splat(ground.slack));
        // A corner that has sunk in a hollow crease lies over neither of its faces.
        let mut over = slack - ground.fall.lesser(zero) * Quad::splat(self.shallow);
        let depth = Quad::splat(min(heights.least, ZERO));
        let mut inside = ground.flatness.if_less(Quad::splat(tolerance::SHARP_WING), depth, slack);
        let mut moved = Vec3::ZERO;
        if self.looks_ahead {
            let closing = -up.dot(self.travel);
            if closing > ZERO {
                moved = self.travel * capped_ratio(max(heights.least - self.outlook.margin, ZERO), closing, ONE);
            }
            (over, inside) = (over - outward.along(moved), inside - outward.along(self.travel).greater(zero));
        }
        let (mut touching, mut all_beyond, mut crossed) = (0, EDGES, 0);
        for index in each_bit(heights.low) {
            let beyond = outward.along(self.corner(index)) + ground.beyond;
            touching |= u32::from(over.less(beyond) == 0) << index;
            all_beyond &= ground.fringe.less(beyond);
            crossed |= inside.less(beyond);
        }

        let mut is_sunk = heights.least < -self.shallow;
        let needs_proof = sharp != 0 && touching == 0;
        if is_sunk || needs_proof || crossed & (sharp | ridges) != 0 {
            if each_bit(all_beyond).any(|edge| self.rises_before(ground, heights, edge)) {
                return Verdict::Apart;
            }
            if needs_proof || crossed & sharp != 0 {
                return Verdict::Unknown;
            }
            for edge in each_bit(crossed & ridges) {
                // If the solid is nearest to the next plane beyond the ridge, the ridge is that triangle's business.
                let out = outward.lane(edge);
                let [fall, flatness, beyond, fringe] = [&ground.fall, &ground.flatness, &ground.beyond, &ground.fringe]
                    .map(|each| each.numbers()[edge % 4]);
                let (lowest, reached) = QuadVec::farthest(self.quads(), -(up * flatness + out * fall));
                if out.dot(self.corner(lowest)) + beyond <= fringe {
                    return self.on_ridge(convex, triangle, ground, edge, lowest);
                }
                is_sunk &=
                    (ground.height + self.radius) * flatness + beyond * fall - reached - self.radius < -self.shallow;
            }
            if is_sunk || each_bit(touching).any(|index| number(&heights.now, index) < -self.shallow) {
                return Verdict::Unknown;
            }
        }

        let (origin, rise) = (self.frame.position + (moved - up * self.radius), up.dot(moved));
        let point =
            |index: usize| PatchPoint { point: origin + self.corner(index), gap: number(&heights.now, index) + rise };
        if touching == 0 {
            return Verdict::Apart;
        }
        let mut points = [point(touching.trailing_zeros() as usize); MOST_POINTS];
        let mut count = 1;
        for index in each_bit(touching & (touching - 1)) {
            let Some(place) = points.get_mut(count) else { return Verdict::Unknown };
            (*place, count) = (point(index), count + 1);
        }
        Verdict::Touching(reduce(up, &points[..count]), moved)
    }

    /// Whether the solid, whose low corners are all beyond an edge, is above the margin before it comes to that edge.
    #[inline(always)]
    fn rises_before(&self, ground: &Ground, heights: &Heights, edge: usize) -> bool {
        let (out, offset) = (ground.outward.lane(edge), (ground.beyond - ground.fringe).numbers()[edge % 4]);
        // All must lie above the steepest line from a low corner to the edge.
        let (mut drop, mut run) = (ZERO, ONE);
        for index in each_bit(heights.low) {
            let (below, beyond) = (-number(&heights.spare, index), out.dot(self.corner(index)) + offset);
            if below * run >= drop * beyond {
                (drop, run) = (below, beyond);
            }
        }
        let (zero, mut under) = (Quad::splat(ZERO), 0);
        for (four, &spare) in self.quads().iter().zip(&heights.spare) {
            let beyond = four.along(out) + Quad::splat(offset);
            under |= (spare * Quad::splat(run) + beyond * Quad::splat(drop)).less(zero) & beyond.less(zero);
        }
        under == 0 && run > ZERO
    }

    /// The contact of an edge of the solid that lies across a ridge, from a corner on this side of it.
    fn on_ridge(&self, convex: Convex<'_>, triangle: &Triangle, ground: &Ground, edge: usize, near: usize) -> Verdict {
        const MOST_STEPS: usize = 4;
        let (up, out) = (ground.up, ground.outward.lane(edge));
        let (origin_beyond, origin_height) = (ground.beyond.numbers()[edge % 4], ground.height + self.radius);
        // From the ridge, as seen along it.
        let seen = |index: usize| {
            let corner = self.corner(index);
            out * (out.dot(corner) + origin_beyond) + up * (up.dot(corner) + origin_height)
        };
        let mut ends = [near, QuadVec::farthest(self.quads(), -up).0];
        for _ in 0..MOST_STEPS {
            let (from, to) = (seen(ends[0]), seen(ends[1]));
            let Some((along, length)) = direction(to - from).filter(|line| line.1 > tolerance::SAME_POINT) else {
                break;
            };
            let (normal, before) = (up * along.dot(out) - out * along.dot(up), -along.dot(from));
            let (lean, gap) = (normal.dot(out), normal.dot(from) - self.radius);
            if lean < ZERO || lean > ground.fall.numbers()[edge % 4] || normal.dot(up) <= ZERO {
                break;
            }
            let (lowest, reached) = QuadVec::farthest(self.quads(), -normal);
            if reached + normal.dot(self.corner(ends[0])) > tolerance::CHORD {
                ends[usize::from(along.dot(seen(lowest)) > ZERO)] = lowest;
                continue;
            }
            let height = lean * origin_beyond + normal.dot(up) * origin_height - self.radius;
            if self.heights(normal, height).low == 0 || gap > self.range - self.radius {
                return Verdict::Apart;
            }
            if self.looks_ahead || before < ZERO || before > length || gap < -self.shallow {
                break;
            }
            let arm = self.corner(ends[0]) + (self.corner(ends[1]) - self.corner(ends[0])) * (before / length);
            let (core, ridge) = (self.frame.position + arm, up.cross(out));
            let past = |corner: usize| ridge.dot(core - triangle.corners[corner % 3]) > ZERO;
            if past(edge) == past(edge + 1) {
                break;
            }
            let nearest = Separation { gap, normal, point: core - normal * self.radius };
            let (b, margin) = (Convex::Triangle(triangle), self.range - self.radius);
            let meeting = Meeting { a: convex, b, frame: &self.frame, normal, vertices: [lowest as u16, 0], margin };
            return Verdict::Touching(meeting.patch_around(&nearest), Vec3::ZERO);
        }
        Verdict::Unknown
    }
}
