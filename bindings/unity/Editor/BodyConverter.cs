using UnityEditor;
using UnityEngine;

namespace Carom.Unity.Editor
{
    /// <summary>Adds Carom's counterpart of one PhysX component.</summary>
    internal static partial class BodyConverter
    {
        public static void ConvertForce(ConstantForce from, CaromReport report)
        {
            if (!from.GetComponent<CaromBody>())
            {
                report.Add(from, "it is dropped, since only a CaromBody feels forces");
                return;
            }
            Edits.Add<CaromConstantForce>(from.gameObject, to =>
            {
                (to.force, to.torque, to.enabled) = (from.force, from.torque, from.enabled);
                to.relativeForce = from.relativeForce;
                CopyRelativeTorque(from, to);
            });
        }

        public static void ConvertScenery(GameObject part) => Edits.Add<CaromBody>(part, to =>
        {
            to.LiveType = Edits.IsAnimated(part) ? BodyType.Kinematic : BodyType.Static;
            to.watchTransform = !part.isStatic;
        });

        /// <summary>Takes away the proxy that an earlier conversion left.</summary>
        private static bool MakeRoom(Component from, CaromReport report)
        {
            if (from.TryGetComponent(out CaromProxy proxy))
            {
                Undo.DestroyObjectImmediate(proxy);
            }
            bool isTaken = from.TryGetComponent(out CaromObject _);
            report?.AddIf(isTaken, from, "it was not read, since a Carom component is already beside it");
            return !isTaken;
        }

        private static void CopyMotion(Rigidbody from, CaromBody to, CaromReport report)
        {
            (to.mass, to.constraints, to.interpolation) = (from.mass, from.constraints, from.interpolation);
            to.collisionDetectionMode = from.collisionDetectionMode;
#if UNITY_6000_0_OR_NEWER
            (to.linearDamping, to.angularDamping) = (from.linearDamping, from.angularDamping);
#else
            (to.linearDamping, to.angularDamping) = (from.drag, from.angularDrag);
#endif
#if UNITY_2022_2_OR_NEWER
            to.excludeLayers = from.excludeLayers;
            report.AddIf(from.includeLayers != 0, from, "Include Layers is dropped. Use the layer collision matrix");
#endif
        }

        static partial void CopyRelativeTorque(ConstantForce from, CaromConstantForce to);
    }
}
