//! Snapshots, prediction, replication, smoothing, lag compensation and recordings.

use super::support;

mod cases;
mod chaos;
mod formats;
mod lag;
mod packets;
mod prediction;
mod recordings;
mod records;
mod rewinds;
mod smoothing;
mod stored;
