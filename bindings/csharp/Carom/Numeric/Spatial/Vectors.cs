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
}
