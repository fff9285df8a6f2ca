//! Greedy graph colouring: no two constraints of one colour move the same body, so they can share a batch.
//!
//! Constraints come in key order, and each takes the first colour that both its bodies have free. So a colour depends
//! only on the island, not on other bodies, the lane width or history. Contacts with obstacles have colours of their
//! own, which come after all others, so that in each pass a wall has the last word.

use super::state::Form;

/// A constraint between two of the solver's bodies.
#[derive(Clone, Copy, Default)]
pub struct Link {
    pub a: u32,
    pub b: u32,
    pub manifold: u32,
    pub form: Form,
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
}

impl Colouring {
    pub fn reset(&mut self, bodies: usize) {
        self.palettes.clear();
        self.palettes.resize(bodies, Palette::default());
    }

    /// The colour of the next link. It is even between two bodies that yield, and odd against an obstacle.
    #[inline(always)]
    pub fn take(&mut self, link: &Link, yields: &[bool]) -> usize {
        let (palettes, a, b) = (&mut self.palettes[..], link.a as usize, link.b as usize);
        let group = usize::from(!(yields[a] && yields[b]));
        let (a, b) = (if yields[a] { a } else { b }, if yields[b] { b } else { a });
        let mut colour = (palettes[a].used[group] | palettes[b].used[group]).trailing_ones();
        if colour < u64::BITS {
            palettes[a].used[group] |= 1 << colour;
            palettes[b].used[group] |= 1 << colour;
        } else {
            let beyond = palettes[a].beyond[group].max(palettes[b].beyond[group]);
            (palettes[a].beyond[group], palettes[b].beyond[group]) = (beyond + 1, beyond + 1);
            colour += beyond;
        }
        2 * colour as usize + group
    }
}

/// The colours below an even `count`, in the order of a pass.
pub fn in_order(count: usize) -> impl Iterator<Item = usize> {
    (0..count / 2).map(|half| 2 * half).chain((0..count / 2).map(|half| 2 * half + 1))
}
