//! Many linked lists in one flat array.

use super::NONE;
use crate::mirror::mirror_struct;

/// A list is named by the index of its first link, and [`NONE`] is the empty one.
#[derive(Clone)]
pub struct Lists<T> {
    links: Vec<(T, u32)>,
    free: u32,
}

mirror_struct!([T: Copy] Lists<T> { cloned: free; mirrored: links; });

impl<T> Default for Lists<T> {
    fn default() -> Self {
        Self { links: Vec::new(), free: NONE }
    }
}

impl<T: Copy> Lists<T> {
    pub fn push_front(&mut self, list: &mut u32, item: T) {
        let link = (item, *list);
        if self.free == NONE {
            *list = self.links.len() as u32;
            self.links.push(link);
        } else {
            *list = self.free;
            self.free = std::mem::replace(&mut self.links[*list as usize], link).1;
        }
    }

    pub fn pop_front(&mut self, list: &mut u32) -> Option<T> {
        let link = self.links.get_mut(*list as usize)?;
        let rest = std::mem::replace(&mut link.1, self.free);
        self.free = std::mem::replace(list, rest);
        Some(link.0)
    }

    /// The item in a link, whether or not that is the first of its list.
    pub fn get(&self, link: u32) -> Option<&T> {
        self.links.get(link as usize).map(|link| &link.0)
    }

    /// The links of a list, in order.
    pub fn links(&self, list: u32) -> impl Iterator<Item = u32> {
        let next = |&link: &u32| self.links.get(link as usize).map(|link| link.1);
        std::iter::successors(Some(list), next).take_while(|&link| link != NONE)
    }

    pub fn front_mut(&mut self, list: u32) -> &mut T {
        &mut self.links[list as usize].0
    }
}
