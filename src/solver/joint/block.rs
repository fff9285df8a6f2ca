//! Solves the rows of one joint together.
//!
//! The locked rows are eliminated exactly, by an LDLᵀ factorisation. What is left gives each limit, motor and spring
//! the mass that it really moves, such as a door's inertia about its hinge, and not about its own centre.

use super::gauge::Gauge;
use super::math::{
    DIMENSIONS, NO_SPIN, ONE, Real, Spin, SpinMap, TINY, Vector, ZERO, clamp, max, spin_dot, tolerance, transposed,
};
use super::state::FREEDOMS;

/// A body's change of velocity and of scaled spin, or the same for its displacement.
pub type Shift = (Vector, Spin);

pub const NO_SHIFT: Shift = (Vector::ZERO, NO_SPIN);

/// How impulses move a body.
#[derive(Clone, Copy)]
pub struct Mobility {
    pub inverse_mass: Vector,
    /// The root of the inverse inertia.
    pub response: SpinMap,
}

/// Which of a joint's freedoms have rows, the locked ones first.
#[derive(Clone, Copy, Default)]
pub struct Plan {
    freedoms: [usize; FREEDOMS],
    count: usize,
    locked: usize,
}

impl Plan {
    pub fn new(is_locked: impl Fn(usize) -> bool, is_held: impl Fn(usize) -> bool) -> Self {
        let mut plan = Self::default();
        let locked = (0..FREEDOMS).filter(|&freedom| is_locked(freedom));
        for freedom in locked.chain((0..FREEDOMS).filter(|&freedom| !is_locked(freedom) && is_held(freedom))) {
            plan.freedoms[plan.count] = freedom;
            (plan.count, plan.locked) = (plan.count + 1, plan.locked + usize::from(is_locked(freedom)));
        }
        plan
    }

    /// The freedom of each row.
    pub fn freedoms(&self) -> &[usize] {
        &self.freedoms[..self.count]
    }

    pub fn locked(&self) -> &[usize] {
        &self.freedoms[..self.locked]
    }

    pub fn turns(&self) -> bool {
        self.freedoms().iter().any(|&freedom| freedom >= DIMENSIONS)
    }
}

#[derive(Clone, Copy, Default)]
struct Row {
    linear: Vector,
    arms: [Spin; 2],
}

impl Row {
    /// A speed, with what the shifts of the base and the body add to it.
    #[inline(always)]
    fn speed(&self, from: Real, [base, body]: &[Shift; 2]) -> Real {
        from + self.linear.dot(body.0 - base.0) + spin_dot(self.arms[1], body.1) - spin_dot(self.arms[0], base.1)
    }
}

/// Its methods take and give arrays that are indexed by freedom.
#[derive(Clone, Copy, Default)]
pub struct Block {
    pub plan: Plan,
    rows: [Row; FREEDOMS],
    inverse_masses: [Vector; 2],
    /// The share of its true turn that an impulse gives each body.
    turn_shares: [Real; 2],
    /// The lower triangle. The locked columns hold L, with one over D on the diagonal; the rest holds what is left.
    matrix: [[Real; FREEDOMS]; FREEDOMS],
    /// For each row, the give below which the rows before it have left it only rounding.
    least: [Real; FREEDOMS],
}

impl Block {
    pub fn new(plan: Plan, gauges: &[Gauge; FREEDOMS], [base, body]: [&Mobility; 2], turn_shares: [Real; 2]) -> Self {
        let mut block =
            Self { plan, inverse_masses: [base.inverse_mass, body.inverse_mass], turn_shares, ..Self::default() };
        let Self { rows, matrix, least, .. } = &mut block;
        let (scalers, mass) =
            ([transposed(&base.response), transposed(&body.response)], base.inverse_mass + body.inverse_mass);
        for (i, gauge) in plan.freedoms().iter().map(|&freedom| &gauges[freedom]).enumerate() {
            rows[i] =
                Row { linear: gauge.linear, arms: [scalers[0] * gauge.torques[0], scalers[1] * gauge.torques[1]] };
            let (push, turns) = (gauge.linear * mass, [0, 1].map(|end| rows[i].arms[end] * turn_shares[end]));
            for (entry, other) in matrix[i].iter_mut().zip(&rows[..=i]) {
                *entry = push.dot(other.linear) + spin_dot(turns[0], other.arms[0]) + spin_dot(turns[1], other.arms[1]);
            }
            least[i] = max(matrix[i][i] * tolerance::REDUNDANT_ROW, TINY);
        }
        for pivot in 0..plan.locked {
            let inverse = if matrix[pivot][pivot] > least[pivot] { ONE / matrix[pivot][pivot] } else { ZERO };
            let column = matrix.map(|row| row[pivot]);
            for i in pivot + 1..plan.count {
                let factor = column[i] * inverse;
                for (entry, above) in matrix[i][pivot + 1..=i].iter_mut().zip(&column[pivot + 1..]) {
                    *entry -= factor * *above;
                }
                matrix[i][pivot] = factor;
            }
            matrix[pivot][pivot] = inverse;
        }
        block
    }

    /// The impulses that cancel each locked row's error. The error is `bias` plus what `shifts` add. For each other
    /// row, `adjust` takes its freedom, error and give, and returns the impulse to add.
    #[inline]
    pub fn solve(
        &self,
        bias: &[Real; FREEDOMS],
        shifts: &[Shift; 2],
        mut adjust: impl FnMut(usize, Real, Real) -> Real,
    ) -> [Real; FREEDOMS] {
        let (Plan { freedoms, count, locked }, matrix) = (self.plan, &self.matrix);
        let (mut errors, mut impulses) = ([ZERO; FREEDOMS], [ZERO; FREEDOMS]);
        for (i, row) in self.rows[..count].iter().enumerate() {
            let error = row.speed(bias[freedoms[i]], shifts);
            errors[i] = (0..i.min(locked)).fold(error, |error, pivot| error - matrix[i][pivot] * errors[pivot]);
        }
        // Forwards and back, as for contacts.
        for i in
            (locked..count).chain((locked..count.saturating_sub(1)).rev()).filter(|&i| matrix[i][i] > self.least[i])
        {
            let added = adjust(freedoms[i], errors[i], matrix[i][i]);
            impulses[i] += added;
            for j in locked..count {
                errors[j] += matrix[i.max(j)][i.min(j)] * added;
            }
        }
        for pivot in (0..locked).rev() {
            let own = -errors[pivot] * matrix[pivot][pivot];
            impulses[pivot] = (pivot + 1..count).fold(own, |impulse, i| impulse - matrix[i][pivot] * impulses[i]);
        }
        let mut by_freedom = [ZERO; FREEDOMS];
        for (&freedom, impulse) in self.plan.freedoms().iter().zip(impulses) {
            by_freedom[freedom] = impulse;
        }
        by_freedom
    }

    /// The freedoms' speeds, with what `shifts` add to them.
    #[inline]
    pub fn speeds(&self, mut speeds: [Real; FREEDOMS], shifts: &[Shift; 2]) -> [Real; FREEDOMS] {
        for (row, &freedom) in self.rows.iter().zip(self.plan.freedoms()) {
            speeds[freedom] = row.speed(speeds[freedom], shifts);
        }
        speeds
    }

    /// Lessens `speeds` until they stand for no more energy than `limits` do. Elimination makes the rows independent, so
    /// each can be held to its own limit.
    pub fn no_greater(&self, speeds: &[Real; FREEDOMS], limits: &[Real; FREEDOMS]) -> [Real; FREEDOMS] {
        let [mut own, mut most, mut kept, mut by_freedom] = [[ZERO; FREEDOMS]; 4];
        for (i, &freedom) in self.plan.freedoms().iter().enumerate() {
            let carried = |parts: &[Real; FREEDOMS]| {
                (0..i.min(self.plan.locked)).fold(ZERO, |sum, pivot| sum + self.matrix[i][pivot] * parts[pivot])
            };
            (own[i], most[i]) = (speeds[freedom] - carried(&own), limits[freedom] - carried(&most));
            kept[i] = clamp(own[i], -most[i].abs(), most[i].abs());
            by_freedom[freedom] = kept[i] + carried(&kept);
        }
        by_freedom
    }

    /// What impulses do to the two bodies.
    #[inline]
    pub fn effect(&self, impulses: &[Real; FREEDOMS]) -> [Shift; 2] {
        let (mut linear, mut base, mut body) = (Vector::ZERO, NO_SPIN, NO_SPIN);
        for (row, &freedom) in self.rows.iter().zip(self.plan.freedoms()) {
            linear += row.linear * impulses[freedom];
            base -= row.arms[0] * impulses[freedom];
            body += row.arms[1] * impulses[freedom];
        }
        [
            (-linear * self.inverse_masses[0], base * self.turn_shares[0]),
            (linear * self.inverse_masses[1], body * self.turn_shares[1]),
        ]
    }
}

/// The impulse on the body, and its angular impulse about the anchor, for impulses on a joint's freedoms.
#[inline]
pub fn reaction(gauges: &[Gauge; FREEDOMS], impulses: &[Real; FREEDOMS]) -> (Vector, Spin) {
    let linear = (0..DIMENSIONS).fold(Vector::ZERO, |sum, i| sum + gauges[i].linear * impulses[i]);
    (linear, (DIMENSIONS..FREEDOMS).fold(NO_SPIN, |sum, i| sum + gauges[i].torques[1] * impulses[i]))
}

/// Updates the impulse of a pair of limits, and returns its change. `rooms` are how fast the freedom may fall and rise.
#[inline]
pub fn stop_at_limits(impulse: &mut Real, speed: Real, give: Real, rooms: [Real; 2]) -> Real {
    let unheld = speed - *impulse * give;
    let needed = if unheld < -rooms[0] {
        (-rooms[0] - unheld) / give
    } else if unheld > rooms[1] {
        (rooms[1] - unheld) / give
    } else {
        ZERO
    };
    needed - std::mem::replace(impulse, needed)
}
