#nullable enable

using System;

namespace Carom
{
    public partial struct Vec3 : IEquatable<Vec3>
    {
        /// <summary>The origin.</summary>
        public static Vec3 Zero => default;

        /// <summary>Whether the components are exactly equal.</summary>
        public static bool operator ==(Vec3 a, Vec3 b) => a.Equals(b);

        /// <summary>Whether any component differs.</summary>
        public static bool operator !=(Vec3 a, Vec3 b) => !a.Equals(b);

        /// <inheritdoc/>
        public readonly bool Equals(Vec3 other) => X.Equals(other.X) && Y.Equals(other.Y) && Z.Equals(other.Z);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is Vec3 other && Equals(other);

        /// <inheritdoc/>
        public override readonly int GetHashCode() => (X.GetHashCode() * 31 + Y.GetHashCode()) * 31 + Z.GetHashCode();

        /// <summary>Its components, in the invariant culture.</summary>
        public override readonly string ToString() => FormattableString.Invariant($"({X}, {Y}, {Z})");
    }

    public partial struct Quat : IEquatable<Quat>
    {
        /// <summary>Whether the components are exactly equal.</summary>
        public static bool operator ==(Quat a, Quat b) => a.Equals(b);

        /// <summary>Whether any component differs.</summary>
        public static bool operator !=(Quat a, Quat b) => !a.Equals(b);

        /// <inheritdoc/>
        public readonly bool Equals(Quat other) =>
            X.Equals(other.X) && Y.Equals(other.Y) && Z.Equals(other.Z) && W.Equals(other.W);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is Quat other && Equals(other);

        /// <inheritdoc/>
        public override readonly int GetHashCode() => new Vec3(X, Y, Z).GetHashCode() * 31 + W.GetHashCode();

        /// <summary>Its components, in the invariant culture.</summary>
        public override readonly string ToString() => FormattableString.Invariant($"({X}, {Y}, {Z}, {W})");
    }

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
