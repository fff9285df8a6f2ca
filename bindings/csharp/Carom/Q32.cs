#nullable enable

using System;
using System.Globalization;
using Carom.Interop;

namespace Carom
{
    /// <summary>
    /// A Q32.32 fixed-point number, for games that keep floats out of their simulation. The types that start with Raw
    /// and the members that end with it use this instead of float, and need the fixed-point library.
    /// </summary>
    public readonly struct Q32 : IEquatable<Q32>, IComparable<Q32>
    {
        private const int FractionBits = 32;
        private const double Scale = 1L << FractionBits;

        private Q32(long bits) => Bits = bits;

        /// <summary>The number 0.</summary>
        public static Q32 Zero => default;

        /// <summary>The number 1.</summary>
        public static Q32 One => FromInt(1);

        /// <summary>Its value times 2^32.</summary>
        public long Bits { get; }

        /// <summary>The nearest float.</summary>
        public static explicit operator float(Q32 value) => (float)(double)value;

        /// <summary>The nearest double.</summary>
        public static explicit operator double(Q32 value) => value.Bits / Scale;

        /// <summary>The nearest Q32.32 number, with ties away from zero.</summary>
        /// <exception cref="OverflowException">It is not finite, or is beyond 2^31 either way.</exception>
        public static explicit operator Q32(double value) =>
            new(checked((long)Math.Round(value * Scale, MidpointRounding.AwayFromZero)));

        /// <summary>The exact negative.</summary>
        public static Q32 operator -(Q32 value) => new(checked(-value.Bits));

        /// <summary>The exact sum. It throws rather than wrap around.</summary>
        public static Q32 operator +(Q32 a, Q32 b) => new(checked(a.Bits + b.Bits));

        /// <summary>The exact difference. It throws rather than wrap around.</summary>
        public static Q32 operator -(Q32 a, Q32 b) => new(checked(a.Bits - b.Bits));

        /// <summary>Whether two are equal.</summary>
        public static bool operator ==(Q32 a, Q32 b) => a.Bits == b.Bits;

        /// <summary>Whether two differ.</summary>
        public static bool operator !=(Q32 a, Q32 b) => a.Bits != b.Bits;

        /// <summary>Whether the first is less.</summary>
        public static bool operator <(Q32 a, Q32 b) => a.Bits < b.Bits;

        /// <summary>Whether the first is greater.</summary>
        public static bool operator >(Q32 a, Q32 b) => a.Bits > b.Bits;

        /// <summary>Whether the first is not greater.</summary>
        public static bool operator <=(Q32 a, Q32 b) => a.Bits <= b.Bits;

        /// <summary>Whether the first is not less.</summary>
        public static bool operator >=(Q32 a, Q32 b) => a.Bits >= b.Bits;

        /// <summary>The number whose value times 2^32 is <paramref name="bits"/>.</summary>
        public static Q32 FromBits(long bits) => new(bits);

        /// <summary>A whole number, exactly.</summary>
        public static Q32 FromInt(int value) => new((long)value << FractionBits);

        /// <summary>A Q16.16 number, exactly. It works with both libraries.</summary>
        public static Q32 FromQ16(int q16)
        {
            Library.Require();
            return new Q32(NativeMethods.carom_q16_to_raw(q16));
        }

        /// <summary>The nearest Q16.16 number, with ties away from zero. It works with both libraries.</summary>
        /// <exception cref="CaromException">It is beyond that format's range of 32,768 either way.</exception>
        public unsafe int ToQ16()
        {
            Library.Require();
            int q16;
            Errors.Check(NativeMethods.carom_q16_from_raw(this, &q16));
            return q16;
        }

        /// <inheritdoc/>
        public int CompareTo(Q32 other) => Bits.CompareTo(other.Bits);

        /// <inheritdoc/>
        public bool Equals(Q32 other) => this == other;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is Q32 other && this == other;

        /// <inheritdoc/>
        public override int GetHashCode() => Bits.GetHashCode();

        /// <summary>Its value, in the invariant culture.</summary>
        public override string ToString() => ((double)this).ToString("R", CultureInfo.InvariantCulture);
    }
}
