//! What the subcommands do in their own way in 3D.

use super::engine::doubles;
use super::engine::props::MeshPlace;
use super::library::math::to_f64;
use super::library::{BodyView, Geometry, HeightField, Pose, Quat, Real, Shape, Vec3, World};
use crate::Point;
use crate::drawing::Solid;
use crate::viewer::{Part, Source};

pub const COURTYARD: &str = include_str!("../courtyard.json");
/// What the surface of a level is made of, in the singular and the plural.
pub const FACET: [&str; 2] = ["triangle", "triangles"];
pub const STATE_COLUMNS: &str = "px,py,pz,qx,qy,qz,qw,vx,vy,vz,wx,wy,wz";

pub fn state(body: &BodyView) -> impl IntoIterator<Item = Real> + use<> {
    let [position, velocity, spin] = [body.position(), body.velocity(), body.angular_velocity()].map(|v| v.to_array());
    position.into_iter().chain(body.rotation().to_array()).chain(velocity).chain(spin)
}

pub fn length_scale(_: &World) -> f64 {
    1.0
}

pub fn quaternion(rotation: Quat) -> [f64; 4] {
    rotation.to_array().map(to_f64)
}

pub fn spin_rate(body: &BodyView) -> f64 {
    to_f64(body.angular_velocity().length())
}

pub fn spin_energy(body: &BodyView) -> f64 {
    let (own, given) = (body.shape().mass_properties(), body.mass_override());
    let (axes, moments) = match given.inertia {
        Some(inertia) => (given.inertia_axes.normalize(), doubles(inertia)),
        None => (own.axes, doubles(own.moments).map(|moment| moment * to_f64(body.mass()))),
    };
    let spin = doubles((body.rotation() * axes).conjugate() * body.angular_velocity());
    (0..3).map(|axis| moments[axis] * (spin[axis] * spin[axis])).sum::<f64>() / 2.0
}

/// The shape's own triangles, and its edges whose seams were not mended.
pub fn count_facets(shape: &Shape) -> [usize; 2] {
    match shape.geometry() {
        Geometry::Mesh(mesh) => [mesh.triangles().len(), mesh.unmended_edges()],
        Geometry::HeightField(field) => [triangle_count(field), 0],
        _ => [0; 2],
    }
}

/// For the drawing.
pub fn solid(shape: &Shape) -> Solid {
    let points = |vertices: &[Vec3]| vertices.iter().copied().map(doubles).collect();
    match shape.geometry() {
        Geometry::Sphere { radius } => Solid::capsule(to_f64(*radius), 0.0),
        Geometry::Capsule { radius, half_height } => Solid::capsule(to_f64(*radius), to_f64(*half_height)),
        Geometry::Cylinder { radius, half_height } => Solid::cylinder(to_f64(*radius), to_f64(*half_height)),
        Geometry::Hull(hull) => {
            Solid::polyhedron(points(hull.vertices()), (0..hull.face_count()).map(|i| hull.face(i)))
        }
        Geometry::Mesh(mesh) => Solid::new(points(mesh.vertices()), mesh.triangles().collect()),
        Geometry::HeightField(field) => Solid::loose(triangles_of(field).flatten().collect()),
        Geometry::Plane => Solid::plane(),
        // A box is its own bounds, which stand in for any other shape too.
        _ => {
            let bounds = shape.bounds(&Pose::IDENTITY);
            Solid::cuboid(bounds.min.map(to_f64), bounds.max.map(to_f64))
        }
    }
}

/// For the page.
pub fn part(shape: &Shape, mesh: MeshPlace) -> Part {
    let [x, y, z] = doubles(shape.bounds(&Pose::IDENTITY).half_extents());
    let (form, size, mesh) = match shape.geometry() {
        Geometry::Sphere { .. } | Geometry::Capsule { .. } => ("capsule", [x, x, x, y - x], 0),
        Geometry::Cylinder { .. } => ("cylinder", [x, y, z, 0.0], 0),
        Geometry::Plane => ("plane", [0.0; 4], 0),
        Geometry::Hull(_) | Geometry::Mesh(_) | Geometry::HeightField(_) => {
            ("mesh", [1.0, 1.0, 1.0, 0.0], mesh(source))
        }
        // A box is its own bounds, which stand in for any other shape too.
        _ => ("box", [x, y, z, 0.0], 0),
    };
    Part { form, size, mesh, ..Part::default() }
}

fn source(shape: Shape) -> Source {
    let mut count = 0;
    visit(&shape, &mut |_| count += 1);
    Source { count, visit: Box::new(move |each| visit(&shape, each)) }
}

fn visit(shape: &Shape, each: &mut dyn FnMut([Point; 3])) {
    match shape.geometry() {
        Geometry::Hull(hull) => {
            for face in (0..hull.face_count()).map(|face| hull.face(face)) {
                let corner = |index: u16| doubles(hull.vertices()[usize::from(index)]);
                face[1..].windows(2).for_each(|edge| each([face[0], edge[0], edge[1]].map(corner)));
            }
        }
        Geometry::Mesh(mesh) => {
            let vertices = mesh.vertices();
            mesh.triangles().for_each(|triangle| each(triangle.map(|index| doubles(vertices[index as usize]))));
        }
        Geometry::HeightField(field) => triangles_of(field).for_each(each),
        _ => {}
    }
}

/// With those of the holes.
fn triangle_count(field: &HeightField) -> usize {
    2 * (field.columns() - 1) * (field.rows() - 1)
}

fn triangles_of(field: &HeightField) -> impl Iterator<Item = [Point; 3]> {
    (0..triangle_count(field) as u32).filter_map(|triangle| field.corners(triangle)).map(|corners| corners.map(doubles))
}
