using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace Carom.Unity.Editor
{
    /// <summary>
    /// Replaces PhysX's bodies and joints with Carom's, as one step of Undo. Colliders stay.
    /// What cannot be replaced stays with PhysX and gets a proxy, and converting again takes it up once it can be.
    /// </summary>
    public static partial class SceneConverter
    {
        private const string Jointed = "it is jointed to a body that does";

        /// <summary>Converts a scene, and adds a world if no open scene has one.</summary>
        public static CaromReport Convert(Scene scene)
        {
            var report = new CaromReport();
            Edits.AsOneStep("Convert to Carom", scene, () =>
            {
                Owners.FindOrAddWorld(scene);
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
            GameObject[] scenery = Owners.Loose(roots);
            Component[] bodies = BodyConverter.Find(roots).Where(IsFree).ToArray();
            Joint[] joints = roots.All<Joint>().Where(IsFree).ToArray();
            ConstantForce[] forces = roots.All<ConstantForce>().Where(IsFree).ToArray();
            Component[] dependants = joints.Concat<Component>(forces).ToArray();
            Component[] inPrefabs = dependants.Concat(bodies).Where(PrefabUtility.IsPartOfPrefabInstance).ToArray();

            foreach (Component body in bodies)
            {
                BodyConverter.Convert(body, report);
            }
            foreach (ConstantForce force in forces)
            {
                BodyConverter.ConvertForce(force, report);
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
            foreach (Component part in dependants)
            {
                Undo.DestroyObjectImmediate(part);
            }
            foreach (Component body in bodies)
            {
                BodyConverter.Remove(body, report);
            }

            foreach (CaromObject body in roots.All<CaromObject>())
            {
                ColliderChecks.Check(body, report);
            }
            ScriptChecks.Check(roots.All<MonoBehaviour>().Where(IsFree), report);
            report.summary = $"Converted {bodies.Length} {BodyKinds}, {joints.Length} joints and {scenery.Length} "
                + $"objects of scenery. {kept.Count} stay with PhysX. Undo takes all of it back.";
            NoteOtherDimension(roots, report);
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

            foreach ((Component part, string reason) in Unsupported(roots))
            {
                Keep(part, reason);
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
                    if (kept.Contains(joint.gameObject)
                        || (other && (kept.Contains(other.gameObject) || !inScope.Contains(other))))
                    {
                        hasGrown |= Keep(joint, Jointed);
                        hasGrown |= Keep(other && inScope.Contains(other) ? other : null, Jointed);
                    }
                }
            }
            return kept;
        }
    }
}
