//! Tests of the public API against mechanics. `crate::api` is the number type under test.
//!
//! Unless a test says otherwise: 60 Hz, no gravity, and a ball is a projectile of 1 kg with a radius of 5 cm.
#![allow(clippy::disallowed_methods, reason = "expected values are worked out in doubles, and need no exact bits")]

#[path = "../support/abuse.rs"]
mod abuse;
mod aiming;
mod allocation;
mod bounces;
mod brute_force;
mod characters;
mod compounds;
mod contacts;
#[path = "../support/counting.rs"]
mod counting;
mod crowds;
mod determinism;
mod diagnostics;
mod edits;
mod events;
#[path = "../support/falling.rs"]
mod falling;
mod flight;
#[path = "../../src/float_mode.rs"]
mod float_mode;
mod forces;
mod gameplay;
mod joints;
mod laws;
mod levels;
mod machines;
mod materials;
mod net;
mod pairs;
mod platforms;
mod preview;
mod properties;
mod queries;
#[path = "../../src/random.rs"]
mod random;
mod refusals;
mod scenery;
mod seams;
mod sensors;
#[path = "../support/sim.rs"]
mod sim;
mod sleep;
mod stacks;
mod support;
mod tempo;
#[path = "../support/threads.rs"]
mod threads;
mod walker;
