using System;

namespace Carom.Tests
{
    /// <summary>Each query is made of a ball at a height of 3, on layer 2, over the ground.</summary>
    internal static class QueryTests
    {
        private static readonly Vec3 Above = new(0, 10, 0);

        public static void RaysFindWhatTheirFilterSees()
        {
            (World world, Body ball) = Scene();
            var ray = new RayCast(Above, Make.Down, 20);
            Check.That(world.CastRay(ray, out Hit hit) && hit.Body == ball);
            Check.Near(hit.Normal, new Vec3(0, 1, 0));
            Check.Near(hit.Distance, 6.5);
            QueryFilter[] pastTheBall =
            {
                new() { Mask = 1 },
                new() { Flags = QueryFlags.Static },
                new() { Exclude = new[] { ball.Id } },
            };
            foreach (QueryFilter filter in pastTheBall)
            {
                Check.That(world.CastRay(ray, out hit, filter) && hit.Key == 1 && hit.Distance == 10);
            }

            Check.That(world.CastRayAny(ray) && !world.CastRayAny(ray, new QueryFilter { Mask = 0 }));
            Check.Equal(world.CastRayAll(ray, new HitList()).ToArray()[1].Key, 1UL);
            var hits = new Hit[2];
            world.CastRays(new[] { new RayCast(Above, Make.Down, 1), ray }, hits);
            Check.That(!hits[0].IsFound && hits[1].Body == ball);
            Check.Throws<ArgumentException>(() => world.CastRays(new[] { ray, ray, ray }, hits), "room for 2");
            world.CastRays(default, default);
        }

        public static void AMovingShapeStopsAtItsSkin()
        {
            (World world, Body ball) = Scene();
            var cast = new ShapeCast(Shape.Sphere(1), new RigidPose(Above), Make.Down, 20) { Skin = 0.25f };
            Check.That(world.CastShape(cast, out Hit hit) && hit.Body == ball);
            Check.Near(hit.Distance, 5.25, 1e-3);
            Check.That(world.CastShapeAny(cast) && world.CastShapeAll(cast, new HitList()).Count == 2);
            var hits = new Hit[2];
            world.CastShapes(new[] { cast, cast }, hits, new QueryFilter { Mask = 1 });
            Check.Near(hits[1].Distance, 8.75, 1e-3);
            Check.Throws<ArgumentNullException>(() => world.CastShapeAny(default), "Shape");
        }

        public static void ProbesMeasureGaps()
        {
            (World world, Body ball) = Scene();
            var between = new Vec3(0, 1, 0);
            Check.That(world.FindClosest(Probe.Point(between, 5), out Hit hit) && hit.Key == 1);
            Check.That(ball.FindClosest(Probe.Point(between, 5), out hit));
            Check.Near(hit.Distance, 1.5);
            Check.That(!world.OverlapAny(Probe.Point(between)) && world.OverlapAny(Probe.Box(between, new(1, 2, 1))));
            Check.Equal(world.OverlapAll(new Probe(Shape.Sphere(2), new RigidPose(between)), new HitList()).Count, 2);
            var hits = new Hit[2];
            world.FindClosestToEach(new[] { Probe.Point(Above), Probe.Point(Above, 7) }, hits);
            Check.That(!hits[0].IsFound && hits[1].Body == ball);
        }

        public static void APreviewHasTheBitsOfTheLiveThrow()
        {
            (World world, _) = Scene();
            BodyDef grenade = Make.Ball(5.5f, new Vec3(8, 0, 0));
            (grenade.Surface, grenade.Fuse) = (new Surface(0.5f, 0.4f), 1.5f);
            var preview = new Preview();
            PreviewSummary summary = preview.Run(world, grenade);
            Check.That(summary is { End: PreviewEnd.Fuse, ImpactCount: 1, UncertainFrom: null });
            Check.Near(preview.GetEventTimes().ToArray()[0], 1);
            Check.Near(preview.GetEvents().ToArray()[0].Point, new Vec3(8, 0, 0), 1e-3);

            Body live = world.CreateBody(grenade);
            foreach (RigidPose pose in preview.GetPath())
            {
                Check.Equal(live.Pose, pose);
                world.Step();
            }

            Check.Equal(world.Tick, (ulong)summary.PoseCount);
        }

        public static void AimedThrowsReachTheirTarget()
        {
            World world = Make.World();
            var target = new Vec3(5, 0, 0);
            BodyDef def = Make.Ball(0);

            // The range is v^2 sin 2a / g, so the angles are 15 and 75 degrees.
            Check.That(world.TryAimAtSpeed(def, target, 10, out Launch flat, out Launch lob));
            Check.Near(flat.Velocity.Y, 10 * Math.Sin(Math.PI / 12), 1e-2);
            Check.Near(lob.Velocity.X, 10 * Math.Sin(Math.PI / 12), 1e-2);
            Check.That(!world.TryAimAtSpeed(def, target, 7, out flat, out _) && flat.Time == null);
            Check.That(world.TryAimInTime(def, target, 1, out Launch timed));

            BodyDef heavy = def;
            (def.Velocity, heavy.Velocity, heavy.Flight.GravityScale) = (timed.Velocity, timed.Velocity, 2);
            PreviewOptions options = PreviewOptions.Default;
            options.Duration = 1;
            var preview = new Preview();
            preview.RunBatch(world, new[] { def, heavy }, options);
            Check.Near(preview.GetSummary(0).EndPoint, target, 1e-2);
            Check.Near(preview.GetSummary(1).EndPoint, new Vec3(5, -5, 0), 1e-2);
            Check.Throws<CaromException>(() => preview.GetSummary(2), "index");
        }

        private static (World, Body) Scene()
        {
            World world = Make.World();
            world.CreateBody(Make.Ground());
            BodyDef def = Make.Ball(3);
            (def.Layers, def.Flight.GravityScale) = (2, 0);
            return (world, world.CreateBody(def));
        }
    }
}
