//! Meshes for the page. If there are too many triangles, the vertices in each cell of a grid are merged (Rossignac and
//! Borrel's vertex clustering).

use std::collections::{HashMap, HashSet};

use crate::Point;

const MOST_TRIANGLES: usize = 500_000;
/// Merging would leave nothing of a smaller mesh.
const LEAST_SHARE: usize = 12;

/// Calls its argument with the corners of each triangle.
type Visit = Box<dyn Fn(&mut dyn FnMut([Point; 3]))>;

/// Triangles that are made when they are needed, so that a huge terrain is never all in memory as those.
pub struct Source {
    pub count: usize,
    pub visit: Visit,
}

#[derive(Default)]
pub struct Surface {
    pub vertices: Vec<[f32; 3]>,
    pub triangles: Vec<[u32; 3]>,
}

/// The meshes, and a note if any was simplified.
pub fn within_budget(sources: &[Source]) -> (Vec<Surface>, Option<String>) {
    let counts = sources.iter().map(|source| source.count);
    let share = fair_share(counts.clone().collect(), MOST_TRIANGLES);
    let fit = |source: &Source| match share {
        Some(share) if source.count > share => simplified(source, share),
        _ => welded(source),
    };
    let surfaces: Vec<Surface> = sources.iter().map(fit).collect();
    let [given, kept]: [usize; 2] = [counts.sum(), surfaces.iter().map(|surface| surface.triangles.len()).sum()];
    (surfaces, share.map(|_| format!("Meshes are simplified, from {given} triangles to {kept}.")))
}

/// The most that any one may keep, if their sum is over the budget. The largest give way first.
pub fn fair_share(mut counts: Vec<usize>, mut budget: usize) -> Option<usize> {
    counts.sort_unstable();
    for (index, &count) in counts.iter().enumerate() {
        let share = budget / (counts.len() - index);
        if count > share {
            return Some(LEAST_SHARE.max(share));
        }
        budget -= count;
    }
    None
}

fn welded(source: &Source) -> Surface {
    merged(source, usize::MAX, |point| point.map(|part| part.to_bits() as i64)).unwrap_or_default()
}

fn simplified(source: &Source, most: usize) -> Surface {
    let mut area = 0.0;
    (source.visit)(&mut |[a, b, c]| {
        let across = |i: usize, j: usize| (b[i] - a[i]) * (c[j] - a[j]) - (b[j] - a[j]) * (c[i] - a[i]);
        area += (across(0, 1).powi(2) + across(1, 2).powi(2) + across(2, 0).powi(2)).sqrt() / 2.0;
    });
    // A flat sheet keeps two triangles for each cell. Detail that is crowded in one place needs smaller cells.
    let (mut side, mut best) = ((2.0 * area / most as f64).sqrt().max(1e-6), None::<Surface>);
    let mut has_failed = false;
    loop {
        match merged(source, most, |point| point.map(|part| (part / side).floor() as i64)) {
            Some(surface) if has_failed || 4 * surface.triangles.len() > most || side < 1e-6 => return surface,
            Some(surface) => (best, side) = (Some(surface), side / 2.0),
            None if best.is_some() => return best.unwrap_or_default(),
            None => (has_failed, side) = (true, side * 1.3),
        }
    }
}

/// Each cell's vertices become their mean. It gives nothing if more than `most` triangles are left.
fn merged(source: &Source, most: usize, cell_of: impl Fn(Point) -> [i64; 3]) -> Option<Surface> {
    let (mut places, mut seen) = (HashMap::new(), HashSet::new());
    let (mut sums, mut triangles) = (Vec::<(Point, f64)>::new(), Vec::new());
    (source.visit)(&mut |corners| {
        let cells @ [a, b, c] = corners.map(&cell_of);
        if triangles.len() > most || a == b || b == c || c == a {
            return;
        }
        let triangle: [u32; 3] = std::array::from_fn(|corner| {
            let place = *places.entry(cells[corner]).or_insert_with(|| {
                sums.push(Default::default());
                sums.len() - 1
            });
            let (sum, count) = sums[place];
            sums[place] = (std::array::from_fn(|axis| sum[axis] + corners[corner][axis]), count + 1.0);
            place as u32
        });
        let mut sorted = triangle;
        sorted.sort_unstable();
        triangles.extend(seen.insert(sorted).then_some(triangle));
    });
    let vertices = sums.into_iter().map(|(sum, count)| sum.map(|part| (part / count) as f32)).collect();
    (triangles.len() <= most).then_some(Surface { vertices, triangles })
}

#[cfg(test)]
mod tests {
    use super::{Source, simplified};

    #[test]
    fn a_simplified_sheet_keeps_its_plane_and_most_of_its_extent() {
        let visit = |each: &mut dyn FnMut([[f64; 3]; 3])| {
            for (x, z) in (0..10_000).map(|cell| (f64::from(cell % 100), f64::from(cell / 100))) {
                each([[x, 2.0, z], [x, 2.0, z + 1.0], [x + 1.0, 2.0, z + 1.0]]);
                each([[x, 2.0, z], [x + 1.0, 2.0, z + 1.0], [x + 1.0, 2.0, z]]);
            }
        };
        let sheet = simplified(&Source { count: 20_000, visit: Box::new(visit) }, 2000);
        assert!((500..=2000).contains(&sheet.triangles.len()));
        assert!(sheet.vertices.iter().all(|vertex| vertex[1] == 2.0));
        assert!(
            sheet.vertices.iter().any(|v| v[0] + v[2] < 10.0) && sheet.vertices.iter().any(|v| v[0] + v[2] > 190.0)
        );
    }
}
