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
    /// The items of all lists, and those that have been freed.
    pub fn all_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.links.iter_mut().map(|link| &mut link.0)
    }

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

    pub fn iter(&self, list: u32) -> impl Iterator<Item = &T> {
        std::iter::successors(self.links.get(list as usize), |link| self.links.get(link.1 as usize)).map(|link| &link.0)
    }

    pub fn front_mut(&mut self, list: u32) -> &mut T {
        &mut self.links[list as usize].0
    }
}
