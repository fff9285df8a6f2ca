//! A guide through the tree of a scaled mesh.

use super::{Guide, HUGE, Real, Vec3, ZERO, clamp, saturating_product};

/// A guide for boxes that are stored without their scale, which may mirror them.
pub struct Stretched<'a, G> {
    pub guide: &'a G,
    pub scale: Vec3,
}

impl<G: Guide> Guide for Stretched<'_, G> {
    #[inline(always)]
    fn ranks<const N: usize>(&self, lows: &[[Real; N]; 3], highs: &[[Real; N]; 3]) -> [Real; N] {
        let mut ends = [*lows, *highs];
        for axis in 0..3 {
            let scale = self.scale[axis];
            let stretch = |at: Real| clamp(saturating_product(at, scale), -HUGE, HUGE);
            let low = usize::from(scale < ZERO);
            for lane in 0..N {
                (ends[low][axis][lane], ends[1 - low][axis][lane]) =
                    (stretch(lows[axis][lane]), stretch(highs[axis][lane]));
            }
        }
        self.guide.ranks(&ends[0], &ends[1])
    }
}
