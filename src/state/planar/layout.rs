//! Where a manifold keeps each of its numbers.

/// What each row of a manifold holds.
pub mod manifold_rows {
    /// The normal in B's frame; A's rounding radius; sliding and static friction; rolling and twisting resistance; 1 if
    /// the pair is being forced apart, and otherwise 0.
    pub const SURFACE: usize = 0;
    /// Two points; their count; the segment.
    pub const POINTS: usize = 1;
    /// Loads, as impulses for one tick: along the normal at each point; of friction on A, in world axes; against
    /// rolling. Then the tick's impulse, and B's material.
    pub const LOADS: usize = 2;
}

pub const ROW_NAMES: [&str; 3] = ["surface", "points", "loads"];
pub const MOST_POINTS: usize = 2;

// These count cells from the start of the first row.
pub const JAM: usize = 7;
pub const COUNT: usize = 14;
pub const FACET: usize = 15;
pub const LOADS: usize = 16;
pub const LOADS_END: usize = 21;
pub const IMPULSE: usize = 21;
pub const MATERIAL: usize = 22;
