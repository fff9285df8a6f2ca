//! Changing a body between ticks.

use super::World;
use super::command::Edit;
use super::math::{Pose, Real, Spin, Vector, ZERO, check, range};
use super::state::{
    BodyId, BodyType, Filter, Flight, Kinematics, MaterialId, NONE, Slot, Status, Surface, SurfaceVelocity, Traits,
};
use crate::{Error, ErrorKind, Result, float_mode};

impl World {
    /// Moves a body at once, without sweeping it. The pose is that of its shape's frame. A stuck body comes loose.
    pub fn set_pose(&mut self, body: BodyId, pose: &Pose) -> Result<()> {
        self.edit(body, Edit::Pose(*pose), |world| {
            let slot = world.state.bodies.resolve("body", body)?;
            float_mode::standard(|| {
                check::vector("position", pose.position, range::MAX_POSITION)?;
                let rotation = check::rotation("rotation", pose.rotation)?;
                let (now, traits) = (world.state.bodies.body(slot).now, world.state.bodies.traits(slot));
                world.teleport(
                    slot,
                    Kinematics { center: pose.position + rotation * traits.shape_center, rotation, ..now },
                );
                Ok(())
            })
        })
    }

    /// Sets the velocity of a kinematic or dynamic body's centre of mass.
    pub fn set_velocity(&mut self, body: BodyId, velocity: Vector) -> Result<()> {
        self.edit(body, Edit::Velocity(velocity), |world| {
            let slot = world.movable(body)?;
            check::vector("velocity", velocity, range::MAX_SPEED)?;
            let (body, traits) = world.state.bodies.both_mut(slot);
            let velocity = float_mode::standard(|| velocity * traits.linear_freedom());
            body.target = NONE;
            if std::mem::replace(&mut body.now.velocity, velocity) != velocity {
                world.rouse(slot);
            }
            Ok(())
        })
    }

    /// Sets the angular velocity of a kinematic or dynamic body, in world axes.
    pub fn set_angular_velocity(&mut self, body: BodyId, angular_velocity: Spin) -> Result<()> {
        self.edit(body, Edit::Spin(angular_velocity), |world| {
            let slot = world.movable(body)?;
            check::spin("angular_velocity", angular_velocity, range::MAX_SPIN)?;
            let (body, traits) = world.state.bodies.both_mut(slot);
            let spin = float_mode::standard(|| angular_velocity * traits.angular_freedom());
            body.target = NONE;
            if std::mem::replace(&mut body.now.spin, spin) != spin {
                world.rouse(slot);
            }
            Ok(())
        })
    }

    /// Wakes a body and its island.
    pub fn wake(&mut self, body: BodyId) -> Result<()> {
        self.edit(body, Edit::Wake, |world| {
            let slot = world.state.bodies.resolve("body", body)?;
            if !slot.is_static() {
                world.rouse(slot);
            }
            Ok(())
        })
    }

    /// Changes a body's mass, and its inertia with it. Its velocities stay as they are.
    pub fn set_mass(&mut self, body: BodyId, mass: Real) -> Result<()> {
        self.edit(body, Edit::Mass(mass), |world| {
            check::within("mass", mass, range::MIN_MASS, range::MAX_MASS)?;
            world.change(body, |traits| traits.set_mass(mass))
        })
    }

    /// Changes a body's own surface, which it uses while it has no named material.
    pub fn set_surface(&mut self, body: BodyId, surface: &Surface) -> Result<()> {
        self.edit(body, Edit::Surface(*surface), |world| {
            surface.check()?;
            world.change(body, |traits| traits.surface = *surface)
        })
    }

    /// Changes how a body's surface slides. While it does, what touches it stays awake.
    pub fn set_surface_velocity(&mut self, body: BodyId, velocity: SurfaceVelocity) -> Result<()> {
        self.edit(body, Edit::SurfaceVelocity(velocity), |world| {
            velocity.check()?;
            if world.body(body)?.surface_velocity() == velocity {
                return Ok(());
            }
            world.change(body, |traits| traits.set_surface_velocity(velocity))
        })
    }

    /// Gives a body a named material, or [`MaterialId::NONE`].
    pub fn set_body_material(&mut self, body: BodyId, material: MaterialId) -> Result<()> {
        self.edit(body, Edit::Material(material), |world| {
            world.state.materials.check_id("material", material)?;
            world.change(body, |traits| traits.material = material)
        })
    }

    /// Changes how gravity and the air act on a body.
    pub fn set_flight(&mut self, body: BodyId, flight: &Flight) -> Result<()> {
        self.edit(body, Edit::Flight(*flight), |world| {
            flight.check()?;
            world.change(body, |traits| traits.flight = *flight)
        })
    }

    /// Changes which bodies a body meets.
    pub fn set_filter(&mut self, body: BodyId, filter: Filter) -> Result<()> {
        self.edit(body, Edit::Filter(filter), |world| world.change(body, |traits| traits.filter = filter))
    }

    /// Changes the caller's own number on a body.
    pub fn set_user_data(&mut self, body: BodyId, user_data: u64) -> Result<()> {
        self.edit(body, Edit::UserData(user_data), |world| {
            let slot = world.state.bodies.resolve("body", body)?;
            world.state.bodies.traits_mut(slot).user_data = user_data;
            Ok(())
        })
    }

    fn change(&mut self, body: BodyId, edit: impl FnOnce(&mut Traits)) -> Result<()> {
        let slot = self.state.bodies.resolve("body", body)?;
        float_mode::standard(|| {
            edit(self.state.bodies.traits_mut(slot));
            self.disturb_around(slot);
        });
        Ok(())
    }

    pub(super) fn rouse(&mut self, slot: Slot) {
        self.state.wake(slot);
        self.state.bodies.body_mut(slot).rest_time = ZERO;
    }

    /// The slot of a body that can be given a velocity.
    pub(super) fn movable(&self, body: BodyId) -> Result<Slot> {
        let slot = self.state.bodies.resolve("body", body)?;
        let cause = match self.state.bodies.body(slot).status {
            Status::Stuck => "is stuck to another; unstick it first",
            _ if self.state.bodies.traits(slot).body_type == BodyType::Static => {
                "is static; it must be kinematic or dynamic"
            }
            _ => return Ok(slot),
        };
        Err(Error::new(ErrorKind::InvalidArgument, "body", cause))
    }
}
