#nullable enable

using System;
using Carom.Interop;

namespace Carom.Planar
{
    public partial struct Vec2 : IEquatable<Vec2>
    {
        /// <summary>The origin.</summary>
        public static Vec2 Zero => default;

        /// <summary>Whether the components are exactly equal.</summary>
        public static bool operator ==(Vec2 a, Vec2 b) => a.Equals(b);

        /// <summary>Whether any component differs.</summary>
        public static bool operator !=(Vec2 a, Vec2 b) => !a.Equals(b);

        /// <inheritdoc/>
        public readonly bool Equals(Vec2 other) => X.Equals(other.X) && Y.Equals(other.Y);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is Vec2 other && Equals(other);

        /// <inheritdoc/>
        public override readonly int GetHashCode() => X.GetHashCode() * 31 + Y.GetHashCode();

        /// <summary>Its components, in the invariant culture.</summary>
        public override readonly string ToString() => FormattableString.Invariant($"({X}, {Y})");
    }

    public unsafe partial struct Rot2 : IEquatable<Rot2>
    {
        /// <summary>Its angle in radians, from -pi to pi, with the same bits on every platform.</summary>
        public readonly float Angle
        {
            get
            {
                Library.Require();
                float angle;
                Errors.Check(NativeMethods.carom_rotation_get_angle(this, &angle));
                return angle;
            }
        }

        /// <summary>Whether the components are exactly equal.</summary>
        public static bool operator ==(Rot2 a, Rot2 b) => a.Equals(b);

        /// <summary>Whether any component differs.</summary>
        public static bool operator !=(Rot2 a, Rot2 b) => !a.Equals(b);

        /// <summary>
        /// The counter-clockwise rotation by an angle in radians. Unlike the cosine and sine of System.Math, it has the
        /// same bits on every platform.
        /// </summary>
        public static Rot2 FromAngle(float angle)
        {
            Library.Require();
            Rot2 rotation;
            Errors.Check(NativeMethods.carom_rotation_from_angle(angle, &rotation));
            return rotation;
        }

        /// <inheritdoc/>
        public readonly bool Equals(Rot2 other) => Cos.Equals(other.Cos) && Sin.Equals(other.Sin);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is Rot2 other && Equals(other);

        /// <inheritdoc/>
        public override readonly int GetHashCode() => Cos.GetHashCode() * 31 + Sin.GetHashCode();

        /// <summary>Its components, in the invariant culture.</summary>
        public override readonly string ToString() => FormattableString.Invariant($"({Cos}, {Sin})");
    }
}
