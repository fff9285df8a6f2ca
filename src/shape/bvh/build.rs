//! Chooses the form of a tree. Splits follow the binned surface-area heuristic (Wald, 2007).

use std::cmp::Ordering;
use std::ops::Range;

use super::super::math::{Aabb, DIMENSIONS, HUGE, ONE, Real, Vector, from_int, largest, to_int};
use super::super::{least_binned_spread, surface_of};
use super::{LEAF, Links, MAX_HEURISTIC_DEPTH, NO_CHILD, WIDTH};
use crate::transient::Transient;

const BINS: usize = 16;

#[derive(Clone, Copy)]
struct Item {
    bounds: Aabb,
    triangle: u32,
}

impl Item {
    /// Twice the coordinate of the middle.
    #[inline]
    fn middle(&self, axis: usize) -> Real {
        self.bounds.min[axis] + self.bounds.max[axis]
    }
}

/// The children of each node, depth first, from the box of each triangle.
pub fn links_over(boxes: impl Iterator<Item = Aabb>) -> Transient<Links> {
    let mut items: Transient<Item> = boxes.zip(0..).map(|(bounds, triangle)| Item { bounds, triangle }).collect();
    let mut links = Transient(Vec::new());
    add_node(&mut links, &mut items, 0);
    links
}

/// Adds a node over `items`, and gives its number.
fn add_node(links: &mut Vec<Links>, items: &mut [Item], depth: usize) -> u32 {
    let index = links.len();
    links.push([NO_CHILD; WIDTH]);
    for (slot, group) in divide(items, depth).into_iter().filter(|group| !group.is_empty()).enumerate() {
        links[index][slot] = match &mut items[group] {
            [item] => LEAF | item.triangle,
            group => add_node(links, group, depth + 1),
        };
    }
    index as u32
}

/// Shares `items` out among a node's children, by splitting the most numerous group again and again.
fn divide(items: &mut [Item], depth: usize) -> [Range<usize>; WIDTH] {
    let count = items.len();
    if count <= WIDTH {
        return std::array::from_fn(|slot| slot..count.min(slot + 1));
    }
    let mut groups: [Range<usize>; WIDTH] = std::array::from_fn(|slot| 0..if slot == 0 { count } else { 0 });
    for used in 1..WIDTH {
        let fullest = (0..used).max_by_key(|&slot| groups[slot].len()).unwrap_or(0);
        let group = groups[fullest].clone();
        if group.len() <= WIDTH {
            break;
        }
        let middle = group.start + split(&mut items[group.clone()], depth < MAX_HEURISTIC_DEPTH);
        (groups[fullest], groups[used]) = (group.start..middle, middle..group.end);
    }
    groups
}

/// Reorders `items` into two groups across their longest axis, and gives the size of the first.
fn split(items: &mut [Item], by_area: bool) -> usize {
    let (mut all, mut middles) = (Aabb::EMPTY, Aabb::EMPTY);
    for item in items.iter() {
        let middle = std::array::from_fn(|axis| item.middle(axis));
        (all, middles) = (all.union(&item.bounds), middles.union(&Aabb { min: middle, max: middle }));
    }
    let spread = Vector::from_array(middles.max) - Vector::from_array(middles.min);
    let axis = (0..DIMENSIONS).find(|&axis| spread[axis] == largest(spread)).unwrap_or(0);
    if !by_area || spread[axis] < least_binned_spread(&all) {
        // A stable sort gives the same order on every target.
        items.sort_by(|a, b| a.middle(axis).partial_cmp(&b.middle(axis)).unwrap_or(Ordering::Equal));
        return items.len() / 2;
    }
    let bins_per_metre = from_int(BINS as i32) / spread[axis];
    let bin_of =
        |item: &Item| (to_int((item.middle(axis) - middles.min[axis]) * bins_per_metre) as usize).min(BINS - 1);
    let mut bins = [(Aabb::EMPTY, 0); BINS];
    for item in items.iter() {
        let (bounds, count) = &mut bins[bin_of(item)];
        (*bounds, *count) = (bounds.union(&item.bounds), *count + 1);
    }
    let boundary = cheapest_boundary(&bins, ONE / largest(all.half_extents()));
    let mut first = 0;
    for index in 0..items.len() {
        let is_first = bin_of(&items[index]) < boundary;
        items.swap(first, index);
        first += usize::from(is_first);
    }
    first
}

/// How many bins go in the first group, for the least sum of area times count. The first and last bins are not
/// empty. `scale` brings lengths to at most 1, so that the costs stay in range.
fn cheapest_boundary(bins: &[(Aabb, usize); BINS], scale: Real) -> usize {
    let take_in = |group: &mut (Aabb, usize), bin: usize| {
        *group = (group.0.union(&bins[bin].0), group.1 + bins[bin].1);
        let half = group.0.half_extents() * scale;
        // Counting whole nodes favours groups that fill theirs.
        surface_of(half) * from_int(group.1.div_ceil(WIDTH) as i32)
    };
    let (mut first, mut second) = ((Aabb::EMPTY, 0), (Aabb::EMPTY, 0));
    let first_costs: [Real; BINS - 1] = std::array::from_fn(|bin| take_in(&mut first, bin));
    let (mut best, mut least) = (1, HUGE);
    for boundary in (1..BINS).rev() {
        let cost = first_costs[boundary - 1] + take_in(&mut second, boundary);
        if cost < least {
            (best, least) = (boundary, cost);
        }
    }
    best
}
