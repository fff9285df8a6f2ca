//! A 2D shape that is not a compound, as the drawing and the page take it.

use crate::Point;

pub struct Figure {
    pub form: Form,
    pub is_one_way: bool,
}

pub enum Form {
    /// A circle is one with no height.
    Capsule {
        radius: f64,
        half_height: f64,
    },
    Polygon(Vec<Point>),
    /// One that is closed ends with its first point again.
    Chain {
        points: Vec<Point>,
        is_one_sided: bool,
    },
    Plane,
}
