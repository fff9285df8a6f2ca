using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Carom.Unity.Editor
{
    public static partial class SceneConverter2D
    {
        private const string BodyKinds = "bodies";

        private static IEnumerable<(Component, string)> Unsupported(GameObject[] roots) =>
            roots.All<Joint2D>().Where(joint => !JointConverter2D.CanConvert(joint)).Select(joint => ((Component)joint,
                "Carom has no component for this joint. Remove it, or make it from a script with "
                + "CaromWorld2D.native.CreateJoint, and convert again"));

        private static void NoteOtherDimension(GameObject[] roots, CaromReport report)
        {
            if (Owners.Loose(roots).Length > 0 || BodyConverter.Find(roots).Length > 0)
            {
                report.summary += " Its 3D physics is as it was: Tools > Carom converts that.";
            }
        }
    }
}
