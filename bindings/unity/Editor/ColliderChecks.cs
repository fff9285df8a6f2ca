using UnityEngine;

namespace Carom.Unity.Editor
{
    /// <summary>
    /// Finds in the editor what would go wrong with a collider in play mode. It needs no native library.
    /// </summary>
    internal static class ColliderChecks
    {
        public static void Check(CaromObject body, CaromReport report)
        {
            var parts = new ColliderSet(body.transform);
            foreach (Collider collider in parts.Solids)
            {
                if (body is CaromCharacter)
                {
                    report.Add(collider, "a character collides as its capsule alone. For a hit box, add a CaromProxy "
                        + "to the collider's own GameObject, on a layer that the character excludes");
                    continue;
                }
                Check(collider, body, report);
                report.AddIf(collider.gameObject.layer != body.gameObject.layer, collider,
                    $"it is on another layer than its body '{body.name}', and will use the body's");
            }
            parts.Triggers.ForEach(trigger => Check(trigger, body, report));
        }

        private static void Check(Collider collider, CaromObject body, CaromReport report)
        {
            Frame frame = Frame.Of(collider.transform, body.transform);
            report.AddIf(frame.IsFlat, collider, "its scale is zero on an axis. Give it a size, or disable it");
            report.AddIf(!frame.IsFlat && frame.IsSheared && !(collider is TerrainCollider), collider,
                ColliderShapes.ShearAdvice);
            if (collider is MeshCollider shell)
            {
                report.AddIf(!shell.sharedMesh, collider, "it has no mesh. Assign one, or disable it");
                Mesh mesh = shell.sharedMesh;
                if (mesh && !mesh.isReadable && !IsBaked(body, report) && report.ListedMeshes.Add(mesh))
                {
                    report.Add(collider, MeshShapes.UnreadableAdvice(mesh));
                }
            }
            CheckTrees(collider, report);
#if UNITY_2022_2_OR_NEWER
            report.AddIf((collider.includeLayers | collider.excludeLayers) != 0, collider,
                "its layer overrides are not used. Set Exclude Layers on its body");
#endif
        }

        public static void CheckTrees(Collider collider, CaromReport report) =>
            report.AddIf(collider is TerrainCollider land && land.terrainData && land.terrainData.treeInstanceCount > 0,
                collider, "its trees have no colliders in Carom. Place those that matter as GameObjects");

        private static bool IsBaked(CaromObject body, CaromReport report) => body.Type == BodyType.Static
            && (report.HasLevel ??= System.Array.Exists(Edits.OpenRoots().All<CaromWorld>(), world => world.level));
    }
}
