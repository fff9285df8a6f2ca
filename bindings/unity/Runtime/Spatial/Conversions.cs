using UnityEngine;

namespace Carom.Unity
{
    /// <summary>
    /// Converts between Unity's types and Carom's. Every number passes unchanged: no axis is flipped.
    /// </summary>
    public static class Conversions
    {
        /// <summary>The same vector, for Carom.</summary>
        public static Vec3 ToCarom(this Vector3 v) => new Vec3(v.x, v.y, v.z);

        /// <summary>The same rotation, for Carom.</summary>
        public static Quat ToCarom(this Quaternion q) => new Quat(q.x, q.y, q.z, q.w);

        /// <summary>The same vector, for Unity.</summary>
        public static Vector3 ToUnity(this Vec3 v) => new Vector3(v.X, v.Y, v.Z);

        /// <summary>The same rotation, for Unity.</summary>
        public static Quaternion ToUnity(this Quat q) => new Quaternion(q.X, q.Y, q.Z, q.W);

        internal static RigidPose Pose(Vector3 position, Quaternion rotation) =>
            new RigidPose(position.ToCarom(), rotation.ToCarom());
    }
}
