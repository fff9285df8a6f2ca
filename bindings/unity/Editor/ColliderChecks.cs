using UnityEngine;

namespace Carom.Unity.Editor
{
    /// <summary>
    /// Finds in the editor what would go wrong with a collider in play mode. It needs no native library.
    /// </summary>
    internal static partial class ColliderChecks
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
            CheckShape(collider, body, report);
            CheckLosses(collider, report);
#if UNITY_2022_2_OR_NEWER
            report.AddIf((collider.includeLayers | collider.excludeLayers) != 0, collider,
                "its layer overrides are not used. Set Exclude Layers on its body");
#endif
        }
    }
}
