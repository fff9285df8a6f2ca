//! The optional last pass, which goes up each stack from the ground and treats the layer below as immovable
//! (shock propagation: Guendelman, Bridson and Fedkiw, "Nonconvex Rigid Bodies with Stacking", 2003).

use super::batch::{Arms, Batch, Ends, give_index, mass_for};
use super::colouring::Lanes;
use super::math::lanes::WideVec;
use super::math::{Quat, Real, Vec3, ZERO, direction, tolerance};
use super::prepare::prepare;
use super::state::Manifold;
use super::{Solver, Twist, body_rows, position, velocity};

#[derive(Default)]
pub struct Layers {
    /// For each contact that holds one body on another: the upper one's height, the link, and whether that is its A.
    order: Vec<(Real, usize, bool)>,
    grounded: Vec<bool>,
}

impl Solver {
    pub(super) fn settle_layers(&mut self, manifolds: &mut [Manifold], gravity: Vec3) {
        /// Enough for one body's few contacts to agree.
        const REPEATS: usize = 3;

        let Some((up, _)) = direction(-gravity) else { return };
        let Layers { order, grounded } = &mut self.layers;
        order.clear();
        for (number, link) in self.links.iter().enumerate() {
            let manifold = &manifolds[link.manifold as usize];
            let [a, b] = [link.a, link.b].map(|body| self.records[body as usize][body_rows::POSE].0);
            let rise = (Quat::from_xyzw(b[4], b[5], b[6], b[7]) * manifold.normal()).dot(up);
            let (upper, pose) = if rise > ZERO { (link.a, a) } else { (link.b, b) };
            if rise.abs() > tolerance::STACKED && self.yields[upper as usize] && manifold.impulse() > ZERO {
                order.push((Vec3::new(pose[0], pose[1], pose[2]).dot(up), number, rise > ZERO));
            }
        }
        order.sort_unstable_by(|a, b| a.partial_cmp(b).unwrap_or(a.1.cmp(&b.1)));
        grounded.clear();
        grounded.extend(self.yields.iter().map(|&yields| !yields));

        let batch = &mut self.batches.view::<Batch<Real>>(1)[0];
        for &(_, number, a_is_upper) in order.iter() {
            let link = self.links[number];
            let (upper, lower) = if a_is_upper { (link.a, link.b) } else { (link.b, link.a) };
            if !grounded[lower as usize] {
                continue;
            }
            grounded[upper as usize] = true;
            let mut lanes = Lanes::repeating(link);
            lanes.points = 4;
            prepare(batch, &mut lanes, &self.records, Manifold::records(manifolds), &self.constants);
            hold_lower(batch, &lanes, a_is_upper, [&self.motion.change, &self.motion.travel]);
            let mut ends = Ends::gather(&self.motion.change, &lanes);
            position::reset(batch, &lanes);
            for _ in 0..REPEATS {
                velocity::project_points::<Real, 4>(batch, &mut ends);
            }
            ends.scatter(&mut self.motion.change, &lanes);
            position::reset(batch, &lanes);
            for _ in 0..REPEATS {
                position::project(batch, &lanes, &mut self.motion.travel);
            }
        }
    }
}

/// Takes the lower body out of a batch's rows, and makes its motion part of their constants.
fn hold_lower(batch: &mut Batch<Real>, lanes: &Lanes, a_is_upper: bool, [change, travel]: [&[Twist]; 2]) {
    let (change, travel) = (Ends::<Real>::gather(change, lanes), Ends::<Real>::gather(travel, lanes));
    let none = WideVec::zero();
    *(if a_is_upper { &mut batch.inverse_mass_b } else { &mut batch.inverse_mass_a }) = none;
    for point in &mut batch.points {
        let (of_a, of_b) = (Arms { b: none, ..point.axis.arms }, Arms { a: none, ..point.axis.arms });
        let (upper, lower) = if a_is_upper { (of_a, of_b) } else { (of_b, of_a) };
        point.axis.arms = upper;
        point.axis.speed += change.turning(&lower);
        point.clearance += travel.turning(&lower);
    }
    batch.couple_points(4);
    for (i, point) in batch.points.iter_mut().enumerate().filter(|(_, point)| point.mass > ZERO) {
        point.mass = mass_for(batch.give[give_index(i, i)]);
    }
}
