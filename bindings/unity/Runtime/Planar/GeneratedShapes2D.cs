using System;
using System.Collections.Generic;
using UnityEngine;

namespace Carom.Unity
{
    using Carom.Planar;

    /// <summary>
    /// Reads the paths and convex parts that Unity has made of a composite, a tilemap, a custom collider or a polygon
    /// with holes. They are already scaled, and in the frame of the collider's Rigidbody2D, or else of the world.
    /// </summary>
    internal static class GeneratedShapes2D
    {
        public static void AddTo(ShapeParts2D parts, Collider2D collider, Transform body)
        {
            Physics2D.SyncTransforms();
            var group = new PhysicsShapeGroup2D();
            if (collider.GetShapes(group) == 0)
            {
                throw new NotSupportedException("Unity has made no shapes of it, as it does not in a prefab. Put it "
                    + "in a scene, or replace its holes with paths that lie side by side");
            }
            Converter<Vector2, Double3> place = Placing(collider, body, group.localToWorldMatrix);
            var vertices = new List<Vector2>();
            for (int index = 0; index < group.shapeCount; index++)
            {
                group.GetShapeVertices(index, vertices);
                (PhysicsShape2D shape, List<Double3> points) = (group.GetShape(index), vertices.ConvertAll(place));
                switch (shape.shapeType)
                {
                    case PhysicsShapeType2D.Circle:
                    case PhysicsShapeType2D.Capsule:
                        parts.AddCapsule(points[0], points[points.Count - 1], shape.radius);
                        break;
                    case PhysicsShapeType2D.Edges:
                        parts.AddEdges(points, collider is CompositeCollider2D, shape.radius);
                        break;
                    default:
                        AddUnlessSliver(parts, collider, points, shape.radius);
                        break;
                }
            }
        }

        /// <summary>Where the frames are the same, the shape does not depend on the body's pose.</summary>
        private static Converter<Vector2, Double3> Placing(Collider2D collider, Transform body, Matrix4x4 toWorld)
        {
            Rigidbody2D owner = collider.attachedRigidbody;
            if (owner && owner.transform == body && Dimension2D.TiltOf(body).Equals(Quaternion.identity))
            {
                return point => point;
            }
            RigidPose pose = Dimension2D.PoseOf(body);
            return point =>
                Dimension2D.TurnBack(pose.Rotation, (Vector2)toWorld.MultiplyPoint3x4(point) - pose.Position.ToUnity());
        }

        private static void AddUnlessSliver(ShapeParts2D parts, Collider2D collider, List<Double3> points, float radius)
        {
            try
            {
                parts.AddConvex(points, radius);
            }
            catch (CaromException error)
            {
                Lobby2D.WarnOnce("sliver " + collider.Path(), collider, $"a part of the {collider.GetType().Name} on "
                    + $"'{collider.Path()}' is left out: {error.Message}. Move its points further apart.");
            }
        }
    }
}
