//! The node that draws a preview.

use carom::PreviewOptions;
use godot::classes::base_material_3d::{Flags, ShadingMode, Transparency};
use godot::classes::geometry_instance_3d::ShadowCastingSetting;
use godot::classes::node::{InternalMode, PhysicsInterpolationMode};
use godot::classes::{ArrayMesh, MeshInstance3D, StandardMaterial3D};
use godot::prelude::*;

use super::tubes::Tubes;
use crate::report::{refusal, reported};
use crate::spatial::extras::{CaromPreview, CaromSpace, instance_of, object_of, throw_of};
use crate::spatial::physics::extras::Instance;

/// Draws where a throw from here would go, with a ring at each bounce.
///
/// It previews in the space of a [CaromWorld3D], or in that of its [World3D] if Carom is the physics engine. While it
/// is visible it does so in every physics frame. Set `projectile` or `projectile_scene`, and `velocity`.
#[derive(GodotClass)]
#[class(base = Node3D, init)]
pub struct CaromTrajectory3D {
    base: Base<Node3D>,
    /// The [RigidBody3D] or [CaromProjectile3D] that would be thrown. It need not be in the tree.
    #[export]
    #[var(get, set)]
    projectile: PhantomVar<Option<Gd<Node3D>>>,
    /// A scene whose root is one of those, for when `projectile` is not set.
    #[export]
    #[var(set)]
    projectile_scene: Option<Gd<PackedScene>>,
    /// The [CaromWorld3D] to preview in, if this node is not below it.
    #[export]
    #[var(get, set)]
    world: PhantomVar<Option<Gd<Node3D>>>,
    /// A body that the throw passes through until the two are apart, as with [member CaromBody.thrower].
    #[export]
    #[var(get, set)]
    thrower: PhantomVar<Option<Gd<Node3D>>>,
    /// In global axes, in m/s. The throw starts at this node's global transform.
    #[export]
    velocity: Vector3,
    /// In global axes, in rad/s.
    #[export]
    angular_velocity: Vector3,
    /// How many seconds it looks ahead, up to 600.
    #[export(range = (0.0, 10.0, 0.1, or_greater, suffix = "s"))]
    #[init(val = 3.0)]
    duration: f32,
    /// Ends the line at this impact. 0 is no limit.
    #[export(range = (0.0, 16.0, 1.0, or_greater))]
    max_impacts: u32,
    /// The line's width, in meters.
    #[export_group(name = "Look")]
    #[export(range = (0.001, 0.5, 0.001, suffix = "m"))]
    #[init(val = 0.03)]
    width: f32,
    /// The radius of the rings, in meters. 0 hides them.
    #[export(range = (0.0, 2.0, 0.01, suffix = "m"))]
    #[init(val = 0.15)]
    marker_radius: f32,
    /// The color of the path while it is certain.
    #[export]
    #[init(val = Color::WHITE)]
    color: Color,
    /// Its color after it has touched a rigid body.
    #[export]
    #[init(val = Color::from_rgba(1.0, 1.0, 1.0, 0.35))]
    uncertain_color: Color,
    projectile_id: Instance,
    world_id: Instance,
    thrower_id: Instance,
    /// The root of `projectile_scene`, which this node owns.
    template: Instance,
    preview: Option<Gd<CaromPreview>>,
    line: Instance,
    #[init(val = ArrayMesh::new_gd())]
    mesh: Gd<ArrayMesh>,
}

#[godot_api]
impl INode3D for CaromTrajectory3D {
    fn physics_process(&mut self, _delta: f64) {
        if self.base().is_visible_in_tree() {
            self.refresh();
        }
    }
}

#[godot_api]
impl CaromTrajectory3D {
    /// Previews and draws at once, and returns the preview. That is `null` if there is nothing to throw.
    #[func]
    fn refresh(&mut self) -> Option<Gd<CaromPreview>> {
        self.preview = self.base().is_inside_tree().then(|| self.look_ahead()).flatten();
        self.draw();
        self.preview.clone()
    }

    /// Returns the preview that was last drawn, or `null`.
    #[func]
    fn get_preview(&self) -> Option<Gd<CaromPreview>> {
        self.preview.clone()
    }

    /// Returns the node that draws the line. Set its `material_override` for another look.
    #[func]
    fn get_mesh_instance(&mut self) -> Gd<MeshInstance3D> {
        object_of(self.line).unwrap_or_else(|| self.add_mesh_instance())
    }

    #[func]
    fn get_projectile(&self) -> Option<Gd<Node3D>> {
        object_of(self.projectile_id)
    }

    #[func]
    fn set_projectile(&mut self, value: Option<Gd<Node3D>>) {
        self.projectile_id = value.as_ref().map_or(0, instance_of);
    }

    #[func]
    fn set_projectile_scene(&mut self, value: Option<Gd<PackedScene>>) {
        self.free_template();
        self.projectile_scene = value;
    }

    #[func]
    fn get_world(&self) -> Option<Gd<Node3D>> {
        object_of(self.world_id)
    }

    #[func]
    fn set_world(&mut self, value: Option<Gd<Node3D>>) {
        self.world_id = value.as_ref().map_or(0, instance_of);
    }

    #[func]
    fn get_thrower(&self) -> Option<Gd<Node3D>> {
        object_of(self.thrower_id)
    }

    #[func]
    fn set_thrower(&mut self, value: Option<Gd<Node3D>>) {
        self.thrower_id = value.as_ref().map_or(0, instance_of);
    }
}

impl CaromTrajectory3D {
    fn look_ahead(&mut self) -> Option<Gd<CaromPreview>> {
        let body = object_of::<Node>(self.projectile_id).or_else(|| self.template())?;
        let anchor = object_of(self.world_id).unwrap_or_else(|| self.to_gd().upcast());
        let space = reported("CaromTrajectory3D", CaromSpace::rid_around(&anchor))?;
        CaromSpace::from_rid(space)?;
        let from = self.base().get_global_transform();
        let throw = throw_of(Some(&body), from, self.velocity, self.angular_velocity);
        let (mut throw, mut options) = (reported("CaromTrajectory3D", throw)?, PreviewOptions::new(self.duration));
        (throw.thrower, options.max_impacts) = (self.thrower_id, Some(self.max_impacts).filter(|&count| count > 0));
        CaromPreview::of(space, &throw, &options)
    }

    fn template(&mut self) -> Option<Gd<Node>> {
        if self.template == 0 {
            let root = self.projectile_scene.as_ref()?.instantiate().ok_or_else(|| refusal("it has no root"));
            self.template = instance_of(&reported("projectile_scene", root)?);
        }
        object_of(self.template)
    }

    fn free_template(&mut self) {
        object_of::<Node>(std::mem::take(&mut self.template)).into_iter().for_each(Gd::free);
    }

    fn draw(&mut self) {
        let mut tubes = Tubes::default();
        if let Some(preview) = self.preview.as_ref().map(Gd::bind) {
            let color = |time: f32| if time <= preview.uncertain_from { self.color } else { self.uncertain_color };
            let (line, radius) = (preview.line(), self.width / 2.0);
            tubes.add_line(&line.into_iter().map(|(time, point)| (point, color(time))).collect::<Vec<_>>(), radius);
            let mut last = None::<carom::Vec3>;
            for (time, point, normal) in preview.impacts().filter(|_| self.marker_radius > 0.0) {
                // The last small bounces would be one blot.
                if last.is_none_or(|last| last.distance(point) > 2.0 * self.marker_radius) {
                    tubes.add_ring(point + normal * radius, normal, self.marker_radius, radius, color(time));
                    last = Some(point);
                }
            }
        }
        self.get_mesh_instance();
        self.mesh.clear_surfaces();
        tubes.commit(&mut self.mesh);
    }

    fn add_mesh_instance(&mut self) -> Gd<MeshInstance3D> {
        let (mut line, mut material) = (MeshInstance3D::new_alloc(), StandardMaterial3D::new_gd());
        material.set_shading_mode(ShadingMode::UNSHADED);
        material.set_transparency(Transparency::ALPHA);
        material.set_flag(Flags::ALBEDO_FROM_VERTEX_COLOR, true);
        material.set_flag(Flags::SRGB_VERTEX_COLOR, true);
        line.set_material_override(&material);
        line.set_mesh(&self.mesh);
        line.set_cast_shadows_setting(ShadowCastingSetting::OFF);
        line.set_physics_interpolation_mode(PhysicsInterpolationMode::OFF);
        // Its points are global.
        line.set_as_top_level(true);
        self.base_mut().add_child_ex(&line).internal(InternalMode::FRONT).done();
        self.line = instance_of(&line);
        line
    }
}

impl Drop for CaromTrajectory3D {
    fn drop(&mut self) {
        self.free_template();
    }
}
