//! A million rays, each for its nearest hit with the normal, in Carom and in Rapier.

use std::hint::black_box;

use ::carom::{QueryFilter, Ray};
use rapier3d::prelude::Ray as RapierRay;

use crate::arena::{self, Grenade, Level, Triple};
use crate::random::Random;
use crate::{carom, race, rapier, time};

const RAYS: usize = 1_000_000;
const LENGTH: f32 = 200.0;
/// Metres. Hits that are further apart than this differ.
const SAME_HIT: f32 = 2e-3;
/// A ray that grazes an edge may round to either side of it.
const MOST_DIFFERENCES: usize = RAYS / 10_000;

pub fn run() {
    let (level, random) = (Level::new(), &mut Random::new(1));
    let any_way: Vec<_> = (0..RAYS).map(|_| (arena::point(random, 2.5), arena::unit(random))).collect();
    let at_hills = |_| {
        let ([x, _, z], [dx, dy, dz]) = (arena::point(random, 2.5), arena::unit(random));
        ([x, 3.0, z], ::carom::Vec3::new(dx, -0.3 * dy.abs(), dz).normalize().into())
    };
    let at_hills: Vec<_> = (0..RAYS).map(at_hills).collect();
    let grenades = arena::grenades(random, 2000);
    println!("{RAYS} rays                    Carom ms  Rapier ms  Carom/Rapier  hits that differ");
    compare("any way", &level, &[], &any_way);
    compare("low over the hills", &level, &[], &at_hills);
    compare("any way, 2,000 grenades", &level, &grenades, &any_way);
}

fn compare(name: &str, level: &Level, grenades: &[Grenade], rays: &[(Triple, Triple)]) {
    let (mut ours, mut theirs) = (carom::world(level), rapier::world(level));
    // Each engine takes a step, so that its index is as it would be in play. Impacts would part the two worlds.
    for grenade in grenades {
        let mut def = carom::throw(grenade);
        (def.filter.mask, def.flight.gravity_scale, def.angular_velocity) = (0, 0.0, ::carom::Vec3::ZERO);
        ours.add_body(&def).unwrap();
        let body = rapier::throw(&mut theirs, &Grenade { spin: [0.0; 3], ..*grenade });
        theirs.bodies[body].set_gravity_scale(0.0, true);
        theirs.colliders[theirs.bodies[body].colliders()[0]].set_sensor(true);
    }
    ours.step().unwrap();
    theirs.step();

    let (mut solid, pipeline) = (QueryFilter::default(), theirs.query_pipeline());
    solid.from_inside = true;
    let our_hit = |&(origin, direction): &(Triple, Triple)| {
        let hit = ours.cast_ray(&Ray::new(origin.into(), direction.into(), LENGTH), &solid).unwrap();
        black_box(hit).map_or(LENGTH, |hit| hit.distance)
    };
    let their_hit = |&(origin, direction): &(Triple, Triple)| {
        let hit = pipeline.cast_ray_and_get_normal(&RapierRay::new(origin.into(), direction.into()), LENGTH, true);
        black_box(hit).map_or(LENGTH, |(_, hit)| hit.time_of_impact)
    };
    let differences = rays.iter().filter(|ray| (our_hit(ray) - their_hit(ray)).abs() > SAME_HIT).count();
    let pieces: Vec<_> = rays.chunks(500).collect();
    let mut ours = |piece: usize| time(|| pieces[piece].iter().for_each(|ray| _ = our_hit(ray)));
    let mut theirs = |piece: usize| time(|| pieces[piece].iter().for_each(|ray| _ = their_hit(ray)));
    let [ours, theirs] = race(pieces.len(), [&mut ours, &mut theirs]);
    println!("{name:30} {:9.0} {:10.0} {:13.2} {differences:17}", ours * 1e3, theirs * 1e3, ours / theirs);
    assert!(differences <= MOST_DIFFERENCES, "the engines disagree");
}
