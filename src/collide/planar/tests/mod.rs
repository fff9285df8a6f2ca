//! The planar narrow phase against brute force in doubles.
#![allow(clippy::disallowed_methods, reason = "the reference works in doubles, and needs no exact bits")]

mod distance;
mod patch;
mod ray;
mod reference;

use super::math::{METRES, NUMBER_TYPE, Pose, Rot2, Vec2, real, take_overflow, to_f64};
use super::shape::{Convex, Segment, Shape};
use super::{Patch, PatchPoint, Separation, SeparationCache, Sight, contact_patch, separation_within};
use crate::random::Random;
use reference::*;

fn measure(a: &Specimen, b: &Specimen, pose: &Pose) -> Separation {
    super::super::separation(a.convex(), b.convex(), pose, &mut SeparationCache::default())
}

fn patch_within(a: &Specimen, b: &Specimen, pose: &Pose, margin: f64) -> Option<Patch> {
    contact_patch(a.convex(), b.convex(), pose, real(margin), &mut SeparationCache::default())
}
