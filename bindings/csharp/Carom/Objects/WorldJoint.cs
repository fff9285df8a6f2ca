#nullable enable

using System;
using Carom.Interop;

namespace Carom
{
    /// <summary>
    /// A joint, as a world and a handle. It holds no state, so copies are free. Once the joint breaks, or it or one of
    /// its bodies is destroyed, any use but <see cref="Exists"/> throws a <see cref="CaromException"/>.
    /// </summary>
    public readonly unsafe partial struct WorldJoint : IEquatable<WorldJoint>
    {
        private readonly World? world;

        internal WorldJoint(World world, JointId id) => (this.world, Id) = (world, id);

        /// <summary>Its handle, as events give it. Handles differ between machines, and keys do not.</summary>
        public JointId Id { get; }

        /// <summary>The world that it is in.</summary>
        public World World => world ?? throw new InvalidOperationException(
            "This WorldJoint has not been set. Get one from World.CreateJoint, World.TryFindJoint or world[id].");

        /// <summary>Whether it has been made, and has not broken or been destroyed since.</summary>
        public bool Exists
        {
            get
            {
                JointKind kind;
                return world is { IsDisposed: false }
                    && world.Succeeded(NativeMethods.carom_joint_get_kind(Owner, Id, &kind), ResultCode.InvalidHandle);
            }
        }

        private ulong Owner => World.Handle;

        /// <summary>Its handle.</summary>
        public static implicit operator JointId(WorldJoint joint) => joint.Id;

        /// <summary>Whether two are the same joint.</summary>
        public static bool operator ==(WorldJoint a, WorldJoint b) => a.Equals(b);

        /// <summary>Whether two are different joints.</summary>
        public static bool operator !=(WorldJoint a, WorldJoint b) => !a.Equals(b);

        /// <summary>Removes it. Its bodies wake.</summary>
        public void Destroy() => Check(NativeMethods.carom_joint_destroy(Owner, Id));

        /// <inheritdoc/>
        public bool Equals(WorldJoint other) => world == other.world && Id == other.Id;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is WorldJoint other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => ((ulong)Id).GetHashCode();

        /// <summary>Its handle, in hexadecimal.</summary>
        public override string ToString() => $"WorldJoint {(ulong)Id:x}";

        private void Check(ResultCode result) => World.Check(result);
    }
}
