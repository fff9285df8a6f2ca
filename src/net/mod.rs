//! Rollback, prediction, replication, smoothing, lag compensation and recordings. It makes and takes bytes, and opens
//! no sockets.

use super::{math, shape, state, world};

mod commands;
mod diff;
mod history;
mod interpolator;
mod moment;
mod packet;
mod player;
mod portable;
mod predictor;
mod recording;
mod ring;
mod smoother;

pub use diff::{Difference, diff};
pub use history::History;
pub use interpolator::{Interpolator, InterpolatorDef};
pub use moment::Moment;
pub use packet::{Arrival, Packet, PacketReader, PacketWriter, Precision, Tolerances};
pub use player::{Played, Player, Replayed};
pub use predictor::{Correction, EventStatus, PredictedEvent, Predictor, PredictorDef, Receipt, Reconciliation};
pub use ring::SnapshotRing;
pub use smoother::{Smoother, SmootherDef};
