using System;
using System.Collections.Generic;
using UnityEngine;

namespace Carom.Unity
{
    /// <summary>What a query found.</summary>
    public readonly struct CaromHit
    {
        /// <summary>The library's hit, with the key, the triangle and the material.</summary>
        public readonly Hit source;

        /// <summary>The body. It is null for a baked level's.</summary>
        public readonly CaromObject body;

        internal CaromHit(in Hit source, CaromObject body) => (this.source, this.body) = (source, body);

        /// <summary>The body's collider, or null.</summary>
        public Collider collider => body ? body.ColliderOf(source.Key, source.Child) : null;

        /// <summary>On the body's surface.</summary>
        public Vector3 point => source.Point.ToUnity();

        /// <summary>The unit direction from that surface towards the query.</summary>
        public Vector3 normal => source.Normal.ToUnity();

        /// <summary>How far a cast went. For an overlap it is the gap, which is negative.</summary>
        public float distance => source.Distance;
    }

    public sealed partial class CaromWorld
    {
        private const float Far = Mathf.Infinity;
        private const int Usual = Physics.DefaultRaycastLayers;
        private const QueryTriggerInteraction Global = QueryTriggerInteraction.UseGlobal;

        /// <summary>Finds the first thing that a ray hits.</summary>
        public bool Raycast(Vector3 origin, Vector3 direction, out CaromHit hit,
            float maxDistance = Far, int layerMask = Usual, QueryTriggerInteraction triggers = Global)
        {
            var ray = new RayCast(origin.ToCarom(), direction.ToCarom(), Reach(maxDistance));
            return Wrap(native.CastRay(ray, out Hit found, Filter(layerMask, triggers)), found, out hit);
        }

        /// <summary>Fills a list with all that a ray hits, nearest first, and gives their number.</summary>
        public int RaycastAll(Vector3 origin, Vector3 direction, List<CaromHit> hits,
            float maxDistance = Far, int layerMask = Usual, QueryTriggerInteraction triggers = Global)
        {
            var ray = new RayCast(origin.ToCarom(), direction.ToCarom(), Reach(maxDistance));
            return Fill(native.CastRayAll(ray, Roster.Hits, Filter(layerMask, triggers)), hits);
        }

        /// <summary>Finds the first thing that a moving ball touches.</summary>
        public bool SphereCast(Vector3 origin, float radius, Vector3 direction, out CaromHit hit,
            float maxDistance = Far, int layerMask = Usual, QueryTriggerInteraction triggers = Global)
        {
            using Shape ball = Shape.Sphere(radius);
            var cast = new ShapeCast(ball, new RigidPose(origin.ToCarom()), direction.ToCarom(), Reach(maxDistance));
            return Wrap(native.CastShape(cast, out Hit found, Filter(layerMask, triggers)), found, out hit);
        }

        /// <summary>Fills a list with each part that is within a ball, nearest first, and gives their number.</summary>
        public int OverlapSphere(Vector3 position, float radius, List<CaromHit> hits,
            int layerMask = ~0, QueryTriggerInteraction triggers = Global)
        {
            Probe ball = Probe.Point(position.ToCarom(), radius);
            return Fill(native.OverlapAll(ball, Roster.Hits, Filter(layerMask, triggers)), hits);
        }

        private static float Reach(float distance) => Math.Min(distance, 4 * Library.Limits.MaxPosition);

        private static QueryFilter Filter(int layerMask, QueryTriggerInteraction triggers)
        {
            bool seesTriggers =
                triggers == Global ? Physics.queriesHitTriggers : triggers == QueryTriggerInteraction.Collide;
            QueryFlags solids = QueryFlags.Static | QueryFlags.Kinematic | QueryFlags.Dynamic;
            QueryFlags flags = seesTriggers ? solids | QueryFlags.Sensors : solids;
            return new QueryFilter { Mask = unchecked((uint)layerMask), Flags = flags };
        }

        private bool Wrap(bool isFound, in Hit found, out CaromHit hit)
        {
            hit = isFound ? new CaromHit(found, Roster.Find(found.Key)) : default;
            return isFound;
        }

        private int Fill(Readout<Hit> found, List<CaromHit> hits)
        {
            hits.Clear();
            foreach (Hit hit in found)
            {
                hits.Add(new CaromHit(hit, Roster.Find(hit.Key)));
            }
            return hits.Count;
        }
    }
}
