//! The range of input, and the defaults of the definitions that serve both dimensions.

use super::diagnostics::CaromEnergyMonitor;
use super::engine::math::range;
use super::engine::{BodyType, EnergyMonitor, Flight, Surface};
use super::flight::CaromFlight;
use super::interpolation::{CaromInterpolatorDef, default_interpolator};
use super::material::CaromSurface;
use super::objects::body::{BODY_TYPES, CaromBodyType};
use super::packets::{CaromPacketWriterDef, default_writer};
use super::prediction::{CaromPredictorDef, default_predictor};
use super::preview::{CaromPreviewOptions, default_options};
use super::smoothing::{CaromSmootherDef, default_smoother};
use super::{Scalar, call, to_scalar};
use crate::ffi::pointer::{Growable, put_definition, put_sized};
use crate::ffi::result::CaromResult;

/// The range of input that a library's number type accepts. It may grow.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromLimits {
    /// The least size of a shape.
    pub min_size: Scalar,
    /// The greatest size of a shape, and the greatest coordinate within one.
    pub max_size: Scalar,
    /// The greatest coordinate of a body.
    pub max_position: Scalar,
    /// The least mass.
    pub min_mass: Scalar,
    /// The greatest mass.
    pub max_mass: Scalar,
    /// The greatest component of a velocity.
    pub max_speed: Scalar,
    /// The greatest component of an angular velocity.
    pub max_spin: Scalar,
    /// The greatest component of gravity.
    pub max_acceleration: Scalar,
    /// The greatest component of a force, torque or impulse.
    pub max_force: Scalar,
}

impl Growable for CaromLimits {
    const LEAST_SIZE: usize = std::mem::offset_of!(Self, max_spin);
}

/// Gets the range of input that this library accepts. `size` is `sizeof *limits`.
#[unsafe(export_name = symbol!("get_limits"))]
pub unsafe extern "C" fn carom_get_limits(limits: *mut CaromLimits, size: usize) -> CaromResult {
    call(|| {
        let value = CaromLimits {
            min_size: to_scalar(range::MIN_SIZE),
            max_size: to_scalar(range::MAX_SIZE),
            max_position: to_scalar(range::MAX_POSITION),
            min_mass: to_scalar(range::MIN_MASS),
            max_mass: to_scalar(range::MAX_MASS),
            max_speed: to_scalar(range::MAX_SPEED),
            max_spin: to_scalar(range::MAX_SPIN),
            max_acceleration: to_scalar(range::MAX_ACCELERATION),
            max_force: to_scalar(range::MAX_FORCE),
        };
        // SAFETY: the caller gives the size of its struct.
        unsafe { put_sized("limits", limits, size, value) }
    })
}

/// Fills in the default surface for a type of body. Both restitutions are 0 for a dynamic one, and 1 for any other, so
/// that the moving body decides. `size` is `sizeof *surface`.
#[unsafe(export_name = symbol!("surface_default"))]
pub unsafe extern "C" fn carom_surface_default(
    surface: *mut CaromSurface,
    size: usize,
    body_type: CaromBodyType,
) -> CaromResult {
    call(|| {
        let is_dynamic = BODY_TYPES.value("body_type", body_type)? == BodyType::Dynamic;
        let value = if is_dynamic { &Surface::DYNAMIC } else { &Surface::SCENERY };
        // SAFETY: the caller gives the size of its struct.
        unsafe { put_definition("surface", surface, size, value.into()) }
    })
}

/// Fills in exact flight through a vacuum. `size` is `sizeof *flight`.
#[unsafe(export_name = symbol!("flight_default"))]
pub unsafe extern "C" fn carom_flight_default(flight: *mut CaromFlight, size: usize) -> CaromResult {
    // SAFETY: the caller gives the size of its struct.
    call(|| unsafe { put_definition("flight", flight, size, (&Flight::default()).into()) })
}

/// Fills in the default band. `size` is `sizeof *monitor`.
#[unsafe(export_name = symbol!("energy_monitor_default"))]
pub unsafe extern "C" fn carom_energy_monitor_default(monitor: *mut CaromEnergyMonitor, size: usize) -> CaromResult {
    // SAFETY: the caller gives the size of its struct.
    call(|| unsafe { put_definition("monitor", monitor, size, EnergyMonitor::default().into()) })
}

/// Fills in a look three seconds ahead. `size` is `sizeof *options`.
#[unsafe(export_name = symbol!("preview_options_default"))]
pub unsafe extern "C" fn carom_preview_options_default(options: *mut CaromPreviewOptions, size: usize) -> CaromResult {
    // SAFETY: the caller gives the size of its struct.
    call(|| unsafe { put_definition("options", options, size, default_options()) })
}

/// Fills in the defaults. `size` is `sizeof *def`.
#[unsafe(export_name = symbol!("predictor_def_default"))]
pub unsafe extern "C" fn carom_predictor_def_default(def: *mut CaromPredictorDef, size: usize) -> CaromResult {
    // SAFETY: the caller gives the size of its struct.
    call(|| unsafe { put_definition("def", def, size, default_predictor()) })
}

/// Fills in the defaults. `size` is `sizeof *def`.
#[unsafe(export_name = symbol!("packet_writer_def_default"))]
pub unsafe extern "C" fn carom_packet_writer_def_default(def: *mut CaromPacketWriterDef, size: usize) -> CaromResult {
    // SAFETY: the caller gives the size of its struct.
    call(|| unsafe { put_definition("def", def, size, default_writer()) })
}

/// Fills in the defaults. `size` is `sizeof *def`.
#[unsafe(export_name = symbol!("smoother_def_default"))]
pub unsafe extern "C" fn carom_smoother_def_default(def: *mut CaromSmootherDef, size: usize) -> CaromResult {
    // SAFETY: the caller gives the size of its struct.
    call(|| unsafe { put_definition("def", def, size, default_smoother()) })
}

/// Fills in the defaults. `size` is `sizeof *def`.
#[unsafe(export_name = symbol!("interpolator_def_default"))]
pub unsafe extern "C" fn carom_interpolator_def_default(def: *mut CaromInterpolatorDef, size: usize) -> CaromResult {
    // SAFETY: the caller gives the size of its struct.
    call(|| unsafe { put_definition("def", def, size, default_interpolator()) })
}
