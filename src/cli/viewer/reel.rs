//! The poses of bodies over time, in bounded memory. A body at rest adds nothing.

#[derive(Clone, Copy)]
pub struct Key {
    pub time: f32,
    pub position: [f32; 3],
    pub rotation: [f32; 4],
    /// Whether it is at a bounce, which thinning spares.
    pub is_corner: bool,
}

#[derive(Default)]
pub struct Path {
    pub keys: Vec<Key>,
    /// The time at which the body was last seen, which is later than its last key if it has stood still since.
    seen: f32,
}

pub struct Reel {
    pub paths: Vec<Path>,
    /// The most ticks that thinning puts between two keys.
    stride: f32,
    count: usize,
    corners: usize,
    /// The count at which it is next thinned.
    limit: usize,
}

impl Default for Reel {
    fn default() -> Self {
        Self { paths: Vec::new(), stride: 0.0, count: 0, corners: 0, limit: Self::MOST_KEYS }
    }
}

impl Reel {
    const MOST_KEYS: usize = 400_000;
    const MOST_CORNERS: usize = 50_000;

    /// Notes where a body is. The first key for a path starts it, and the rest come in order of time.
    pub fn add(&mut self, path: usize, mut key: Key) {
        if path == self.paths.len() {
            self.paths.push(Path::default());
        }
        let Path { keys, seen } = &mut self.paths[path];
        let (before, earlier) = (keys.len(), std::mem::replace(seen, key.time));
        match keys.last().copied() {
            Some(last) if (last.position, last.rotation) == (key.position, key.rotation) => return,
            Some(last) if last.time < earlier => keys.push(Key { time: earlier, is_corner: false, ..last }),
            _ => {}
        }
        key.is_corner &= self.corners < Self::MOST_CORNERS;
        self.corners += usize::from(key.is_corner);
        keys.push(key);
        self.count += keys.len() - before;
        if self.count > self.limit {
            self.make_room(key.time);
        }
    }

    /// Has the bodies that were seen at one time stand still until a later one.
    pub fn hold_until(&mut self, from: f32, until: f32) {
        if until > from {
            self.paths.iter_mut().filter(|path| path.seen == from).for_each(|path| path.seen = until);
        }
    }

    fn make_room(&mut self, now: f32) {
        self.thin();
        while self.count > Self::MOST_KEYS / 4 * 3 && self.stride <= now {
            self.stride = (2.0 * self.stride).max(2.0);
            self.thin();
        }
        self.limit = Self::MOST_KEYS.max(self.count / 3 * 4);
    }

    /// Drops each key whose neighbours are then no more than a stride apart.
    fn thin(&mut self) {
        for Path { keys, .. } in self.paths.iter_mut().filter(|path| path.keys.len() > 2) {
            let mut kept = 1;
            for index in 1..keys.len() {
                let is_needed = |next: &Key| next.time - keys[kept - 1].time > self.stride;
                if keys[index].is_corner || keys.get(index + 1).is_none_or(is_needed) {
                    keys[kept] = keys[index];
                    kept += 1;
                }
            }
            self.count -= keys.len() - kept;
            keys.truncate(kept);
        }
    }

    pub fn finish(&mut self) -> Option<String> {
        self.thin();
        (self.stride > 0.0)
            .then(|| format!("Poses are kept every {} ticks, and joined by straight lines.", self.stride))
    }
}

#[cfg(test)]
mod tests {
    use super::{Key, Reel};

    #[test]
    fn thinning_bounds_the_keys_and_keeps_rests_corners_and_ends() {
        let mut reel = Reel::default();
        for (tick, path) in (0..=1000).flat_map(|tick| (0..1000).map(move |path| (tick as f32, path))) {
            let position = [(tick - 200.0).max(0.0), 0.0, 0.0];
            reel.add(path, Key { time: tick, position, rotation: [0.0; 4], is_corner: tick == 333.0 });
        }
        assert_eq!(reel.finish().unwrap(), "Poses are kept every 4 ticks, and joined by straight lines.");
        assert!(reel.paths.iter().map(|path| path.keys.len()).sum::<usize>() <= Reel::MOST_KEYS);
        let times: Vec<f32> = reel.paths[7].keys.iter().map(|key| key.time).collect();
        assert!(times.starts_with(&[0.0, 200.0]) && times.contains(&333.0) && times.ends_with(&[1000.0]));
        assert!(times[1..].windows(2).all(|pair| pair[1] - pair[0] <= 4.0));
    }
}
