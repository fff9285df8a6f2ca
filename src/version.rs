//! The version of the simulation's results.

/// It goes up whenever a release changes any trajectory. Machines that must agree need the same one.
pub const SIMULATION_VERSION: u32 = 1;
