//! The objects that fade corrections, and draw remote bodies.

use parking_lot::Mutex;

use super::engine::math::DIMENSIONS;
use super::engine::{Interpolator, Smoother};
use super::predictor::{CaromPredictor, PREDICTORS};
use super::snapshot::put_span;
use crate::ffi::guard::call;
use crate::ffi::pointer::Out;
use crate::ffi::result::CaromResult;
use crate::ffi::table::{Kind, Table};

/// Draws each corrected body where it was, and brings it to where it is. It changes no world.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromSmoother {
    /// Opaque. 0 is the null handle.
    pub id: u64,
}

/// A buffer of remote bodies' states, to be sampled a little in the past. It changes no world.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromInterpolator {
    /// Opaque. 0 is the null handle.
    pub id: u64,
}

pub static SMOOTHERS: Table<Mutex<Smoother>> = Table::new(Kind::Smoother, Some(DIMENSIONS));
pub static INTERPOLATORS: Table<Mutex<Interpolator>> = Table::new(Kind::Interpolator, Some(DIMENSIONS));

/// Destroys a smoother.
#[unsafe(export_name = symbol!("smoother_destroy"))]
pub extern "C" fn carom_smoother_destroy(smoother: CaromSmoother) -> CaromResult {
    call(|| SMOOTHERS.remove(smoother.id))
}

/// Starts a fade for each body that a predictor's last reconciliation moved.
#[unsafe(export_name = symbol!("smoother_take_corrections"))]
pub extern "C" fn carom_smoother_take_corrections(smoother: CaromSmoother, predictor: CaromPredictor) -> CaromResult {
    call(|| {
        SMOOTHERS.with(smoother.id, |smoother| {
            PREDICTORS.with(predictor.id, |predictor| {
                Ok(predictor
                    .corrections()
                    .iter()
                    .try_for_each(|moved| smoother.correct(&moved.before, &moved.after))?)
            })
        })
    })
}

/// Ends every fade at once.
#[unsafe(export_name = symbol!("smoother_clear"))]
pub extern "C" fn carom_smoother_clear(smoother: CaromSmoother) -> CaromResult {
    call(|| SMOOTHERS.change(smoother.id, Smoother::clear))
}

/// Destroys an interpolator.
#[unsafe(export_name = symbol!("interpolator_destroy"))]
pub extern "C" fn carom_interpolator_destroy(interpolator: CaromInterpolator) -> CaromResult {
    call(|| INTERPOLATORS.remove(interpolator.id))
}

/// Gets the oldest tick and the newest, or fails with `CAROM_ERROR_NOT_FOUND` if it is empty. Either may be null.
#[unsafe(export_name = symbol!("interpolator_get_span"))]
pub extern "C" fn carom_interpolator_get_span(
    interpolator: CaromInterpolator,
    oldest: Out<u64>,
    newest: Out<u64>,
) -> CaromResult {
    call(|| INTERPOLATORS.with(interpolator.id, |interpolator| put_span(interpolator.span(), oldest, newest)))
}
