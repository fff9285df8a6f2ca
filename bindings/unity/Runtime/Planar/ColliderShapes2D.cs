using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Carom.Unity
{
    using Carom.Planar;

    /// <summary>Makes the shape of one Unity collider, scaled by Unity's rules, and its pose in its body.</summary>
    internal static class ColliderShapes2D
    {
        /// <summary>The caller disposes of the shape.</summary>
        public static (Shape, RigidPose) Make(Collider2D collider, Transform body, Roster2D roster)
        {
            Frame frame = FrameOf(collider.transform, body);
            if (frame.IsFlat || (frame.IsSheared && IsRound(collider)))
            {
                throw new NotSupportedException(frame.IsFlat ? Frame.FlatAdvice : Frame.ShearAdvice);
            }
            using var parts = new ShapeParts2D();
            Double3 Place(Vector2 point) => frame.Point((Double3)point + collider.offset);
            switch (collider)
            {
                case CircleCollider2D circle:
                    parts.AddCircle(Place(default), Math.Abs(circle.radius) * Math.Max(frame.X.Length, frame.Y.Length));
                    break;
                case CapsuleCollider2D capsule:
                    AddCapsule(parts, frame, capsule);
                    break;
                case BoxCollider2D box:
                    AddBox(parts, frame, box);
                    break;
                case EdgeCollider2D edge:
                    parts.AddEdges(edge.points.Select(Place).ToList(), false, edge.edgeRadius);
                    break;
                case PolygonCollider2D polygon when !HasHoles(polygon):
                    foreach (Vector2[] path in PathsOf(polygon))
                    {
                        parts.AddOutline(path.Select(Place).ToList());
                    }
                    break;
                default:
                    GeneratedShapes2D.AddTo(parts, collider, body);
                    break;
            }
            if (Effectors2D.TryFindSolidSide(collider, frame, out Vector2 direction, out float maxAngle))
            {
                parts.MakeOneWay(direction, maxAngle);
            }
            return parts.Join();
        }

        /// <summary>A character's capsule, about its own middle.</summary>
        public static Shape Upright(Transform body, float radius, float height)
        {
            Frame frame = FrameOf(body, body);
            double width = Math.Abs(radius) * frame.X.Length, half = Math.Abs(height) * frame.Y.Length / 2;
            return frame.IsSheared ? throw new NotSupportedException($"It cannot be used: {Frame.ShearAdvice}.")
                : Shape.Capsule((float)width, (float)Math.Max(half - width, 0));
        }

        /// <summary>A collider's frame as its body sees it, laid flat on the plane.</summary>
        public static Frame FrameOf(Transform part, Transform body)
        {
            static Double3 Flat(Double3 v) => new Double3(v.X, v.Y, 0);
            Frame frame = Frame.Of(part, body, hasDepth: false).Turned(Dimension2D.TiltOf(body));
            return new Frame(Flat(frame.X), Flat(frame.Y), new Double3(0, 0, 1), Flat(frame.Origin));
        }

        public static bool IsRound(Collider2D collider) => collider is CircleCollider2D or CapsuleCollider2D;

        /// <summary>Whether only Unity can say what its shapes are, as of a composite or a tilemap.</summary>
        public static bool IsGenerated(Collider2D collider) =>
            !(IsRound(collider) || collider is BoxCollider2D or EdgeCollider2D or PolygonCollider2D);

        /// <summary>What keeps a collider from being a dynamic body's, with the cure; or null.</summary>
        public static string WhyItCannotFall(Collider2D collider) => collider switch
        {
            EdgeCollider2D { edgeRadius: 0 } =>
                "a dynamic body's edges need an area. Give it an Edge Radius, or use a polygon collider",
            CompositeCollider2D { edgeRadius: 0, geometryType: CompositeCollider2D.GeometryType.Outlines } =>
                "a dynamic body's edges need an area. Set its Geometry Type to Polygons",
            _ => null,
        };

        /// <summary>A path within another is a hole in it.</summary>
        public static bool HasHoles(PolygonCollider2D polygon)
        {
            Vector2[][] paths = PathsOf(polygon);
            return paths.Any(inner => paths.Any(outer => inner != outer && inner.All(it => Encloses(outer, it))));
        }

        private static Vector2[][] PathsOf(PolygonCollider2D polygon) =>
            Enumerable.Range(0, polygon.pathCount).Select(polygon.GetPath).Where(path => path.Length > 0).ToArray();

        /// <summary>Whether a ray to the right from a point crosses a path an odd number of times.</summary>
        private static bool Encloses(Vector2[] path, Double3 point)
        {
            bool isInside = false;
            for (int index = 0; index < path.Length; index++)
            {
                (Double3 a, Double3 b) = (path[index], path[(index + 1) % path.Length]);
                isInside ^= a.Y > point.Y != b.Y > point.Y
                    && point.X < a.X + (b.X - a.X) * (point.Y - a.Y) / (b.Y - a.Y);
            }
            return isInside;
        }

        private static void AddCapsule(ShapeParts2D parts, in Frame frame, CapsuleCollider2D capsule)
        {
            (Double3 x, Double3 y) = (frame.X * (capsule.size.x / 2.0), frame.Y * (capsule.size.y / 2.0));
            (Double3 along, Double3 across) = capsule.direction == CapsuleDirection2D.Vertical ? (y, x) : (x, y);
            Double3 middle = frame.Point(capsule.offset);
            Double3 half = along * (along.Length > across.Length ? 1 - across.Length / along.Length : 0);
            parts.AddCapsule(middle + half * -1, middle + half, across.Length);
        }

        private static void AddBox(ShapeParts2D parts, Frame frame, BoxCollider2D box)
        {
            // Unity allows a box with next to no thickness.
            double least = Library.Limits.MinSize;
            (double x, double y) = (Math.Max(Math.Abs(box.size.x) / 2.0 * frame.X.Length, least),
                Math.Max(Math.Abs(box.size.y) / 2.0 * frame.Y.Length, least));
            Double3 middle = frame.Point(box.offset);
            if (!frame.IsSheared && box.edgeRadius < least)
            {
                parts.Add(Shape.Box(new Vec2((float)x, (float)y)),
                    new RigidPose(ShapeParts2D.Round(middle), Dimension2D.Raising(frame.Y.X, frame.Y.Y)));
                return;
            }
            Double3 Corner(double right, double up) =>
                middle + frame.X * (right / frame.X.Length) + frame.Y * (up / frame.Y.Length);
            var corners = new List<Double3> { Corner(-x, -y), Corner(x, -y), Corner(x, y), Corner(-x, y) };
            parts.AddConvex(corners, box.edgeRadius);
        }
    }
}
