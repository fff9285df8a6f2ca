using System;
using UnityEngine;

namespace Carom.Unity
{
    /// <summary>What the code that both dimensions share needs to know of vectors and transforms.</summary>
    internal static class Dimension
    {
        /// <summary>The level directions.</summary>
        public static Vector3[] Sides => new[] { Vector3.right, -Vector3.right, Vector3.forward, -Vector3.forward };

        public static Vec3 SpinToCarom(Vector3 spin) => spin.ToCarom();
        public static Vector3 SpinToUnity(Vec3 spin) => spin.ToUnity();
        public static Vec3 TorqueToCarom(Vector3 torque) => torque.ToCarom();
        public static Vector3 Round(Double3 vector) => vector.Round().ToUnity();

        public static Vector3 Turn(Quat rotation, Vector3 local) => rotation.ToUnity() * local;
        public static Vector3 TurnBack(Quat rotation, Vector3 world) => Quaternion.Inverse(rotation.ToUnity()) * world;
        public static Vector3 Swirl(Vector3 spin, Vector3 arm) => Vector3.Cross(spin, arm);

        public static Quat Between(Quat from, Quat to, float fraction) =>
            Quaternion.SlerpUnclamped(from.ToUnity(), to.ToUnity(), fraction).ToCarom();

        public static Quat Ahead(Quat rotation, Vector3 spin, float seconds)
        {
            float angle = spin.magnitude * seconds * Mathf.Rad2Deg;
            return angle > 0.001f ? (Quaternion.AngleAxis(angle, spin) * rotation.ToUnity()).ToCarom() : rotation;
        }

        public static RigidPose PoseOf(Transform place) => Conversions.Pose(place.position, place.rotation);

        /// <summary>What a transform's position must become, for it to be at a point of the world.</summary>
        public static Vector3 PositionFor(Transform place, Vector3 point) => point;

        /// <summary>What a transform's rotation must become, for it to have a body's.</summary>
        public static Quaternion RotationFor(Transform place, Quat rotation) => rotation.ToUnity();

        /// <summary>When this changes, a body's shape must be made again.</summary>
        public static Vector3 ScaleOf(Transform body) => body.localScale;

        /// <summary>What a scale does to the radius of an upright capsule.</summary>
        public static float LevelStretch(Vector3 scale) => Math.Max(Math.Abs(scale.x), Math.Abs(scale.z));

        public static bool IsDynamic(Rigidbody body) => !body.isKinematic;
        public static bool IsStatic(Rigidbody body) => false;
    }
}
