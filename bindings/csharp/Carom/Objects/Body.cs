#nullable enable

using System;
using Carom.Interop;

namespace Carom
{
    /// <summary>
    /// A body, as a world and a handle. It holds no state, so copies are free and all see the same body. Each member is
    /// a native call: to draw many bodies, read <see cref="World.Transforms"/> instead. Once the body is destroyed, any
    /// use but <see cref="Exists"/> throws a <see cref="CaromException"/>.
    /// </summary>
    public readonly unsafe partial struct Body : IEquatable<Body>
    {
        private readonly World? world;

        internal Body(World world, BodyId id) => (this.world, Id) = (world, id);

        /// <summary>Its handle, as events and hits give it. Handles differ between machines, and keys do not.</summary>
        public BodyId Id { get; }

        /// <summary>The world that it is in.</summary>
        public World World => world ?? throw new InvalidOperationException(
            "This Body has not been set. Get one from World.CreateBody, World.TryFindBody or world[id].");

        /// <summary>Whether it has been made, and neither it nor its world has been destroyed since.</summary>
        public bool Exists
        {
            get
            {
                BodyInfo info;
                return world is { IsDisposed: false } && world.Succeeded(
                    NativeMethods.carom_body_get_info(Owner, Id, &info, BodyInfo.Bytes), ResultCode.InvalidHandle);
            }
        }

        /// <summary>All of it that is not a quantity, in one call.</summary>
        public BodyInfo Info
        {
            get
            {
                BodyInfo info;
                Check(NativeMethods.carom_body_get_info(Owner, Id, &info, BodyInfo.Bytes));
                return info;
            }
        }

        /// <summary>Its name on every machine.</summary>
        public ulong Key => Info.Key;

        /// <summary>
        /// What moves it. One that becomes static stops. One that is no longer dynamic keeps its mass, locks and
        /// projectile flag for when it is again, but loses its stickiness, cosmetic spin and thrower.
        /// </summary>
        public BodyType Type
        {
            get => Info.BodyType;
            set => Check(NativeMethods.carom_body_set_type(Owner, Id, value));
        }

        /// <summary>Your own number. It changes no result.</summary>
        public ulong UserData
        {
            get => Info.UserData;
            set => Check(NativeMethods.carom_body_set_user_data(Owner, Id, value));
        }

        /// <summary>Its named material, or none to use its own <see cref="Surface"/>.</summary>
        public MaterialId Material
        {
            get => Info.Material;
            set => Check(NativeMethods.carom_body_set_material(Owner, Id, value));
        }

        /// <summary>
        /// The events that it asks for. Asking for contacts wakes it, and those that it has then begin.
        /// </summary>
        public Reports Reports
        {
            get => Info.Reports;
            set => Check(NativeMethods.carom_body_set_reports(Owner, Id, value));
        }

        /// <summary>Whether a dynamic body is swept against everything. One that is not is no longer sticky.</summary>
        public bool IsProjectile
        {
            get => (Info.Flags & BodyFlags.Projectile) != 0;
            set => Check(NativeMethods.carom_body_set_projectile(Owner, Id, value ? 1u : 0u));
        }

        /// <summary>
        /// Whether it is in the simulation. While it is not, it meets nothing and does not move, but it keeps its
        /// velocities, and can be read and edited.
        /// </summary>
        public bool IsEnabled
        {
            get => (Info.Status & BodyStatus.Disabled) == 0;
            set => Check(NativeMethods.carom_body_set_enabled(Owner, Id, value ? 1u : 0u));
        }

        /// <summary>Whether it may sleep. One that may not keeps those that rest with it awake.</summary>
        public bool CanSleep
        {
            get => (Info.Flags & BodyFlags.NeverSleep) == 0;
            set => Check(NativeMethods.carom_body_set_can_sleep(Owner, Id, value ? 1u : 0u));
        }

        /// <summary>Whether it is at rest, and left out of the simulation.</summary>
        public bool IsAsleep => (Info.Status & BodyStatus.Asleep) != 0;

        private ulong Owner => World.Handle;

        /// <summary>Its handle.</summary>
        public static implicit operator BodyId(Body body) => body.Id;

        /// <summary>Whether two are the same body.</summary>
        public static bool operator ==(Body a, Body b) => a.Equals(b);

        /// <summary>Whether two are different bodies.</summary>
        public static bool operator !=(Body a, Body b) => !a.Equals(b);

        /// <summary>Removes it. What rested on it wakes, and what had stuck to it flies on.</summary>
        public void Destroy() => Check(NativeMethods.carom_body_destroy(Owner, Id));

        /// <summary>Wakes it, and those that rest with it.</summary>
        public void Wake() => Check(NativeMethods.carom_body_wake(Owner, Id));

        /// <summary>
        /// Stops it and puts it to sleep where it is, even in the air. The next tick wakes it if it touches a dynamic
        /// body that was not put to sleep with it, or anything that moves.
        /// </summary>
        public void PutToSleep() => Check(NativeMethods.carom_body_put_to_sleep(Owner, Id));

        /// <summary>If it has stuck, frees it at its carrier's velocity, and makes it no longer sticky.</summary>
        public void Unstick() => Check(NativeMethods.carom_body_unstick(Owner, Id));

        /// <summary>
        /// Changes what it meets. Two bodies meet when each one's mask has a bit of the other's layers.
        /// </summary>
        public void SetFilter(uint layers, uint mask) =>
            Check(NativeMethods.carom_body_set_filter(Owner, Id, layers, mask));

        /// <summary>Changes the axes on which a dynamic body is held. It stops at once on those.</summary>
        public void SetLocks(Axes linear, Axes angular) =>
            Check(NativeMethods.carom_body_set_locks(Owner, Id, linear, angular));

        /// <summary>Gives it another shape, at the same pose and mass. What had stuck to it comes loose.</summary>
        public void SetShape(Shape shape) => World.Check(
            NativeMethods.carom_body_set_shape(Owner, Id, NativeObject.HandleOf(shape, nameof(shape))), shape);

        /// <summary>Makes a new <see cref="Shape"/> for its geometry, without copying that. Dispose it.</summary>
        public Shape ShareShape()
        {
            CaromShape made;
            Check(NativeMethods.carom_body_share_shape(Owner, Id, &made));
            return new Shape(made);
        }

        /// <inheritdoc/>
        public bool Equals(Body other) => world == other.world && Id == other.Id;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is Body other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => ((ulong)Id).GetHashCode();

        /// <summary>Its handle, in hexadecimal.</summary>
        public override string ToString() => $"Body {(ulong)Id:x}";

        private void Check(ResultCode result) => World.Check(result);
    }
}
