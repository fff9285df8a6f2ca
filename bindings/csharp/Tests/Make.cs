namespace Carom.Tests
{
    /// <summary>What many tests build.</summary>
    internal static class Make
    {
        public const float Tick = 1f / 64;
        public const ulong ThrowKey = 2;

        public static readonly Vec3 Down = new(0, -1, 0);

        /// <summary>A world of 64 ticks a second, with this much gravity down the Y axis.</summary>
        public static World World(float gravity = 10)
        {
            WorldDef def = WorldDef.Default;
            def.Gravity = new Vec3(0, -gravity, 0);
            return new World(def);
        }

        /// <summary>A static box whose top is at y = 0.</summary>
        public static BodyDef Ground() =>
            new(BodyType.Static, Shape.Box(new Vec3(100, 1, 100))) { Position = new Vec3(0, -1, 0), Key = 1 };

        /// <summary>A projectile of 1 kg and radius 0.5.</summary>
        public static BodyDef Ball(float height, Vec3 velocity = default) =>
            BodyDef.Projectile(Shape.Sphere(0.5f), new Vec3(0, height, 0), velocity);

        /// <summary>A bouncy ball over the ground. It goes along X at 8 m/s, and lands after 0.6 s.</summary>
        public static (World World, Body Ball) Throw()
        {
            World world = World();
            world.CreateBody(Ground());
            BodyDef def = Ball(2.3f, new Vec3(8, 0, 0));
            (def.Key, def.Surface.Restitution) = (ThrowKey, 0.5f);
            return (world, world.CreateBody(def));
        }

        public static void Step(this World world, int ticks)
        {
            for (int tick = 0; tick < ticks; tick++)
            {
                world.Step();
            }
        }

        /// <summary>Steps, for 10 s at most, until there is an event of a kind. Its time is then from tick 0.</summary>
        public static WorldEvent Await(this World world, EventKind kind)
        {
            for (int tick = 0; tick < 640; tick++)
            {
                world.Step();
                foreach (WorldEvent happened in world.Events)
                {
                    if (happened.Kind == kind)
                    {
                        WorldEvent found = happened;
                        found.Time += found.Tick * Tick;
                        return found;
                    }
                }
            }

            throw new System.InvalidOperationException($"there was no {kind}");
        }
    }
}
