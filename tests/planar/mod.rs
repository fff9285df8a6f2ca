//! Tests of the public 2D API against mechanics. `crate::api` is the number type under test.
//!
//! Unless a test says otherwise: 60 Hz, no gravity, and a disc is a projectile of 1 kg with a radius of 5 cm.
#![allow(clippy::disallowed_methods, reason = "expected values are worked out in doubles, and need no exact bits")]

#[path = "../support/abuse.rs"]
mod abuse;
mod allocation;
mod bounces;
mod compounds;
#[path = "../support/counting.rs"]
mod counting;
#[path = "../support/falling.rs"]
mod falling;
mod flight;
mod joints;
mod net;
mod one_way;
mod playground;
mod queries;
#[path = "../../src/random.rs"]
mod random;
mod scale;
mod seams;
mod sensors;
mod shapes;
#[path = "../support/sim.rs"]
mod sim;
mod stacks;
mod support;
#[path = "../support/threads.rs"]
mod threads;
mod walking;
