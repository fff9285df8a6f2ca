using System.Collections.Generic;
using UnityEngine;

namespace Carom.Unity
{
    public sealed partial class CaromWorld
    {
        /// <summary>Fills a list with each part that overlaps a box, deepest first, and gives their number.</summary>
        public int OverlapBox(Vector3 center, Vector3 halfExtents, Quaternion orientation, List<CaromHit> hits,
            int layerMask = ~0, QueryTriggerInteraction triggers = Global)
        {
            using Shape box = Shape.Box(halfExtents.ToCarom());
            var probe = new Probe(box, Conversions.Pose(center, orientation));
            return Fill(native.OverlapAll(probe, Roster.Hits, Filter(layerMask, triggers)), hits);
        }

        partial void CheckHandedness(BakedLevel baked)
        {
            if (baked.Info.Handedness != Handedness.Left)
            {
                Debug.LogWarning($"Carom: the level '{m_Level.name}' is right-handed, so it is a mirror image of "
                    + "the same mesh as Unity imports it. Bake it in Unity, or with --handedness left.", this);
            }
        }
    }
}
