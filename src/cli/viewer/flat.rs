//! The shapes of a 2D world, for the page.

use super::Part;
use crate::figure::{Figure, Form};

const MOST_POINTS: usize = 250_000;

impl From<Figure> for Part {
    fn from(Figure { form, is_one_way }: Figure) -> Self {
        let plain = Self { is_one_way, ..Self::default() };
        match form {
            Form::Capsule { radius, half_height } => {
                Self { form: "capsule", size: [radius, radius, 0.0, half_height], ..plain }
            }
            Form::Polygon(points) => Self { form: "polygon", points, ..plain },
            Form::Chain { points, is_one_sided } => Self { form: "chain", points, is_one_sided, ..plain },
            Form::Plane => Self { form: "plane", ..plain },
        }
    }
}

/// If chains have too many points, the longest keep only their ends and some between. It then gives a note.
pub fn thin(shapes: &mut [Vec<Part>]) -> Option<String> {
    let mut chains: Vec<&mut Part> = shapes.iter_mut().flatten().filter(|part| part.form == "chain").collect();
    let given: Vec<usize> = chains.iter().map(|chain| chain.points.len()).collect();
    let share = super::surface::fair_share(given.clone(), MOST_POINTS)?;
    for Part { points, .. } in chains.iter_mut().filter(|chain| chain.points.len() > share) {
        let last = points.len() - 1;
        *points = (0..share).map(|kept| points[kept * last / (share - 1)]).collect();
    }
    let [given, kept]: [usize; 2] = [given.iter().sum(), chains.iter().map(|chain| chain.points.len()).sum()];
    (kept < given).then(|| format!("Chains are simplified, from {given} points to {kept}."))
}
