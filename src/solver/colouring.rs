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

#[derive(Default)]
pub struct Colouring {
    palettes: Vec<Palette>,
    /// For each link: twice its colour, and 1 more if it is against an obstacle. Later, its place in `ends`.
    colours: Vec<u32>,
    /// For each colour, region and count of points, where its links end in `sorted`.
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
        self.colours.resize(links.len(), 0);
        let mut counts = [0; 2];
        for (number, link) in links.iter().enumerate() {
            let (a, b) = (link.a as usize, link.b as usize);
            let group = usize::from(!(yields[a] && yields[b]));
            let colour = self.take(if yields[a] { a } else { b }, if yields[b] { b } else { a }, group);
            counts[group] = counts[group].max(colour + 1);
            self.colours[number] = colour << 1 | group as u32;
        }

        let (buckets, run) = (regions * MOST_POINTS, links.len().div_ceil(regions).max(1));
        self.ends.clear();
        self.ends.resize((counts[0] + counts[1]) as usize * buckets, 0);
        for (region, (links, colours)) in links.chunks(run).zip(self.colours.chunks_mut(run)).enumerate() {
            for (link, colour) in links.iter().zip(colours) {
                let place = ((*colour >> 1) + (*colour & 1) * counts[0]) as usize;
                let bucket = place * buckets + (region + 1) * MOST_POINTS - usize::from(link.points);
                self.ends[bucket] += 1;
                *colour = bucket as u32;
            }
        }
        let mut start = 0;
        for end in &mut self.ends {
            start += std::mem::replace(end, start);
        }
        self.sorted.resize(links.len(), Link::default());
        for (link, &bucket) in links.iter().zip(&self.colours) {
            let end = &mut self.ends[bucket as usize];
            self.sorted[*end as usize] = *link;
            *end += 1;
        }
        self.starts.clear();
        self.starts.push((0, 0));
        self.starts.extend(self.ends.chunks_exact(buckets).map(|colour| (colour[buckets - 1], 0)));
    }

    #[inline]
    fn take(&mut self, a: usize, b: usize, group: usize) -> u32 {
        let colour = (self.palettes[a].used[group] | self.palettes[b].used[group]).trailing_ones();
        if colour < u64::BITS {
            self.palettes[a].used[group] |= 1 << colour;
            self.palettes[b].used[group] |= 1 << colour;
            return colour;
        }
        let beyond = self.palettes[a].beyond[group].max(self.palettes[b].beyond[group]);
        (self.palettes[a].beyond[group], self.palettes[b].beyond[group]) = (beyond + 1, beyond + 1);
        u64::BITS + beyond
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
