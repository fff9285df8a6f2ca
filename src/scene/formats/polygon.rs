//! Cutting a polygon into triangles, by ear clipping (Meisters, "Polygons have ears", 1975).
//!
//! The polygon is projected along the axis nearest to its normal. A corner is an ear if it turns left and its triangle
//! holds no corner that does not. Only those others are searched, so a convex polygon takes linear time.

/// The most corners of one polygon. The time for a concave one grows with the square of this, or faster.
pub const MAX_CORNERS: usize = 4096;

type Point = [f64; 2];

/// Working memory, kept from one polygon to the next.
#[derive(Default)]
pub struct Triangulator {
    points: Vec<Point>,
    /// For each corner, the ones before and after it among those that remain.
    links: Vec<[usize; 2]>,
    /// The corners that do not turn left.
    hollows: Vec<usize>,
    triangles: Vec<[u32; 3]>,
}

impl Triangulator {
    /// Triangles with the polygon's winding, two fewer than its corners.
    pub fn split(&mut self, vertices: &[[f64; 3]], corners: &[u32]) -> &[[u32; 3]] {
        let count = corners.len();
        self.project(vertices, corners);
        self.links.clear();
        self.links.extend((0..count).map(|corner| [(corner + count - 1) % count, (corner + 1) % count]));
        self.hollows.clear();
        self.note_hollows(0..count);
        self.triangles.clear();

        let (mut corner, mut remaining, mut misses) = (1, count, 0);
        while remaining > 2 {
            let [before, after] = self.links[corner];
            // A polygon that crosses itself may have no ear. After a lap without one, the rest becomes a fan.
            if misses >= remaining || self.is_ear(corner) {
                self.triangles.push([corners[before], corners[corner], corners[after]]);
                (self.links[before][1], self.links[after][0]) = (after, before);
                self.hollows.retain(|hollow| ![before, corner, after].contains(hollow));
                self.note_hollows([before, after]);
                misses = if misses >= remaining { misses } else { 0 };
                // Only the two neighbours have changed, so the next ear is likely to be one of them.
                (corner, remaining) = (before, remaining - 1);
            } else {
                (corner, misses) = (after, misses + 1);
            }
        }
        &self.triangles
    }

    /// Flattens the polygon so that it runs counter-clockwise.
    fn project(&mut self, vertices: &[[f64; 3]], corners: &[u32]) {
        let shadow = |corner: u32, [u, v]: [usize; 2]| [vertices[corner as usize][u], vertices[corner as usize][v]];
        let area = |axes| -> f64 {
            let fan = |edge: &[u32]| turn(shadow(corners[0], axes), shadow(edge[0], axes), shadow(edge[1], axes));
            corners[1..].windows(2).map(fan).sum()
        };
        let views = [[1, 2], [2, 0], [0, 1]].map(|axes| (area(axes), axes));
        let (area, [u, v]) = views.into_iter().fold(views[0], |a, b| if b.0.abs() > a.0.abs() { b } else { a });
        self.points.clear();
        self.points.extend(corners.iter().map(|&corner| shadow(corner, if area < 0.0 { [v, u] } else { [u, v] })));
    }

    fn note_hollows(&mut self, corners: impl IntoIterator<Item = usize>) {
        let Self { points, links, hollows, .. } = self;
        hollows.extend(corners.into_iter().filter(|&corner| {
            let [before, after] = links[corner];
            turn(points[before], points[corner], points[after]) <= 0.0
        }));
    }

    fn is_ear(&self, corner: usize) -> bool {
        let [before, after] = self.links[corner];
        let ear @ [a, b, c] = [before, corner, after].map(|index| self.points[index]);
        // A repeated corner, or the tip of a spike with no width, is cut off at no cost.
        if a == b || b == c || a == c {
            return true;
        }
        // A polygon with a hole visits both ends of its bridge twice, so the ear's own points do not block it.
        let blocks =
            |p: Point| turn(a, b, p) >= 0.0 && turn(b, c, p) >= 0.0 && turn(c, a, p) >= 0.0 && !ear.contains(&p);
        turn(a, b, c) > 0.0 && !self.hollows.iter().any(|&hollow| blocks(self.points[hollow]))
    }
}

/// Twice the area of a triangle, positive if it runs counter-clockwise.
fn turn(a: Point, b: Point, c: Point) -> f64 {
    (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
}
