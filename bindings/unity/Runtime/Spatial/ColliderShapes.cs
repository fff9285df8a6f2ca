using System;
using System.Collections.Generic;
using UnityEngine;

namespace Carom.Unity
{
    /// <summary>Makes the shape of one Unity collider, scaled by Unity's rules, and its pose in its body.</summary>
    internal static class ColliderShapes
    {
        /// <summary>The caller disposes of the shape.</summary>
        public static (Shape, RigidPose) Make(Collider collider, Transform body, Roster roster)
        {
            Frame frame = Frame.Of(collider.transform, body);
            CaromCollider settings = collider.TryGetComponent(out CaromCollider found) ? found : null;
            if (frame.IsFlat)
            {
                throw new NotSupportedException(Frame.FlatAdvice);
            }
            switch (collider)
            {
                case BoxCollider box:
                    return Box(box, frame);
                case MeshCollider mesh:
                    return roster.Meshes.Make(mesh, frame, settings && settings.oneSided);
                case TerrainCollider terrain:
                    return Terrain(terrain, body);
                case SphereCollider _ when frame.IsSheared:
                case CapsuleCollider _ when frame.IsSheared:
                case CharacterController _ when frame.IsSheared:
                    throw new NotSupportedException(Frame.ShearAdvice);
                case SphereCollider sphere:
                    double stretch = Math.Max(frame.X.Length, Math.Max(frame.Y.Length, frame.Z.Length));
                    var place = new RigidPose(frame.Point(sphere.center).Round());
                    return (Shape.Sphere((float)(Math.Abs(sphere.radius) * stretch)), place);
                case CapsuleCollider capsule:
                    bool isFlat = settings && settings.flatEnds;
                    return Capsule(frame, capsule.center, capsule.radius, capsule.height, capsule.direction, isFlat);
                case CharacterController walker:
                    return Capsule(frame, walker.center, walker.radius, walker.height, 1, false);
                default:
                    throw new NotSupportedException(
                        "Carom has no such shape. Use a box, sphere, capsule, mesh or terrain collider");
            }
        }

        /// <summary>A character's capsule, about its own middle.</summary>
        public static Shape Upright(Transform body, float radius, float height)
        {
            Frame frame = Frame.Of(body, body);
            return frame.IsSheared ? throw new NotSupportedException($"It cannot be used: {Frame.ShearAdvice}.")
                : Capsule(frame, default, radius, height, 1, false).Item1;
        }

        private static (Shape, RigidPose) Capsule(
            in Frame frame, Vector3 center, float radius, float height, int direction, bool hasFlatEnds)
        {
            (Double3 along, Double3 a, Double3 b) = direction == 0 ? (frame.X, frame.Y, frame.Z)
                : direction == 1 ? (frame.Y, frame.X, frame.Z) : (frame.Z, frame.X, frame.Y);
            double width = Math.Abs(radius) * Math.Max(a.Length, b.Length), half = Math.Abs(height) * along.Length / 2;
            RigidPose pose = direction == 1 ? frame.PoseAt(center)
                : new Frame(along.Cross(a), along, a, frame.Point(center)).PoseAt(default);
            Shape shape = hasFlatEnds ? Shape.Cylinder((float)width, (float)half)
                : Shape.Capsule((float)width, (float)Math.Max(half - width, 0));
            return (shape, pose);
        }

        private static (Shape, RigidPose) Box(BoxCollider box, in Frame frame)
        {
            Double3 half = (Double3)box.size * 0.5;
            if (!frame.IsSheared)
            {
                // Unity allows a box with no thickness, as a sprite or a quad gets.
                double least = Library.Limits.MinSize;
                double Extent(double size, Double3 axis) => Math.Max(Math.Abs(size) * axis.Length, least);
                var extents = new Double3(Extent(half.X, frame.X), Extent(half.Y, frame.Y), Extent(half.Z, frame.Z));
                return (Shape.Box(extents.Round()), frame.PoseAt(box.center));
            }
            var corners = new Vec3[8];
            for (int index = 0; index < corners.Length; index++)
            {
                double Side(int bit) => (index & bit) == 0 ? -1 : 1;
                var corner = new Double3(half.X * Side(1), half.Y * Side(2), half.Z * Side(4));
                corners[index] = frame.Point(corner + box.center).Round();
            }
            return (Shape.Hull(corners), RigidPose.Identity);
        }

        /// <summary>A terrain starts at its transform's position, and is neither turned nor scaled by it.</summary>
        private static (Shape, RigidPose) Terrain(TerrainCollider collider, Transform body)
        {
            TerrainData data = collider.terrainData;
            if (!data)
            {
                throw new NotSupportedException("it has no terrain data. Assign some, or disable it");
            }
            (int side, Vector3 size) = (data.heightmapResolution, data.size);
            var heights = new float[side * side];
            Buffer.BlockCopy(data.GetHeights(0, 0, side, side), 0, heights, 0, heights.Length * sizeof(float));
            for (int index = 0; index < heights.Length; index++)
            {
                heights[index] *= size.y;
            }
            var holes = new List<int>();
            bool[,] isSolid = data.GetHoles(0, 0, data.holesResolution, data.holesResolution);
            for (int cell = 0, cells = side - 1; cell < (isSolid?.Length ?? 0); cell++)
            {
                if (!isSolid[cell / cells, cell % cells])
                {
                    holes.Add(cell);
                }
            }
            Quaternion back = Quaternion.Inverse(body.rotation);
            Vector3 middle = collider.transform.position - body.position + new Vector3(size.x / 2, 0, size.z / 2);
            Shape shape =
                Shape.HeightField(heights, side, size.x / (side - 1), size.z / (side - 1), holes: holes.ToArray());
            return (shape, Conversions.Pose(back * middle, back));
        }
    }
}
