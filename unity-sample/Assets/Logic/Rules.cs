using System;
using System.Collections.Generic;

namespace Carom.Sample
{
    /// <summary>The game's rules, which the server and the client both follow.</summary>
    public sealed class Rules : IDisposable
    {
        public const int TickRate = 64;
        public const float GrenadeRadius = 0.1f, GrenadeMass = 0.4f, Fuse = 2.5f;
        public const float Bounciness = 0.45f, RollingResistance = 0.25f;
        public const float BlastRadius = 4, BlastImpulse = 90;

        /// <summary>Grenades pass through each other, so that the aim line does not bounce off the last one.</summary>
        public const int GrenadeLayer = 2;

        /// <summary>Each player numbers their own grenades, so that no two have one key.</summary>
        public const ulong FirstPlayerKey = 1 << 20, FirstRivalKey = 1 << 30;

        private readonly Shape ball = Shape.Sphere(GrenadeRadius);
        private readonly List<Vec3> blasts = new List<Vec3>();

        public static World NewWorld()
        {
            WorldDef settings = WorldDef.Default;
            settings.TickRate = TickRate;
            var world = new World(settings);
            foreach (Piece piece in Layout.Pieces)
            {
                using Shape box = Shape.Box(new Vec3(piece.Size.X / 2, piece.Size.Y / 2, piece.Size.Z / 2));
                var def =
                    new BodyDef(piece.Type, box) { Key = piece.Key, Position = piece.Center, Mass = Layout.CrateMass };
                world.CreateBody(def);
            }
            return world;
        }

        public BodyDef Grenade(ulong key, Vec3 from, Vec3 velocity)
        {
            BodyDef def = BodyDef.Projectile(ball, from, velocity);
            (def.Key, def.Mass, def.Fuse) = (key, GrenadeMass, Fuse);
            (def.Layers, def.Mask) = (1u << GrenadeLayer, ~(1u << GrenadeLayer));
            def.Surface = new Surface(Bounciness, 0.5f) { RollingResistance = RollingResistance };
            return def;
        }

        public static void MoveDoor(World world)
        {
            if (world.TryFindBody(Layout.DoorKey, out Body door))
            {
                door.MoveTo(new RigidPose(Layout.DoorAt(world.Tick + 1)));
            }
        }

        /// <summary>Sets off the grenades whose fuses ran out in the last tick.</summary>
        public void Detonate(World world)
        {
            blasts.Clear();
            foreach (WorldEvent happening in world.Events)
            {
                if (happening.Kind == EventKind.Fuse)
                {
                    blasts.Add(happening.Point);
                    world[happening.Body].Destroy();
                }
            }
            foreach (Vec3 blast in blasts)
            {
                foreach (BodyState state in world.States)
                {
                    Push(world[state.Body], state, blast);
                }
            }
        }

        public void Dispose() => ball.Dispose();

        // The client is sent the server's calls, so it does no harm if its own arithmetic here rounds differently.
        private static void Push(Body body, in BodyState state, Vec3 blast)
        {
            System.Numerics.Vector3 away = (System.Numerics.Vector3)state.CenterOfMass - blast;
            float share = 1 - away.Length() / BlastRadius;
            if (share > 0 && state.BodyType == BodyType.Dynamic && state.Key < FirstPlayerKey)
            {
                away.Y = Math.Abs(away.Y) + 1;
                body.ApplyImpulse(System.Numerics.Vector3.Normalize(away) * (BlastImpulse * share));
            }
        }
    }
}
