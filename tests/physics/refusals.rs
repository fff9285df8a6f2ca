//! Bad input gets an error that names the field, and leaves the world as it was.

use carom::ErrorKind;

use super::support::*;

/// Makes refused calls on a busy world, and checks that it then runs like one that had none.
fn refuse(calls: impl FnOnce(&mut Sim, BodyId)) {
    let [(mut sim, body), (mut twin, _)] = [(); 2].map(|()| {
        let mut sim = Sim::ground();
        sim.add(cube().with(|def| def.key = Some(7)));
        let body = sim.add(ball().at([-2.0, 1.0, 0.0]).moving([6.0, 0.0, 0.0]).bouncing(0.5));
        sim.ticks(3);
        (sim, body)
    });
    calls(&mut sim, body);
    for each in [&mut sim, &mut twin] {
        each.add(ball().at([5.0, 1.0, 0.0]));
        each.run(0.5);
    }
    assert_eq!((sim.state_hash(), sim.body_count(), sim.log.len()), (twin.state_hash(), 4, twin.log.len()));
}

#[track_caller]
fn assert_refused<T>(result: carom::Result<T>, kind: ErrorKind, field: &str) {
    let error = result.err().unwrap_or_else(|| panic!("a bad {field} was accepted"));
    assert_eq!((error.kind(), error.field()), (kind, field), "{error}");
}

#[track_caller]
fn assert_invalid<T>(result: carom::Result<T>, field: &str) {
    assert_refused(result, ErrorKind::InvalidArgument, field);
}

/// Not a number, and too large either way.
fn bad_numbers() -> [Real; 3] {
    [Real::NAN, Real::MAX, Real::MIN]
}

#[test]
fn bad_bodies_are_refused_by_adding_previewing_and_aiming() {
    type Spoiler = fn(&mut BodyDef, Real);
    let fields: [(&str, Spoiler); 18] = [
        ("position", |def, bad| def.position.y = bad),
        ("rotation", |def, bad| def.rotation.w = bad),
        ("velocity", |def, bad| def.velocity.x = bad),
        ("angular_velocity", |def, bad| def.angular_velocity.z = bad),
        ("mass", |def, bad| def.mass = bad),
        ("restitution", |def, bad| def.surface.restitution = bad),
        ("tangential_restitution", |def, bad| def.surface.tangential_restitution = bad),
        ("friction", |def, bad| def.surface.friction = bad),
        ("static_friction", |def, bad| def.surface.static_friction = Some(bad)),
        ("rolling_resistance", |def, bad| def.surface.rolling_resistance = bad),
        ("twisting_resistance", |def, bad| def.surface.twisting_resistance = bad),
        ("gravity_scale", |def, bad| def.flight.gravity_scale = bad),
        ("linear_drag", |def, bad| def.flight.linear_drag = bad),
        ("quadratic_drag", |def, bad| def.flight.quadratic_drag = bad),
        ("magnus", |def, bad| def.flight.magnus = bad),
        ("release_fraction", |def, bad| def.release_fraction = bad),
        ("fuse", |def, bad| def.fuse = Some(bad)),
        ("material", |def, _| def.material = MaterialId(9)),
    ];
    refuse(|sim, _| {
        for ((field, spoil), bad) in fields.into_iter().flat_map(|field| bad_numbers().map(|bad| (field, bad))) {
            let def = ball().with(|def| spoil(def, bad));
            assert_invalid(sim.add_body(&def), field);
            assert_invalid(sim.preview(&def, &PreviewOptions::default()), field);
            assert_invalid(sim.aim_at_speed(&def, Vec3::X, real(9.0)), field);
        }
        assert_invalid(sim.add_body(&ball().ordinary().with(|def| def.sticky = true)), "sticky");
        assert_invalid(sim.add_body(&floor(Build::Box).moving([1.0; 3])), "velocity");
        assert_refused(sim.add_body(&ball().with(|def| def.key = Some(7))), ErrorKind::Duplicate, "key");
    });
}

#[test]
fn error_gives_the_value_and_the_allowed_range() {
    let error = Sim::space().add_body(&ball().bouncing(1.5)).unwrap_err();
    assert_eq!(error.to_string(), "restitution is 1.5; it must be from 0 to 1");
}

#[test]
fn bad_edits_are_refused() {
    refuse(|sim, body| {
        for bad in bad_numbers() {
            let wild = Vec3::new(real(0.0), bad, real(0.0));
            assert_invalid(sim.set_pose(body, &Pose { position: wild, ..Pose::IDENTITY }), "position");
            assert_invalid(sim.set_velocity(body, wild), "velocity");
            assert_invalid(sim.set_angular_velocity(body, wild), "angular_velocity");
            assert_invalid(sim.set_mass(body, bad), "mass");
            assert_invalid(sim.set_fuse(body, Some(bad)), "fuse");
            assert_invalid(sim.set_surface(body, &Surface::new(bad, real(0.0))), "restitution");
            assert_invalid(sim.apply_force(body, wild), "force");
            assert_invalid(sim.apply_torque(body, wild), "torque");
            assert_invalid(sim.apply_impulse_at(body, Vec3::X, wild), "point");
            let mut settings = *sim.settings();
            settings.wind = wild;
            assert_invalid(sim.set_settings(&settings), "wind");
        }
        assert_invalid(sim.apply_impulse(body, vector([5e5, 0.0, 0.0])), "impulse");
    });
}

#[test]
fn bad_previews_and_aims_are_refused() {
    refuse(|sim, _| {
        let mut options = PreviewOptions::default();
        for bad in bad_numbers() {
            assert_invalid(sim.preview(&ball(), &PreviewOptions::new(bad)), "duration");
            assert_invalid(sim.aim_at_speed(&ball(), Vec3::X, bad), "speed");
            assert_invalid(sim.aim_in_time(&ball(), Vec3::X, bad), "time");
            assert_invalid(sim.aim_in_time(&ball(), Vec3::splat(bad), real(1.0)), "target");
        }
        assert_invalid(sim.preview(&ball().kinematic(), &options), "body_type");
        let (throws, mut previews) = ([ball(), ball().weighing(0.0)], Vec::new());
        assert_invalid(
            sim.preview_batch(&throws, &options, &mut PreviewScratch::default(), &mut previews),
            "throws[1].mass",
        );
        assert!(previews.is_empty());
        options.max_impacts = Some(0);
        assert_invalid(sim.preview(&ball(), &options), "max_impacts");
    });
}

#[test]
fn stale_foreign_and_made_up_handles_are_refused() {
    let foreign = Sim::space().add(ball());
    refuse(|sim, _| {
        let stale = sim.add(ball().at([50.0; 3]).with(|def| def.key = Some(8)));
        sim.remove_body(stale).unwrap();
        let heir = sim.add(ball().at([50.0; 3]).with(|def| def.key = Some(8)));
        for handle in [stale, foreign, BodyId::NONE, BodyId::from_bits(u64::MAX)] {
            let results = [
                sim.body(handle).map(drop),
                sim.remove_body(handle),
                sim.set_pose(handle, &Pose::IDENTITY),
                sim.set_velocity(handle, Vec3::X),
                sim.set_filter(handle, Filter::default()),
                sim.set_fuse(handle, None),
                sim.apply_impulse(handle, Vec3::X),
                sim.unstick(handle),
                sim.wake(handle),
            ];
            results.into_iter().for_each(|result| assert_refused(result, ErrorKind::InvalidHandle, "body"));
            let throw = ball().with(|def| def.thrower = Some(handle));
            assert_refused(sim.add_body(&throw), ErrorKind::InvalidHandle, "thrower");
            assert_refused(sim.preview(&throw, &PreviewOptions::default()), ErrorKind::InvalidHandle, "thrower");
        }
        sim.remove_body(heir).unwrap();
    });
}
