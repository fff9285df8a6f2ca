//! The scenes of the solver.

use super::dimension::{hinge, joint_kinds};
use super::kit::{ball, cm, cube, cuboid, dynamic, floor, kinematic, xyz};
use super::math::{ZERO, spin_parts};
use super::run::Run;
use super::state::{BodyDef, Freedom, JointDef, JointKind, SolverSettings, WorldDef};
use crate::Result;

/// A chain of each kind of joint is shot at. One joint breaks, one is changed, and one loses its body.
pub fn joints(run: &mut Run) -> Result<()> {
    run.add(floor()?)?;
    let limited = Freedom::between(cm(-40), cm(30));
    let driven = Freedom::FREE.with_motor(cm(200), cm(3000));
    let sprung = limited.with_spring(cm(10), cm(9000), cm(200));
    let mut links = Vec::new();
    for (row, kind) in (0..).zip(joint_kinds(limited, driven, sprung)) {
        let mut base = None;
        for link in 0..3 {
            let def = dynamic(cuboid(20, 8, 8)?, xyz(30 + link * 60, 130, row * 150));
            let angular_velocity = run.draw_spin(300);
            let body = run.add(BodyDef { angular_velocity, ..def })?;
            let mut def = JointDef::new(kind, body, base, xyz(link * 60, 130, row * 150));
            def.axis = xyz(20, 10, 100);
            def.base_anchor = matches!(kind, JointKind::Distance(_)).then(|| def.anchor - xyz(20, 0, 0));
            def.break_force = (row == 0 && link == 2).then(|| cm(6000));
            def.collide = link == 1;
            links.push((body, run.world.add_joint(&def)?));
            base = Some(body);
        }
    }
    run.play(&mut |run, tick| {
        if let Some(&(target, _)) = links.get(tick as usize / 2).filter(|_| tick % 6 == 4) {
            let position = run.world.body(target)?.center_of_mass() + xyz(0, 50, 0);
            run.add(ball(position, xyz(0, -2000, 0))?)?;
        }
        match tick {
            60 => run.world.set_joint_kind(links[3].1, &hinge(sprung))?,
            70 => run.world.remove_body(links[8].0)?,
            80 => run.world.remove_joint(links[10].1)?,
            _ => {}
        }
        let loads =
            run.world.joints().flat_map(|joint| joint.force().to_array().into_iter().chain(spin_parts(joint.torque())));
        let loads: Vec<_> = loads.collect();
        run.note(&[], &loads, &[]);
        Ok(())
    })
}

/// A pyramid that fills the widest lanes, a heavy box on a light one and a pusher, under each of the solver's settings.
pub fn stacks(run: &mut Run) -> Result<()> {
    const BASE: i32 = 9;
    run.add(floor()?)?;
    for level in 0..BASE {
        for i in 0..BASE - level {
            run.add(cube(xyz(i * 52 + level * 26, 25 + level * 50, 0))?)?;
        }
    }
    run.add(cube(xyz(0, 25, 300))?)?;
    run.add(BodyDef { mass: cm(20_000), ..cube(xyz(3, 75, 302))? })?;
    run.add(BodyDef { velocity: xyz(0, 0, 80), ..kinematic(cuboid(40, 15, 20)?, xyz(10, 20, -60)) })?;
    let usual = SolverSettings::DESKTOP;
    let solvers = [
        usual,
        SolverSettings::MOBILE,
        SolverSettings { stack_pass: true, kinematic_scale: cm(50), ..usual },
        SolverSettings { adaptive: true, ..usual },
        SolverSettings { warm_start: cm(70), slop: ZERO, correction: cm(30), max_push_speed: cm(50), ..usual },
        SolverSettings::PRECISE,
    ];
    run.play(&mut |run, tick| {
        let solver = solvers[tick as usize / 11 % solvers.len()];
        run.world.set_settings(&WorldDef { solver, sleep: false, ..WorldDef::default() })
    })
}
