#nullable enable

using System;
using Carom.Interop;

namespace Carom
{
    public sealed unsafe partial class World
    {
        /// <summary>
        /// Finds the first thing that a ray hits. Like every query, it only reads the world, and sees all edits made
        /// since the last step. Of hits at the same distance it gives the one with the lowest key, child, and triangle
        /// or segment.
        /// </summary>
        public bool CastRay(in RayCast ray, out Hit hit, in QueryFilter filter = default)
        {
            RayCast query = ray;
            Hit found;
            fixed (BodyId* exclude = filter.Exclude.Span.Open())
            {
                CaromQueryFilter sees = filter.ToNative(exclude);
                Check(NativeMethods.carom_world_cast_rays(Handle, &query, 1, &sees, &found, Hit.Bytes));
            }

            hit = found;
            return found.IsFound;
        }

        /// <summary>Finds the first hit of each of many rays, in one call.</summary>
        public void CastRays(ReadOnlySpan<RayCast> rays, Span<Hit> hits, in QueryFilter filter = default)
        {
            Errors.RequireRoom(hits.Length, rays.Length, nameof(hits));
            fixed (RayCast* queries = rays.Open())
            fixed (Hit* found = hits)
            fixed (BodyId* exclude = filter.Exclude.Span.Open())
            {
                CaromQueryFilter sees = filter.ToNative(exclude);
                nuint count = (nuint)rays.Length;
                Check(NativeMethods.carom_world_cast_rays(Handle, queries, count, &sees, found, Hit.Bytes));
            }
        }

        /// <summary>Finds whether a ray hits anything.</summary>
        public bool CastRayAny(in RayCast ray, in QueryFilter filter = default)
        {
            RayCast query = ray;
            uint isFound;
            fixed (BodyId* exclude = filter.Exclude.Span.Open())
            {
                CaromQueryFilter sees = filter.ToNative(exclude);
                Check(NativeMethods.carom_world_cast_ray_any(Handle, &query, &sees, &isFound));
            }

            return isFound != 0;
        }

        /// <summary>Fills a list with all that a ray hits, nearest first, and returns those hits.</summary>
        public Readout<Hit> CastRayAll(in RayCast ray, HitList list, in QueryFilter filter = default)
        {
            RayCast query = ray;
            fixed (BodyId* exclude = filter.Exclude.Span.Open())
            {
                CaromQueryFilter sees = filter.ToNative(exclude);
                ulong filled = HandleOf(list, nameof(list));
                Check(NativeMethods.carom_world_cast_ray_all(Handle, &query, &sees, filled));
            }

            return list.Hits;
        }

        /// <summary>Finds the first thing that a moving shape touches.</summary>
        public bool CastShape(in ShapeCast cast, out Hit hit, in QueryFilter filter = default)
        {
            CaromShapeCast query = cast.ToNative();
            Hit found;
            fixed (BodyId* exclude = filter.Exclude.Span.Open())
            {
                CaromQueryFilter sees = filter.ToNative(exclude);
                Check(NativeMethods.carom_world_cast_shapes(Handle, &query, 1, &sees, &found, Hit.Bytes), cast.Shape);
            }

            hit = found;
            return found.IsFound;
        }

        /// <summary>Finds the first hit of each of many moving shapes, in one call.</summary>
        public void CastShapes(ReadOnlySpan<ShapeCast> casts, Span<Hit> hits, in QueryFilter filter = default)
        {
            Errors.RequireRoom(hits.Length, casts.Length, nameof(hits));
            using var natives = new Scratch<CaromShapeCast>(casts.Length);
            for (int index = 0; index < casts.Length; index++)
            {
                natives.Items[index] = casts.Open()[index].ToNative();
            }

            fixed (CaromShapeCast* queries = natives.Items)
            fixed (Hit* found = hits)
            fixed (BodyId* exclude = filter.Exclude.Span.Open())
            {
                CaromQueryFilter sees = filter.ToNative(exclude);
                nuint count = (nuint)casts.Length;
                Check(NativeMethods.carom_world_cast_shapes(Handle, queries, count, &sees, found, Hit.Bytes));
            }

            foreach (ShapeCast cast in casts.Open())
            {
                GC.KeepAlive(cast.Shape);
            }
        }

        /// <summary>Finds whether a moving shape touches anything.</summary>
        public bool CastShapeAny(in ShapeCast cast, in QueryFilter filter = default)
        {
            CaromShapeCast query = cast.ToNative();
            uint isFound;
            fixed (BodyId* exclude = filter.Exclude.Span.Open())
            {
                CaromQueryFilter sees = filter.ToNative(exclude);
                Check(NativeMethods.carom_world_cast_shape_any(Handle, &query, &sees, &isFound), cast.Shape);
            }

            return isFound != 0;
        }

        /// <summary>Fills a list with each part that a moving shape meets, nearest first, and returns those.</summary>
        public Readout<Hit> CastShapeAll(in ShapeCast cast, HitList list, in QueryFilter filter = default)
        {
            CaromShapeCast query = cast.ToNative();
            fixed (BodyId* exclude = filter.Exclude.Span.Open())
            {
                CaromQueryFilter sees = filter.ToNative(exclude);
                ulong filled = HandleOf(list, nameof(list));
                Check(NativeMethods.carom_world_cast_shape_all(Handle, &query, &sees, filled), cast.Shape);
            }

            return list.Hits;
        }

        /// <summary>Finds the part that a probe overlaps most deeply, or else the nearest within its margin.</summary>
        public bool FindClosest(in Probe probe, out Hit hit, in QueryFilter filter = default)
        {
            CaromProbe query = probe.ToNative();
            Hit found;
            fixed (BodyId* exclude = filter.Exclude.Span.Open())
            {
                CaromQueryFilter sees = filter.ToNative(exclude);
                Check(NativeMethods.carom_world_find_closest(Handle, &query, 1, &sees, &found, Hit.Bytes), probe.Shape);
            }

            hit = found;
            return found.IsFound;
        }

        /// <summary>Finds the closest part to each of many probes, in one call.</summary>
        public void FindClosestToEach(ReadOnlySpan<Probe> probes, Span<Hit> hits, in QueryFilter filter = default)
        {
            Errors.RequireRoom(hits.Length, probes.Length, nameof(hits));
            using var natives = new Scratch<CaromProbe>(probes.Length);
            for (int index = 0; index < probes.Length; index++)
            {
                natives.Items[index] = probes.Open()[index].ToNative();
            }

            fixed (CaromProbe* queries = natives.Items)
            fixed (Hit* found = hits)
            fixed (BodyId* exclude = filter.Exclude.Span.Open())
            {
                CaromQueryFilter sees = filter.ToNative(exclude);
                nuint count = (nuint)probes.Length;
                Check(NativeMethods.carom_world_find_closest(Handle, queries, count, &sees, found, Hit.Bytes));
            }

            foreach (Probe probe in probes.Open())
            {
                GC.KeepAlive(probe.Shape);
            }
        }

        /// <summary>Finds whether anything overlaps a probe, or is within its margin.</summary>
        public bool OverlapAny(in Probe probe, in QueryFilter filter = default)
        {
            CaromProbe query = probe.ToNative();
            uint isFound;
            fixed (BodyId* exclude = filter.Exclude.Span.Open())
            {
                CaromQueryFilter sees = filter.ToNative(exclude);
                Check(NativeMethods.carom_world_overlap_any(Handle, &query, &sees, &isFound), probe.Shape);
            }

            return isFound != 0;
        }

        /// <summary>Fills a list with each part within a probe's margin, deepest first, and returns those.</summary>
        public Readout<Hit> OverlapAll(in Probe probe, HitList list, in QueryFilter filter = default)
        {
            CaromProbe query = probe.ToNative();
            fixed (BodyId* exclude = filter.Exclude.Span.Open())
            {
                CaromQueryFilter sees = filter.ToNative(exclude);
                ulong filled = HandleOf(list, nameof(list));
                Check(NativeMethods.carom_world_overlap_all(Handle, &query, &sees, filled), probe.Shape);
            }

            return list.Hits;
        }
    }
}
