using System.Collections.Generic;
using UnityEngine;

namespace Carom.Unity
{
    internal sealed partial class ColliderSet2D
    {
        public IEnumerable<string> Warnings()
        {
            foreach ((Collider2D collider, Role role) in watched)
            {
                if (role != Role.Off && Effectors2D.Loss(collider) is string loss)
                {
                    yield return $"{Name(collider)} is not as in Box2D: {loss}.";
                }
            }
        }

        /// <summary>One that a composite has merged, or that has no shapes yet, as an empty tilemap.</summary>
        private static bool IsLeftOut(Collider2D collider)
        {
#if UNITY_2023_1_OR_NEWER
            bool isMerged = collider.compositeOperation != Collider2D.CompositeOperation.None;
#else
            bool isMerged = collider.usedByComposite;
#endif
            return (isMerged && collider.composite)
                || (ColliderShapes2D.IsGenerated(collider) && collider.shapeCount == 0);
        }

        /// <summary>Unity drops the shapes of a disabled collider, and these are read from them.</summary>
        private static bool CanHide(Collider2D collider) => !ColliderShapes2D.IsGenerated(collider)
            && !(collider is PolygonCollider2D polygon && ColliderShapes2D.HasHoles(polygon));
    }
}
