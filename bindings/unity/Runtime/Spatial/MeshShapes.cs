using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Carom.Unity
{
    /// <summary>Prepares each mesh once, however many colliders use it.</summary>
    internal sealed class MeshShapes : IDisposable
    {
        private readonly Dictionary<(Mesh Mesh, bool IsConvex, bool IsOneSided), Shape> prepared =
            new Dictionary<(Mesh, bool, bool), Shape>();

        /// <summary>The count at which to look for meshes that have been destroyed.</summary>
        private int nextSweep;

        public static string UnreadableAdvice(Mesh mesh) =>
            $"its mesh '{mesh.name}' cannot be read at run time. Tick Read/Write in the mesh's import settings or, if "
            + "the collider never moves, choose Tools > Carom > Bake Level";

        public (Shape, RigidPose) Make(MeshCollider collider, Frame frame, bool isOneSided)
        {
            Mesh mesh = collider.sharedMesh;
            if (!mesh)
            {
                throw new NotSupportedException("it has no mesh. Assign one, or disable it");
            }
            if (frame.IsSheared)
            {
                Shape sheared = Prepare(collider, vertex => frame.Point(vertex).Round(), frame.IsMirrored, isOneSided);
                return (sheared, RigidPose.Identity);
            }
            if (!prepared.TryGetValue((mesh, collider.convex, isOneSided), out Shape shape))
            {
                if (prepared.Count >= nextSweep)
                {
                    Forget(other => !other);
                    nextSweep = 2 * prepared.Count;
                }
                shape = Prepare(collider, Conversions.ToCarom, false, isOneSided);
                prepared.Add((mesh, collider.convex, isOneSided), shape);
            }
            return (shape.Scaled(frame.Scale.Round()), frame.PoseAt(default));
        }

        /// <summary>Drops meshes that may have changed. Bodies keep the shapes that they have.</summary>
        public void Forget(Func<Mesh, bool> isStale)
        {
            foreach (var entry in prepared.Where(entry => isStale(entry.Key.Mesh)).ToArray())
            {
                entry.Value.Dispose();
                prepared.Remove(entry.Key);
            }
        }

        public void Dispose() => Forget(_ => true);

        private static Shape Prepare(MeshCollider collider, Converter<Vector3, Vec3> place, bool flip, bool isOneSided)
        {
            // Outside the game loop, the editor can read any mesh.
            Mesh mesh = collider.sharedMesh;
            if (Application.isPlaying && !mesh.isReadable)
            {
                throw new NotSupportedException(UnreadableAdvice(mesh));
            }
            Vec3[] vertices = Array.ConvertAll(mesh.vertices, place);
            if (collider.convex)
            {
                return Shape.Hull(vertices);
            }
            // Clockwise on left-handed axes is the same numbers as counter-clockwise on right-handed ones.
            int[] indices = mesh.triangles;
            if (flip)
            {
                Array.Reverse(indices);
            }
            return Shape.Mesh(vertices, indices, oneSided: isOneSided);
        }
    }
}
