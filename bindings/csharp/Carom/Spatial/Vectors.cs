#nullable enable

using System.Numerics;

namespace Carom
{
    public partial struct Vec3
    {
        /// <summary>Copies the components.</summary>
        public static implicit operator Vec3(Vector3 value) => new(value.X, value.Y, value.Z);

        /// <summary>Copies the components.</summary>
        public static implicit operator Vector3(Vec3 value) => new(value.X, value.Y, value.Z);
    }

    public partial struct Quat
    {
        /// <summary>No rotation.</summary>
        public static Quat Identity => new(0, 0, 0, 1);

        /// <summary>Copies the components.</summary>
        public static implicit operator Quat(Quaternion value) => new(value.X, value.Y, value.Z, value.W);

        /// <summary>Copies the components.</summary>
        public static implicit operator Quaternion(Quat value) => new(value.X, value.Y, value.Z, value.W);
    }

    public partial struct RawVec3
    {
        /// <summary>The nearest floats, for drawing.</summary>
        public static explicit operator Vec3(RawVec3 value) => new((float)value.X, (float)value.Y, (float)value.Z);

        /// <summary>The nearest Q32.32 numbers.</summary>
        public static explicit operator RawVec3(Vec3 value) => new((Q32)value.X, (Q32)value.Y, (Q32)value.Z);
    }

    public partial struct RawQuat
    {
        /// <summary>No rotation.</summary>
        public static RawQuat Identity => new(Q32.Zero, Q32.Zero, Q32.Zero, Q32.One);

        /// <summary>The nearest floats, for drawing.</summary>
        public static explicit operator Quat(RawQuat value) =>
            new((float)value.X, (float)value.Y, (float)value.Z, (float)value.W);

        /// <summary>The nearest Q32.32 numbers.</summary>
        public static explicit operator RawQuat(Quat value) =>
            new((Q32)value.X, (Q32)value.Y, (Q32)value.Z, (Q32)value.W);
    }
}
