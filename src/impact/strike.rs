//! One impact: gathers what touches, applies the impact law, and reports it.

use super::collide::{Encounter, Level, Outlook, Part, Patch, SeparationCache, Side, comes_first};
use super::group::{Group, Member, Scene};
use super::law::{Impact, Party};
use super::math::{NO_MAP, Real, TWO, Vector, ZERO, max, min, real, swirl, tolerance};
use super::solver::{Bond, Linkage};
use super::state::{Blend, BodyType, Event, EventKind, Joules, Log, MOST_POINTS, Transfer, joules};

/// A patch of touching points, which makes one event.
struct Spot {
    members: [usize; 2],
    part: Part,
    normal: Vector,
    /// From the first member's centre to each point.
    arms: [Vector; MOST_POINTS],
    touches: std::ops::Range<usize>,
}

/// What an impact did.
pub struct Struck {
    /// Whether the two bodies that met were really closing.
    pub was_real: bool,
    /// Whether they were closing faster than the bounce threshold.
    pub was_fast: bool,
    /// Whether some bodies are left touching.
    pub leaves_contact: bool,
}

#[derive(Default)]
pub struct Strike {
    impact: Impact,
    patches: Vec<(Patch, Part)>,
    spots: Vec<Spot>,
    /// The unit of mass.
    mass: Real,
}

impl Strike {
    /// `group` starts with the two bodies that met. It ends with all that took part, at their new velocities.
    /// With `sticks`, those two grip each other and do not bounce.
    pub fn resolve(&mut self, scene: &mut Scene<'_>, group: &mut Group, sticks: bool, log: &mut Log) -> Struck {
        let [a, b] = [0, 1].map(|place| scene.state.bodies.traits(group.members[place].slot));
        self.mass = if b.is_dynamic() { min(a.mass, b.mass) } else { a.mass };
        self.impact.clear();
        self.spots.clear();
        for place in 0..2 {
            self.add_party(scene, &group.members[place]);
        }
        let mut place = 0;
        while place < group.members.len() {
            if group.members[place].yields {
                group.follow_joints(scene, place);
                for member in &group.members[self.impact.party_count()..] {
                    self.add_party(scene, member);
                }
                self.gather(scene, group, place, sticks);
            }
            place += 1;
        }

        self.add_bonds(scene, group);

        let threshold = scene.state.settings.bounce_speed();
        group.is_crowded |= !self.impact.resolve(threshold);
        for (place, member) in group.members.iter_mut().enumerate().filter(|(_, member)| member.yields) {
            let (velocity, spin) = self.impact.change(place);
            (member.at.velocity, member.at.spin) = (member.at.velocity + velocity, member.at.spin + spin);
        }
        for ((bond, _), &(_, joint, ..)) in self.impact.bonds.iter().zip(&group.joints) {
            let (joint, (linear, angular)) = (&mut scene.state.joints[joint], bond.reaction());
            joint.reaction = (joint.reaction.0 + linear * self.mass, joint.reaction.1 + angular * self.mass);
            joint.note_strain(joint.reaction);
        }
        let (mut was_real, mut was_fast) = (false, false);
        for spot in &self.spots {
            let touches = &self.impact.touches[spot.touches.clone()];
            let speed = touches.iter().fold(ZERO, |speed, touch| max(speed, touch.speed));
            let is_first = spot.members == [0, 1];
            was_real |= is_first && (sticks || speed > ZERO);
            was_fast |= is_first && speed > threshold;
            if speed > threshold || (is_first && sticks) {
                log.events.push(self.event(scene, group, spot, speed));
                log.report.impacts += 1;
            }
            if log.ledger.is_open {
                log.ledger.transfers.push(self.transfer(scene, group, spot));
            }
        }
        Struck { was_real, was_fast, leaves_contact: !group.joints.is_empty() || self.impact.leaves_contact(threshold) }
    }

    fn add_party(&mut self, scene: &Scene<'_>, member: &Member) {
        let (traits, at) = (scene.state.bodies.traits(member.slot), member.at);
        let (inverse_mass, response) = if member.yields {
            let share = self.mass / traits.mass;
            (traits.linear_freedom() * share, traits.contact_response(at.rotation, share.sqrt()))
        } else {
            (Vector::ZERO, NO_MAP)
        };
        let (yields, spin) = (member.yields, traits.felt_spin(at.spin));
        self.impact.add_party(Party { yields, center: at.center, velocity: at.velocity, spin, inverse_mass, response });
    }

    fn add_bonds(&mut self, scene: &Scene<'_>, group: &Group) {
        for &(_, joint, base, body) in &group.joints {
            let joint = &scene.state.joints[joint];
            let ends = [base.map_or(Linkage::ground(joint), |base| group.members[base].at), group.members[body].at];
            let base = base.unwrap_or_else(|| {
                self.add_party(scene, &Member { at: ends[0], yields: false, ..group.members[body] });
                self.impact.party_count() - 1
            });
            let linkage = Linkage::of(joint, &scene.state.bodies, scene.state.settings.length_scale);
            let bond = Bond::new(joint, &linkage, &ends, [&self.impact.mobility(base), &self.impact.mobility(body)]);
            self.impact.bonds.push((bond, [base, body]));
        }
    }

    /// Adds the points at which one member touches other bodies.
    fn gather(&mut self, scene: &mut Scene<'_>, group: &mut Group, place: usize, sticks: bool) {
        /// Enough friction to stop any slip.
        const GLUE: Real = real(100.0);

        let (own, unit) = (group.members[place], scene.state.settings.length_scale);
        let margin = tolerance::TOUCHING * unit + own.at.rounding() * TWO;
        let bounds = scene.state.bodies.traits(own.slot).bounds(&own.at).grown(margin);
        for number in 0..group.look_around(&scene.state.bodies, scene.index, place, &bounds) {
            let Some((mut other, known)) = group.neighbour(scene, number) else { continue };
            let bodies = &scene.state.bodies;
            let in_order = comes_first(bodies.traits(own.slot), bodies.traits(other.slot));
            let [a, b] = if in_order { [own, other] } else { [other, own] };
            let [side_a, side_b] = [&a, &b].map(|member| Side { traits: bodies.traits(member.slot), at: &member.at });
            let meeting =
                Encounter { level: Some(Level { index: scene.index, bodies }), ..Encounter::new(side_a, side_b, unit) };
            meeting.find_patches(Outlook::within(margin), &mut SeparationCache::default(), &mut self.patches);
            let center = meeting.frame.position;
            other.yields = bodies.traits(other.slot).is_dynamic();
            if self.patches.is_empty() || (known.is_none() && other.yields && !group.has_room_for(scene, other.slot)) {
                continue;
            }
            let other_place = known.unwrap_or_else(|| {
                self.add_party(scene, &other);
                group.add(scene, other)
            });
            let members = if in_order { [place, other_place] } else { [other_place, place] };
            let [traits_a, traits_b] = [a, b].map(|member| scene.state.bodies.traits(member.slot));
            let unmoved = [traits_a.is_unmoved_by(traits_b), traits_b.is_unmoved_by(traits_a)];
            for (patch, part) in &self.patches {
                let mut blend = part.blend(traits_a, traits_b, &scene.state.materials);
                if sticks && members == [0, 1] {
                    blend = Blend { restitution: ZERO, tangential_restitution: ZERO, friction: GLUE, ..blend };
                }
                let (normal, first) = (b.at.rotation * patch.normal, self.impact.touches.len());
                let mut arms = [Vector::ZERO; MOST_POINTS];
                for (arm, point) in arms.iter_mut().zip(patch.points()) {
                    // A ball's arm is known exactly, and any rounding in it would give the ball a spin.
                    *arm = if traits_a.lever == ZERO {
                        normal * -traits_a.reach
                    } else {
                        b.at.rotation * (point.point - center)
                    };
                    self.impact.add_touch(members, unmoved, *arm, normal, blend);
                    if traits_b.body_type == BodyType::Kinematic {
                        let push = normal.dot(b.at.velocity + swirl(b.at.spin, *arm + (a.at.center - b.at.center)));
                        self.impact.withhold(scene.state.settings.solver.withheld(push));
                    }
                    if traits_a.is_conveyor || traits_b.is_conveyor {
                        let other = traits_b.surface_velocity.at(b.at.rotation, *arm + (a.at.center - b.at.center));
                        self.impact.add_slip(traits_a.surface_velocity.at(a.at.rotation, *arm) - other);
                    }
                }
                self.spots.push(Spot { members, part: *part, normal, arms, touches: first..self.impact.touches.len() });
            }
        }
    }

    /// Bounds what a spot did to the energy of the members that yield.
    #[cold]
    fn transfer(&self, scene: &Scene<'_>, group: &Group, spot: &Spot) -> Transfer {
        let members = spot.members.map(|place| &group.members[place]);
        let touches = self.impact.touches[spot.touches.clone()].iter().zip(spot.arms);
        let (mut outside_work, mut loss) = (Joules::default(), Joules::default());
        for (touch, arm) in touches {
            for Member { slot, at, yields } in members {
                let (traits, arm) = (scene.state.bodies.traits(*slot), arm + (members[0].at.center - at.center));
                let moved = if *yields { Vector::ZERO } else { at.velocity + swirl(at.spin, arm) };
                let speed = moved.length() + traits.surface_velocity.at(at.rotation, arm).length();
                outside_work += joules([self.mass, touch.impulse().length(), speed]);
            }
            let speed = self.impact.greatest_loss(touch, scene.state.settings.bounce_speed());
            loss += joules([self.mass, touch.normal_impulse(), speed]);
        }
        Transfer { bodies: members.map(|member| member.slot), outside_work, loss }
    }

    fn event(&self, scene: &Scene<'_>, group: &Group, spot: &Spot, speed: Real) -> Event {
        let touches = &self.impact.touches[spot.touches.clone()];
        let load = touches.iter().fold(ZERO, |sum, touch| sum + touch.normal_impulse());
        let (mut arm, mut impulse) = (spot.arms[0], Vector::ZERO);
        for (touch, other_arm) in touches.iter().zip(spot.arms).filter(|(touch, _)| touch.normal_impulse() > ZERO) {
            arm += (other_arm - spot.arms[0]) * (touch.normal_impulse() / load);
            impulse += touch.impulse();
        }
        let [a, b] = spot.members.map(|place| &group.members[place]);
        let [traits_a, traits_b] = [a, b].map(|member| scene.state.bodies.traits(member.slot));
        Event {
            normal: spot.normal,
            impulse: impulse * self.mass,
            speed,
            material: spot.part.material_a,
            child: spot.part.child_a,
            other_child: spot.part.child,
            other_material: spot.part.material,
            triangle: spot.part.triangle,
            ..Event::between(EventKind::Impact, scene.now, traits_a, traits_b, a.at.center + arm)
        }
    }
}
