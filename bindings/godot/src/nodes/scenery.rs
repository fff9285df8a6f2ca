//! Finds the static collision below a node, and bakes it.

use std::collections::BTreeMap;

use carom::Level;
use godot::classes::physics_server_3d::{BodyMode, ShapeType};
use godot::classes::{CollisionObject3D, CsgShape3D, GridMap, Shape3D};
use godot::prelude::*;

use super::PROXY_GROUP;
use super::copies::{Part, Shapes, Traits, new_body};
use crate::report::{Result, refusal};
use crate::spatial::extras::{descendants, instance_of, key_in, run};
use crate::spatial::physics::Physics;
use crate::spatial::physics::extras::{Instance, key_of_name, key_of_plane};

/// Godot gives no global transform outside the tree.
fn global_transform(node: &Gd<Node3D>) -> Transform3D {
    let parent = node.get_parent().and_then(|it| it.try_cast::<Node3D>().ok()).filter(|_| !node.is_set_as_top_level());
    parent.map_or(node.get_transform(), |parent| global_transform(&parent) * node.get_transform())
}

struct Piece {
    key: u64,
    node: Gd<Node3D>,
    traits: Traits,
    transform: Transform3D,
    parts: Vec<Part>,
}

pub struct Scenery(Vec<Piece>);

impl Scenery {
    pub fn below(root: &Gd<Node>, mask: u32) -> Self {
        let mut pieces = Vec::new();
        for node in descendants(root).into_iter().filter(|node| is_scenery(node, mask)) {
            let (key, traits, node) = (key_in(root, &node), Traits::of(&node), node.cast::<Node3D>());
            let transform = global_transform(&node);
            let mut add = |key: u64, transform: Transform3D, parts: Vec<Part>| {
                if !parts.is_empty() {
                    pieces.push(Piece { key, node: node.clone(), traits: traits.clone(), transform, parts });
                }
            };
            if let Ok(object) = node.clone().try_cast::<CollisionObject3D>() {
                add(key, transform, Part::all_of(&object));
            } else if let Ok(mut csg) = node.clone().try_cast::<CsgShape3D>() {
                // In the tree it gives the faces of its last update, and the first comes only after it is ready.
                if csg.is_inside_tree() && csg.has_method("_update_shape") {
                    csg.call("_update_shape", &[]);
                }
                let shape = csg.bake_collision_shape().filter(|shape| !shape.get_faces().is_empty());
                add(
                    key,
                    transform,
                    shape.map(|it| Part::new(it.upcast(), Transform3D::IDENTITY)).into_iter().collect(),
                );
            } else if let Ok(grid) = node.clone().try_cast::<GridMap>() {
                for cell in grid.get_used_cells().iter_shared() {
                    let scale = Vector3::splat(grid.get_cell_scale());
                    let local = Transform3D::new(grid.get_cell_item_basis(cell).scaled(scale), grid.map_to_local(cell));
                    let name = format!("{key}:{},{},{}", cell.x, cell.y, cell.z);
                    add(key_of_name(&name), transform * local, parts_of_cell(&grid, cell));
                }
            }
        }
        // The order of the nodes must not change how the materials are numbered.
        pieces.sort_by_key(|piece| piece.key);
        Self(pieces)
    }

    pub fn nodes(&self) -> BTreeMap<u64, Instance> {
        let mut nodes = BTreeMap::new();
        for piece in &self.0 {
            let planes =
                piece.parts.iter().enumerate().filter(|(_, part)| part.shape_type == ShapeType::WORLD_BOUNDARY);
            let keys = planes.map(|(slot, _)| key_of_plane(piece.key, slot)).chain([piece.key]);
            nodes.extend(keys.map(|key| (key, instance_of(&piece.node))));
        }
        nodes
    }

    pub fn bake(&self) -> Option<Level> {
        run("baking a level", |physics| {
            let (space, mut shapes, mut bodies) = (physics.space_create()?, Shapes::default(), Vec::new());
            let level = self.fill(physics, space, &mut shapes, &mut bodies).and_then(|()| physics.bake(space));
            bodies.into_iter().chain([space]).try_for_each(|rid| physics.free_rid(rid))?;
            shapes.free(physics).and(level)
        })
    }

    fn fill(&self, physics: &mut Physics, space: Rid, shapes: &mut Shapes, bodies: &mut Vec<Rid>) -> Result<()> {
        if let Some([a, b]) = self.0.array_windows().find(|[a, b]| a.key == b.key) {
            return Err(refusal(format!(
                "{} and {} both have the key {}",
                a.node.get_name(),
                b.node.get_name(),
                a.key
            )));
        }
        for piece in &self.0 {
            let body = new_body(physics, BodyMode::STATIC, piece.key, 0)?;
            bodies.push(body);
            let mut enter = || {
                piece.traits.give(physics, body)?;
                shapes.give(physics, body, &piece.parts)?;
                physics.set_transform(body, piece.transform)?;
                physics.body_set_space(body, space)
            };
            enter().map_err(|error| refusal(format!("{}: {error}", piece.node.get_name())))?;
        }
        Ok(())
    }
}

fn is_scenery(node: &Gd<Node>, mask: u32) -> bool {
    let is_solid = match node.clone().try_cast::<CsgShape3D>() {
        Ok(csg) => csg.is_root_shape() && csg.is_using_collision(),
        Err(_) => node.is_class("GridMap") || (node.is_class("StaticBody3D") && !node.is_class("AnimatableBody3D")),
    };
    // A body on no layer stops nothing, but a level that is baked whole keeps it.
    let is_chosen = || mask == u32::MAX || node.get("collision_layer").try_to::<u32>().is_ok_and(|it| it & mask != 0);
    is_solid && !node.is_in_group(PROXY_GROUP) && is_chosen()
}

fn parts_of_cell(grid: &Gd<GridMap>, cell: Vector3i) -> Vec<Part> {
    let item = grid.get_cell_item(cell);
    let library = grid.get_mesh_library().filter(|library| library.get_item_list().contains(item));
    // Each shape is followed by its transform.
    let list: Vec<Variant> =
        library.iter().flat_map(|it| it.get_item_shapes(item).iter_shared().collect::<Vec<_>>()).collect();
    let part = |[shape, at]: &[Variant; 2]| Some(Part::new(shape.try_to::<Gd<Shape3D>>().ok()?, at.try_to().ok()?));
    list.as_chunks().0.iter().filter_map(part).collect()
}
