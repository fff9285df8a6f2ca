//! A space that steps ahead of a server.

use carom::{Format, Origin};
use godot::prelude::*;

use super::super::Physics;
use super::engine::{
    Arrival, PacketReader, Predictor, PredictorDef, Receipt, Reconciliation, Smoother, SmootherDef, World,
};
use crate::report::{Result, refusal, warn_once};

pub struct Prediction {
    pub predictor: Predictor,
    pub smoother: Smoother,
    pub packets: PacketReader,
    /// The latest tick of which the server has spoken, while something may still wait to be compared.
    due_until: Option<u64>,
}

impl Prediction {
    pub(super) fn restart(&mut self, world: &mut World) {
        self.predictor.restart(world);
        self.smoother.clear();
    }

    /// `None` for a packet that has nothing to tell.
    fn receive(&mut self, world: &World, bytes: &[u8]) -> Result<Option<Receipt>> {
        let origin = Origin::of(bytes)?;
        origin.warning().into_iter().for_each(warn_once);
        let (tick, receipt) = if origin.format == Format::Packet {
            let packet = self.packets.read(bytes)?;
            if !matches!(packet.arrival, Arrival::Newest | Arrival::Late) {
                return Ok(None);
            }
            (Some(packet.tick), self.predictor.receive_states(packet.tick, packet.states)?)
        } else {
            (origin.tick, self.predictor.receive(world, bytes)?)
        };
        if receipt == Receipt::Accepted {
            self.due_until = self.due_until.max(tick);
        }
        Ok(Some(receipt))
    }
}

impl Physics {
    pub fn start_prediction(&mut self, rid: Rid, def: &PredictorDef, fading: &SmootherDef) -> Result<()> {
        self.settle();
        let (space, smoother) = (self.spaces.get_mut(rid)?, Smoother::new(fading)?);
        if space.extras.prediction.is_some() {
            return Err(refusal("the space has a predictor already; stop that first"));
        }
        let (predictor, packets) = (Predictor::new(def, &mut space.world)?, PacketReader::default());
        space.extras.prediction = Some(Box::new(Prediction { predictor, smoother, packets, due_until: None }));
        Ok(())
    }

    pub fn stop_prediction(&mut self, rid: Rid) {
        if let Ok(space) = self.spaces.get_mut(rid) {
            space.extras.prediction = None;
            space.world.capture_commands(false);
        }
    }

    pub fn prediction(&mut self, rid: Rid) -> Result<(&mut Prediction, &mut World)> {
        let space = self.spaces.find_mut(rid.to_u64());
        let both = space.and_then(|space| Some((space.extras.prediction.as_deref_mut()?, &mut space.world)));
        both.ok_or_else(|| refusal("the predictor has not been started, or its space has been freed"))
    }

    pub fn receive(&mut self, space: Rid, bytes: &[u8]) -> Result<Option<Receipt>> {
        self.settle();
        let (prediction, world) = self.prediction(space)?;
        prediction.receive(world, bytes)
    }

    /// Also gives the keys of the bodies that it moved.
    pub fn reconcile(&mut self, rid: Rid) -> Result<(Reconciliation, Vec<u64>)> {
        if self.prediction(rid)?.0.due_until.is_none() {
            return Ok(Default::default());
        }
        self.remember_bodies(rid)?;
        let (prediction, world) = self.prediction(rid)?;
        let outcome = prediction.predictor.reconcile(world);
        prediction.due_until.take_if(|tick| *tick < world.tick());
        let Prediction { predictor, smoother, .. } = prediction;
        let smoothed = predictor.corrections().iter().try_for_each(|it| smoother.correct(&it.before, &it.after));
        let keys = predictor.corrections().iter().map(|it| it.after.key).collect();
        if !outcome.as_ref().is_ok_and(|report| report.rewound_to.is_none() && !report.jumped) {
            self.rebind(rid, false)?;
            self.update_areas(rid)?;
        }
        self.note_events(rid)?;
        smoothed.and(outcome).map(|report| (report, keys))
    }
}
