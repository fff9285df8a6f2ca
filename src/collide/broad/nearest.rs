//! Searches that see the nearest boxes first, and pass over those beyond a limit that the visitor may lower.

use super::math::{DIMENSIONS, Guide, Real};
use super::octet::WIDTH;
use super::{Swarm, Tree};

impl Tree<DIMENSIONS> {
    /// Each item whose box is within `limit`, roughly in order of rank.
    #[inline]
    pub fn search(&self, guide: &impl Guide, limit: &mut Real, each: &mut impl FnMut(u32, &mut Real)) {
        let mut classes = self.root_boxes.queue(guide, *limit);
        while let Some(class) = classes.take(*limit) {
            self.search_below(self.roots[class], guide, limit, each);
        }
    }

    fn search_below(&self, node: u32, guide: &impl Guide, limit: &mut Real, each: &mut impl FnMut(u32, &mut Real)) {
        let node = &self.nodes[node];
        let mut lanes = node.boxes.queue(guide, *limit);
        while let Some(lane) = lanes.take(*limit) {
            match node.height {
                0 => each(self.leaves[node.children[lane]].item, limit),
                _ => self.search_below(node.children[lane], guide, limit, each),
            }
        }
    }
}

impl Swarm<DIMENSIONS> {
    /// Each entry whose box is within `limit`, roughly in order of rank.
    #[inline]
    pub fn search(&self, guide: &impl Guide, limit: &mut Real, each: &mut impl FnMut(u32, &mut Real)) {
        if let Some(root_level) = self.root_level() {
            self.search_below((root_level, 0), guide, limit, each);
        }
    }

    fn search_below(
        &self,
        (level, index): (usize, usize),
        guide: &impl Guide,
        limit: &mut Real,
        each: &mut impl FnMut(u32, &mut Real),
    ) {
        let mut lanes = self.node(level, index).queue(guide, *limit);
        while let Some(lane) = lanes.take(*limit) {
            match level {
                0 => each(self.entry(index * WIDTH + lane), limit),
                _ => self.search_below((level - 1, index * WIDTH + lane), guide, limit, each),
            }
        }
    }
}
