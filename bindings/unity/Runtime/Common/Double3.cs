using System;
using UnityEngine;

namespace Carom.Unity
{
    /// <summary>
    /// A vector of doubles. Mono and IL2CPP round float expressions differently, so shapes are worked out in doubles
    /// and rounded once.
    /// </summary>
    internal readonly struct Double3
    {
        public readonly double X, Y, Z;

        public Double3(double x, double y, double z) => (X, Y, Z) = (x, y, z);

        public double Length => Math.Sqrt(Dot(this));

        public static implicit operator Double3(Vector3 v) => new Double3(v.x, v.y, v.z);
        public static implicit operator Double3(Vector2 v) => new Double3(v.x, v.y, 0);
        public static Double3 operator +(Double3 a, Double3 b) => new Double3(a.X + b.X, a.Y + b.Y, a.Z + b.Z);
        public static Double3 operator *(Double3 a, double b) => new Double3(a.X * b, a.Y * b, a.Z * b);

        public double Dot(Double3 b) => X * b.X + Y * b.Y + Z * b.Z;
        public Double3 Cross(Double3 b) => new Double3(Y * b.Z - Z * b.Y, Z * b.X - X * b.Z, X * b.Y - Y * b.X);
        public Vec3 Round() => new Vec3((float)X, (float)Y, (float)Z);
    }
}
