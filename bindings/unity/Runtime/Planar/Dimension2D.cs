using System;
using UnityEngine;

namespace Carom.Unity
{
    using Carom.Planar;

    /// <summary>
    /// What the code that both dimensions share needs to know of vectors and transforms. A transform's depth is left
    /// as it is. So is its tilt out of the plane, such as the half turn about Y that makes a sprite face left.
    /// </summary>
    internal static class Dimension2D
    {
        /// <summary>A tilt this near to none, or to a half turn, is that with rounding: about 0.01 degrees.</summary>
        private const float TiltTolerance = 1e-4f;

        /// <summary>The level directions.</summary>
        public static Vector2[] Sides => new[] { Vector2.right, -Vector2.right };

        public static float SpinToCarom(float degrees) => (float)(degrees * (Math.PI / 180));
        public static float SpinToUnity(float radians) => (float)(radians * (180 / Math.PI));
        public static float TorqueToCarom(float torque) => torque;
        public static Vector2 Round(Double3 vector) => new Vector2((float)vector.X, (float)vector.Y);

        public static Vector2 Turn(Rot2 rotation, Vector2 local) => Turn(rotation.Cos, rotation.Sin, local);
        public static Vector2 TurnBack(Rot2 rotation, Vector2 world) => Turn(rotation.Cos, -rotation.Sin, world);
        public static Vector2 Swirl(float spin, Vector2 arm) => Turn(0, SpinToCarom(spin), arm);

        public static Rot2 Between(Rot2 from, Rot2 to, float fraction)
        {
            Vector2 change = TurnBack(from, new Vector2(to.Cos, to.Sin));
            return Turned(from, Math.Atan2(change.y, change.x) * fraction);
        }

        public static Rot2 Ahead(Rot2 rotation, float spin, float seconds) =>
            Turned(rotation, SpinToCarom(spin) * seconds);

        /// <summary>The rotation that takes the Y axis to a direction, of any length.</summary>
        public static Rot2 Raising(double x, double y)
        {
            // Adding 0 clears a negative zero, which would change a hash.
            double length = Math.Sqrt(x * x + y * y);
            return length > 0 ? new Rot2((float)(y / length + 0), (float)(0 - x / length)) : Rot2.Identity;
        }

        /// <summary>Its angle is that of its Y axis, which a half turn about that leaves alone.</summary>
        public static RigidPose PoseOf(Transform place) =>
            new RigidPose(((Vector2)place.position).ToCarom(), InPlane(place.rotation));

        /// <summary>What a transform's position must become, for it to be at a point of the world.</summary>
        public static Vector3 PositionFor(Transform place, Vector2 point) =>
            new Vector3(point.x, point.y, place.position.z);

        /// <summary>What a transform's rotation must become, for it to have a body's.</summary>
        public static Quaternion RotationFor(Transform place, Rot2 rotation) => AboutZ(rotation) * TiltOf(place);

        /// <summary>What is left of a transform's rotation, once its body's is taken out.</summary>
        public static Quaternion TiltOf(Transform place)
        {
            Quaternion whole = place.rotation;
            if (whole.x == 0 && whole.y == 0)
            {
                return Quaternion.identity;
            }
            Quaternion tilt = Quaternion.Inverse(AboutZ(InPlane(whole))) * whole;
            return Math.Abs(tilt.x) + Math.Abs(tilt.y) < TiltTolerance ? Quaternion.identity
                : Math.Abs(tilt.z) + Math.Abs(tilt.w) < TiltTolerance ? new Quaternion(0, 1, 0, 0) : tilt;
        }

        /// <summary>When this changes, a body's shape must be made again. Facing away is a mirror.</summary>
        public static Vector2 ScaleOf(Transform body)
        {
            (Vector3 scale, Quaternion q) = (body.localScale, body.rotation);
            return new Vector2(q.x * q.x + q.y * q.y > 0.5f ? -scale.x : scale.x, scale.y);
        }

        /// <summary>What a scale does to the radius of an upright capsule.</summary>
        public static float LevelStretch(Vector2 scale) => Math.Abs(scale.x);

        public static bool IsDynamic(Rigidbody2D body) => body.bodyType == RigidbodyType2D.Dynamic;
        public static bool IsStatic(Rigidbody2D body) => body.bodyType == RigidbodyType2D.Static;

        private static Vector2 Turn(double cos, double sin, Vector2 v) =>
            new Vector2((float)(cos * v.x - sin * v.y), (float)(sin * v.x + cos * v.y));

        /// <summary>Only for drawing: the platform's sine is not the same everywhere.</summary>
        private static Rot2 Turned(Rot2 rotation, double radians)
        {
            Vector2 turned = Turn(Math.Cos(radians), Math.Sin(radians), new Vector2(rotation.Cos, rotation.Sin));
            return new Rot2(turned.x, turned.y);
        }

        private static Rot2 InPlane(Quaternion rotation)
        {
            (double x, double y, double z, double w) = (rotation.x, rotation.y, rotation.z, rotation.w);
            return Raising(2 * (x * y - w * z), w * w - x * x + y * y - z * z);
        }

        /// <summary>Both pairs are multiples of the half angle's cosine and sine. The larger is used.</summary>
        private static Quaternion AboutZ(Rot2 r)
        {
            (double w, double z) = r.Cos >= 0 ? (1.0 + r.Cos, (double)r.Sin) : (r.Sin, 1.0 - r.Cos);
            double length = Math.Sqrt(w * w + z * z);
            return new Quaternion(0, 0, (float)(z / length), (float)(w / length));
        }
    }
}
