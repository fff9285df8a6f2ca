using System;
using System.Collections.Generic;
using UnityEngine;

namespace Carom.Unity
{
    using Carom.Planar;

    /// <summary>Collects the shapes of one collider, in its body's frame. It owns them until they are joined.</summary>
    internal sealed class ShapeParts2D : IDisposable
    {
        private readonly List<CompoundChild> parts = new List<CompoundChild>();

        public void Add(Shape shape, RigidPose pose) => parts.Add(new CompoundChild(shape, pose));

        public void Add(Shape shape) => Add(shape, RigidPose.Identity);

        public void AddCircle(Double3 center, double radius) =>
            Add(Shape.Circle((float)radius), new RigidPose(Round(center)));

        /// <summary>All that is within a radius of the line between two points.</summary>
        public void AddCapsule(Double3 from, Double3 to, double radius)
        {
            (Double3 middle, Double3 half) = ((from + to) * 0.5, (to + from * -1) * 0.5);
            if (half.Length < Library.Limits.MinSize)
            {
                AddCircle(middle, radius);
                return;
            }
            Add(Shape.Capsule((float)radius, (float)half.Length),
                new RigidPose(Round(middle), Dimension2D.Raising(half.X, half.Y)));
        }

        /// <summary>Unity's edges stop bodies from both sides. With a radius, they are capsules.</summary>
        public void AddEdges(List<Double3> points, bool isClosed, double radius)
        {
            isClosed |= points.Count > 3 && AreOne(points[0], points[points.Count - 1]);
            points = Distinct(points, isClosed);
            if (radius < Library.Limits.MinSize)
            {
                Add(Shape.Chain(Round(points), closed: isClosed, twoSided: true));
                return;
            }
            for (int index = isClosed ? 0 : 1; index < points.Count; index++)
            {
                AddCapsule(points[(index + points.Count - 1) % points.Count], points[index], radius);
            }
        }

        public void AddConvex(List<Double3> corners, double radius)
        {
            Add(Shape.Polygon(Round(corners)));
            if (radius >= Library.Limits.MinSize)
            {
                AddEdges(corners, true, radius);
            }
        }

        public void AddOutline(List<Double3> corners) => Add(Shape.Outline(Round(Distinct(corners, true))));

        /// <summary>Makes each part solid from one side only, which is given in the body's frame.</summary>
        public void MakeOneWay(Vector2 direction, float maxAngle)
        {
            for (int index = 0; index < parts.Count; index++)
            {
                CompoundChild part = parts[index];
                Vec2 local = Dimension2D.TurnBack(part.Pose.Rotation, direction).ToCarom();
                parts[index] = new CompoundChild(
                    part.Shape.WithOneWay(new OneWay(local) { MaxAngle = maxAngle }), part.Pose);
                part.Shape.Dispose();
            }
        }

        /// <summary>The caller disposes of the shape.</summary>
        public (Shape, RigidPose) Join()
        {
            if (parts.Count != 1)
            {
                return parts.Count > 0 ? (Shape.Compound(parts.ToArray()), RigidPose.Identity)
                    : throw new NotSupportedException("it has no area or length. Give it a size, or disable it");
            }
            CompoundChild only = parts[0];
            parts.Clear();
            return (only.Shape, only.Pose);
        }

        public void Dispose() => parts.ForEach(part => part.Shape.Dispose());

        public static Vec2 Round(Double3 point) => Dimension2D.Round(point).ToCarom();

        private static Vec2[] Round(List<Double3> points) => points.ConvertAll(Round).ToArray();

        private static bool AreOne(Double3 a, Double3 b) => (a + b * -1).Length < Library.Limits.MinSize;

        /// <summary>Unity lets a path repeat a point.</summary>
        private static List<Double3> Distinct(List<Double3> points, bool isClosed)
        {
            var kept = new List<Double3>();
            foreach (Double3 point in points)
            {
                if (kept.Count == 0 || !AreOne(point, kept[kept.Count - 1]))
                {
                    kept.Add(point);
                }
            }
            if (isClosed && kept.Count > 1 && AreOne(kept[0], kept[kept.Count - 1]))
            {
                kept.RemoveAt(kept.Count - 1);
            }
            return kept;
        }
    }
}
