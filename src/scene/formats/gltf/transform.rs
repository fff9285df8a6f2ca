//! A node's affine transform, in doubles. The order of the operations is fixed, so every machine gets the same bits.

use std::array::from_fn;

use crate::Result;
use crate::formats::fields::Fields;

/// The images of the three axes, and then of the origin.
#[derive(Clone, Copy)]
pub struct Transform([[f64; 3]; 4]);

impl Transform {
    pub const IDENTITY: Self = Self([[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0], [0.0; 3]]);

    pub fn read(node: &mut Fields) -> Result<Self> {
        if let Some(matrix) = node.optional::<[f64; 16]>("matrix")? {
            return Ok(Self(from_fn(|column| from_fn(|row| matrix[4 * column + row]))));
        }
        let scale: [f64; 3] = node.optional("scale")?.unwrap_or([1.0; 3]);
        let [x, y, z, w]: [f64; 4] = node.optional("rotation")?.unwrap_or([0.0, 0.0, 0.0, 1.0]);
        let translation = node.optional("translation")?.unwrap_or([0.0; 3]);
        // Dividing by the squared length keeps a quaternion that was rounded from scaling the mesh.
        let square = x * x + y * y + z * z + w * w;
        let k = if square > 0.0 { 2.0 / square } else { 0.0 };
        let axes = [
            [1.0 - k * (y * y + z * z), k * (x * y + z * w), k * (x * z - y * w)],
            [k * (x * y - z * w), 1.0 - k * (x * x + z * z), k * (y * z + x * w)],
            [k * (x * z + y * w), k * (y * z - x * w), 1.0 - k * (x * x + y * y)],
        ];
        let [x, y, z] = from_fn(|axis| axes[axis].map(|part| part * scale[axis]));
        Ok(Self([x, y, z, translation]))
    }

    pub fn compose(&self, child: &Self) -> Self {
        let [x, y, z, origin] = child.0;
        Self([self.turn(x), self.turn(y), self.turn(z), self.apply(origin)])
    }

    pub fn apply(&self, point: [f64; 3]) -> [f64; 3] {
        let turned = self.turn(point);
        from_fn(|row| turned[row] + self.0[3][row])
    }

    /// Whether it turns counter-clockwise triangles into clockwise ones.
    pub fn mirrors(&self) -> bool {
        let [x, y, z, _] = self.0;
        (0..3).map(|i| x[i] * (y[(i + 1) % 3] * z[(i + 2) % 3] - y[(i + 2) % 3] * z[(i + 1) % 3])).sum::<f64>() < 0.0
    }

    fn turn(&self, [x, y, z]: [f64; 3]) -> [f64; 3] {
        from_fn(|row| self.0[0][row] * x + self.0[1][row] * y + self.0[2][row] * z)
    }
}
