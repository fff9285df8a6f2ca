using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Carom.Unity.Editor
{
    public static partial class SceneConverter
    {
        private const string BodyKinds = "bodies and characters";

        private static IEnumerable<(Component, string)> Unsupported(GameObject[] roots)
        {
            foreach (ArticulationBody limb in roots.All<ArticulationBody>())
            {
                yield return (limb,
                    "Carom has no articulations. Rebuild it from Rigidbodies and joints, and convert again");
            }
            foreach (WheelCollider wheel in roots.All<WheelCollider>())
            {
                yield return (wheel.Above<Rigidbody>(), "Carom has no wheel colliders");
            }
            foreach (Joint joint in roots.All<Joint>().Where(joint => joint.connectedArticulationBody))
            {
                yield return (joint, Jointed);
            }
        }

        private static void NoteOtherDimension(GameObject[] roots, CaromReport report)
        {
            if (Owners2D.Loose(roots).Length > 0 || BodyConverter2D.Find(roots).Length > 0)
            {
                report.summary += " Its 2D physics is as it was: Tools > Carom 2D converts that.";
            }
        }
    }
}
