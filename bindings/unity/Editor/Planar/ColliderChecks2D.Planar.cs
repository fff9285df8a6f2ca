using UnityEngine;

namespace Carom.Unity.Editor
{
    internal static partial class ColliderChecks2D
    {
        /// <summary>Lists what Carom leaves out of a collider that it can use.</summary>
        public static void CheckLosses(Collider2D collider, CaromReport report)
        {
            PhysicsMaterial2D material = Materials2D.AssetOf(collider);
            report.AddIf(material && material.bounciness > 1, collider, "its bounciness is cut to 1");
            // A script cannot read the project's default material, but a collider gives its values.
            bool hasDefault = !material && !(collider.TryGetComponent(out CaromCollider2D it) && it.material)
                && (collider.friction != Materials2D.UnityFriction || collider.bounciness != 0);
            report.AddIf(hasDefault && collider.isActiveAndEnabled, collider,
                "the project's Default Material is not used. Assign it to the collider or its body");
        }

        private static void CheckShape(Collider2D collider, CaromObject2D body, CaromReport report)
        {
            Frame frame = ColliderShapes2D.FrameOf(collider.transform, body.transform);
            report.AddIf(frame.IsFlat, collider, Frame.FlatAdvice);
            report.AddIf(!frame.IsFlat && frame.IsSheared && ColliderShapes2D.IsRound(collider), collider,
                Frame.ShearAdvice);
            if (body.Type == BodyType.Dynamic && !collider.isTrigger
                && ColliderShapes2D.WhyItCannotFall(collider) is string advice)
            {
                report.Add(collider, advice);
            }
            if (Effectors2D.Loss(collider) is string loss)
            {
                report.Add(collider, loss);
            }
        }
    }
}
