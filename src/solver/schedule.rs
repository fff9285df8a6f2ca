//! Sorts the links into batches, in an order that keeps each body's own links in the order of their colours. Any such
//! order gives the same bits.
//!
//! A large island is cut into regions, which are runs of its bodies. A link stays in a region if both its bodies are
//! there, and no earlier link of theirs has left. The rest make the seam. So a pass takes each region whole, on any
//! thread and within one core's cache, and then the seam (sparse tiling: Strout, Carter and Ferrante, 2001).

use std::ops::Range;

use super::colouring::{Colouring, Link, in_order};
use super::dimension::numbers_in_a_lane;
use super::stages::Width;
use super::state::{Form, MOST_POINTS};
use crate::Simd;

/// The links in the lanes of one batch. Spare lanes repeat the last, and so compute and store the same values.
#[derive(Clone, Copy)]
pub struct Lanes<'a> {
    pub a: &'a [u32],
    pub b: &'a [u32],
    pub manifold: &'a [u32],
}

#[derive(Clone, Copy)]
struct Plan {
    /// With 1, 2 or 4 points, and enough for every lane.
    form: Form,
    /// Where its rows start, in vectors.
    start: usize,
}

/// The batches of one colour, in one region or in the seam.
struct Stretch {
    batches: Range<usize>,
    /// The lane after its last link.
    filled: usize,
}

#[derive(Default)]
pub struct Schedule {
    pub width: Width,
    colouring: Colouring,
    /// For each link, its place in `buckets`.
    places: Vec<u32>,
    /// For each region and then each thread's part of the seam, each colour, and each count of points from the most: how
    /// many links there are, and later the next one's lane.
    buckets: Vec<u32>,
    /// These three are by lane.
    a: Vec<u32>,
    b: Vec<u32>,
    manifolds: Vec<u32>,
    /// One for each batch, and one more for where their rows end.
    plans: Vec<Plan>,
    stretches: Vec<Stretch>,
    /// For each region and then the seam: its first body, batch and stretch.
    starts: Vec<(usize, usize, usize)>,
    /// For each body: its region, or the seam's number once it has a link there.
    homes: Vec<u16>,
}

impl Schedule {
    /// The bodies and manifolds of a region with this many stay in a core's cache.
    const LINKS_IN_A_REGION: usize = 8192;
    /// It keeps the count of buckets within that of the links, however many colours there are.
    const LINKS_IN_A_STRETCH: usize = 8;
    const MOST_REGIONS: usize = 4096;

    /// Bodies should be numbered as the links first name them, or most links will be in the seam.
    pub fn sort(&mut self, links: &[Link], yields: &[bool], threads: usize, simd: Simd) {
        self.colour(links, yields);
        let colours = self.buckets.len() / MOST_POINTS;
        let in_use = self.buckets.chunks_exact(MOST_POINTS).filter(|counts| counts.iter().any(|&n| n > 0)).count();
        self.width = Width::new(simd, links.len(), in_use);
        let most = (links.len() / (Self::LINKS_IN_A_STRETCH * in_use.max(1))).clamp(1, Self::MOST_REGIONS);
        let regions = ((links.len() / (Self::LINKS_IN_A_REGION * threads)).max(1) * threads).min(most);
        self.starts.clear();
        self.starts.push((0, 0, 0));
        if regions > 1 {
            self.cut_regions(links, yields.len(), regions, threads.min(regions));
        } else {
            self.starts.push((yields.len(), 0, 0));
        }
        self.plan_batches(colours);
        self.fill_lanes(links);
    }

    fn colour(&mut self, links: &[Link], yields: &[bool]) {
        self.colouring.reset(yields.len());
        self.buckets.clear();
        self.places.resize(links.len(), 0);
        for (link, place) in links.iter().zip(&mut self.places) {
            let colour = self.colouring.take(link, yields);
            let bucket = (colour + 1) * MOST_POINTS - usize::from(link.form.points);
            if bucket >= self.buckets.len() {
                self.buckets.resize(((colour | 1) + 1) * MOST_POINTS, 0);
            }
            self.buckets[bucket] += 1;
            *place = bucket as u32;
        }
    }

    /// Moves each link to the buckets of its region, or of the seam. Each of the seam's `parts` is a run of the links, so that
    /// a thread keeps to the same bodies from colour to colour.
    fn cut_regions(&mut self, links: &[Link], bodies: usize, regions: usize, parts: usize) {
        let Self { places, buckets, manifolds: order, starts, homes, .. } = self;
        let (size, mut next) = (buckets.len(), 0);
        for colour in in_order(size / MOST_POINTS) {
            for count in &mut buckets[colour * MOST_POINTS..][..MOST_POINTS] {
                next += std::mem::replace(count, next);
            }
        }
        order.resize(links.len(), 0);
        for (&place, number) in places.iter().zip(0..) {
            order[buckets[place as usize] as usize] = number;
            buckets[place as usize] += 1;
        }
        homes.clear();
        for region in 1..=regions {
            let end = if region == regions { bodies } else { body_about(links, links.len() * region / regions) };
            homes.resize(end.max(homes.len()), region as u16 - 1);
            starts.push((homes.len(), 0, 0));
        }
        buckets.clear();
        buckets.resize(size * (regions + parts), 0);
        let run = links.len().div_ceil(parts) as u32;
        for number in order.iter().map(|&number| number as usize) {
            let (a, b) = (links[number].a as usize, links[number].b as usize);
            if homes[a] != homes[b] {
                (homes[a], homes[b]) = (regions as u16, regions as u16);
            }
            let home = usize::from(homes[a]);
            let part = if home == regions { number as u32 / run } else { 0 };
            places[number] += (home as u32 + part) * size as u32;
            buckets[places[number] as usize] += 1;
        }
    }

    fn plan_batches(&mut self, colours: usize) {
        let (size, regions) = (colours * MOST_POINTS, self.region_count());
        self.plans.clear();
        self.stretches.clear();
        for zone in 0..=regions {
            (self.starts[zone].1, self.starts[zone].2) = (self.plans.len(), self.stretches.len());
            let end = if zone < regions { (zone + 1) * size } else { self.buckets.len() };
            for colour in in_order(colours) {
                self.plan_stretch((zone * size + colour * MOST_POINTS..end).step_by(size));
            }
        }
    }

    /// `parts` are the first buckets of one colour.
    #[inline]
    fn plan_stretch(&mut self, parts: impl Iterator<Item = usize>) {
        let Self { width, buckets, plans, stretches, .. } = self;
        let (first, mut filled) = (plans.len(), plans.len() * width.lanes);
        for part in parts {
            for (missing, count) in buckets[part..][..MOST_POINTS].iter_mut().enumerate().filter(|it| *it.1 > 0) {
                let points = (MOST_POINTS - missing).next_power_of_two() as u8;
                if let Some(Plan { form, .. }) = plans.get_mut(filled / width.lanes) {
                    form.points = form.points.max(points);
                }
                filled += std::mem::replace(count, filled as u32) as usize;
                plans.resize(filled.div_ceil(width.lanes), Plan { form: Form { points, resists: false }, start: 0 });
            }
        }
        stretches.extend((plans.len() > first).then_some(Stretch { batches: first..plans.len(), filled }));
    }

    fn fill_lanes(&mut self, links: &[Link]) {
        let Self { width, places, buckets, a, b, manifolds, plans, stretches, .. } = self;
        for lanes in [&mut *a, b, manifolds] {
            lanes.resize(plans.len() * width.lanes, 0);
        }
        let (a, b, manifolds, buckets) = (&mut a[..], &mut b[..], &mut manifolds[..], &mut buckets[..]);
        for (link, &bucket) in links.iter().zip(&*places) {
            let lane = buckets[bucket as usize] as usize;
            buckets[bucket as usize] += 1;
            (a[lane], b[lane], manifolds[lane]) = (link.a, link.b, link.manifold);
            if link.form.resists {
                plans[lane / width.lanes].form.resists = true;
            }
        }
        for Stretch { batches, filled } in &*stretches {
            for lane in *filled..batches.end * width.lanes {
                (a[lane], b[lane], manifolds[lane]) = (a[filled - 1], b[filled - 1], manifolds[filled - 1]);
            }
        }
        let mut start = 0;
        for plan in &mut *plans {
            (plan.start, start) = (start, start + numbers_in_a_lane(plan.form));
        }
        plans.push(Plan { form: Form::default(), start });
    }

    /// Gives the last region the bodies that have been added since, which have no links.
    pub fn take_in(&mut self, bodies: usize) {
        self.starts.last_mut().into_iter().for_each(|end| end.0 = bodies);
    }

    pub fn region_count(&self) -> usize {
        self.starts.len() - 1
    }

    /// The bodies of a region, and its batches.
    #[inline]
    pub fn region(&self, region: usize) -> (Range<usize>, Range<usize>) {
        let (start, end) = (self.starts[region], self.starts[region + 1]);
        (start.0..end.0, start.1..end.1)
    }

    /// The batches of each colour in the seam.
    #[inline]
    pub fn seam(&self) -> impl Iterator<Item = Range<usize>> {
        self.stretches[self.starts[self.region_count()].2..].iter().map(|stretch| stretch.batches.clone())
    }

    /// How many vectors all the rows take.
    pub fn row_length(&self) -> usize {
        self.plans.last().map_or(0, |plan| plan.start)
    }

    /// A batch's form, and the vectors that its rows take.
    #[inline(always)]
    pub fn rows(&self, batch: usize) -> (Form, Range<usize>) {
        (self.plans[batch].form, self.plans[batch].start..self.plans[batch + 1].start)
    }

    #[inline(always)]
    pub fn lanes(&self, batch: usize, width: usize) -> Lanes<'_> {
        let first = batch * width;
        Lanes {
            a: &self.a[first..][..width],
            b: &self.b[first..][..width],
            manifold: &self.manifolds[first..][..width],
        }
    }
}

/// The mean number of the bodies that the links about one name. A cut there takes as much from either side.
fn body_about(links: &[Link], number: usize) -> usize {
    const REACH: usize = 128;
    let near = &links[number.saturating_sub(REACH)..links.len().min(number + REACH)];
    (near.iter().map(|link| u64::from(link.a) + u64::from(link.b)).sum::<u64>() / (2 * near.len() as u64)) as usize
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    /// Mostly between near bodies, as in a heap. Every tenth body is an obstacle.
    fn heap(random: &mut Random, bodies: usize) -> (Vec<Link>, Vec<bool>) {
        let links = (0..3 * bodies).filter_map(|number| {
            let reach = if random.below(200) == 0 { bodies } else { 40 };
            let (a, b) = (number / 3, (number / 3 + 1 + random.below(reach - 1)) % bodies);
            let form = Form { points: 1 + random.below(MOST_POINTS) as u8, resists: random.below(50) == 0 };
            (a % 10 != 0).then_some((a as u32, b as u32, form))
        });
        let links = links.zip(0..).map(|((a, b, form), manifold)| Link { a, b, manifold, form }).collect();
        (links, (0..bodies).map(|body| body % 10 != 0).collect())
    }

    #[test]
    fn each_body_meets_its_links_in_order_of_colour_and_within_one_region() {
        for (bodies, threads, regions) in [(50, 1, 1), (900, 2, 2), (3000, 3, 3), (10_000, 1, 3)] {
            let ((links, yields), mut colouring) = (heap(&mut Random::new(7), bodies), Colouring::default());
            colouring.reset(bodies);
            let colours: Vec<_> = links.iter().map(|link| colouring.take(link, &yields)).collect();
            let mut schedule = Schedule::default();
            schedule.sort(&links, &yields, threads, Simd::widest());
            assert_eq!(schedule.region_count(), regions);

            let (mut last, mut is_seen) = (vec![None; bodies], vec![false; links.len()]);
            let seam = schedule.seam().map(|batches| (0..bodies, batches));
            for (own, batches) in (0..regions).map(|region| schedule.region(region)).chain(seam) {
                for batch in batches {
                    let (lanes, (form, _)) = (schedule.lanes(batch, schedule.width.lanes), schedule.rows(batch));
                    let mut numbers = lanes.manifold.to_vec();
                    numbers.dedup();
                    for (lane, number) in numbers.into_iter().map(|number| number as usize).enumerate() {
                        let (link, rank) = (links[number], Some((colours[number] % 2, colours[number])));
                        assert!(!std::mem::replace(&mut is_seen[number], true));
                        assert_eq!((lanes.a[lane], lanes.b[lane]), (link.a, link.b));
                        assert!(form.points >= link.form.points && form.resists >= link.form.resists);
                        for body in [link.a as usize, link.b as usize] {
                            assert!(own.contains(&body));
                            assert!(std::mem::replace(&mut last[body], rank) < rank || !yields[body]);
                        }
                    }
                }
            }
            assert!(!is_seen.contains(&false));
        }
    }
}
