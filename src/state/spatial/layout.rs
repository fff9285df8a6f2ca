//! Where a manifold keeps each of its numbers.

/// What each row of a manifold holds.
pub mod manifold_rows {
    /// The normal in B's frame; A's rounding radius; sliding and static friction; rolling and twisting resistance.
    pub const SURFACE: usize = 0;
    /// Two rows, each with two [`ManifoldPoint`](super::super::super::ManifoldPoint)s.
    pub const POINTS: usize = 1;
    /// Loads, as impulses for one tick: along the normal at each point; of friction on A, in world axes; about the
    /// normal.
    pub const LOADS: usize = 3;
    /// The same against rolling, in world axes; the count of points; B's material; the triangle; the tick's impulse;
    /// 1 if the pair is being forced apart, and otherwise 0.
    pub const EXTRA: usize = 4;
}

pub const ROW_NAMES: [&str; 5] = ["surface", "points", "points", "loads", "extra"];
pub const MOST_POINTS: usize = 4;

// These count cells from the start of the first row.
pub const LOADS: usize = 24;
pub const LOADS_END: usize = 35;
pub const COUNT: usize = 35;
pub const MATERIAL: usize = 36;
pub const FACET: usize = 37;
pub const IMPULSE: usize = 38;
pub const JAM: usize = 39;
