using System;
using System.Collections.Generic;
using System.Linq;

namespace Carom.Tests
{
    /// <summary>The ball of each test goes along X at 8 m/s, and lands after 0.6 s.</summary>
    internal static class NetTests
    {
        private const ulong WalkerKey = 3;

        public static void ACorrectionBringsAClientToTheServersBitsAndIsSmoothed()
        {
            (World server, Body truth) = Make.Throw();
            (World client, Body guess) = Make.Throw();
            var predictor = new Predictor(client);
            truth.ApplyImpulse(new Vec3(0, 0, 2));
            server.Step(8);
            byte[] record = server.SaveBodies(new[] { truth.Id });
            server.Step(8);
            Step(predictor, 16);

            Check.Equal(predictor.Receive(record), Receipt.Accepted);
            Check.That(predictor.Reconcile() is { HasRewound: true, RewoundTo: 8, ReplayedTicks: 8, Corrections: 1 });
            Check.Equal(client.StateHash, server.StateHash);
            Correction correction = predictor.Corrections.ToArray()[0];
            Check.Near(correction.After.Center.Z - correction.Before.Center.Z, 0.5);

            var smoother = new Smoother();
            smoother.TakeCorrections(predictor);
            Check.Near(Shown(smoother, guess).Z, 0);
            smoother.Advance(0.075f);
            Check.That(Shown(smoother, guess).Z is > 0.1f and < 0.49f);
            smoother.Clear();
            Check.Near(Shown(smoother, guess).Z, 0.5);
            smoother.Correct(correction.Before, correction.After);
            Check.Near(Shown(smoother, guess).Z, 0);
        }

        public static void AReplayTakesTheGamesCallsInPlaceOfTheKeptOnes()
        {
            (Predictor predictor, Body ball) = Mispredict();
            World world = predictor.World;
            var ticks = new List<ulong>();
            predictor.Reconcile(tick =>
            {
                ticks.Add(tick);
                ball.ApplyImpulse(new Vec3(0, 0, 1));
                return tick == world.Tick;
            });
            Check.Equal(string.Join(" ", ticks), "4 5 6 7");
            Check.Near(ball.Velocity.Z, 2 + 4);
            Check.Near(ball.Velocity.X, 8 + 4);
        }

        public static void AReplayMayMoveACharacterThatHasACallback()
        {
            (Predictor predictor, _) = Mispredict();
            (CharacterDef def, CharacterState state) = (CharacterDef.Default, CharacterState.Default);
            var (list, asked) = (new HitList(), 0);
            def.Respond = (ref CharacterHit hit) =>
            {
                Check.Throws<InvalidOperationException>(predictor.Step, "Predictor is locked while it replays");
                asked++;
            };
            predictor.Reconcile(_ =>
            {
                state.Velocity = new Vec3(0, -64, 0);
                Check.That(predictor.World.TryFindBody(WalkerKey, out Body walker));
                walker.MoveCharacter(def, ref state, list);
                return true;
            });
            Check.That(asked >= 4 && state.Footing == Footing.Ground, $"it was asked {asked} times");
        }

        public static void AnExceptionInAReplayComesOutOnceTheWorldIsAtThePresent()
        {
            (Predictor predictor, Body ball) = Mispredict();
            int calls = 0;
            Check.Throws<FormatException>(() => predictor.Reconcile(_ => throw new FormatException($"{++calls}")), "1");
            Check.That(calls == 1 && predictor.World.Tick == 8);
            Check.Near(ball.Velocity.X, 8 + 8);
            predictor.Step();
        }

        public static void APredictedBounceThatDidNotHappenIsCancelled()
        {
            (World client, Body ball) = Make.Throw();
            PredictorDef def = PredictorDef.Default;
            (def.Window, def.EventSlack) = (16, 0);
            var predictor = new Predictor(client, def);
            Step(predictor, 30);
            BodyMotion lifted = ball.Sample(1);
            lifted.Center.Y += 10;
            Step(predictor, 9);
            PredictedEvent bounce = predictor.Events.Single(item => item.Event.Kind == EventKind.Impact);
            Check.That(bounce is { Status: EventStatus.New, Event: { Key: Make.ThrowKey } });

            Check.Equal(predictor.ReceiveMotions(2, new[] { lifted }), Receipt.TooOld);
            Check.Equal(predictor.ReceiveMotions(30, new[] { lifted }), Receipt.Accepted);
            predictor.Reconcile();
            PredictedEvent again = predictor.Events.Single(item => item.Event.Id == bounce.Event.Id);
            Check.Equal(again.Status, EventStatus.Cancelled);
        }

        public static void AClientsCommandsReachTheServer()
        {
            (World server, _) = Make.Throw();
            (World client, Body ball) = Make.Throw();
            var predictor = new Predictor(client);
            server.Step();
            client.Step();
            predictor.Restart();
            ball.Velocity = Make.Down;
            predictor.Step();
            byte[]? buffer = null;
            server.ApplyCommands(predictor.SaveCommands(1, ref buffer));
            server.Step();
            Check.Equal(server.StateHash, client.StateHash);
            client.Dispose();
            Check.Throws<ObjectDisposedException>(predictor.Step, "This World has been disposed");
        }

        public static void PacketsFeedAPredictorAndAnInterpolator()
        {
            (World server, Body ball) = Make.Throw();
            var (writer, reader) = (new PacketWriter(), new PacketReader());
            var interpolator = new Interpolator(InterpolatorDef.Default);
            Check.That(reader.Acknowledgement == null && !interpolator.TryGetSpan(out _, out _));
            BodyMotion[]? motions = null;
            byte[]? buffer = null;
            for (int sent = 0; sent < 4; sent++)
            {
                server.Step(4);
                Span<byte> packet = writer.Write(server.Tick, server.ReadMotions(1, ref motions), ref buffer);
                Check.That(reader.Take(packet, out ulong tick) == Arrival.Newest && tick == server.Tick);
                interpolator.Push(tick, reader.Motions.Read(ref motions));
                writer.Acknowledge(reader.Acknowledgement!.Value);
            }

            Check.That(interpolator.TryGetSpan(out ulong oldest, out ulong newest) && oldest == 4 && newest == 16);
            Check.That(interpolator.TrySample(Make.ThrowKey, 9, 0.5f, out BodyMotion between));
            Check.Near(between.Center.X, 9.5 / 8, 2e-3);
            Check.Equal(interpolator.ReadMotions(9, 0.5f, ref motions)[0].Center, between.Center);
            Check.That(!interpolator.TrySample(99, 9, 0, out _));

            (World client, Body guess) = Make.Throw();
            guess.SetMotion(between);
            var predictor = new Predictor(client);
            Step(predictor, 16);
            Check.Equal(predictor.ReceivePacket(reader), Receipt.Accepted);
            predictor.Reconcile();
            Check.Near(guess.Position, ball.Position, 2e-3);
        }

        public static void TheLastTicksCanBeSampledAndShotAt()
        {
            (World world, Body ball) = Make.Throw();
            var history = new History(64);
            Check.That(!history.TryGetSpan(out _, out _));
            while (world.Tick < 39)
            {
                world.Step();
                history.Record(world);
            }

            // 0.6 s is 38.4 ticks, and the path has its corner there.
            BodyMotion[]? motions = null;
            Check.Near(ball.Sample(0.4f).Pose.Position, new Vec3(4.8f, 0.5f, 0), 1e-3);
            Check.Near(world.ReadMotions(0.4f, ref motions)[0].Center.Y, 0.5, 1e-3);

            var past = new World();
            history.Rewind(8, 0.5f, past);
            Check.That(past.CastRay(new RayCast(new Vec3(8.5f / 8, 9, 0), Make.Down, 20), out Hit hit));
            Check.That(hit.Body == ball && history.TryGetSpan(out _, out ulong newest) && newest == 39);
            Check.Near(hit.Normal, new Vec3(0, 1, 0), 1e-3);
        }

        /// <summary>A client pushes its ball along X for 8 ticks, and hears that it went along Z at tick 4.</summary>
        private static (Predictor Predictor, Body Ball) Mispredict()
        {
            (World client, Body ball) = Make.Throw();
            client.CreateBody(
                new BodyDef(BodyType.Kinematic, Shape.Sphere(0.5f)) { Position = new(-9, 1, 0), Key = WalkerKey });
            var predictor = new Predictor(client);
            BodyMotion truth = default;
            for (int tick = 0; tick < 8; tick++)
            {
                truth = tick == 4 ? ball.Sample(1) : truth;
                ball.ApplyImpulse(new Vec3(1, 0, 0));
                predictor.Step();
            }

            truth.Velocity.Z = 2;
            Check.Equal(predictor.ReceiveMotions(4, new[] { truth }), Receipt.Accepted);
            return (predictor, ball);
        }

        private static void Step(Predictor predictor, int ticks)
        {
            for (int tick = 0; tick < ticks; tick++)
            {
                predictor.Step();
            }
        }

        private static Vec3 Shown(Smoother smoother, Body body)
        {
            BodyMotion[] motions = { body.Sample(1) };
            smoother.Apply(motions);
            return motions[0].Center;
        }
    }
}
