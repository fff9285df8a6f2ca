using System;

namespace Carom.Tests
{
    /// <summary>A warm game loop allocates no managed memory.</summary>
    internal static class AllocationTests
    {
        private const int Ticks = 1000;

        public static void TheMeasureSeesAnAllocation() => Check.That(BytesOver(() => GC.KeepAlive(new object())) > 0);

        public static void SteppingReadingAndPreviewingAllocateNothing()
        {
            World world = Make.World();
            world.CreateBody(Make.Ground());
            BodyDef grenade = Make.Ball(1, new Vec3(0, -3, 0));
            grenade.Surface = new Surface(1, 0);
            Body ball = world.CreateBody(grenade);
            (grenade.Position.X, grenade.Fuse) = (5, 0.5f);
            BodyDef[] fan = { grenade, grenade };
            var preview = new Preview();
            var transforms = new BodyTransform[4];
            RigidPose[]? path = null;
            DebugLine[]? lines = null;
            long bounces = 0, poses = 0;

            Check.Equal(BytesOver(() =>
            {
                world.Step();
                poses += world.Transforms.CopyTo(transforms) + world.States.Count;
                foreach (WorldEvent happened in world.Events)
                {
                    bounces += world[happened.Body] == ball && ball.Velocity.Y > 0 ? 1 : 0;
                }

                preview.RunBatch(world, fan);
                preview.Run(world, grenade);
                poses += preview.GetPath().Read(ref path).Length + preview.GetEvents().Count;
                world.TryAimAtSpeed(grenade, Vec3.Zero, 20, out _, out _);
                world.ReadDebugLines(DrawOptions.Default, ref lines);
                _ = world.StateHash + world.Report.Impacts;
            }), 0L);
            Check.That(bounces > 10 && poses > 32 * Ticks);
        }

        public static void QueriesCharactersAndEditsAllocateNothing()
        {
            World world = Make.World();
            world.CreateBody(Make.Ground());
            BodyDef ball = Make.Ball(20);
            Body walker = world.CreateBody(new BodyDef(BodyType.Kinematic, ball.Shape) { Position = new(0, 0.51f, 0) });
            var filter = new QueryFilter { Exclude = new[] { walker.Id }, Mask = 1 };
            var ray = new RayCast(new Vec3(0, 5, 0), Make.Down, 10);
            ShapeCast[] casts = { new(ball.Shape, new RigidPose(ray.Origin), Make.Down, 10) };
            Probe[] probes = { Probe.Point(ray.Origin, 10) };
            (Hit[] hits, HitList list) = (new Hit[1], new HitList());
            (CharacterDef def, CharacterState state) = (CharacterDef.Default, CharacterState.Default);
            int found = 0, asked = 0;
            def.Respond = (ref CharacterHit hit) => asked++;

            Check.Equal(BytesOver(() =>
            {
                found += world.CastRay(ray, out _, filter) && world.CastShapeAny(casts[0]) ? 1 : 0;
                world.CastShapes(casts, hits, filter);
                world.FindClosestToEach(probes, hits);
                foreach (Hit hit in world.OverlapAll(probes[0], list, filter))
                {
                    found += world.TryFindBody(hit.Key, out _) && !world.TryFindBody(2, out _) ? 1 : 0;
                }

                state.Velocity = Make.Down;
                walker.MoveCharacter(def, ref state, list);
                Body thrown = world.CreateBody(ball);
                thrown.ApplyImpulse(Make.Down);
                thrown.SetFuse(1);
                world.Step();
                thrown.Destroy();
                found += thrown.Exists ? 0 : 1;
            }), 0L);
            Check.That(found >= 3 * Ticks && asked >= Ticks);
        }

        public static void SnapshotsAndPredictionAllocateNothing()
        {
            (World server, Body ball) = Make.Throw();
            (World client, Body guess) = Make.Throw();
            var (snapshot, ring, history) = (new Snapshot(server), new SnapshotRing(8), new History(8));
            var (writer, reader, smoother) = (new PacketWriter(), new PacketReader(), new Smoother());
            PredictorDef def = PredictorDef.Default;
            def.EventSlack = 0;
            var (predictor, interpolator) = (new Predictor(client, def), new Interpolator(InterpolatorDef.Default));
            var spare = new World();
            byte[]? bytes = new byte[4096];
            BodyMotion[]? motions = null;
            long corrections = 0, events = 0;

            Check.Equal(BytesOver(() =>
            {
                server.Save(snapshot);
                server.Step();
                server.Restore(snapshot);
                ball.Velocity = new Vec3(server.Tick % 2 == 0 ? 1 : -1, -8, 0);
                server.Step();
                history.Record(server);
                history.Rewind(server.Tick - 1, 0.5f, spare);
                ring.Save(server);
                ring.Restore(server.Tick, spare);
                spare.RestorePortable(server.SavePortable(ref bytes));

                reader.Take(writer.Write(server.Tick, server.ReadMotions(1, ref motions), ref bytes), out ulong tick);
                interpolator.Push(tick, reader.Motions.Read(ref motions));
                interpolator.ReadMotions(tick, 0, ref motions);
                guess.Velocity = new Vec3(0, -8, 0);
                predictor.Step();
                foreach (PredictedEvent happened in predictor.Events)
                {
                    events += happened.Status == EventStatus.New ? 1 : 0;
                }

                predictor.ReceivePacket(reader);
                corrections += predictor.Reconcile(static _ => false).Corrections;
                smoother.TakeCorrections(predictor);
                smoother.Advance(Make.Tick);
                smoother.Apply(client.ReadMotions(1, ref motions));
            }), 0L);
            Check.That(corrections > 10 && events > 10, $"{corrections} corrections and {events} events");
        }

        /// <summary>Over many ticks, after some in which buffers grow and each path runs for the first time.</summary>
        internal static long BytesOver(Action tick, int ticks = Ticks)
        {
            long before = 0;
            for (int count = -64; count < ticks; count++)
            {
                before = count <= 0 ? GC.GetAllocatedBytesForCurrentThread() : before;
                tick();
            }

            return GC.GetAllocatedBytesForCurrentThread() - before;
        }
    }
}
