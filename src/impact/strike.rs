//! One impact: gathers what touches, applies the impact law, and reports it.

use super::collide::{Encounter, Level, Outlook, Part, Patch, SeparationCache, Side, comes_first};
use super::group::{Group, Member};
use super::law::{Impact, Party};
use super::math::{Aabb, NO_MAP, Real, TWO, Vector, ZERO, max, min, real, swirl, tolerance};
use super::scene::{Scene, View};
use super::solver::{Bond, Linkage};
use super::state::{
    Blend, BodyType, Event, EventKind, Joules, Kinematics, Log, MOST_POINTS, Transfer, WorldDef, joules,
};

/// A patch of touching points, which makes one event.
struct Spot {
    members: [usize; 2],
    part: Part,
    normal: Vector,
    /// From the first member's centre to each point.
    arms: [Vector; MOST_POINTS],
    touches: std::ops::Range<usize>,
}

/// How the patches that were last found lie.
#[derive(Clone, Copy)]
struct Meeting {
    /// Whether the body that was looked around is their A.
    in_order: bool,
    /// A's centre in their frame.
    center: Vector,
}

/// How near a body must be to one in an impact, to take part.
#[inline]
pub fn touching_margin(at: &Kinematics, settings: &WorldDef) -> Real {
    tolerance::TOUCHING * settings.length_scale + at.rounding() * TWO
}

fn touching_bounds(view: View<'_>, member: &Member) -> Aabb {
    view.state.bodies.traits(member.slot).bounds(&member.at).grown(touching_margin(&member.at, &view.state.settings))
}

/// What an impact did.
pub struct Struck {
    /// Whether the two bodies that met were really closing.
    pub was_real: bool,
    /// Whether they were closing faster than the bounce threshold.
    pub was_fast: bool,
    /// Whether some bodies are left touching.
    pub leaves_contact: bool,
    /// Whether a kinematic body is closing on the others, and no number of turns got them out of its way.
    pub is_crush: bool,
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
        self.begin(scene.view(), group);
        let mut place = 0;
        while place < group.members.len() {
            if group.members[place].yields {
                group.follow_joints(scene, place);
                for member in &group.members[self.impact.party_count()..] {
                    self.add_party(scene.view(), member);
                }
                self.gather(scene, group, place, sticks);
            }
            // A touch that is too slow to bounce is passed on by the solver.
            if place == 0 && !sticks && group.joints.is_empty() && !self.is_fast(scene.view()) {
                break;
            }
            place += 1;
        }
        self.add_bonds(scene.view(), group);
        let struck = self.conclude(scene.view(), group, sticks, log);
        for ((bond, _), &(_, joint, ..)) in self.impact.bonds.iter().zip(&group.joints) {
            let (joint, (linear, angular)) = (&mut scene.state.joints[joint], bond.reaction());
            joint.reaction = (joint.reaction.0 + linear * self.mass, joint.reaction.1 + angular * self.mass);
            joint.note_strain(joint.reaction);
        }
        struck
    }

    /// The same for two bodies with no joints that do not stick, as if there were no other moving ones.
    pub fn resolve_apart(&mut self, view: View<'_>, group: &mut Group, log: &mut Log) -> Struck {
        self.begin(view, group);
        for place in 0..2 {
            let own = group.members[place];
            for number in 0..if own.yields { group.look_at_level(view, place, &touching_bounds(view, &own)) } else { 0 }
            {
                let Some((other, known)) = group.neighbour(view, number) else { continue };
                if let Some(meeting) = self.find_patches(view, &own, &other) {
                    let other_place = known.unwrap_or_else(|| {
                        self.add_party(view, &other);
                        group.note(other)
                    });
                    self.add_spots(view, group, [place, other_place], meeting, false);
                }
            }
        }
        self.conclude(view, group, false, log)
    }

    /// Whether any touch so far closes faster than the bounce threshold.
    fn is_fast(&self, view: View<'_>) -> bool {
        self.impact.touches.iter().any(|touch| touch.first_speed() > view.state.settings.bounce_speed())
    }

    fn begin(&mut self, view: View<'_>, group: &Group) {
        let [a, b] = [0, 1].map(|place| view.state.bodies.traits(group.members[place].slot));
        self.mass = if b.is_dynamic() { min(a.mass, b.mass) } else { a.mass };
        self.impact.clear();
        self.spots.clear();
        group.members[..2].iter().for_each(|member| self.add_party(view, member));
    }

    /// Applies the law, and reports.
    fn conclude(&mut self, scene: View<'_>, group: &mut Group, sticks: bool, log: &mut Log) -> Struck {
        let threshold = scene.state.settings.bounce_speed();
        // With bodies left out, the last digits mean nothing.
        let accuracy = if group.is_crowded { tolerance::CROWDED_ACCURACY } else { tolerance::IMPACT_ACCURACY };
        let is_unfinished = !self.impact.resolve(threshold, accuracy);
        let is_crush = is_unfinished && group.members.iter().any(|member| !member.yields && !member.at.is_still());
        group.is_crowded |= is_unfinished;
        for (place, member) in group.members.iter_mut().enumerate().filter(|(_, member)| member.yields) {
            let (velocity, spin) = self.impact.change(place);
            (member.at.velocity, member.at.spin) = (member.at.velocity + velocity, member.at.spin + spin);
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
        let leaves_contact = is_crush || !group.joints.is_empty() || self.impact.leaves_contact(threshold);
        Struck { was_real, was_fast, leaves_contact, is_crush }
    }

    fn add_party(&mut self, scene: View<'_>, member: &Member) {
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

    fn add_bonds(&mut self, scene: View<'_>, group: &Group) {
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
        let own = group.members[place];
        for number in 0..group.look_around(scene.view(), place, &touching_bounds(scene.view(), &own)) {
            let Some((mut other, known)) = group.neighbour(scene.view(), number) else { continue };
            let Some(meeting) = self.find_patches(scene.view(), &own, &other) else { continue };
            other.yields = scene.state.bodies.traits(other.slot).is_dynamic();
            if known.is_none() && other.yields && !group.has_room_for(scene, other.slot) {
                continue;
            }
            let other_place = known.unwrap_or_else(|| {
                self.add_party(scene.view(), &other);
                group.add(scene, other)
            });
            self.add_spots(scene.view(), group, [place, other_place], meeting, sticks);
        }
    }

    /// Finds where two bodies touch, if they do.
    fn find_patches(&mut self, View { state, index, .. }: View<'_>, own: &Member, other: &Member) -> Option<Meeting> {
        let (bodies, margin) = (&state.bodies, touching_margin(&own.at, &state.settings));
        let [own, other] = [own, other].map(|member| Side { traits: bodies.traits(member.slot), at: &member.at });
        if (own.at.center - other.at.center).length() - own.traits.reach - other.traits.reach > margin * TWO {
            return None;
        }
        let in_order = comes_first(own.traits, other.traits);
        let [a, b] = if in_order { [own, other] } else { [other, own] };
        let level = Some(Level { index, bodies });
        let meeting = Encounter { level, ..Encounter::new(a, b, state.settings.length_scale) };
        meeting.find_patches(Outlook::within(margin), &mut SeparationCache::default(), &mut self.patches);
        (!self.patches.is_empty()).then_some(Meeting { in_order, center: meeting.frame.position })
    }

    /// Adds those patches, which are between two members.
    fn add_spots(
        &mut self,
        scene: View<'_>,
        group: &Group,
        [place, other_place]: [usize; 2],
        meeting: Meeting,
        sticks: bool,
    ) {
        /// Enough friction to stop any slip.
        const GLUE: Real = real(100.0);

        let Meeting { in_order, center } = meeting;
        let members = if in_order { [place, other_place] } else { [other_place, place] };
        let [a, b] = members.map(|place| &group.members[place]);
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

    /// Bounds what a spot did to the energy of the members that yield.
    #[cold]
    fn transfer(&self, scene: View<'_>, group: &Group, spot: &Spot) -> Transfer {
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

    fn event(&self, scene: View<'_>, group: &Group, spot: &Spot, speed: Real) -> Event {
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
