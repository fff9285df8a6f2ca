//! Prediction and reconciliation, for scripts.

use godot::prelude::*;

use super::convert::meter;
use super::engine::{PredictorDef, Receipt, SmootherDef, Tolerances};
use super::packets::in_lengths;
use super::per_dimension;
use super::{CaromSpace, given, key_to_godot, run, signals};
use crate::report::{refusal, reported};

#[per_dimension]
/// Lets a client's space run ahead of a server, and corrects it when the server says otherwise.
///
/// Once it is started, the game goes on as usual, and each change to the space is kept with its tick. Pass what the
/// server sends to `receive`, and call `reconcile` once a tick. If the prediction was wrong, the space goes back, takes
/// the server's state, and makes the kept changes and steps again, without running any script. A [CaromVisual3D] then
/// fades from the old place to the new.
///
/// The properties are read by `start`. Prediction ends when the object is freed.
#[derive(GodotClass)]
#[class(init, rename = CaromPredictor)]
pub struct CaromPredictor {
    /// How many ticks it can go back, from 1 to 4,096.
    #[var]
    #[init(val = PredictorDef::default().window)]
    window: u32,
    /// How far a body may be from its state in a packet with no correction, in meters. Twice this in radians, ten times
    /// in m/s and twenty times in rad/s are allowed too. Snapshots and body records are always matched exactly.
    #[var]
    #[init(val = Tolerances::LOOSE.position)]
    tolerance: f32,
    /// The seconds over which a correction fades, from 0.001 to 10.
    #[var]
    #[init(val = SmootherDef::default().duration)]
    smoothing_time: f32,
    /// A correction that is further than this, in meters, is drawn at once.
    #[var]
    #[init(val = SmootherDef::default().snap_distance)]
    snap_distance: f32,
    #[init(val = Rid::Invalid)]
    space: Rid,
}

#[per_dimension]
#[godot_api]
impl CaromPredictor {
    /// `reconcile` will use the data, once the space has reached its tick.
    #[constant]
    const RECEIPT_ACCEPTED: i32 = 0;
    /// It is from before the window, and was dropped.
    #[constant]
    const RECEIPT_TOO_OLD: i32 = 1;
    /// It is from more than a window ahead, and was dropped. Only a snapshot can bring a client that far on.
    #[constant]
    const RECEIPT_TOO_EARLY: i32 = 2;
    /// It is a packet that has come before, or that builds on one which is not kept. A newer one makes up for it.
    #[constant]
    const RECEIPT_REDUNDANT: i32 = 3;
    /// It was refused, and an error says why.
    #[constant]
    const RECEIPT_REFUSED: i32 = 4;

    /// Starts from the space as it is. A space has one predictor at most.
    #[func]
    fn start(&mut self, space: Option<Gd<CaromSpace>>) -> bool {
        let Some(space) = reported("start", given("space", space)).map(|space| space.bind().rid) else { return false };
        let (mut def, mut fading, position) = (PredictorDef::default(), SmootherDef::default(), self.tolerance);
        let [rotation, velocity, angular_velocity] = [2.0, 10.0, 20.0].map(|factor| position * factor);
        (def.window, def.thresholds) =
            (self.window, in_lengths(Tolerances { position, rotation, velocity, angular_velocity }));
        (fading.duration, fading.snap_distance) = (self.smoothing_time, self.snap_distance * meter());
        signals::flush_transforms(space);
        let started = run("start", |physics| {
            if self.space.is_valid() {
                return Err(refusal("the predictor has been started already; stop it first"));
            }
            physics.start_prediction(space, &def, &fading).map(|()| self.space = space)
        });
        started.is_some()
    }

    /// Ends the prediction, and leaves the space as it is.
    #[func]
    fn stop(&mut self) {
        let space = std::mem::replace(&mut self.space, Rid::Invalid);
        if space.is_valid() {
            run("stop", |physics| {
                physics.stop_prediction(space);
                Ok(())
            });
        }
    }

    /// Takes a packet, a portable snapshot, body records, or a tick's commands from the server. They may come late,
    /// twice or out of order. Returns one of the `RECEIPT_` constants.
    #[func]
    fn receive(&self, bytes: PackedByteArray) -> i32 {
        match run("receive", |physics| physics.receive(self.space, bytes.as_slice())) {
            Some(Some(Receipt::Accepted)) => Self::RECEIPT_ACCEPTED,
            Some(Some(Receipt::TooOld)) => Self::RECEIPT_TOO_OLD,
            Some(Some(Receipt::TooEarly)) => Self::RECEIPT_TOO_EARLY,
            Some(None) => Self::RECEIPT_REDUNDANT,
            _ => Self::RECEIPT_REFUSED,
        }
    }

    /// Compares what has come with what was predicted, and corrects the space and its nodes. The result has:
    ///
    /// - `rewound_to`: the tick that it went back to, or -1 if the prediction was right
    /// - `replayed_ticks`: how many were stepped again
    /// - `jumped`: whether it went forward to a snapshot of a tick that the space had not reached
    /// - `corrected_keys`: the keys of the bodies that it moved
    /// - `refused_calls`: kept changes that could not be made again, such as those to a body that is gone
    /// - `unknown_bodies`: states in packets for keys that the space lacks
    #[func(gd_self)]
    fn reconcile(this: Gd<Self>) -> VarDictionary {
        let space = this.bind().space;
        let (report, keys) = signals::change(space, "reconcile", |it| it.reconcile(space)).unwrap_or_default();
        let mut result = VarDictionary::new();
        result.set("rewound_to", key_to_godot(report.rewound_to));
        result.set("replayed_ticks", report.replayed_ticks);
        result.set("jumped", report.jumped);
        result.set("corrected_keys", &keys.into_iter().map(|key| key as i64).collect::<PackedInt64Array>());
        result.set("refused_calls", report.refused_calls);
        result.set("unknown_bodies", report.unknown_bodies);
        result
    }

    /// Returns the tick of the newest packet that has come, or -1. Send it to the server's [CaromPacketWriter].
    #[func]
    fn get_acknowledgement(&self) -> i64 {
        key_to_godot(
            run("get_acknowledgement", |it| Ok(it.prediction(self.space)?.0.packets.acknowledgement())).flatten(),
        )
    }
}

impl Drop for CaromPredictor {
    fn drop(&mut self) {
        self.stop();
    }
}
