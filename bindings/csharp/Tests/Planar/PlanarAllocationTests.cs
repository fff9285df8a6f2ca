using Carom.Tests;

namespace Carom.Planar.Tests
{
    /// <summary>A warm 2D game loop allocates no managed memory.</summary>
    internal static class PlanarAllocationTests
    {
        public static void SteppingQueriesAndPredictionAllocateNothing()
        {
            (World server, Body disc) = Make.Throw();
            (World client, _) = Make.Throw();
            BodyDef grenade = Make.Disc(0.6f, Make.Down);
            grenade.Fuse = 0.125f;
            var walker = new BodyDef(BodyType.Kinematic, grenade.Shape) { Position = new Vec2(-5, 0.51f), Key = 3 };
            (Body walking, CharacterState state) = (server.CreateBody(walker), CharacterState.Default);
            client.CreateBody(walker);
            var (preview, list, snapshot) = (new Preview(), new HitList(), new Snapshot(server));
            var (writer, reader, predictor) = (new PacketWriter(), new PacketReader(), new Predictor(client));
            byte[]? bytes = new byte[4096];
            BodyMotion[]? motions = null;
            long hits = 0, corrections = 0;

            Check.Equal(AllocationTests.BytesOver(() =>
            {
                disc.Pose = new RigidPose(new Vec2(5, 0.55f), Rot2.FromAngle(disc.Rotation.Angle + 1));
                disc.Velocity = new Vec2(0, -8);
                state.Velocity = Make.Down;
                walking.MoveCharacter(CharacterDef.Default, ref state, list);
                server.Step();
                server.Save(snapshot);
                foreach (WorldEvent happened in server.Events)
                {
                    hits += server.CastRay(new RayCast(new Vec2(happened.Point.X, 9), Make.Down, 10), out _) ? 1 : 0;
                }

                preview.Run(server, grenade);
                reader.Take(writer.Write(server.Tick, server.ReadMotions(1, ref motions), ref bytes), out _);
                predictor.Step();
                predictor.ReceivePacket(reader);
                corrections += predictor.Reconcile().Corrections;
            }), 0L);
            Check.That(hits >= 1000 && corrections >= 1000, $"{hits} hits and {corrections} corrections");
        }
    }
}
