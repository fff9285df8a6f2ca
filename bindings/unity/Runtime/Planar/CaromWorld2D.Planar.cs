using System.Collections.Generic;
using UnityEngine;

namespace Carom.Unity
{
    using Carom.Planar;

    public sealed partial class CaromWorld2D
    {
        [SerializeField, Range(0.001f, 10000), Tooltip("Unity's units in a metre: 100 if a unit is a pixel.")]
        private float m_LengthScale = 1;

        /// <summary>Unity's units in a metre, which tolerances follow. Set it before the world starts.</summary>
        public float lengthScale
        {
            get => m_LengthScale;
            set => m_LengthScale = BeforeStart(value, nameof(lengthScale));
        }

        /// <summary>Fills a list with each part that has a point in it, and gives their number.</summary>
        public int OverlapPoint(Vector2 point, List<CaromHit2D> hits,
            int layerMask = ~0, QueryTriggerInteraction triggers = Global) =>
            OverlapCircle(point, 0, hits, layerMask, triggers);

        /// <summary>Fills a list with each part that overlaps a box, deepest first, and gives their number.</summary>
        public int OverlapBox(Vector2 point, Vector2 size, float angle, List<CaromHit2D> hits,
            int layerMask = ~0, QueryTriggerInteraction triggers = Global)
        {
            using Shape box = Shape.Box((size / 2).ToCarom());
            var probe = new Probe(box, Conversions2D.Pose(point, angle));
            return Fill(native.OverlapAll(probe, Roster2D.Hits, Filter(layerMask, triggers)), hits);
        }

        partial void SetUnits(ref WorldDef def) => def.LengthScale = m_LengthScale;
    }
}
