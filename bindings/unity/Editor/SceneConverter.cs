using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace Carom.Unity.Editor
{
    /// <summary>
    /// Replaces PhysX's bodies, joints and character controllers with Carom's, as one step of Undo. Colliders stay.
    /// What cannot be replaced stays with PhysX and gets a proxy, and converting again takes it up once it can be.
    /// </summary>
    public static class SceneConverter
    {
        /// <summary>Converts a scene, and adds a world if no open scene has one.</summary>
        public static CaromReport Convert(Scene scene)
        {
            var report = new CaromReport();
            Edits.AsOneStep("Convert to Carom", scene, () =>
            {
                Edits.FindOrAddWorld(scene);
                Convert(scene.GetRootGameObjects(), report);
                KeyAssigner.AssignKeys();
            });
            return report;
        }

        /// <summary>Converts the contents of a prefab. It gets no world and no keys: its instances do.</summary>
        public static CaromReport ConvertPrefab(GameObject root)
        {
            var report = new CaromReport();
            Edits.AsOneStep("Convert to Carom", root.scene, () => Convert(new[] { root }, report));
            return report;
        }

        private static void Convert(GameObject[] roots, CaromReport report)
        {
            HashSet<GameObject> kept = FindKept(roots, report);
            bool IsFree(Component part) => !kept.Contains(part.gameObject);
            GameObject[] scenery = Edits.Loose(roots);
            CharacterController[] walkers = roots.All<CharacterController>().Where(IsFree).ToArray();
            Rigidbody[] bodies = roots.All<Rigidbody>().Where(IsFree).ToArray();
            Joint[] joints = roots.All<Joint>().Where(IsFree).ToArray();
            ConstantForce[] forces = roots.All<ConstantForce>().Where(IsFree).ToArray();
            // In this order, nothing is removed before what depends on it.
            Component[] replaced = joints.Concat<Component>(forces).Concat(bodies).Concat(walkers).ToArray();
            Component[] inPrefabs = replaced.Where(PrefabUtility.IsPartOfPrefabInstance).ToArray();

            foreach (CharacterController walker in walkers)
            {
                BodyConverter.Convert(walker);
            }
            foreach (Rigidbody body in bodies.Where(body => !body.GetComponent<CharacterController>()))
            {
                BodyConverter.Convert(body, report);
            }
            foreach (ConstantForce force in forces)
            {
                BodyConverter.Convert(force, report);
            }
            foreach (Joint joint in joints)
            {
                JointConverter.Convert(joint, report);
            }
            foreach (GameObject part in scenery)
            {
                BodyConverter.ConvertScenery(part);
            }
            foreach (GameObject part in kept.Where(part => !part.GetComponent<CaromObject>()))
            {
                Edits.Add<CaromProxy>(part);
            }
            if (inPrefabs.Length > 0)
            {
                report.Add(inPrefabs[0], $"{inPrefabs.Length} components of prefab instances, such as this, were "
                    + "replaced by overrides. Apply those, or open each prefab and convert it, for its other copies");
            }
            foreach (Component part in replaced)
            {
                Undo.DestroyObjectImmediate(part);
            }

            foreach (CaromObject body in roots.All<CaromObject>())
            {
                ColliderChecks.Check(body, report);
            }
            ScriptChecks.Check(roots.All<MonoBehaviour>().Where(IsFree), report);
            int moving = bodies.Concat<Component>(walkers).Count();
            report.summary = $"Converted {moving} bodies and characters, {joints.Length} joints and {scenery.Length} "
                + $"objects of scenery. {kept.Count} stay with PhysX. Undo takes all of it back.";
        }

        /// <summary>The objects that must stay with PhysX, and all that are jointed to those.</summary>
        private static HashSet<GameObject> FindKept(GameObject[] roots, CaromReport report)
        {
            var kept = new HashSet<GameObject>();
            bool Keep(Component part, string reason)
            {
                bool isNew = part && kept.Add(part.gameObject);
                report.AddIf(isNew, part, $"it stays with PhysX, and Carom sees it through a proxy: {reason}");
                return isNew;
            }

            foreach (ArticulationBody limb in roots.All<ArticulationBody>())
            {
                Keep(limb, "Carom has no articulations. Rebuild it from Rigidbodies and joints, and convert again");
            }
            foreach (WheelCollider wheel in roots.All<WheelCollider>())
            {
                Keep(wheel.Above<Rigidbody>(), "Carom has no wheel colliders");
            }
            foreach (MonoBehaviour script in roots.All<MonoBehaviour>())
            {
                if (ScriptChecks.Requirement(script) is System.Type needed)
                {
                    Keep(script,
                        $"this script requires a {needed.Name}. Make it use Carom's component, and convert again");
                }
            }
            Joint[] joints = roots.All<Joint>();
            var inScope = new HashSet<Rigidbody>(roots.All<Rigidbody>());
            for (bool hasGrown = true; hasGrown;)
            {
                hasGrown = false;
                foreach (Joint joint in joints)
                {
                    Rigidbody other = joint.connectedBody;
                    if (kept.Contains(joint.gameObject) || joint.connectedArticulationBody
                        || (other && (kept.Contains(other.gameObject) || !inScope.Contains(other))))
                    {
                        const string reason = "it is jointed to a body that does";
                        hasGrown |= Keep(joint, reason) | Keep(other && inScope.Contains(other) ? other : null, reason);
                    }
                }
            }
            return kept;
        }
    }
}
