#nullable enable

using System;

namespace Carom
{
    public partial struct RigidPose : IEquatable<RigidPose>
    {
        /// <summary>Makes one that is not turned.</summary>
        public RigidPose(Vec3 position)
            : this(position, Quat.Identity)
        {
        }

        /// <summary>At the origin, and not turned.</summary>
        public static RigidPose Identity => new(Vec3.Zero);

        /// <summary>Whether the components are exactly equal.</summary>
        public static bool operator ==(RigidPose a, RigidPose b) => a.Equals(b);

        /// <summary>Whether any component differs.</summary>
        public static bool operator !=(RigidPose a, RigidPose b) => !a.Equals(b);

        /// <inheritdoc/>
        public readonly bool Equals(RigidPose other) => Position == other.Position && Rotation == other.Rotation;

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is RigidPose other && Equals(other);

        /// <inheritdoc/>
        public override readonly int GetHashCode() => Position.GetHashCode() * 31 + Rotation.GetHashCode();

        /// <summary>Its position and rotation.</summary>
        public override readonly string ToString() => $"{Position} {Rotation}";
    }
}
