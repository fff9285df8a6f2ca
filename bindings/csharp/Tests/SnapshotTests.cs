using System;

namespace Carom.Tests
{
    /// <summary>A world that is saved, sent or recorded goes on with the same bits.</summary>
    internal static class SnapshotTests
    {
        public static void ARollbackRepeatsTheFutureAndUndoesEdits()
        {
            (World world, Body ball) = Make.Throw();
            var snapshot = new Snapshot(world);
            world.Step(10);
            world.Save(snapshot);
            World copy = world.Clone();
            world.Step(64);
            ulong future = world.StateHash;
            ball.Destroy();
            Body later = world.CreateBody(Make.Ball(9));

            world.Restore(snapshot);
            Check.That(world.Tick == 10 && snapshot.Tick == 10 && snapshot.ByteSize > 0);
            Check.That(ball.Exists && !later.Exists);
            world.Step(64);
            copy.Step(64);
            Check.That(world.StateHash == future && copy[ball.Id].Pose == ball.Pose);
        }

        public static void ARingKeepsItsLastTicks()
        {
            (World world, Body ball) = Make.Throw();
            var ring = new SnapshotRing(4);
            for (int tick = 0; tick < 10; tick++)
            {
                world.Step();
                ring.Save(world);
            }

            Check.That(ring.TryGetSpan(out ulong oldest, out ulong newest) && oldest == 7 && newest == 10);
            ring.Restore(8, world);
            Check.Near(ball.Position.X, 1);
            Check.Throws<CaromException>(() => ring.Restore(6, world), "tick is 6");
            ring.Clear();
            Check.That(!ring.TryGetSpan(out _, out _));
            Check.Throws<ArgumentOutOfRangeException>(() => _ = new SnapshotRing(-1), "capacity");
        }

        public static void APortableSnapshotNeedsTheSameLevelAndShapes()
        {
            (World server, Body ball) = Make.Throw();
            (World client, _) = Make.Throw();
            Vec3[] corners = { new(1, 0, 0), new(0, 1, 0), new(0, 0, 1), Vec3.Zero };
            ball.SetShape(Shape.Hull(corners));
            server.Step(5);
            byte[] bytes = server.SavePortable();
            Check.That(SavedData.GetInfo(bytes) is { Format: DataFormat.Snapshot, Tick: 5, ReplayMayDiffer: false });
            Check.Fails(() => client.RestorePortable(bytes), ResultCode.Mismatch, "shape");

            Shape offered = Shape.Hull(corners);
            Check.Equal(offered.ContentHash, ball.ShareShape().ContentHash);
            client.OfferShape(offered);
            client.RestorePortable(bytes);
            client.WithdrawShape(offered);
            server.Step(64);
            client.Step(64);
            Check.Equal(client.StateHash, server.StateHash);

            Check.Fails(() => client.RestorePortable(bytes.AsSpan(0, 40)), ResultCode.Corrupt, "truncated");
            client.CreateBody(new BodyDef(BodyType.Static, Shape.Plane()));
            client.MarkLevel();
            Check.That(client.LevelHash != server.LevelHash);
            Check.Fails(() => client.RestorePortable(bytes), ResultCode.Mismatch, "level");
        }

        public static void ADiffNamesTheBodyAndTheField()
        {
            (World world, Body ball) = Make.Throw();
            byte[] before = world.SavePortable();
            Check.That(!SavedData.Diff(before, before, out _).IsFound);
            ball.Velocity = Make.Down;
            Difference difference = SavedData.Diff(before, world.SavePortable(), out string message);
            Check.That(difference is { IsFound: true, Key: Make.ThrowKey } && message.Contains("velocity"), message);
        }

        public static void RecordsAndCommandsCarryAThrowToAnotherWorld()
        {
            (World server, Body ball) = Make.Throw();
            World client = Make.World();
            client.CreateBody(Make.Ground());
            client.RestoreBodies(server.SaveBodies(new[] { ball.Id }));
            server.CaptureCommands(true);
            for (int tick = 0; tick < 64; tick++)
            {
                ball.ApplyForce(new Vec3(0, 0, 2));
                client.ApplyCommands(server.TakeCommands());
                server.Step();
                client.Step();
            }

            Check.That(client.StateHash == server.StateHash && ball.Position.Z > 0.5);
        }

        public static void ARecordingPlaysBackToItsHashes()
        {
            (World world, Body ball) = Make.Throw();
            world.StartRecording();
            world.Step(10);
            ball.ApplyImpulse(new Vec3(0, 0, 3));
            world.Step(54);
            var player = new RecordingPlayer(world.SaveRecording());
            Check.That(world.IsRecording);
            world.StopRecording();
            Check.That(!world.IsRecording);

            var stage = new World();
            while (player.TryStep(stage, out PlayedTick played))
            {
                Check.That(played.Hash == played.RecordedHash && played.Tick == stage.Tick);
            }

            Check.Equal(stage.StateHash, world.StateHash);
            player.StartAgain();
            Check.That(player.TryStep(stage, out PlayedTick first) && first.Tick == 1);
        }
    }
}
