//! One body's exact record gives the server's path, on a client that has nothing else.

use super::chaos::{Chaos, seeds};
use super::support::*;

const DOOR: u64 = 9000;

fn level() -> Sim {
    let mut sim = Sim::earth();
    sim.add(scenery(room([3.0; 3])).at([0.0, 3.0, 0.0]));
    sim.add(scenery(cuboid([1.0, 0.2, 1.0])).at([1.0, 0.2, 1.0]).turned([0.2, 0.0, 0.0]));
    let door = scenery(cuboid([2.0, 0.1, 0.8])).kinematic().at([0.0, 0.1, -1.0]).moving([0.1, 0.05, 0.0]);
    sim.add(door.spinning([0.0, 0.2, 0.0]).with(|def| def.key = Some(DOOR)));
    sim
}

#[test]
fn a_record_gives_the_servers_bits_through_bounces_rolling_sticking_and_sleep() {
    for seed in seeds(0..16) {
        let (mut random, mut server) = (Random::new(seed), level());
        let mut def = random.projectile().at([0.0, 1.0, -0.5]).moving(random.triple(5.0)).bouncing(0.3).rubbing(0.6);
        (def.key, def.fuse, def.surface.rolling_resistance) = (Some(1), Some(real(2.9)), real(0.1));
        (def.projectile, def.sticky) = (seed % 4 > 0, seed % 4 == 1);
        let body = server.add(def.clone());
        server.add(cube().at([0.0, 100.0, 0.0]));
        server.ticks(random.below(120));

        // The client has been running for another length of time, and learns where the door is too.
        let mut client = level();
        client.offer_shape(&def.shape);
        client.ticks(random.below(50));
        client.restore_bodies(&server.save_bodies(&[body, server.find_body(DOOR).unwrap()]).unwrap()).unwrap();
        let own = client.find_body(1).unwrap();
        let events =
            |sim: &Sim| sim.events().iter().map(|event| (event.kind, event.time, event.point)).collect::<Vec<_>>();
        while server.tick() < 180 {
            server.ticks(1);
            client.ticks(1);
            assert_eq!(client.view(own).state(), server.view(body).state(), "seed {seed}, tick {}", server.tick());
            assert_eq!(events(&client), events(&server));
        }
        assert_eq!(client.all(EventKind::Fuse).len(), 1);
    }
}

#[test]
fn records_keep_the_joints_between_their_bodies() {
    let (mut server, mut client) = (Sim::ground(), Sim::ground());
    let links = [0.0, 1.1].map(|x| server.add(cube().at([x, 2.0 + x, 0.0])));
    server.add_joint(&JointDef::new(JointKind::Ball, links[0], Some(links[1]), vector([0.55, 2.5, 0.0]))).unwrap();
    server.ticks(40);
    client.restore_bodies(&server.save_bodies(&links).unwrap()).unwrap();
    server.ticks(60);
    client.ticks(60);
    assert_eq!(client.state_hash(), server.state_hash());
}

#[test]
fn a_body_that_is_put_back_keeps_its_handle_and_meets_those_that_its_record_did_not_know() {
    let mut sim = Sim::ground();
    let falling = sim.add(cube().at([0.0, 1.52, 0.0]));
    sim.ticks(1);
    let record = sim.save_bodies(&[falling]).unwrap();
    sim.set_pose(falling, &Pose { position: vector([5.0, 0.5, 0.0]), ..Pose::IDENTITY }).unwrap();
    sim.set_user_data(falling, 7).unwrap();
    let (below, above) = (sim.add(cube()), sim.add(cube().at([5.0, 1.5, 0.0])));
    sim.run(2.0);
    assert!(sim.view(below).is_asleep() && sim.view(above).is_asleep());
    sim.restore_bodies(&record).unwrap();
    sim.run(2.0);
    assert_near!(sim.place(falling), [0.0, 1.5, 0.0], 5e-3);
    assert_near!(sim.place(above), [5.0, 0.5, 0.0], 5e-3);
    assert_eq!(sim.view(falling).user_data(), 7);
}

/// Whatever they are put into, the world must stay one that saves, restores and steps alike.
#[test]
fn records_from_any_time_leave_a_sound_world() {
    for seed in seeds(0..3) {
        let (chaos, mut random) = (Chaos::new(seed), Random::new(seed));
        let (mut world, mut copy, mut records) = (chaos.level(), chaos.level(), Vec::new());
        for _ in 0..150 {
            chaos.play(&mut world);
            let some = world.moving_bodies().chain(world.static_bodies()).filter(|_| random.below(4) == 0);
            records.push(world.save_bodies(&some.map(|body| body.id()).collect::<Vec<_>>()).unwrap());
            if random.below(4) == 0 {
                world.restore_bodies(&records[random.below(records.len())]).unwrap();
            }
            copy.restore_portable(&world.save_portable()).unwrap();
            world.step().unwrap();
            copy.step().unwrap();
            assert_eq!(diff(&world.save_portable(), &copy.save_portable()), Ok(None), "seed {seed}");
        }
    }
}
