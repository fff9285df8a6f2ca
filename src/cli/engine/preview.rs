//! `carom preview`: takes one body out of a scene, and asks where it would go.

use std::io::Write;

use carom::scene::SceneFile;
use serde_json::{Value, json};

use super::account::{Account, time_of};
use super::library::math::{DIMENSIONS, Vector, real, to_f64};
use super::library::scene::{Scene, SceneBody};
use super::library::{BodyDef, BodyType, Event, Launch, Preview, PreviewEnd, PreviewOptions, World};
use super::{coordinates, doubles, sketch, unit_of, vector, written};
use crate::arguments::{self, Coordinates};
use crate::console::Console;
use crate::drawing::SvgFile;
use crate::failure::{Failure, Outcome};
use crate::text::printable;

pub fn preview(arguments: &arguments::Preview, file: Option<SceneFile>) -> Outcome {
    let (mut scene, title) = super::load(file)?;
    let body = choose_body(&scene, arguments.body.as_deref())?;
    let (name, id, mut throw) = (body.name.clone(), body.id, scene.definition(body)?);
    scene.world.remove_body(id)?;
    throw.position = given("--from", &arguments.from)?.unwrap_or(throw.position);
    throw.velocity = given("--velocity", &arguments.velocity)?.unwrap_or(throw.velocity);
    let target = given("--target", &arguments.target)?;
    let launch = target.map(|target| aim(&scene.world, &throw, target, arguments)).transpose()?;
    throw.velocity = launch.map_or(throw.velocity, |launch| launch.velocity);

    let mut options = PreviewOptions::new(real(arguments.duration));
    options.max_impacts = arguments.max_impacts.map(u32::from);
    let preview = scene.world.preview(&throw, &options)?;
    if let Some(path) = &arguments.svg {
        let sketch = sketch::of_preview(&scene.world, title, &name, &throw, &preview, target.map(doubles));
        SvgFile::create(path)?.write(&sketch)?;
    }
    let answer = Answer { world: &scene.world, account: Account::new(&scene), name, throw, launch, preview };
    let out = &mut Console::new(false);
    if arguments.json { writeln!(out, "{}", answer.to_json()) } else { answer.print(out) }?;
    Ok(out.settle()?)
}

fn given(option: &str, value: &Option<Coordinates>) -> Outcome<Option<Vector>> {
    match value {
        Some(Coordinates(parts)) if parts.len() != DIMENSIONS => {
            let needed = if DIMENSIONS == 2 { "two" } else { "three" };
            let cause = format!("it must be {needed} finite numbers, as the scene is {DIMENSIONS}D");
            Err(Failure::Input(format!("{option} has {} numbers; {cause}", parts.len())))
        }
        _ => Ok(value.as_ref().map(|parts| vector(&parts.0))),
    }
}

/// The body with this name, or else the first projectile, or else the first dynamic body.
fn choose_body<'a>(scene: &'a Scene, name: Option<&str>) -> Outcome<&'a SceneBody> {
    const MOST_LISTED: usize = 10;
    let dynamic = || super::moving_in(scene).filter(|(_, view)| view.body_type() == BodyType::Dynamic);
    let first = dynamic().next().ok_or_else(|| Failure::Input("the scene has no dynamic body to throw".into()))?;
    let Some(name) = name else { return Ok(dynamic().find(|(_, view)| view.is_projectile()).unwrap_or(first).0) };
    dynamic().map(|(body, _)| body).find(|body| body.name == name).ok_or_else(|| {
        let names: Vec<String> = dynamic().take(MOST_LISTED).map(|(body, _)| format!("{:?}", body.name)).collect();
        Failure::Input(format!("--body is {name:?}; it must name a dynamic body, such as {}", names.join(", ")))
    })
}

fn aim(world: &World, throw: &BodyDef, target: Vector, arguments: &arguments::Preview) -> Outcome<Launch> {
    let unreached = |how| Failure::Run(format!("no {how} reaches {}", written(target)));
    if let Some(time) = arguments.time {
        return world.aim_in_time(throw, target, real(time))?.ok_or_else(|| unreached(format!("throw of {time} s")));
    }
    let speed = arguments.speed.map_or_else(|| throw.velocity.length(), real);
    if arguments.speed.is_none() && throw.velocity == Vector::ZERO {
        return Err(Failure::Input("--target needs --speed or --time, as the body has no speed of its own".into()));
    }
    let arcs = world.aim_at_speed(throw, target, speed)?;
    let (launch, kind) = if arguments.lob { (arcs.high, "lob") } else { (arcs.low, "throw") };
    launch.ok_or_else(|| unreached(format!("{kind} at {speed} {}/s", unit_of(world))))
}

struct Answer<'a> {
    world: &'a World,
    account: Account,
    name: String,
    throw: BodyDef,
    launch: Option<Launch>,
    preview: Preview,
}

impl Answer<'_> {
    fn print(&self, out: &mut dyn Write) -> std::io::Result<()> {
        let Self { world, account, throw, preview, .. } = self;
        let [from, velocity] = [throw.position, throw.velocity].map(written);
        let (name, speed) = (printable(&self.name), to_f64(throw.velocity.length()));
        writeln!(out, "{name} is thrown from {from} with velocity {velocity}, {speed:.2} {}/s", unit_of(world))?;
        if let Some(launch) = self.launch {
            writeln!(out, "With nothing in the way, it reaches the target after {:.5} s", to_f64(launch.time))?;
        }
        account.print_heading(out)?;
        preview.events.iter().try_for_each(|event| account.print_event(world, event, out))?;
        let ending = match preview.end {
            PreviewEnd::TimeUp => "The time is up",
            PreviewEnd::Rest => "It is at rest",
            PreviewEnd::Fuse => "Its fuse runs out",
            PreviewEnd::Stuck => "It is stuck",
            PreviewEnd::ImpactLimit => "It takes its last allowed impact",
            PreviewEnd::OutOfRange => "It leaves the number type's range",
            _ => "The preview ends",
        };
        writeln!(out, "\n{ending} after {:.5} s, at {}", to_f64(preview.end_time), written(preview.end_point))?;
        if let Some(time) = preview.uncertain_from.map(to_f64) {
            writeln!(
                out,
                "From {time:.5} s on this is an estimate: it touches a dynamic body, which is held still here"
            )?;
        }
        Ok(())
    }

    fn to_json(&self) -> Value {
        let preview = &self.preview;
        json!({
            "body": self.name,
            "velocity": coordinates(self.throw.velocity),
            "time_to_target": self.launch.map(|launch| to_f64(launch.time)),
            "events": preview.events.iter().map(|event| self.event_to_json(event)).collect::<Value>(),
            "end": snake_case(preview.end),
            "end_time": to_f64(preview.end_time),
            "end_point": coordinates(preview.end_point),
            "uncertain_from": preview.uncertain_from.map(to_f64),
            "path": preview.path.iter().map(|pose| json!(coordinates(pose.position))).collect::<Value>(),
        })
    }

    fn event_to_json(&self, event: &Event) -> Value {
        let has_other = self.world.body(event.other).is_ok() || Some(event.key) != self.throw.key;
        json!({
            "kind": snake_case(event.kind),
            "time": time_of(self.world, event),
            "body": self.account.name(event.key),
            "other": has_other.then(|| self.account.name(event.other_key)),
            "material": self.world.material(event.other_material).ok().map(|(name, _)| name),
            "point": coordinates(event.point),
            "normal": coordinates(event.normal),
            "speed": to_f64(event.speed),
        })
    }
}

/// The name of an enum's variant, as JSON spells it.
fn snake_case(variant: impl std::fmt::Debug) -> String {
    let name = format!("{variant:?}");
    let letters = name.char_indices().flat_map(|(place, c)| [(place > 0 && c.is_uppercase()).then_some('_'), Some(c)]);
    letters.flatten().collect::<String>().to_lowercase()
}
