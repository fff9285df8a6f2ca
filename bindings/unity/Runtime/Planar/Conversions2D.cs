using System;
using UnityEngine;

namespace Carom.Unity
{
    using Carom.Planar;

    /// <summary>Converts between Unity's 2D types and Carom's. A rotation is in degrees, counter-clockwise.</summary>
    public static class Conversions2D
    {
        /// <summary>The same vector, for Carom.</summary>
        public static Vec2 ToCarom(this Vector2 v) => new Vec2(v.x, v.y);

        /// <summary>The same vector, for Unity.</summary>
        public static Vector2 ToUnity(this Vec2 v) => new Vector2(v.X, v.Y);

        /// <summary>The rotation of an angle in degrees. It has the same bits on every machine.</summary>
        public static Rot2 Rotation(float degrees) =>
            degrees == 0 ? Rot2.Identity : Rot2.FromAngle((float)(Math.IEEERemainder(degrees, 360) * (Math.PI / 180)));

        /// <summary>Its angle in degrees, from -180 to 180.</summary>
        public static float ToUnity(this Rot2 r) => (float)(Math.Atan2(r.Sin, r.Cos) * (180 / Math.PI));

        internal static Rot2 ToCarom(this float degrees) => Rotation(degrees);

        internal static RigidPose Pose(Vector2 position, float degrees) =>
            new RigidPose(position.ToCarom(), Rotation(degrees));
    }
}
