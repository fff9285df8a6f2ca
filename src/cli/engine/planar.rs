//! What the subcommands do in their own way in 2D. Pictures take the plane as Z = 0.

use super::engine::doubles;
use super::engine::props::MeshPlace;
use super::library::math::to_f64;
use super::library::{BodyView, Geometry, Pose, Real, Rot2, Shape, World};
use crate::drawing::Solid;
use crate::figure::{Figure, Form};
use crate::viewer::Part;

pub const COURTYARD: &str = include_str!("../courtyard-2d.json");
/// What the surface of a level is made of, in the singular and the plural.
pub const FACET: [&str; 2] = ["segment", "segments"];
pub const STATE_COLUMNS: &str = "px,py,angle,vx,vy,w";

pub fn state(body: &BodyView) -> [Real; 6] {
    let (position, velocity) = (body.position(), body.velocity());
    [position.x, position.y, body.rotation().angle(), velocity.x, velocity.y, body.angular_velocity()]
}

pub fn length_scale(world: &World) -> f64 {
    to_f64(world.settings().length_scale)
}

/// The same turn, about Z.
pub fn quaternion(rotation: Rot2) -> [f64; 4] {
    let half = libm::atan2(to_f64(rotation.sin), to_f64(rotation.cos)) / 2.0;
    [0.0, 0.0, libm::sin(half), libm::cos(half)]
}

pub fn spin_rate(body: &BodyView) -> f64 {
    to_f64(body.angular_velocity()).abs()
}

pub fn spin_energy(body: &BodyView) -> f64 {
    let own = to_f64(body.shape().mass_properties().moment) * to_f64(body.mass());
    body.mass_override().inertia.map_or(own, to_f64) * spin_rate(body) * spin_rate(body) / 2.0
}

/// The shape's own segments, and its edges whose seams were not mended, which a chain never has.
pub fn count_facets(shape: &Shape) -> [usize; 2] {
    let Geometry::Chain(chain) = shape.geometry() else { return [0; 2] };
    [chain.points().len() - usize::from(!chain.is_closed()), 0]
}

/// For the drawing.
pub fn solid(shape: &Shape) -> Solid {
    figure(shape).into()
}

/// For the page.
pub fn part(shape: &Shape, _: MeshPlace) -> Part {
    figure(shape).into()
}

fn figure(shape: &Shape) -> Figure {
    let [x, y, _] = doubles(shape.bounds(&Pose::IDENTITY).half_extents());
    let form = match shape.geometry() {
        Geometry::Circle { .. } | Geometry::Capsule { .. } => Form::Capsule { radius: x, half_height: y - x },
        Geometry::Polygon(polygon) => Form::Polygon(polygon.vertices().iter().copied().map(doubles).collect()),
        Geometry::Chain(chain) => {
            let points = chain.points().iter().chain(chain.points().first().filter(|_| chain.is_closed()));
            Form::Chain { points: points.copied().map(doubles).collect(), is_one_sided: !chain.is_two_sided() }
        }
        Geometry::Plane => Form::Plane,
        // A box is its own bounds, which stand in for any other shape too.
        _ => Form::Polygon(vec![[-x, -y, 0.0], [x, -y, 0.0], [x, y, 0.0], [-x, y, 0.0]]),
    };
    Figure { form, is_one_way: shape.one_way_rule().is_some() }
}
