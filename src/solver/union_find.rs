//! Disjoint sets, for finding islands.

#[derive(Default)]
pub struct UnionFind {
    parents: Vec<u32>,
}

impl UnionFind {
    /// Puts each of `count` items in a set of its own.
    pub fn reset(&mut self, count: usize) {
        self.parents.clear();
        self.parents.extend(0..count as u32);
    }

    /// The item that stands for the set of `item`.
    #[inline]
    pub fn root(&mut self, mut item: usize) -> usize {
        while self.parents[item] as usize != item {
            self.parents[item] = self.parents[self.parents[item] as usize];
            item = self.parents[item] as usize;
        }
        item
    }

    /// The least item of a set stands for it. This is Rem's algorithm, which climbs from both at once.
    #[inline]
    pub fn join(&mut self, mut a: usize, mut b: usize) {
        loop {
            let (above_a, above_b) = (self.parents[a], self.parents[b]);
            if above_a == above_b {
                return;
            }
            if above_a < above_b {
                (a, b) = (b, a);
            }
            let above = above_a.max(above_b) as usize;
            self.parents[a] = above_a.min(above_b);
            if above == a {
                return;
            }
            a = above;
        }
    }

    /// The item that stands for the set of each.
    pub fn roots(&mut self) -> &[u32] {
        for item in 0..self.parents.len() {
            self.parents[item] = self.parents[self.parents[item] as usize];
        }
        &self.parents
    }
}
