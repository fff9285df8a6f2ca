//! Closes the gaps between the manifolds, and puts them in the order of their pairs, which is how a tick reads them.
//!
//! Most are in order already and only slide along, so there is no second list.

use std::ops::Range;

use super::state::{Manifold, Pair};

#[derive(Default)]
pub struct Tidying {
    /// The stretches that are in order, each with where it goes.
    slides: Vec<(Range<u32>, u32)>,
    /// The other manifolds, and where each goes.
    strays: Vec<Manifold>,
    homes: Vec<u32>,
}

impl Tidying {
    /// `gaps` is about how many manifolds belong to no pair. A wrong figure costs only time.
    pub fn run<Cache>(&mut self, pairs: &mut [Pair<Cache>], manifolds: &mut Vec<Manifold>, gaps: usize) {
        let Self { slides, strays, homes } = self;
        let (mut read, mut written) = (0, 0);
        for pair in pairs {
            let (first, count) = (pair.first_manifold, pair.manifold_count);
            if count == 0 {
                pair.first_manifold = 0;
                continue;
            }
            // One that lies beyond more than all the gaps has been added at the end.
            if first < read || (first - read) as usize > gaps {
                strays.extend_from_slice(&manifolds[pair.manifolds()]);
                homes.extend(written..written + count);
            } else {
                match slides.last_mut() {
                    Some((from, to)) if from.end == first && *to + (first - from.start) == written => from.end += count,
                    _ => slides.push((first..first + count, written)),
                }
                read = first + count;
            }
            (pair.first_manifold, written) = (written, written + count);
        }
        // In this order none lands on one that has yet to move.
        let back = slides.iter().filter(|(from, to)| *to < from.start);
        for (from, to) in back.chain(slides.iter().rev().filter(|(from, to)| *to > from.start)) {
            manifolds.copy_within(from.start as usize..from.end as usize, *to as usize);
        }
        slides.clear();
        homes.drain(..).zip(strays.drain(..)).for_each(|(home, stray)| manifolds[home as usize] = stray);
        manifolds.truncate(written as usize);
    }
}

#[cfg(test)]
mod tests {
    use super::super::math::from_int;
    use super::*;
    use crate::random::Random;

    #[test]
    fn each_pair_keeps_its_own_manifolds() {
        let (mut random, mut tidying) = (Random::new(1), Tidying::default());
        for round in 0..300 {
            let mut below = |count: usize| random.below(count);
            let mut order: Vec<usize> = (0..40).collect();
            (0..round % 30).for_each(|_| order.swap(below(40), below(40)));
            let (mut pairs, mut manifolds) = (vec![Pair::<()>::blank(); 40], Vec::new());
            for number in order {
                manifolds.resize(manifolds.len() + below(5) / 3, Manifold::BLANK);
                (pairs[number].first_manifold, pairs[number].manifold_count) =
                    (manifolds.len() as u32, below(3) as u32);
                for own in 0..pairs[number].manifolds().len() {
                    manifolds.push_mut(Manifold::BLANK).0[0].0[0] = from_int((1 + 2 * number + own) as i32);
                }
            }
            tidying.run(&mut pairs, &mut manifolds, below(30));
            let mut next = 0;
            for (number, pair) in pairs.iter().enumerate() {
                assert!(pair.manifolds().end <= manifolds.len());
                for (own, place) in pair.manifolds().enumerate() {
                    assert_eq!((place, manifolds[place].0[0].0[0]), (next, from_int((1 + 2 * number + own) as i32)));
                    next += 1;
                }
            }
            assert_eq!(manifolds.len(), next);
        }
    }
}
