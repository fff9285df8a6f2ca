//! The optional last pass, which goes up each stack from the ground and treats the layer below as immovable
//! (shock propagation: Guendelman, Bridson and Fedkiw, "Nonconvex Rigid Bodies with Stacking", 2003).

use std::cell::Cell;

use super::Solver;
use super::dimension::{Batch, hold_lower, numbers_in_a_lane, position, prepare, record, velocity};
use super::math::{Real, Vector, ZERO, direction, tolerance};
use super::schedule::Lanes;
use super::state::{Form, MOST_POINTS, Manifold};
use crate::tasks::as_cells;

#[derive(Default)]
pub struct Layers {
    /// For each contact that holds one body on another: the upper one's height, the link, and whether that is its A.
    order: Vec<(Real, usize, bool)>,
    grounded: Vec<bool>,
}

impl Solver {
    pub(super) fn settle_layers(&mut self, manifolds: &[Cell<Manifold>], gravity: Vector) {
        /// Enough for one body's few contacts to agree.
        const REPEATS: usize = 3;

        let Some((up, _)) = direction(-gravity) else { return };
        let Layers { order, grounded } = &mut self.layers;
        order.clear();
        for (number, link) in self.links.iter().enumerate() {
            let manifold = manifolds[link.manifold as usize].get();
            let [a, b] = [link.a, link.b].map(|body| record::read(&self.records[body as usize]).0);
            let rise = (b.rotation * manifold.normal()).dot(up);
            let (upper, pose) = if rise > ZERO { (link.a, a) } else { (link.b, b) };
            if rise.abs() > tolerance::STACKED && self.yields[upper as usize] && manifold.impulse() > ZERO {
                order.push((pose.center.dot(up), number, rise > ZERO));
            }
        }
        order.sort_unstable_by(|a, b| a.partial_cmp(b).unwrap_or(a.1.cmp(&b.1)));
        grounded.clear();
        grounded.extend(self.yields.iter().map(|&yields| !yields));

        let (change, travel) = (as_cells(&mut self.motion.change), as_cells(&mut self.motion.travel));
        for &(_, number, a_is_upper) in order.iter() {
            let link = self.links[number];
            let (upper, lower) = if a_is_upper { (link.a, link.b) } else { (link.b, link.a) };
            if !grounded[lower as usize] {
                continue;
            }
            grounded[upper as usize] = true;
            let lanes = Lanes { a: &[link.a], b: &[link.b], manifold: &[link.manifold] };
            let form = Form { points: MOST_POINTS as u8, resists: false };
            let batch = &mut Batch::<Real>::new(self.rows.view(numbers_in_a_lane(form)), form);
            prepare::prepare(batch, &lanes, as_cells(&mut self.records), Manifold::records(manifolds), &self.constants);
            hold_lower(batch, &lanes, a_is_upper, [change, travel]);
            position::reset(batch);
            for _ in 0..REPEATS {
                velocity::project_normals(batch, &lanes, change);
            }
            position::reset(batch);
            for _ in 0..REPEATS {
                position::project(batch, &lanes, travel);
            }
        }
    }
}
