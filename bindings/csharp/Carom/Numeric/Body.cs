#nullable enable

using Carom.Interop;
using Spin = Carom.Vec3;

namespace Carom
{
    public readonly unsafe partial struct Body
    {
        /// <summary>Where it is and how it moves, in one call.</summary>
        public BodyState State
        {
            get
            {
                BodyState state;
                Check(NativeMethods.carom_body_get_state(Owner, Id, &state, BodyState.Bytes));
                return state;
            }
        }

        /// <summary>
        /// Of its shape's frame. Setting it moves the body at once, without sweeping it, and a stuck body comes loose.
        /// </summary>
        public RigidPose Pose
        {
            get
            {
                BodyState state = State;
                return new RigidPose(state.Position, state.Rotation);
            }
            set => Check(NativeMethods.carom_body_set_pose(Owner, Id, value));
        }

        /// <summary>Of its shape's frame. To change it, set <see cref="Pose"/>.</summary>
        public Vec3 Position => State.Position;

        /// <summary>Of its shape's frame. To change it, set <see cref="Pose"/>.</summary>
        public Quat Rotation => State.Rotation;

        /// <summary>Of its centre of mass. A static body's cannot be set.</summary>
        public Vec3 Velocity
        {
            get => State.Velocity;
            set => Check(NativeMethods.carom_body_set_velocity(Owner, Id, value));
        }

        /// <summary>In world axes, or in 2D counter-clockwise. A static body's cannot be set.</summary>
        public Spin AngularVelocity
        {
            get => State.AngularVelocity;
            set => Check(NativeMethods.carom_body_set_angular_velocity(Owner, Id, value));
        }

        /// <summary>
        /// Only a dynamic body's has any effect. Its inertia changes with it, and its velocities do not.
        /// </summary>
        public float Mass
        {
            get
            {
                float mass;
                Check(NativeMethods.carom_body_get_mass(Owner, Id, &mass));
                return mass;
            }
            set => Check(NativeMethods.carom_body_set_mass(Owner, Id, value));
        }

        /// <summary>
        /// What takes the place of its shape's centre of mass and inertia. When it is set, the shape stays where it is,
        /// and each point keeps its velocity.
        /// </summary>
        public MassOverride MassOverride
        {
            get
            {
                MassOverride found;
                Check(NativeMethods.carom_body_get_mass_override(Owner, Id, &found));
                return found;
            }
            set => Check(NativeMethods.carom_body_set_mass_override(Owner, Id, value));
        }

        /// <summary>How it bounces and slides while it has no named <see cref="Material"/>.</summary>
        public Surface Surface
        {
            get
            {
                Surface surface;
                Check(NativeMethods.carom_body_get_surface(Owner, Id, &surface, (nuint)sizeof(Surface)));
                return surface;
            }
            set => Check(NativeMethods.carom_body_set_surface(Owner, Id, &value));
        }

        /// <summary>How its surface slides, if it is a conveyor.</summary>
        public SurfaceVelocity SurfaceVelocity
        {
            get
            {
                SurfaceVelocity velocity;
                Check(NativeMethods.carom_body_get_surface_velocity(Owner, Id, &velocity));
                return velocity;
            }
            set => Check(NativeMethods.carom_body_set_surface_velocity(Owner, Id, value));
        }

        /// <summary>How gravity and the air act on it.</summary>
        public Flight Flight
        {
            get
            {
                Flight flight;
                Check(NativeMethods.carom_body_get_flight(Owner, Id, &flight, (nuint)sizeof(Flight)));
                return flight;
            }
            set => Check(NativeMethods.carom_body_set_flight(Owner, Id, &value));
        }

        /// <summary>Its own gravity, or null for the world's. Its flight's gravity scale applies to either.</summary>
        public Vec3? Gravity
        {
            get
            {
                Vec3 gravity;
                uint isOwn;
                Check(NativeMethods.carom_body_get_gravity(Owner, Id, &gravity, &isOwn));
                return isOwn != 0 ? gravity : null;
            }
            set
            {
                Vec3 gravity = value.GetValueOrDefault();
                Check(NativeMethods.carom_body_set_gravity(Owner, Id, value.HasValue ? &gravity : null));
            }
        }

        /// <summary>Its lasting contacts, awake or asleep, in order of the other bodies' keys.</summary>
        public Readout<Contact> Contacts => new(World, (ulong)Id, static (world, body, items, room, count) =>
            NativeMethods.carom_body_read_contacts(world, (BodyId)body, (Contact*)items, Contact.Bytes, room, count));

        /// <summary>
        /// Sets its fuse to run out this many seconds after the start of the next tick, up to a day. Null puts it out.
        /// </summary>
        public void SetFuse(float? seconds) =>
            Check(NativeMethods.carom_body_set_fuse(Owner, Id, Optional.Pack(seconds)));

        /// <summary>
        /// Gives a kinematic body the velocities that take it to a pose over the next tick, turning the shorter way. It
        /// pushes and carries what it meets, ends the tick exactly there, and stops.
        /// </summary>
        public void MoveTo(RigidPose target) => Check(NativeMethods.carom_body_move_to(Owner, Id, target));

        /// <summary>
        /// Adds a force that acts through the centre of mass for the whole of the next tick. Like the other Apply
        /// calls, it takes world axes, needs a dynamic body, and wakes it.
        /// </summary>
        public void ApplyForce(Vec3 force) => Check(NativeMethods.carom_body_apply_force(Owner, Id, force));

        /// <summary>Adds a force at a point of the world for the next tick.</summary>
        public void ApplyForceAt(Vec3 force, Vec3 point) =>
            Check(NativeMethods.carom_body_apply_force_at(Owner, Id, force, point));

        /// <summary>Adds a torque that acts for the whole of the next tick.</summary>
        public void ApplyTorque(Spin torque) => Check(NativeMethods.carom_body_apply_torque(Owner, Id, torque));

        /// <summary>Changes its momentum at once, by an impulse through the centre of mass.</summary>
        public void ApplyImpulse(Vec3 impulse) => Check(NativeMethods.carom_body_apply_impulse(Owner, Id, impulse));

        /// <summary>Applies an impulse at a point of the world.</summary>
        public void ApplyImpulseAt(Vec3 impulse, Vec3 point) =>
            Check(NativeMethods.carom_body_apply_impulse_at(Owner, Id, impulse, point));

        /// <summary>Changes its angular momentum at once.</summary>
        public void ApplyAngularImpulse(Spin impulse) =>
            Check(NativeMethods.carom_body_apply_angular_impulse(Owner, Id, impulse));
    }
}
