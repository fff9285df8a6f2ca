using System;
using UnityEngine;

namespace Carom.Unity
{
    /// <summary>A collider's axes and origin as its body sees them, with all the scales between.</summary>
    internal readonly struct Frame
    {
        /// <summary>The cosine between two axes beyond which they are not square: about 0.06 degrees off.</summary>
        private const double ShearTolerance = 1e-3;

        public const string ShearAdvice = "its transform is sheared, because it is rotated under a parent whose scale "
            + "is uneven. Give that parent the same scale on every axis, or move the collider out of it";

        public const string FlatAdvice = "its scale is zero on an axis. Give it a size, or disable it";

        public readonly Double3 X, Y, Z, Origin;

        public Frame(Double3 x, Double3 y, Double3 z, Double3 origin) => (X, Y, Z, Origin) = (x, y, z, origin);

        public bool IsMirrored => X.Cross(Y).Dot(Z) < 0;
        public bool IsFlat => !(Math.Abs(X.Cross(Y).Dot(Z)) > 0);
        public bool IsSheared => !(AreSquare(X, Y) && AreSquare(Y, Z) && AreSquare(Z, X));

        /// <summary>A mirror goes in X, so that what is left is a rotation.</summary>
        public Double3 Scale => new Double3(IsMirrored ? -X.Length : X.Length, Y.Length, Z.Length);

        /// <summary>Only local values are used where they suffice, so a shape does not depend on its pose.</summary>
        public static Frame Of(Transform part, Transform body, bool hasDepth = true) =>
            part == body ? OfBody(body, hasDepth) : Of(part.parent, body, hasDepth).Then(Local(part));

        public Frame Turned(Quaternion rotation) => Make(default, rotation, Vector3.one).Then(this);

        public Double3 Point(Double3 local) => Origin + Direction(local);

        public RigidPose PoseAt(Double3 center)
        {
            Double3 scale = Scale;
            return new RigidPose(Point(center).Round(),
                Rotation(X * (1 / scale.X), Y * (1 / scale.Y), Z * (1 / scale.Z)));
        }

        private static Frame OfBody(Transform body, bool hasDepth)
        {
            double inherited = 1;
            for (Transform above = body.parent; above; above = above.parent)
            {
                Vector3 scale = above.localScale;
                if (scale.x <= 0 || scale.x != scale.y || (hasDepth && scale.x != scale.z))
                {
                    Frame seen = InWorld(body).Turned(Quaternion.Inverse(body.rotation));
                    return new Frame(seen.X, seen.Y, seen.Z, default);
                }
                inherited *= scale.x;
            }
            return Make(default, Quaternion.identity, (Double3)body.localScale * inherited);
        }

        private static Frame InWorld(Transform part) =>
            part.parent ? InWorld(part.parent).Then(Local(part)) : Local(part);

        private static Frame Local(Transform part) => Make(part.localPosition, part.localRotation, part.localScale);

        private static Frame Make(Double3 origin, Quaternion rotation, Double3 scale)
        {
            var axis = new Double3(rotation.x, rotation.y, rotation.z);
            double w = rotation.w, factor = 2 / (axis.Dot(axis) + w * w);
            Double3 Turn(double x, double y, double z)
            {
                var v = new Double3(x, y, z);
                return v + axis.Cross(axis.Cross(v) + v * w) * factor;
            }
            return new Frame(Turn(scale.X, 0, 0), Turn(0, scale.Y, 0), Turn(0, 0, scale.Z), origin);
        }

        /// <summary>Each row is the quaternion times four of one component. The largest loses the least.</summary>
        private static Quat Rotation(Double3 x, Double3 y, Double3 z)
        {
            (Double3 axis, double w) =
                x.X + y.Y + z.Z > 0 ? (new Double3(y.Z - z.Y, z.X - x.Z, x.Y - y.X), 1 + x.X + y.Y + z.Z)
                : x.X >= y.Y && x.X >= z.Z ? (new Double3(1 + x.X - y.Y - z.Z, x.Y + y.X, x.Z + z.X), y.Z - z.Y)
                : y.Y >= z.Z ? (new Double3(x.Y + y.X, 1 - x.X + y.Y - z.Z, y.Z + z.Y), z.X - x.Z)
                : (new Double3(x.Z + z.X, y.Z + z.Y, 1 - x.X - y.Y + z.Z), x.Y - y.X);
            double size = Math.Sqrt(axis.Dot(axis) + w * w);
            return new Quat((float)(axis.X / size), (float)(axis.Y / size), (float)(axis.Z / size), (float)(w / size));
        }

        public static bool AreSquare(Double3 a, Double3 b) =>
            Math.Abs(a.Dot(b)) <= ShearTolerance * a.Length * b.Length;

        private Double3 Direction(Double3 local) => X * local.X + Y * local.Y + Z * local.Z;

        private Frame Then(in Frame child) =>
            new Frame(Direction(child.X), Direction(child.Y), Direction(child.Z), Point(child.Origin));
    }
}
