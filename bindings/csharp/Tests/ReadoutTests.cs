using System;
using System.Linq;

namespace Carom.Tests
{
    /// <summary>Lists come out whole, or say that they did not.</summary>
    internal static class ReadoutTests
    {
        public static void ASpanThatIsTooShortIsNeverFilledSilently()
        {
            World world = Row(40);
            var room = new BodyTransform[50];
            Check.Equal(world.Transforms.Count, 40);
            Check.Equal(world.Transforms.CopyTo(room), 40);
            Check.That(world.Transforms.TryCopyTo(room.AsSpan(0, 40), out int count) && count == 40);
            Check.That(!world.Transforms.TryCopyTo(room.AsSpan(45), out count) && count == 40);
            Check.Equal(room[49].UserData, 4UL);
            Check.That(!world.Transforms.TryCopyTo(default, out count) && count == 40);
            Check.Throws<ArgumentException>(() => world.Transforms.CopyTo(new BodyTransform[39]), "room for 39|for 40");
            Check.Equal(world.Events.CopyTo(default), 0);
        }

        public static void ABufferGrowsOnlyWhenItMust()
        {
            BodyState[]? buffer = null;
            Check.Equal(Row(0).States.Read(ref buffer).Length, 0);
            Check.Equal(Row(40).States.Read(ref buffer)[39].Position, new Vec3(78, 0, 0));
            BodyState[]? grown = buffer;
            Check.Equal(Row(3).States.Read(ref buffer).Length, 3);
            Check.That(buffer == grown);
        }

        public static void LoopsMayNestAndChangeTheWorld()
        {
            World world = Row(40);
            Check.Equal(world.GetBodies(BodyType.Dynamic).Cast<object>().Count(), 40);
            int pairs = 0;
            foreach (BodyId outer in world.GetBodies(BodyType.Dynamic))
            {
                world[outer].Destroy();
                foreach (BodyId inner in world.GetBodies(BodyType.Dynamic))
                {
                    pairs += world[inner].Exists ? 1 : 0;
                }
            }

            Check.Equal(pairs, 40 * 39 / 2);
        }

        public static void PosesComeInTheOrderAskedFor()
        {
            World world = Row(3);
            BodyId[] bodies = world.GetBodies(BodyType.Dynamic).ToArray();
            var poses = new RigidPose[2];
            world.GetPoses(new[] { bodies[2], bodies[0] }, poses);
            Check.That(poses[0] == new RigidPose(new Vec3(4, 0, 0)) && poses[1] == RigidPose.Identity);
            Check.Throws<ArgumentException>(() => world.GetPoses(bodies, poses), "room for 2");
        }

        private static World Row(uint count)
        {
            World world = Make.World();
            BodyDef def = Make.Ball(0);
            for (uint index = 0; index < count; index++)
            {
                (def.Key, def.UserData, def.Position.X) = (index, index, 2 * index);
                world.CreateBody(def);
            }

            return world;
        }
    }
}
