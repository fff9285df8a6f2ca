using UnityEngine;

namespace Carom.Unity.Editor
{
    internal static partial class ColliderChecks
    {
        private static void CheckShape(Collider collider, CaromObject body, CaromReport report)
        {
            Frame frame = Frame.Of(collider.transform, body.transform);
            report.AddIf(frame.IsFlat, collider, Frame.FlatAdvice);
            report.AddIf(!frame.IsFlat && frame.IsSheared && !(collider is TerrainCollider), collider,
                Frame.ShearAdvice);
            if (collider is MeshCollider shell)
            {
                report.AddIf(!shell.sharedMesh, collider, "it has no mesh. Assign one, or disable it");
                Mesh mesh = shell.sharedMesh;
                if (mesh && !mesh.isReadable && !IsBaked(body, report) && report.ListedMeshes.Add(mesh))
                {
                    report.Add(collider, MeshShapes.UnreadableAdvice(mesh));
                }
            }
        }

        /// <summary>Lists what Carom leaves out of a collider that it can use.</summary>
        public static void CheckLosses(Collider collider, CaromReport report) =>
            report.AddIf(collider is TerrainCollider land && land.terrainData && land.terrainData.treeInstanceCount > 0,
                collider, "its trees have no colliders in Carom. Place those that matter as GameObjects");

        private static bool IsBaked(CaromObject body, CaromReport report) => body.Type == BodyType.Static
            && (report.HasLevel ??= System.Array.Exists(Edits.OpenRoots().All<CaromWorld>(), world => world.level));
    }
}
