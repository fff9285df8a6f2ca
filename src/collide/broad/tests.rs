//! The broad phase against brute force.

use std::array::from_fn;

use super::math::{Aabb, HUGE, real, take_overflow};
use super::{Swarm, Tree};
use crate::random::Random;

#[derive(Clone, Copy, Debug)]
enum Layout {
    Scattered,
    /// Whole coordinates, so that boxes touch exactly.
    Lattice,
    Line,
    Plane,
    /// A few boxes are as large as the world.
    Slabs,
    /// A few boxes are far away, each at a distance of its own order.
    Outliers,
    OnePlace,
    /// Some boxes are empty, and some cover all of space.
    Extremes,
}

use Layout::*;

const LAYOUTS: [Layout; 8] = [Scattered, Lattice, Line, Plane, Slabs, Outliers, OnePlace, Extremes];

fn cube<const D: usize>(center: [f64; D], half: f64) -> Aabb<D> {
    Aabb { min: center.map(|c| real(c - half)), max: center.map(|c| real(c + half)) }
}

/// Boxes that each overlap only a few others, but for the special ones of the layout.
fn boxes<const D: usize>(layout: Layout, count: usize, random: &mut Random) -> Vec<Aabb<D>> {
    let axes = match layout {
        Line => 1,
        Plane => 2,
        _ => D,
    };
    let side = 0.2 * (1..).find(|side: &usize| side.pow(axes as u32) >= count).unwrap() as f64;
    let one = |index: usize| {
        let center: [f64; D] = from_fn(|i| if i < axes { random.between(-side, side) } else { 0.0 });
        match layout {
            Lattice => cube(center.map(|c| (2.5 * c).round()), 0.5),
            Slabs if index.is_multiple_of(count / 6 + 1) => cube(center, 2e3),
            Outliers if index < 8 => cube([2e4 / f64::from(1 << index); D], 0.1),
            OnePlace => cube([-2e4; D], 0.1),
            Extremes if index.is_multiple_of(3) => Aabb::EMPTY,
            Extremes if index.is_multiple_of(7) => Aabb { min: [-HUGE; D], max: [HUGE; D] },
            _ => cube(center, random.between(0.0, 0.2)),
        }
    };
    (0..count).map(one).collect()
}

fn meet<const D: usize>(a: &Aabb<D>, b: &Aabb<D>) -> bool {
    *a != Aabb::EMPTY && *b != Aabb::EMPTY && a.overlaps(b)
}

fn sorted<T: Ord>(fill: impl FnOnce(&mut Vec<T>)) -> Vec<T> {
    let mut found = Vec::new();
    fill(&mut found);
    found.sort_unstable();
    found
}

fn check_swarm<const D: usize>() {
    let (mut random, mut swarm) = (Random::new(1), Swarm::<D>::default());
    swarm.pairs(&[], [0, 1], |_, _| unreachable!());
    for (layout, count) in LAYOUTS.into_iter().flat_map(|layout| [600, 0, 1, 8, 9, 64, 65].map(|n| (layout, n))) {
        let mut all = boxes::<D>(layout, count, &mut random);
        swarm.rebuild(&all);
        for percent in [100, 30, 8, 0] {
            let marked: Vec<bool> = (0..count).map(|_| random.below(100) < percent).collect();
            let pairs = (0..count).flat_map(|a| (a + 1..count).map(move |b| (a, b)));
            let expected = pairs.filter(|&(a, b)| (marked[a] || marked[b]) && meet(&all[a], &all[b]));
            let share =
                |part, found: &mut Vec<_>| swarm.pairs(&marked, [part, 3], |a, b| found.push((a as usize, b as usize)));
            let found = sorted(|found| (0..3).for_each(|part| share(part, found)));
            assert!(expected.eq(found), "{count} in {layout:?}, {percent}% marked");

            for query in boxes::<D>(layout, count, &mut random).iter().take(20) {
                let found = sorted(|found| swarm.visit(query, |entry| found.push(entry as usize)));
                assert!((0..count).filter(|&i| meet(&all[i], query)).eq(found), "{count} in {layout:?}");
                let entry = random.below(count);
                swarm.grow(entry as u32, query);
                all[entry] = all[entry].union(query);
            }
        }
    }
    assert!(!take_overflow());
}

#[test]
fn swarm_finds_what_brute_force_finds() {
    check_swarm::<2>();
    check_swarm::<3>();
}

fn check_tree<const D: usize>() {
    let (mut random, mut tree) = (Random::new(2), Tree::<D>::default());
    for layout in LAYOUTS {
        let all = boxes::<D>(layout, 500, &mut random);
        let mut leaves = vec![None; all.len()];
        for step in 0..3_500 {
            let item = if step < 3_000 { random.below(all.len()) } else { step - 3_000 };
            match leaves[item].take() {
                Some(leaf) => tree.remove(leaf),
                None => leaves[item] = (step < 3_000).then(|| tree.insert(item as u32, all[item])),
            }
            if step % 10 == 0 {
                let query = &all[random.below(all.len())];
                let found = sorted(|found| tree.visit(query, |item| found.push(item as usize)));
                assert_eq!(tree.any(query, |item| item % 5 == 0), found.iter().any(|item| item % 5 == 0));
                assert!((0..all.len()).filter(|&i| leaves[i].is_some() && meet(&all[i], query)).eq(found));
                tree.audit(query);
            }
            assert_eq!(tree.is_empty(), leaves.iter().all(Option::is_none));
        }
    }
    assert!(!take_overflow());
}

#[test]
fn tree_finds_what_brute_force_finds() {
    check_tree::<2>();
    check_tree::<3>();
}

#[test]
fn a_query_reaches_few_nodes_in_any_layout_and_order() {
    /// Thousands of nodes are there to be reached.
    const MOST_NODES: usize = 40;
    const QUERIES: usize = 20;

    let mut random = Random::new(3);
    for (layout, count) in [(Lattice, 100_000), (Line, 10_000), (Plane, 20_000), (Slabs, 20_000), (Outliers, 20_000)] {
        let mut all = boxes::<3>(layout, count, &mut random);
        let (mut tree, mut swarm) = (Tree::default(), Swarm::default());
        let queries = all[10..10 + QUERIES].to_vec();
        swarm.rebuild(&all);
        all.sort_by(|a, b| a.min.partial_cmp(&b.min).unwrap());
        for (item, bounds) in all.into_iter().enumerate() {
            tree.insert(item as u32, bounds);
        }
        let in_tree = queries.iter().map(|query| tree.audit(query)).sum::<usize>() / QUERIES;
        let in_swarm = queries.iter().map(|query| swarm.nodes_reached(query)).sum::<usize>() / QUERIES;
        println!("{layout:?}: {in_tree} and {in_swarm}");
        assert!(in_tree < MOST_NODES && in_swarm < MOST_NODES, "{layout:?}: {in_tree} and {in_swarm}");
    }
}
