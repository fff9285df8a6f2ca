using System.Collections.Generic;
using UnityEngine;

namespace Carom.Unity
{
    internal sealed partial class ColliderSet
    {
        /// <summary>Sheared boxes and meshes are made exactly, which is not what PhysX does with them.</summary>
        public IEnumerable<string> Warnings()
        {
            foreach ((Collider collider, Role role) in watched)
            {
                if (collider is WheelCollider)
                {
                    yield return $"{Name(collider)} is left out: Carom has no wheels. Use a joint, or a ray.";
                }
                else if (role != Role.Off && (collider is BoxCollider || collider is MeshCollider)
                    && Frame.Of(collider.transform, root).IsSheared)
                {
                    yield return $"{Name(collider)} collides as it is drawn now, which is slower, and is not how PhysX "
                        + $"shapes it: {Frame.ShearAdvice}.";
                }
            }
        }

        private static bool IsLeftOut(Collider collider) => collider is WheelCollider;

        private static bool CanHide(Collider collider) => true;
    }
}
