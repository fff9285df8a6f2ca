//! Greedy graph colouring: no two constraints of one colour move the same body, so they can share a batch.
//!
//! Constraints come in key order, and each takes the first colour that both its bodies have free. So a colour depends
//! only on the island, not on other bodies, the lane width or history. Contacts with obstacles come after all others,
//! so that in each pass a wall has the last word.

use std::ops::Range;

use super::math::lanes::{LaneIndices, MAX_LANES};
use super::state::MOST_POINTS;

/// A constraint between two of the solver's bodies.
#[derive(Clone, Copy, Default)]
pub struct Link {
    pub a: u32,
    pub b: u32,
    pub manifold: u32,
    pub points: u8,
}

/// The links in the lanes of one batch. Spare lanes repeat the first, and so compute and store the same values.
#[derive(Clone, Copy)]
pub struct Lanes {
    pub a: LaneIndices,
    pub b: LaneIndices,
    pub manifold: LaneIndices,
    /// 1, 2 or 4: no fewer than the points of any lane.
    pub points: usize,
    /// Whether any lane has rolling or twisting resistance.
    pub resists: bool,
}

impl Lanes {
    #[inline(always)]
    pub fn repeating(link: Link) -> Self {
        Self {
            a: [link.a; MAX_LANES],
            b: [link.b; MAX_LANES],
            manifold: [link.manifold; MAX_LANES],
            points: usize::from(link.points).next_power_of_two(),
            resists: false,
        }
    }
}

/// The colours that one body has used.
#[derive(Clone, Copy, Default)]
struct Palette {
    /// A bit for each of the first 64 colours: between bodies, and against obstacles.
    used: [u64; 2],
    /// Beyond those, the first colour that is certainly free.
    beyond: [u32; 2],
}

/// The first colour of a group that two bodies have free. They then have it no more.
#[inline(always)]
fn take(palettes: &mut [Palette], [a, b]: [usize; 2], group: usize) -> u32 {
    let colour = (palettes[a].used[group] | palettes[b].used[group]).trailing_ones();
    if colour < u64::BITS {
        palettes[a].used[group] |= 1 << colour;
        palettes[b].used[group] |= 1 << colour;
        return colour;
    }
    let beyond = palettes[a].beyond[group].max(palettes[b].beyond[group]);
    (palettes[a].beyond[group], palettes[b].beyond[group]) = (beyond + 1, beyond + 1);
    u64::BITS + beyond
}

#[derive(Default)]
pub struct Colouring {
    palettes: Vec<Palette>,
    /// For each link, its place in `ends`.
    places: Vec<u32>,
    /// For each colour, group, region and count of points, where its links end in `sorted`.
    ends: Vec<u32>,
    sorted: Vec<Link>,
    /// For each colour, where its links and its batches start. One more entry gives the ends.
    starts: Vec<(u32, u32)>,
}

impl Colouring {
    /// Orders the links by colour. Within a colour the order changes no result: each of `regions` runs of the links stays
    /// together, so that a thread keeps to the same bodies, and is ordered by count of points, so that a batch wastes
    /// little.
    pub fn sort(&mut self, links: &[Link], yields: &[bool], regions: usize) {
        self.palettes.clear();
        self.palettes.resize(yields.len(), Palette::default());
        self.places.resize(links.len(), 0);
        let (buckets, run) = (regions * MOST_POINTS, links.len().div_ceil(regions).max(1));
        self.ends.clear();
        for (region, (links, places)) in links.chunks(run).zip(self.places.chunks_mut(run)).enumerate() {
            for (link, place) in links.iter().zip(places) {
                let (a, b) = (link.a as usize, link.b as usize);
                let group = usize::from(!(yields[a] && yields[b]));
                let (own, other) = (if yields[a] { a } else { b }, if yields[b] { b } else { a });
                let colour = take(&mut self.palettes, [own, other], group) as usize;
                let bucket = (2 * colour + group) * buckets + (region + 1) * MOST_POINTS - usize::from(link.points);
                if bucket >= self.ends.len() {
                    self.ends.resize(2 * (colour + 1) * buckets, 0);
                }
                self.ends[bucket] += 1;
                *place = bucket as u32;
            }
        }
        let mut start = 0;
        self.starts.clear();
        self.starts.push((0, 0));
        for group in 0..2 {
            for colour in self.ends.chunks_exact_mut(buckets).skip(group).step_by(2) {
                let first = start;
                colour.iter_mut().for_each(|end| start += std::mem::replace(end, start));
                self.starts.extend((start > first).then_some((start, 0)));
            }
        }
        self.sorted.resize(links.len(), Link::default());
        for (link, &bucket) in links.iter().zip(&self.places) {
            let end = &mut self.ends[bucket as usize];
            self.sorted[*end as usize] = *link;
            *end += 1;
        }
    }

    pub fn colour_count(&self) -> usize {
        self.starts.len() - 1
    }

    /// Cuts each colour into batches of `width` lanes, and returns their count.
    pub fn cut(&mut self, width: usize) -> usize {
        let (mut first, mut count) = (0, 0);
        for (link, batch) in &mut self.starts {
            count += (*link - std::mem::replace(&mut first, *link)).div_ceil(width as u32);
            *batch = count;
        }
        count as usize
    }

    #[inline]
    pub fn batches_of(&self, colour: usize) -> Range<usize> {
        self.starts[colour].1 as usize..self.starts[colour + 1].1 as usize
    }

    /// The lanes of one batch of a colour.
    #[inline(always)]
    pub fn fill(&self, lanes: &mut Lanes, colour: usize, batch: usize, width: usize) {
        let ((start, first_batch), (end, _)) = (self.starts[colour], self.starts[colour + 1]);
        let start = start as usize + (batch - first_batch as usize) * width;
        let links = &self.sorted[start..(start + width).min(end as usize)];
        let mut points = 1;
        for lane in 0..width.min(MAX_LANES) {
            let link = links.get(lane).unwrap_or(&links[0]);
            (lanes.a[lane], lanes.b[lane], lanes.manifold[lane]) = (link.a, link.b, link.manifold);
            points = points.max(link.points);
        }
        lanes.points = usize::from(points).next_power_of_two();
    }
}
