//! Any shape as the convex pieces that collision detection works on.

use super::math::{Aabb, Pose, Real, Vector, ZERO};
use super::{Child, Convex, Facet, Geometry, OneWay, Shape, plane};

/// A convex piece of a shape.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Piece<'a> {
    pub convex: Convex<'a>,
    /// The frame of `convex` in the shape's, if they differ.
    pub pose: Option<&'a Pose>,
    /// 0 stands for the body's own.
    pub material: u16,
    /// In a compound, the child's index in the list that it was made from.
    pub child: Option<u32>,
    /// In the frame of `convex`.
    pub one_way: Option<&'a OneWay>,
}

impl<'a> Piece<'a> {
    #[inline]
    pub fn whole(convex: Convex<'a>) -> Self {
        Self { convex, pose: None, material: 0, child: None, one_way: None }
    }

    #[inline]
    fn of(shape: &'a Shape, convex: Convex<'a>) -> Self {
        Self { one_way: shape.one_way_rule(), ..Self::whole(convex) }
    }

    /// This piece of a child's shape, as a piece of the compound.
    #[inline]
    fn within(&self, child: &'a Child, index: u32) -> Self {
        let material = if self.material == 0 { child.material } else { self.material };
        Self { pose: Some(&child.pose), material, child: Some(index), ..*self }
    }

    /// The index in the caller's list of triangles or segments.
    #[inline]
    pub fn triangle(&self) -> Option<u32> {
        self.convex.as_facet().map(|facet| facet.source)
    }

    /// The piece's pose, if its shape is at `shape_pose`.
    #[inline]
    pub fn placed(&self, shape_pose: &Pose) -> Pose {
        self.pose.map_or(*shape_pose, |pose| shape_pose.compose(pose))
    }

    /// Takes a pose from the shape's frame into the piece's.
    #[inline]
    pub fn localize_pose(&self, pose: &Pose) -> Pose {
        self.pose.map_or(*pose, |frame| pose.relative_to(frame))
    }

    /// Takes a point from the shape's frame into the piece's.
    #[inline]
    pub fn localize(&self, point: Vector) -> Vector {
        self.pose.map_or(point, |frame| frame.localize(point))
    }

    /// Takes a direction from the shape's frame into the piece's.
    #[inline]
    pub fn unrotate(&self, direction: Vector) -> Vector {
        self.pose.map_or(direction, |frame| frame.rotation.conjugate() * direction)
    }

    /// Takes a point from the piece's frame into the shape's.
    #[inline]
    pub fn transform(&self, point: Vector) -> Vector {
        self.pose.map_or(point, |frame| frame.transform(point))
    }

    /// Takes a direction from the piece's frame into the shape's.
    #[inline]
    pub fn rotate(&self, direction: Vector) -> Vector {
        self.pose.map_or(direction, |frame| frame.rotation * direction)
    }
}

/// A piece that has an inside, so that it can be the moving side of a distance query.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Solid<'a> {
    pub piece: Piece<'a>,
    /// The whole shape, or the child's.
    pub shape: &'a Shape,
}

impl Solid<'_> {
    /// Its centre of mass in the whole shape's frame. Its reach and thickness are measured from there.
    #[inline]
    pub fn center(&self) -> Vector {
        self.piece.transform(self.shape.mass_properties().center)
    }

    #[inline]
    pub fn thickness(&self) -> Real {
        self.shape.solid_thickness()
    }
}

impl Shape {
    /// Calls `each` with the convex pieces that may overlap `bounds`, always in the same order. A one-sided facet is
    /// left out if `viewpoint` is behind it. Both are in the shape's frame. A plane gives a box that covers `bounds`.
    #[inline]
    pub(crate) fn visit_pieces(
        &self,
        bounds: impl FnOnce() -> Aabb,
        viewpoint: Option<Vector>,
        mut each: impl FnMut(&Piece<'_>),
    ) {
        match self.geometry().as_convex() {
            Some(convex) => each(&Piece::of(self, convex)),
            None => self.visit_many(&bounds(), viewpoint, &mut each),
        }
    }

    fn visit_many(&self, bounds: &Aabb, viewpoint: Option<Vector>, each: &mut dyn FnMut(&Piece<'_>)) {
        match self.geometry() {
            Geometry::Plane => {
                if let Some((convex, pose)) = plane::block_under(bounds) {
                    each(&Piece { pose: Some(&pose), ..Piece::of(self, convex) });
                }
            }
            Geometry::Compound(compound) => compound.visit(bounds, |child, index| {
                let viewpoint = viewpoint.map(|at| child.pose.localize(at));
                let each = |piece: &Piece<'_>| each(&piece.within(child, index));
                child.shape.visit_pieces(|| child.localize_bounds(bounds), viewpoint, each);
            }),
            other => other.visit_facets(bounds, viewpoint, |facet: &Facet| {
                each(&Piece { material: facet.material, ..Piece::of(self, Convex::of_facet(facet)) });
            }),
        }
    }

    /// Calls `each` with the solids that the shape moves as: itself, or those of its children that may overlap
    /// `bounds`. A mesh gives its hull. What is not solid gives nothing.
    #[inline]
    pub(crate) fn visit_solids<'a>(&'a self, bounds: impl FnOnce() -> Aabb, mut each: impl FnMut(&Solid<'a>)) {
        if let Some(convex) = self.convex() {
            each(&Solid { piece: Piece::of(self, convex), shape: self });
        } else if let Geometry::Compound(compound) = self.geometry() {
            let each: &mut dyn FnMut(&Solid<'a>) = &mut each;
            compound.visit(&bounds(), |child, index| {
                if let Some(convex) = child.shape.convex() {
                    each(&Solid { piece: Piece::of(&child.shape, convex).within(child, index), shape: &child.shape });
                }
            });
        }
    }

    /// Whether it is free of planes, height fields, flat meshes and chains, as the shape of a dynamic body or a query
    /// must be.
    pub fn is_solid(&self) -> bool {
        match self.geometry() {
            Geometry::Compound(compound) => compound.children().iter().all(|child| child.shape.is_solid()),
            _ => self.convex().is_some(),
        }
    }

    /// Whether a point is inside the shape if it is a closed mesh or chain, or inside a child that is one.
    #[inline]
    pub(crate) fn has_mesh_around(&self, point: impl FnOnce() -> Vector) -> bool {
        match self.geometry() {
            Geometry::Compound(compound) => {
                let (point, mut is_inside) = (point(), false);
                compound.visit(&Aabb::around(point, Vector::ZERO), |child, _| {
                    is_inside |= child.shape.geometry().facets_enclose(|| child.pose.localize(point));
                });
                is_inside
            }
            other => other.facets_enclose(point),
        }
    }

    /// Whether a piece may come into `bounds`, which overlap the shape's own.
    #[inline]
    pub(crate) fn may_overlap(&self, bounds: &Aabb) -> bool {
        match self.geometry() {
            Geometry::Plane => bounds.min[1] <= ZERO,
            Geometry::Compound(compound) => compound.overlaps(bounds),
            other => other.facets_overlap(bounds).unwrap_or(true),
        }
    }
}
