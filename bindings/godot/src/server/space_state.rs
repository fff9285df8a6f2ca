//! A space's direct state. Each dimension gives it Godot's signatures.

use std::ffi::c_void;

use godot::prelude::*;

use super::api::{DirectSpaceState, RayResult, RestInfo, ShapeResult};
use super::physics::{Found, Owned, Physics, RayQuery, Scope, ShapeQuery, with};
use super::{per_dimension, results};
use crate::report::Result;

/// The mask, and whether bodies and areas count.
pub type Sees = (u32, bool, bool);

#[per_dimension]
/// The queries of one of Carom's spaces.
#[derive(GodotClass)]
#[class(base = PhysicsDirectSpaceState3DExtension, tool, no_init)]
pub struct CaromDirectSpaceState3D {
    base: Base<godot::classes::PhysicsDirectSpaceState3DExtension>,
    pub space: Rid,
}

#[per_dimension]
type SpaceState = CaromDirectSpaceState3D;

pub fn of(physics: &mut Physics, space: Rid) -> Result<Gd<DirectSpaceState>> {
    let make = || Owned(Gd::from_init_fn(|base| SpaceState { base, space }).upcast());
    Ok(physics.spaces.get_mut(space)?.direct_state.get_or_insert_with(make).0.clone().cast())
}

/// Each pointer is the one that Godot passed to the method of the same name.
impl SpaceState {
    pub fn ask<T>(&self, name: &str, sees: Sees, query: impl FnOnce(&mut Physics, &Scope) -> Result<T>) -> Option<T> {
        let ((mask, bodies, areas), base) = (sees, self.base());
        let excludes = |found: &Found| base.is_body_excluded_from_query(Rid::new(found.id));
        with(name, |it| query(it, &Scope { space: self.space, mask, bodies, areas, excludes: &excludes }))
    }

    pub unsafe fn intersect_ray(&self, sees: Sees, query: &RayQuery, result: *mut RayResult) -> Option<Found> {
        let found = self.ask("intersect_ray", sees, |it, scope| it.intersect_ray(scope, query)).flatten();
        // SAFETY: Godot passes a result to fill in.
        found.inspect(|found| results::write_ray(found, unsafe { &mut *result }))
    }

    pub unsafe fn intersect_shape(&self, sees: Sees, query: &ShapeQuery, shapes: *mut ShapeResult, room: i32) -> i32 {
        let found = self.ask("intersect_shape", sees, |it, scope| it.intersect_shape(scope, query));
        // SAFETY: Godot passes that much room, or null.
        unsafe { results::write_shapes(found, shapes, room) }
    }

    pub unsafe fn cast_motion(
        &self,
        sees: Sees,
        query: &ShapeQuery,
        shares: [*mut f64; 2],
        info: *mut RestInfo,
    ) -> bool {
        let answer = self.ask("cast_motion", sees, |it, scope| {
            let (fractions, found) = it.cast_motion(scope, query)?;
            Ok((fractions, found.map(|found| results::rest_info(it, &found))))
        });
        let Some((fractions, rest)) = answer else { return false };
        // SAFETY: the two fractions are Godot's `real_t`, whatever the signature says, and `info` may be null.
        unsafe {
            [*shares[0].cast::<real>(), *shares[1].cast::<real>()] = fractions;
            if let Some((info, rest)) = info.as_mut().zip(rest) {
                *info = rest;
            }
        }
        true
    }

    pub unsafe fn collide_shape(
        &self,
        sees: Sees,
        query: &ShapeQuery,
        points: *mut c_void,
        room: i32,
        count: *mut i32,
    ) -> bool {
        let found = self.ask("collide_shape", sees, |it, scope| it.collide_shape(scope, query)).unwrap_or_default();
        let grown = if query.margin > 0.0 { query.margin } else { 0.0 };
        let pair = |Found { hit, .. }: &Found| [hit.point + hit.normal * (hit.distance - grown), hit.point];
        // SAFETY: Godot passes room for that many pairs of points, and a count to fill in.
        unsafe { results::write_pairs(&found.iter().map(pair).collect::<Vec<_>>(), points, room, count) };
        room > 0 && !found.is_empty()
    }

    pub unsafe fn rest_info(&self, sees: Sees, query: &ShapeQuery, info: *mut RestInfo) -> bool {
        let rest = self.ask("get_rest_info", sees, |it, scope| {
            Ok(it.rest_info(scope, query)?.map(|found| results::rest_info(it, &found)))
        });
        // SAFETY: Godot passes a result to fill in.
        rest.flatten().map(|rest| unsafe { info.write(rest) }).is_some()
    }
}
