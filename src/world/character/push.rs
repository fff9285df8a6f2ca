//! The forces that a character puts on dynamic bodies.
//!
//! A kinematic body would move anything, and through anything. So a character stops short of a dynamic body as it does
//! of a wall, pushes it with a limited force, and follows once it has moved.

use super::collide::Line;
use super::footing::Ground;
use super::math::{
    Real, TWO, Vector, ZERO, capped_ratio, direction, length, min, moment, real, spin_rate, swirl, tolerance,
    transposed,
};
use super::mover::Mover;
use super::{Hit, Response};

/// In m/s². A character's weight would otherwise shoot a pebble out from under it.
const MOST_CRUSH: Real = real(1000.0);

impl Mover<'_> {
    /// Fills in the forces of the hits. `wish` is the velocity that it would have had.
    pub fn choose_forces(&mut self, wish: Vector, ground: Option<Ground>) {
        let (around, def, up) = (self.senses.around, self.senses.def, self.senses.up);
        let stood_on = ground.map(|ground| ground.body);
        let mut strength = def.push_force;
        for index in 0..self.out.hits.len() {
            let (touch, earlier) = (self.out.hits[index], &self.out.hits[..index]);
            let (body, traits) = around.body(touch.hit.body);
            let is_pushed = earlier.iter().any(|other| other.hit.body == traits.id && other.force != Vector::ZERO);
            if !traits.is_dynamic() || is_pushed {
                continue;
            }
            // The force that gives the body's point an acceleration along a direction, up to a limit.
            let force_for = |acceleration: Real, along: Vector, point: Vector, limit: Real| {
                let response = traits.contact_response(body.now.rotation, traits.inverse_mass_root);
                let turning = transposed(&response) * moment(point - body.now.center, along);
                let sliding = (along * traits.linear_freedom()).length() * traits.inverse_mass_root;
                let root = length([sliding, spin_rate(turning)]);
                let force_root = capped_ratio(acceleration.sqrt(), root, limit.sqrt());
                min(force_root * force_root, limit)
            };
            let (force, point) = if let Some(ground) = ground.filter(|_| stood_on == Some(traits.id)) {
                let point = self.middle_of_contact(&Hit { point: ground.point, ..touch.hit }, ground.normal, -up);
                (-up * force_for(MOST_CRUSH * around.unit, up, point, def.weight), point)
            } else if touch.response == Response::Slide && traits.mass <= def.max_push_mass {
                let (along, point) = self.line_of_push(&touch.hit, ground.is_some());
                let lag = along.dot(wish - body.now.velocity - swirl(body.now.spin, point - body.now.center));
                let force = if lag > ZERO { force_for(lag / around.tick_length, along, point, strength) } else { ZERO };
                strength -= force;
                (along * force, point)
            } else {
                continue;
            };
            (self.out.hits[index].force, self.out.hits[index].force_point) = (force, point);
        }
    }

    /// A walker pushes level, and at the height of the body's centre, so that a crate slides and does not topple.
    fn line_of_push(&self, hit: &Hit, is_walking: bool) -> (Vector, Vector) {
        let (point, up) = (self.middle_of_contact(hit, hit.normal, -hit.normal), self.senses.up);
        match direction(self.senses.level(-hit.normal)) {
            Some((along, length)) if is_walking && length > tolerance::STEEP => {
                (along, point - up * up.dot(point - self.senses.around.body(hit.body).0.now.center))
            }
            _ => (-hit.normal, point),
        }
    }

    /// Where two flat sides meet, a hit's point is any corner. This is the point in line with the character's centre,
    /// if the same face is there.
    fn middle_of_contact(&self, hit: &Hit, face: Vector, direction: Vector) -> Vector {
        let around = &self.senses.around;
        let length = (around.own.reach + self.senses.skin) * TWO;
        let middle = around.ray_on(hit.body, Line { origin: self.position, direction }, length);
        let is_on_face = |middle: &Hit| face.dot(middle.point - hit.point).abs() <= self.senses.leeway;
        middle.filter(is_on_face).map_or(hit.point, |middle| middle.point)
    }
}
