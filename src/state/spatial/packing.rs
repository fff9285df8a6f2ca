//! Manifolds as a snapshot keeps them. Most of each is zero, or as in the last.

use super::Manifold;
use super::layout::manifold_rows::{EXTRA, LOADS, POINTS, SURFACE};
use super::math::lanes::Row;
use super::math::{Real, ZERO, from_int, to_int};
use crate::mirror::Mirror;

/// What every manifold has.
#[derive(Clone, Copy)]
struct Head {
    /// The normal and the rounding.
    surface: [Real; 4],
    triangle: Real,
    material: u16,
    count: u8,
    /// Whether it has its own entry among the loads, and among the seldom parts.
    has: u8,
}

const HAS_LOADS: u8 = 1;
const HAS_SELDOM: u8 = 2;

/// The coefficients, the rolling load and the mark of a jam.
type Seldom = [Real; 8];

/// Those of the awake bodies, and then those of the sleeping islands.
#[derive(Clone, Default)]
pub struct PackedManifolds {
    awake_count: usize,
    heads: Vec<Head>,
    /// The anchor and height of each point, and its load.
    points: Vec<([Real; 4], Real)>,
    /// Those of friction, and the impulse.
    loads: Vec<([Real; 4], Real)>,
    /// Each holds until the next.
    seldom: Vec<Seldom>,
}

impl PackedManifolds {
    pub fn pack(&mut self, lists: [&[Manifold]; 2]) {
        self.awake_count = lists[0].len();
        self.heads.clear();
        self.points.clear();
        self.loads.clear();
        self.seldom.clear();
        lists.into_iter().for_each(|manifolds| self.add(manifolds));
    }

    fn add(&mut self, manifolds: &[Manifold]) {
        let Self { heads, points, loads, seldom, .. } = self;
        let mut last = seldom.last().copied().unwrap_or([ZERO; 8]);
        heads.extend(manifolds.iter().map(|manifold| {
            let (rows, count, mut has) = (&manifold.0, manifold.count().min(4), 0);
            let [surface, coefficients] = halves(&rows[SURFACE]);
            let [roll_x, roll_y, roll_z, _, material, triangle, impulse, jam] = rows[EXTRA].0;
            let (own, friction) = (joined(coefficients, [roll_x, roll_y, roll_z, jam]).0, halves(&rows[LOADS])[1]);
            if differ(&friction, &[ZERO; 4]) | (impulse != ZERO) {
                loads.push((friction, impulse));
                has |= HAS_LOADS;
            }
            if (count > 0) & differ(&own, &last) {
                seldom.push(own);
                (last, has) = (own, has | HAS_SELDOM);
            }
            // Adding all four and dropping the unused ones is quicker than a loop.
            let (kept, [first, second]) = (points.len() + count, [0, 1].map(|row| halves(&rows[POINTS + row])));
            let [a, b, c, d, ..] = rows[LOADS].0;
            points.extend_from_slice(&[(first[0], a), (first[1], b), (second[0], c), (second[1], d)]);
            points.truncate(kept);
            Head { surface, triangle, material: to_int(material) as u16, count: count as u8, has }
        }));
    }

    pub fn unpack(&self, lists: [&mut Vec<Manifold>; 2]) {
        let (mut points, mut loads) = (self.points.iter(), self.loads.iter());
        let (mut changes, mut seldom) = (self.seldom.iter(), &[ZERO; 8]);
        let (awake, asleep) = self.heads.split_at(self.awake_count);
        for (manifolds, heads) in lists.into_iter().zip([awake, asleep]) {
            manifolds.resize(heads.len(), Manifold::BLANK);
            for (Manifold(rows), head) in manifolds.iter_mut().zip(heads) {
                if head.has & HAS_SELDOM != 0 {
                    seldom = changes.next().unwrap_or(seldom);
                }
                let loaded = if head.has & HAS_LOADS != 0 { loads.next() } else { None };
                let &(friction, impulse) = loaded.unwrap_or(&([ZERO; 4], ZERO));
                let [a, b, c, d, roll_x, roll_y, roll_z, jam] = *seldom;
                let (count, material) = (from_int(head.count.into()), from_int(head.material.into()));
                rows[SURFACE] = joined(head.surface, [a, b, c, d]);
                (rows[POINTS], rows[POINTS + 1], rows[LOADS]) = (Row::ZERO, Row::ZERO, joined([ZERO; 4], friction));
                rows[EXTRA].0 = [roll_x, roll_y, roll_z, count, material, head.triangle, impulse, jam];
                for index in 0..usize::from(head.count).min(4) {
                    let Some((place, load)) = points.next() else { break };
                    rows[POINTS + index / 2].0[index % 2 * 4..][..4].copy_from_slice(place);
                    rows[LOADS].0[index] = *load;
                }
            }
        }
    }

    pub fn bytes(&self) -> usize {
        self.heads.owned_bytes() + self.points.owned_bytes() + self.loads.owned_bytes() + self.seldom.owned_bytes()
    }
}

#[inline(always)]
fn halves(&Row([a, b, c, d, e, f, g, h]): &Row) -> [[Real; 4]; 2] {
    [[a, b, c, d], [e, f, g, h]]
}

#[inline(always)]
fn joined([a, b, c, d]: [Real; 4], [e, f, g, h]: [Real; 4]) -> Row {
    Row([a, b, c, d, e, f, g, h])
}

/// With no branch for each number.
#[inline(always)]
fn differ<const N: usize>(a: &[Real; N], b: &[Real; N]) -> bool {
    (0..N).fold(false, |any, index| any | (a[index] != b[index]))
}
