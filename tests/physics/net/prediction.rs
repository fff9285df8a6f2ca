//! A client that predicts ahead of a server.

use super::chaos::{Chaos, seeds};
use super::support::*;

const KEY: u64 = 1;

fn grenade(height: f64) -> BodyDef {
    ball().at([0.0, height + RADIUS, 0.0]).moving([1.0, 0.0, 0.0]).bouncing(0.9).with(|def| def.key = Some(KEY))
}

struct Client {
    sim: Sim,
    predictor: Predictor,
    heard: Vec<(EventStatus, u64)>,
}

impl Client {
    fn new() -> Self {
        let mut sim = Sim::ground();
        Self { predictor: Predictor::new(&PredictorDef::default(), &mut sim).unwrap(), sim, heard: Vec::new() }
    }

    fn listen(&mut self) {
        self.heard.extend(self.predictor.events().iter().map(|report| (report.status, report.event.id)));
    }

    fn ticks(&mut self, count: usize) {
        for _ in 0..count {
            self.predictor.step(&mut self.sim).unwrap();
            self.listen();
        }
    }

    fn reconcile(&mut self) -> Reconciliation {
        let report = self.predictor.reconcile(&mut self.sim).unwrap();
        self.listen();
        report
    }

    fn take_record(&mut self, server: &Sim) -> Reconciliation {
        let record = server.save_bodies(&[server.find_body(KEY).unwrap()]).unwrap();
        assert_eq!(self.predictor.receive(&self.sim, &record), Ok(Receipt::Accepted));
        self.reconcile()
    }

    fn statuses(&self) -> Vec<EventStatus> {
        self.heard.iter().map(|heard| heard.0).collect()
    }
}

#[test]
fn an_undisturbed_grenade_needs_no_correction_from_records_or_quantised_states() {
    let (mut server, mut client) = (Sim::ground(), Client::new());
    let (mut writer, mut reader) =
        (PacketWriter::new(Precision::Quantised(Tolerances::FINE)).unwrap(), PacketReader::default());
    let throw = thrown(cuboid([0.05; 3])).at([0.0, 1.0, 0.0]).spinning([3.0, 9.0, 1.0]).bouncing(0.6).rubbing(0.5);
    let body = server.add(throw.clone().with(|def| def.key = Some(KEY)));
    client.sim.add(throw.with(|def| def.key = Some(KEY)));
    client.ticks(9);
    for _ in 0..200 {
        server.ticks(1);
        client.ticks(1);
        let packet = reader.read(writer.write(server.tick(), &[server.view(body).state()]).unwrap()).unwrap();
        client.predictor.receive_states(packet.tick, packet.states).unwrap();
        assert_eq!(client.reconcile(), Reconciliation::default());
        assert_eq!(client.take_record(&server), Reconciliation::default());
    }
    let impacts = server.impacts();
    assert!(impacts.len() > 2 && client.heard.len() == 2 * impacts.len());
    for status in [EventStatus::New, EventStatus::Confirmed] {
        assert!(impacts.iter().all(|impact| client.heard.contains(&(status, impact.event.id))));
    }
}

#[test]
fn a_state_beyond_the_thresholds_rewinds_and_the_kept_calls_are_made_again() {
    let mut client = Client::new();
    let body = client.sim.add(grenade(50.0));
    client.ticks(10);
    let mut truth = client.sim.view(body).state();
    client.ticks(5);
    client.sim.apply_impulse(body, vector([0.0, 0.0, 6.0])).unwrap();
    client.ticks(5);
    client.sim.apply_impulse(body, vector([2.0, 0.0, 0.0])).unwrap();

    truth.center.x += real(0.005);
    client.predictor.receive_states(10, &[truth]).unwrap();
    assert_eq!(client.reconcile().rewound_to, None);
    truth.center.x += real(0.495);
    client.predictor.receive_states(10, &[truth]).unwrap();
    let report = client.reconcile();
    assert_eq!((report.rewound_to, report.replayed_ticks, client.sim.tick()), (Some(10), 10, 20));
    assert_near!(client.sim.place(body), [0.5 + 20.0 * TICK, 50.05 - 5.0 / 9.0, 0.5]);
    assert_near!(client.sim.velocity(body), [3.0, -10.0 / 3.0, 6.0]);
    let [correction] = client.predictor.corrections() else { panic!("one body moved") };
    assert_near!(correction.after.center - correction.before.center, [0.5, 0.0, 0.0]);

    client.predictor.receive_states(10, &[truth]).unwrap();
    assert_eq!(client.reconcile().rewound_to, None);
    client.ticks(60);
    assert_eq!(client.predictor.receive_states(10, &[truth]), Ok(Receipt::TooOld));
    assert_eq!(client.predictor.receive_states(500, &[truth]), Ok(Receipt::TooEarly));
}

#[test]
fn a_bounce_that_a_correction_moves_a_little_is_heard_once() {
    // The client's lands at 0.49 s, in tick 29. The server's lands up to two ticks sooner or later.
    for (time, record_tick, client_tick) in [(0.495, 20, 35), (0.46, 20, 35), (0.52, 20, 30), (0.52, 30, 35)] {
        let (mut server, mut client) = (Sim::ground(), Client::new());
        server.add(grenade(5.0 * time * time));
        client.sim.add(grenade(5.0 * 0.49 * 0.49));
        server.ticks(record_tick);
        client.ticks(client_tick);
        assert_eq!(client.take_record(&server).rewound_to, Some(server.tick()));
        server.ticks(40 - record_tick);
        client.ticks(40 - client_tick);
        assert_eq!((client.take_record(&server).rewound_to, client.sim.state_hash()), (None, server.state_hash()));
        assert_eq!(client.statuses(), [EventStatus::New, EventStatus::Confirmed]);
        assert_eq!(client.heard[0].1, client.heard[1].1);
    }
}

#[test]
fn a_bounce_that_never_happened_is_cancelled_and_one_that_was_missed_is_new() {
    for (own, theirs, expected) in
        [(1.0, 9.0, &[EventStatus::New, EventStatus::Cancelled][..]), (9.0, 1.0, &[EventStatus::New])]
    {
        let (mut server, mut client) = (Sim::ground(), Client::new());
        server.add(grenade(theirs));
        client.sim.add(grenade(own));
        server.ticks(10);
        client.ticks(40);
        client.take_record(&server);
        assert_eq!(client.statuses(), expected);
    }
}

#[test]
fn a_client_that_joins_late_jumps_to_the_servers_snapshot() {
    let (mut server, mut client) = (Sim::ground(), Client::new());
    server.add(grenade(1.0));
    server.ticks(500);
    client.predictor.receive(&client.sim, &server.save_portable()).unwrap();
    assert!(client.reconcile().jumped);
    server.ticks(9);
    client.ticks(9);
    assert_eq!((client.sim.tick(), client.sim.state_hash()), (509, server.state_hash()));
    client.sim.ticks(1);
    assert!(client.predictor.step(&mut client.sim).unwrap_err().to_string().contains("restart"));
}

#[test]
fn a_game_may_work_its_calls_out_again() {
    let mut client = Client::new();
    let body = client.sim.add(grenade(50.0));
    let mut steer =
        |world: &mut World| world.set_velocity(body, -world.body(body).unwrap().position() * Vec3::X).is_ok();
    client.ticks(1);
    let mut truth = client.sim.view(body).state();
    for _ in 0..10 {
        steer(&mut client.sim);
        client.ticks(1);
    }
    truth.center.x = real(1.0);
    client.predictor.receive_states(1, &[truth]).unwrap();
    client.predictor.reconcile_with(&mut client.sim, &mut steer).unwrap();
    assert_near!(client.sim.place(body)[0], (1.0 - TICK).powi(10));
}

/// The client guesses wrongly all the time, and hears of the server's commands or snapshots over a bad network.
#[test]
fn a_client_ends_on_the_servers_hash_whatever_it_guessed() {
    for seed in seeds(0..2) {
        let (chaos, guesses, mut random) = (Chaos::new(seed), Chaos::new(seed + 1000), Random::new(seed));
        let (mut server, mut client, mut mail) = (chaos.level(), chaos.level(), Vec::new());
        let mut predictor = Predictor::new(&PredictorDef::default(), &mut client).unwrap();
        let mut verdicts = std::collections::BTreeMap::<u64, Vec<EventStatus>>::new();
        let mut listen = |predictor: &Predictor| {
            predictor
                .events()
                .iter()
                .for_each(|report| verdicts.entry(report.event.id).or_default().push(report.status));
        };
        server.capture_commands(true);
        for tick in 0..140 {
            if tick < 50 {
                chaos.play(&mut server);
                guesses.play(&mut client);
            }
            let commands = server.take_commands().unwrap();
            server.step().unwrap();
            let is_lost = seed % 2 == 1 && tick < 50 && random.below(3) > 0;
            if tick < 60 && !is_lost {
                let message = if seed % 2 == 0 { commands } else { server.save_portable() };
                (0..=random.below(2)).for_each(|_| mail.push((tick + random.below(8), message.clone())));
            }
            predictor.step(&mut client).unwrap();
            listen(&predictor);
            for (_, message) in mail.extract_if(.., |(due, _)| *due <= tick) {
                predictor.receive(&client, &message).unwrap();
            }
            predictor.reconcile(&mut client).unwrap();
            listen(&predictor);
        }
        assert_eq!(client.state_hash(), server.state_hash(), "seed {seed}");
        predictor.restart(&mut client);
        listen(&predictor);
        // An identity may come back after it has been cancelled.
        for statuses in verdicts.values() {
            let count = |wanted: EventStatus| statuses.iter().filter(|&&status| status == wanted).count();
            assert_eq!(
                count(EventStatus::New),
                count(EventStatus::Confirmed) + count(EventStatus::Cancelled),
                "{statuses:?}"
            );
        }
    }
}

#[test]
fn a_ball_that_bounces_and_is_corrected_in_every_tick_is_heard_in_every_tick() {
    let mut client = Client::new();
    client.sim.add(plane(Build::Box, 1, 0.6, -1.0));
    let body = client.sim.add(ball().at([0.0, 0.3, 0.0]).moving([0.0, 30.0, 0.0]).bouncing(1.0));
    for _ in 0..40 {
        client.ticks(1);
        let mut truth = client.sim.view(body).state();
        truth.center.x += real(0.1);
        client.predictor.receive_states(client.sim.tick(), &[truth]).unwrap();
        assert!(client.reconcile().rewound_to.is_some());
    }
    assert_eq!(client.statuses().iter().filter(|&&status| status == EventStatus::New).count(), 40);
}
