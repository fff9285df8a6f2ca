using Carom.Tests;

namespace Carom.Planar.Tests
{
    /// <summary>What many 2D tests build.</summary>
    internal static class Make
    {
        public static readonly Vec2 Down = new(0, -1);

        /// <summary>A world of 64 ticks a second, with a gravity of 10, in units of which some make a metre.</summary>
        public static World World(float metre = 1)
        {
            WorldDef def = WorldDef.Default;
            (def.Gravity, def.LengthScale) = (new Vec2(0, -10 * metre), metre);
            return new World(def);
        }

        /// <summary>A static chain along y = 0, whose two segments meet at x = 0.</summary>
        public static BodyDef Ground() =>
            new(BodyType.Static, Shape.Chain(new Vec2[] { new(-900, 0), new(0, 0), new(900, 0) })) { Key = 1 };

        /// <summary>A projectile of 1 kg and radius 0.5.</summary>
        public static BodyDef Disc(float height, Vec2 velocity = default) =>
            BodyDef.Projectile(Shape.Circle(0.5f), new Vec2(0, height), velocity);

        /// <summary>A bouncy disc over the ground. It goes along X at 8 m/s, and lands after 0.6 s.</summary>
        public static (World World, Body Disc) Throw(float metre = 1)
        {
            World world = World(metre);
            world.CreateBody(Ground());
            BodyDef def = BodyDef.Projectile(Shape.Circle(0.5f * metre), new(0, 2.3f * metre), new(8 * metre, 0));
            (def.Key, def.Surface.Restitution) = (2, 0.5f);
            return (world, world.CreateBody(def));
        }

        public static void Step(this World world, int ticks)
        {
            for (int tick = 0; tick < ticks; tick++)
            {
                world.Step();
            }
        }

        /// <summary>Steps, for 10 s at most, until there is an impact. Its time is then from tick 0.</summary>
        public static WorldEvent AwaitImpact(this World world)
        {
            while (world.Report.Impacts == 0)
            {
                Check.That(world.Tick < 640, "there was no impact");
                world.Step();
            }

            WorldEvent impact = world.Events.ToArray()[0];
            impact.Time += impact.Tick / 64f;
            return impact;
        }
    }
}
