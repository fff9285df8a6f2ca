//! Each width against the scalar lane.

use std::array::from_fn;
use std::panic::catch_unwind;

use super::*;
use crate::random::Random;
use crate::tasks::as_cells;

const RECORDS: usize = 48;

/// Gathers two rows of operands, and scatters eight results of them to the next two.
struct Operations<'a> {
    records: &'a [Cell<[Row; 4]>],
    order: &'a [u32],
}

impl Kernel for Operations<'_> {
    type Output = usize;

    #[inline(always)]
    fn run<W: Wide>(self) -> usize {
        for lanes in self.order.chunks(W::LANES) {
            // Indices past the last lane are out of range, and must be ignored.
            let index: [u32; 16] = from_fn(|lane| lanes.get(lane).copied().unwrap_or(u32::MAX));
            let [a, b, c, d, e, f, g, h] = W::gather(self.records, &index, 0);
            let arithmetic = [a + b, b - c, c * d, d / e, -e, f.root(), W::hypotenuse(f, g), W::hypotenuse(a, h)];
            W::scatter(arithmetic, self.records, &index, 2);
            let [a, b, c, d, e, f, g, h] = W::gather(self.records, &index, 1);
            let least = if a.any_less(b) { a.lesser(b) } else { b };
            let others = [a.lesser(b), a.greater(b), c.if_less(d, e, f), least, e * f + g, h, g, W::splat(-0.0)];
            W::scatter(others, self.records, &index, 3);
            let any_less = lanes.iter().map(|&i| self.records[i as usize].get()[1].0).any(|row| row[0] < row[1]);
            assert_eq!(a.any_less(b), any_less);
        }
        W::LANES
    }
}

fn awkward(random: &mut Random) -> Real {
    const SPECIAL: [Real; 8] = [0.0, -0.0, 1.0, -1.0, 1e-41, Real::MAX, Real::NEG_INFINITY, Real::NAN];
    SPECIAL.get(random.below(14)).copied().unwrap_or_else(|| random.between(-2.0, 2.0) as Real)
}

#[test]
fn every_width_gives_the_bits_of_one_lane() {
    let mut random = Random::new(1);
    for _ in 0..200 {
        let records: [[Row; 4]; RECORDS] = from_fn(|_| from_fn(|_| Row(from_fn(|_| awkward(&mut random)))));
        let mut order: [u32; RECORDS] = from_fn(|i| i as u32);
        (1..RECORDS).for_each(|i| order.swap(i, random.below(i + 1)));
        let results = |width| {
            let mut records = records;
            let lanes = dispatch(width, Operations { records: as_cells(&mut records), order: &order });
            // IEEE 754 leaves open which NaN an operation gives.
            (lanes, records.map(|rows| rows.map(|row| row.0.map(|x| (!x.is_nan()).then(|| x.to_bits())))))
        };
        let (_, expected) = results(Simd::Scalar);
        for (width, lanes) in Simd::ALL.into_iter().zip([1, 4, 8, 16, 4]) {
            assert!(results(width) == (if width.is_available() { lanes } else { 1 }, expected), "{width:?}");
        }
    }
}

#[test]
#[cfg_attr(not(panic = "unwind"), ignore)]
fn an_index_out_of_range_is_caught_in_any_lane() {
    for (width, place) in Simd::ALL.into_iter().flat_map(|width| (0..16).map(move |place| (width, place))) {
        for bad in [RECORDS as u32, 1 << 31, u32::MAX] {
            let order: [u32; 16] = from_fn(|i| if i == place { bad } else { 0 });
            let run =
                || dispatch(width, Operations { records: as_cells(&mut [[Row::ZERO; 4]; RECORDS]), order: &order });
            assert!(catch_unwind(run).is_err(), "{width:?}");
        }
    }
}

#[test]
fn overlapping_lanes_agree_with_comparisons() {
    let mut random = Random::new(2);
    for _ in 0..2_000 {
        let [lows, highs]: [[[Real; 8]; 2]; 2] = from_fn(|_| from_fn(|_| from_fn(|_| awkward(&mut random))));
        let [low, high]: [[Real; 2]; 2] = from_fn(|_| from_fn(|_| awkward(&mut random)));
        let lanes = (0..8).filter(|&lane| (0..2).all(|i| lows[i][lane] <= high[i] && low[i] <= highs[i][lane]));
        assert_eq!(overlapping_lanes(&lows, &highs, &low, &high), lanes.map(|lane| 1 << lane).sum::<u32>());
    }
}
