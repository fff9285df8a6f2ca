//! Where to draw a body in a frame that falls between two ticks.

use godot::prelude::*;

use super::super::Physics;
use super::api::Transform;
use super::convert::Frame;
use crate::report::Result;

/// Follows the frames in which a space is drawn.
#[derive(Default)]
pub struct Clock {
    process_frame: u64,
    physics_frame: u64,
    steps: u64,
    /// Whether it was stepped in the latest physics frame. One that is paused must not replay its last tick.
    is_running: bool,
}

impl Physics {
    /// At a share of the last tick, with any correction that is still fading.
    pub fn sample(&self, rid: Rid, fraction: f32) -> Result<Transform> {
        let body = self.bodies.get(rid)?;
        let Some(space) = self.spaces.find(body.collider.space) else { return self.transform(rid) };
        let state = space.world.sample(body.handle, fraction)?;
        let shown = space.extras.prediction.as_ref().map_or(state, |prediction| prediction.smoother.apply(&state));
        Ok(Frame { pose: shown.pose(), stretch: body.collider.stretch }.transform())
    }

    /// The same for the frame that is being processed, which lasts `delta` seconds.
    pub fn drawn_transform(&mut self, rid: Rid, delta: f64) -> Result<Transform> {
        let Some(space) = self.spaces.find_mut(self.bodies.get(rid)?.collider.space) else {
            return self.transform(rid);
        };
        let (engine, clock) = (godot::classes::Engine::singleton(), &mut space.extras.clock);
        let (process_frame, physics_frame) = (engine.get_process_frames(), engine.get_physics_frames());
        if std::mem::replace(&mut clock.physics_frame, physics_frame) != physics_frame {
            clock.is_running = std::mem::replace(&mut clock.steps, space.steps) != space.steps;
        }
        if std::mem::replace(&mut clock.process_frame, process_frame) != process_frame
            && let Some(prediction) = &mut space.extras.prediction
        {
            prediction.smoother.advance(delta as f32)?;
        }
        match engine.get_physics_interpolation_fraction() as f32 {
            fraction if clock.is_running && fraction < 0.0 => self.sample(rid, 0.0),
            fraction if clock.is_running && fraction < 1.0 => self.sample(rid, fraction),
            _ => self.sample(rid, 1.0),
        }
    }
}
