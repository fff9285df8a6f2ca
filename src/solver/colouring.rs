//! Greedy graph colouring: no two constraints of one colour move the same body, so they can share a batch.
//!
//! Constraints come in key order, and each takes the first colour that both its bodies have free. So a colour depends
//! only on the island, not on other bodies, the lane width or history. Contacts with obstacles come after all others,
//! so that in each pass a wall has the last word.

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
    colours: Vec<(bool, u32)>,
    /// For each colour and count of points, where its links end in `sorted`.
    ends: Vec<u32>,
    sorted: Vec<Link>,
    pub batches: Vec<Lanes>,
}

impl Colouring {
    /// Orders the links by colour, and within a colour by falling count of points, so that a batch wastes little.
    pub fn sort(&mut self, links: &[Link], yields: &[bool]) {
        self.palettes.clear();
        self.palettes.resize(yields.len(), Palette::default());
        self.colours.clear();
        let mut counts = [0; 2];
        for link in links {
            let (a, b) = (link.a as usize, link.b as usize);
            let against_obstacle = !(yields[a] && yields[b]);
            let (a, b) = (if yields[a] { a } else { b }, if yields[b] { b } else { a });
            let colour = self.take(a, b, usize::from(against_obstacle));
            counts[usize::from(against_obstacle)] = counts[usize::from(against_obstacle)].max(colour + 1);
            self.colours.push((against_obstacle, colour));
        }

        let bucket = |link: &Link, (late, colour): (bool, u32)| {
            (colour + if late { counts[0] } else { 0 }) as usize * MOST_POINTS + MOST_POINTS - usize::from(link.points)
        };
        self.ends.clear();
        self.ends.resize((counts[0] + counts[1]) as usize * MOST_POINTS, 0);
        for (link, &colour) in links.iter().zip(&self.colours) {
            self.ends[bucket(link, colour)] += 1;
        }
        let mut start = 0;
        for end in &mut self.ends {
            start += std::mem::replace(end, start);
        }
        self.sorted.resize(links.len(), Link::default());
        for (link, &colour) in links.iter().zip(&self.colours) {
            let end = &mut self.ends[bucket(link, colour)];
            self.sorted[*end as usize] = *link;
            *end += 1;
        }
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
        self.ends.len() / MOST_POINTS
    }

    /// Cuts each colour into batches of `width` lanes.
    #[inline(always)]
    pub fn cut(&mut self, width: usize) {
        self.batches.clear();
        let mut start = 0;
        for colour in self.ends.chunks_exact(MOST_POINTS) {
            let end = colour[MOST_POINTS - 1] as usize;
            for links in self.sorted[start..end].chunks(width) {
                let mut lanes = Lanes::repeating(links[0]);
                for (lane, link) in links.iter().enumerate().take(MAX_LANES) {
                    (lanes.a[lane], lanes.b[lane], lanes.manifold[lane]) = (link.a, link.b, link.manifold);
                }
                self.batches.push(lanes);
            }
            start = end;
        }
    }
}
