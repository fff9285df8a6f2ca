//! A chain in hashes and in bytes.

use super::super::content::Digest;
use super::super::wire::Renumbering;
use super::{Bvh, Chain, Path, Prepared, bounds_of};
use crate::Result;
use crate::wire::{Reader, Writer, malformed, require, wire_struct};

wire_struct!(Path { closed, two_sided, is_reversed, points, materials });

impl Chain {
    pub(in super::super) fn digest(&self, digest: &mut Digest) {
        let Path { ref points, ref materials, closed, two_sided, is_reversed } = self.0.path;
        digest.words(&[closed, two_sided, is_reversed]);
        digest.list(points, Digest::vector);
        digest.words(materials);
        self.0.bvh.digest(digest);
    }

    pub(in super::super) fn put(&self, to: &mut Writer) {
        to.put(&self.0.path);
        self.0.bvh.put(to);
    }

    /// A crossing does no harm to any later use, so none is looked for.
    pub(in super::super) fn get(from: &mut Reader<'_>) -> Result<Prepared> {
        let mut path: Path = from.get()?;
        Path::check_points(&path.points, path.closed).map_err(malformed)?;
        let count = Path::segment_count(path.points.len(), path.closed);
        require(path.materials.len() == count, "a chain has the wrong number of materials")?;
        Renumbering::apply(from, &mut path.materials);
        let segments = path.segments().map_err(malformed)?;
        let bvh = Bvh::get(from, segments.len(), |index| bounds_of(&segments[index].corners))?;
        Ok(Self::prepared(path, segments, Some(bvh)))
    }
}
