#nullable enable

using System;
using Carom.Interop;
using Spin = Carom.Vec3;

namespace Carom
{
    /// <summary>
    /// What a body is made from, or a throw that is previewed. Start from the constructor with a shape.
    /// </summary>
    public unsafe struct BodyDef
    {
        /// <summary>Its geometry, which also gives its centre of mass and inertia.</summary>
        public Shape Shape;

        /// <summary>
        /// Its name on every machine. Results depend on keys, not on the order of creation. The default is
        /// <see cref="Library.KeyAuto"/>.
        /// </summary>
        public ulong Key;

        /// <summary>Of the shape's frame.</summary>
        public Vec3 Position;

        /// <summary>Of the shape's frame.</summary>
        public Quat Rotation;

        /// <summary>Of the centre of mass.</summary>
        public Vec3 Velocity;

        /// <summary>In world axes, or in 2D counter-clockwise.</summary>
        public Spin AngularVelocity;

        /// <summary>It is spread evenly through the shape. The default is 1.</summary>
        public float Mass;

        /// <summary>How it behaves.</summary>
        public BodyFlags Flags;

        /// <summary>A named material, which takes the place of its own surface.</summary>
        public MaterialId Material;

        /// <summary>How it bounces and slides. It starts as the default for its type.</summary>
        public Surface Surface;

        /// <summary>How gravity and the air act on it.</summary>
        public Flight Flight;

        /// <summary>Its own gravity, or null for the world's. Its flight's gravity scale applies to either.</summary>
        public Vec3? Gravity;

        /// <summary>The layers that it is on. The default is 1.</summary>
        public uint Layers;

        /// <summary>
        /// The layers that it meets: two bodies meet when each one's mask has a bit of the other's layers. The default
        /// is all.
        /// </summary>
        public uint Mask;

        /// <summary>The axes along which a dynamic body does not move.</summary>
        public Axes LinearLocks;

        /// <summary>The axes about which a dynamic body does not turn. A 2D body turns about Z.</summary>
        public Axes AngularLocks;

        /// <summary>The share of the next tick that passes before a dynamic body appears, from 0 to below 1.</summary>
        public float ReleaseFraction;

        /// <summary>Seconds from its release to a <see cref="EventKind.Fuse"/>, up to a day; or null.</summary>
        public float? Fuse;

        /// <summary>A body that a dynamic one passes through until a tick ends with the two apart.</summary>
        public BodyId Thrower;

        /// <summary>For the caller. It changes no result.</summary>
        public ulong UserData;

        /// <summary>The events that it asks for. The default is none.</summary>
        public Reports Reports;

        /// <summary>Another centre of mass or inertia than the shape's.</summary>
        public MassOverride MassOverride;

        /// <summary>How its surface slides, if it is a conveyor.</summary>
        public SurfaceVelocity SurfaceVelocity;

        /// <summary>Makes a body at rest at the origin.</summary>
        public BodyDef(BodyType type, Shape shape)
        {
            CaromBodyDef native = DefaultFor(type);
            this = default;
            (Type, Shape, Key) = (type, shape ?? throw new ArgumentNullException(nameof(shape)), native.Key);
            (Rotation, Mass, Layers, Mask) = (native.Rotation, native.Mass, native.Layers, native.Mask);
            this.MassOverride = native.MassOverride;
            this.Surface = Surface.DefaultFor(type);
            this.Flight = Flight.Default;
        }

        /// <summary>What moves it. The default surface depends on this, so it is given to the constructor.</summary>
        public BodyType Type { get; }

        /// <summary>
        /// Makes a dynamic body that is swept against everything, so that it bounces at the true time.
        /// </summary>
        public static BodyDef Projectile(Shape shape, Vec3 position, Vec3 velocity) =>
            new(BodyType.Dynamic, shape) { Flags = BodyFlags.Projectile, Position = position, Velocity = velocity };

        /// <summary>The C struct, which points to two others that are written where the caller says.</summary>
        internal readonly CaromBodyDef ToNative(Surface* surface, Flight* flight)
        {
            CaromBodyDef native = DefaultFor(Type);
            native.Shape = Shape?.Handle ?? throw new ArgumentException(
                "The definition has no shape. Start from new BodyDef(type, shape), and not from new() or default.");
            (native.Key, native.UserData, native.Thrower) = (Key, UserData, Thrower);
            (native.Position, native.Rotation) = (Position, Rotation);
            (native.Velocity, native.AngularVelocity) = (Velocity, AngularVelocity);
            (native.Mass, native.MassOverride) = (Mass, this.MassOverride);
            (native.Flags, native.Reports, native.Layers, native.Mask) = (Flags, Reports, Layers, Mask);
            (native.LinearLocks, native.AngularLocks) = (LinearLocks, AngularLocks);
            (native.ReleaseFraction, native.Fuse, native.Gravity) = (ReleaseFraction, Fuse, Gravity);
            (native.Material, native.SurfaceVelocity) = (Material, this.SurfaceVelocity);
            (*surface, *flight) = (this.Surface, this.Flight);
            native.Surface = surface;
            native.Flight = flight;
            return native;
        }

        private static CaromBodyDef DefaultFor(BodyType type)
        {
            Library.Require();
            CaromBodyDef native;
            Errors.Check(NativeMethods.carom_body_def_default(&native, CaromBodyDef.Bytes, type));
            return native;
        }
    }

    public sealed unsafe partial class World
    {
        /// <summary>Adds a body. It keeps its shape, so the <see cref="Shape"/> may be disposed at once.</summary>
        public Body CreateBody(in BodyDef def)
        {
            Surface surface;
            Flight flight;
            CaromBodyDef native = def.ToNative(&surface, &flight);
            BodyId id;
            Check(NativeMethods.carom_body_create(Handle, &native, &id), def.Shape);
            return this[id];
        }

        /// <summary>
        /// Finds the two velocities of a given speed that take a body's centre of mass through a target within 120 s,
        /// and returns whether there is any. The body's drag, lift, gravity scale and integrator count, and so does the
        /// wind, but obstacles do not: check the answer with a <see cref="Preview"/>.
        /// </summary>
        /// <param name="def">The body. Its velocity is not used.</param>
        /// <param name="target">A point of the world.</param>
        /// <param name="speed">In metres a second.</param>
        /// <param name="flat">The flatter throw. Its time is null if there is none.</param>
        /// <param name="lob">The higher one. Its time is null if there is none.</param>
        public bool TryAimAtSpeed(in BodyDef def, Vec3 target, float speed, out Launch flat, out Launch lob)
        {
            Surface surface;
            Flight flight;
            CaromBodyDef native = def.ToNative(&surface, &flight);
            Launch* arcs = stackalloc Launch[2];
            Check(NativeMethods.carom_world_aim_at_speed(Handle, &native, target, speed, arcs, Launch.Bytes));
            GC.KeepAlive(def.Shape);
            (flat, lob) = (arcs[0], arcs[1]);
            return flat.Time.HasValue || lob.Time.HasValue;
        }

        /// <summary>
        /// Finds the velocity that takes a body's centre of mass to a target in a given number of seconds from its
        /// release, from 0.0001 to 120, and returns whether there is one.
        /// </summary>
        public bool TryAimInTime(in BodyDef def, Vec3 target, float time, out Launch launch)
        {
            Surface surface;
            Flight flight;
            CaromBodyDef native = def.ToNative(&surface, &flight);
            Launch found;
            Check(NativeMethods.carom_world_aim_in_time(Handle, &native, target, time, &found, Launch.Bytes));
            GC.KeepAlive(def.Shape);
            launch = found;
            return found.Time.HasValue;
        }
    }
}
