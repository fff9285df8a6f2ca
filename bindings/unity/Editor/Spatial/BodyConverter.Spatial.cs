using System;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace Carom.Unity.Editor
{
    internal static partial class BodyConverter
    {
        /// <summary>Whether a component moves the colliders below it.</summary>
        public static bool IsBody(Component part) =>
            part is Rigidbody || part is ArticulationBody || part is CharacterController;

        public static bool IsReplaced(Type type) => type == typeof(Rigidbody) || type == typeof(CharacterController);

        /// <summary>The components that give way to a body or a character.</summary>
        public static Component[] Find(GameObject[] roots) =>
            roots.All<Rigidbody>().Concat<Component>(roots.All<CharacterController>()).ToArray();

        public static void Convert(Component from, CaromReport report)
        {
            if (from is CharacterController walker)
            {
                Convert(walker);
            }
            else if (!from.GetComponent<CharacterController>() && MakeRoom(from, report))
            {
                Convert((Rigidbody)from, report);
            }
        }

        public static void Remove(Component from, CaromReport report) => Undo.DestroyObjectImmediate(from);

        private static void Convert(Rigidbody from, CaromReport report)
        {
            Edits.Add<CaromBody>(from.gameObject, to =>
            {
                (to.useGravity, to.isKinematic) = (from.useGravity, from.isKinematic);
                CopyMotion(from, to, report);
#if UNITY_2022_2_OR_NEWER
                if (!from.automaticCenterOfMass)
                {
                    to.centerOfMass = from.centerOfMass;
                }
                report.AddIf(!from.automaticInertiaTensor, from,
                    "its inertia tensor is dropped. Set CaromBody.native.MassOverride from a script");
#endif
            });
            RigidbodyConstraints turns = from.constraints & RigidbodyConstraints.FreezeRotation;
            report.AddIf(turns != 0 && turns != RigidbodyConstraints.FreezeRotation && !KeepsItsFrozenAxes(from, turns),
                from,
                "its frozen rotations are now about the world's axes, and not its own. Check them");
        }

        private static void Convert(CharacterController from)
        {
            if (MakeRoom(from, null))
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

        static partial void CopyRelativeTorque(ConstantForce from, CaromConstantForce to) =>
            to.relativeTorque = from.relativeTorque;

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
