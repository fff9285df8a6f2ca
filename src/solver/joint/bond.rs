//! A joint during an impact, when only its locks and the limits that it is against can act.

use super::block::{Block, Mobility, Plan, Shift, reaction, stop_at_limits};
use super::gauge::{Gauge, Linkage};
use super::math::{HUGE, ONE, Real, Spin, Vector, ZERO, max, tolerance};
use super::state::{FREEDOMS, Joint, Kinematics};

#[derive(Clone, Copy)]
pub struct Bond {
    gauges: [Gauge; FREEDOMS],
    block: Block,
    /// How much each freedom's speed may fall and rise.
    rooms: [[Real; 2]; FREEDOMS],
    stops: [Real; FREEDOMS],
    total: [Real; FREEDOMS],
}

impl Bond {
    /// The base comes first in `ends` and `mobilities`.
    pub fn new(joint: &Joint, linkage: &Linkage, ends: &[Kinematics; 2], mobilities: [&Mobility; 2]) -> Self {
        let (freedoms, gauges) = (joint.kind.freedoms(), linkage.measure(ends, true));
        let mut rooms = [[HUGE; 2]; FREEDOMS];
        for (i, (freedom, gauge)) in freedoms.iter().zip(&gauges).enumerate() {
            let Some([least, greatest]) = freedom.limits else { continue };
            let touching = linkage.along(i, tolerance::STILL_TOUCHING);
            let room_at = |gap: Real, speed: Real| if gap <= touching { max(speed, ZERO) } else { HUGE };
            rooms[i] = [
                room_at(gauge.position - least, gauge.speed(ends)),
                room_at(greatest - gauge.position, -gauge.speed(ends)),
            ];
        }
        let plan = Plan::new(|i| freedoms[i].is_locked(), |i| rooms[i] != [HUGE; 2]);
        Self {
            gauges,
            block: Block::new(plan, &gauges, mobilities, [ONE; 2]),
            rooms,
            stops: [ZERO; FREEDOMS],
            total: [ZERO; FREEDOMS],
        }
    }

    /// Undoes the part of two bodies' changes of velocity that the joint forbids. Returns what to add to them.
    pub fn hold(&mut self, changes: &[Shift; 2]) -> [Shift; 2] {
        let impulses = self.block.solve(&[ZERO; FREEDOMS], changes, |i, speed, give| {
            stop_at_limits(&mut self.stops[i], speed, give, self.rooms[i])
        });
        for (total, impulse) in self.total.iter_mut().zip(impulses) {
            *total += impulse;
        }
        self.block.effect(&impulses)
    }

    /// The linear and angular impulse that it has given its body.
    pub fn reaction(&self) -> (Vector, Spin) {
        reaction(&self.gauges, &self.total)
    }
}
