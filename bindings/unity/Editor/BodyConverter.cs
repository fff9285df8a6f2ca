using UnityEditor;
using UnityEngine;

namespace Carom.Unity.Editor
{
    /// <summary>Adds Carom's counterpart of one PhysX component.</summary>
    internal static class BodyConverter
    {
        public static void Convert(Rigidbody from, CaromReport report)
        {
            if (!MakeRoom(from))
            {
                report.Add(from, "it was removed without being read, since a Carom component is already beside it");
                return;
            }
            Edits.Add<CaromBody>(from.gameObject, to =>
            {
                (to.mass, to.useGravity, to.isKinematic) = (from.mass, from.useGravity, from.isKinematic);
                (to.constraints, to.interpolation) = (from.constraints, from.interpolation);
                to.collisionDetectionMode = from.collisionDetectionMode;
#if UNITY_6000_0_OR_NEWER
                (to.linearDamping, to.angularDamping) = (from.linearDamping, from.angularDamping);
#else
                (to.linearDamping, to.angularDamping) = (from.drag, from.angularDrag);
#endif
#if UNITY_2022_2_OR_NEWER
                to.excludeLayers = from.excludeLayers;
                if (!from.automaticCenterOfMass)
                {
                    to.centerOfMass = from.centerOfMass;
                }
                report.AddIf(from.includeLayers != 0, from,
                    "Include Layers is dropped. Use the layer collision matrix");
                report.AddIf(!from.automaticInertiaTensor, from,
                    "its inertia tensor is dropped. Set CaromBody.native.MassOverride from a script");
#endif
            });
            RigidbodyConstraints turns = from.constraints & RigidbodyConstraints.FreezeRotation;
            report.AddIf(turns != 0 && turns != RigidbodyConstraints.FreezeRotation && !KeepsItsFrozenAxes(from, turns),
                from,
                "its frozen rotations are now about the world's axes, and not its own. Check them");
        }

        public static void Convert(CharacterController from)
        {
            if (MakeRoom(from))
            {
                Edits.Add<CaromCharacter>(from.gameObject, to =>
                {
                    (to.center, to.radius, to.height, to.enabled) =
                        (from.center, from.radius, from.height, from.enabled);
                    (to.slopeLimit, to.stepOffset) = (Mathf.Clamp(from.slopeLimit, 0, 85), from.stepOffset);
                    to.skinWidth = Mathf.Clamp(from.skinWidth, 0.001f, 1);
                });
            }
        }

        public static void Convert(ConstantForce from, CaromReport report)
        {
            if (!from.GetComponent<CaromBody>())
            {
                report.Add(from, "it is dropped, since only a CaromBody feels forces");
                return;
            }
            Edits.Add<CaromConstantForce>(from.gameObject, to =>
            {
                (to.force, to.torque, to.enabled) = (from.force, from.torque, from.enabled);
                (to.relativeForce, to.relativeTorque) = (from.relativeForce, from.relativeTorque);
            });
        }

        public static void ConvertScenery(GameObject part) => Edits.Add<CaromBody>(part, to =>
        {
            to.bodyType = Edits.IsAnimated(part) ? BodyType.Kinematic : BodyType.Static;
            to.watchTransform = !part.isStatic;
        });

        /// <summary>Takes away the proxy that an earlier conversion left.</summary>
        private static bool MakeRoom(Component from)
        {
            if (from.TryGetComponent(out CaromProxy proxy))
            {
                Undo.DestroyObjectImmediate(proxy);
            }
            return !from.TryGetComponent(out CaromObject _);
        }

        private static bool KeepsItsFrozenAxes(Rigidbody body, RigidbodyConstraints turns)
        {
            bool IsFree(RigidbodyConstraints axis) => (turns & axis) == 0;
            var free = new Vector3(
                IsFree(RigidbodyConstraints.FreezeRotationX) ? 1 : 0,
                IsFree(RigidbodyConstraints.FreezeRotationY) ? 1 : 0,
                IsFree(RigidbodyConstraints.FreezeRotationZ) ? 1 : 0);
            // With one axis free it stays upright about that. With two, its own axes leave the world's as it turns.
            return free.sqrMagnitude == 1 && Vector3.Cross(free, body.transform.rotation * free).magnitude < 0.001f;
        }
    }
}
