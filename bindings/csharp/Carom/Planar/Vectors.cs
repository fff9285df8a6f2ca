#nullable enable

using System.Numerics;

namespace Carom.Planar
{
    public partial struct Vec2
    {
        /// <summary>Copies the components.</summary>
        public static implicit operator Vec2(Vector2 value) => new(value.X, value.Y);

        /// <summary>Copies the components.</summary>
        public static implicit operator Vector2(Vec2 value) => new(value.X, value.Y);
    }

    public partial struct Rot2
    {
        /// <summary>No rotation.</summary>
        public static Rot2 Identity => new(1, 0);
    }

    public partial struct RawVec2
    {
        /// <summary>The nearest floats, for drawing.</summary>
        public static explicit operator Vec2(RawVec2 value) => new((float)value.X, (float)value.Y);

        /// <summary>The nearest Q32.32 numbers.</summary>
        public static explicit operator RawVec2(Vec2 value) => new((Q32)value.X, (Q32)value.Y);
    }

    public partial struct RawRot2
    {
        /// <summary>No rotation.</summary>
        public static RawRot2 Identity => new(Q32.One, Q32.Zero);

        /// <summary>The nearest floats, for drawing.</summary>
        public static explicit operator Rot2(RawRot2 value) => new((float)value.Cos, (float)value.Sin);

        /// <summary>The nearest Q32.32 numbers.</summary>
        public static explicit operator RawRot2(Rot2 value) => new((Q32)value.Cos, (Q32)value.Sin);
    }
}
