using System;
using System.Collections.Generic;

namespace Carom.Sample
{
    using Carom.Planar;

    /// <summary>The field and the rules of the artillery game: knock every crate from its place.</summary>
    public static class Siege
    {
        public const float ShellRadius = 0.2f, ShellMass = 2, Fuse = 2.5f, BlastRadius = 3, BlastImpulse = 40;
        public const float CrateMass = 4, MaxSpeed = 22;

        public const ulong GroundKey = 1, LedgeKey = 2, FirstCrateKey = 10;

        public static readonly Vec2 Cannon = new Vec2(-11, 1);

        /// <summary>It is solid only from above, so a shell can go up through it and come down on it.</summary>
        public static readonly Vec2 Ledge = new Vec2(-7, 4.875f), LedgeSize = new Vec2(6, 0.25f);

        /// <summary>One concave outline: a valley with a hill in the middle and a cliff at each end.</summary>
        public static readonly IReadOnlyList<Vec2> Ground = new[]
        {
            new Vec2(-15, -2), new Vec2(15, -2), new Vec2(15, 12), new Vec2(14, 12), new Vec2(13, 0), new Vec2(5, 0),
            new Vec2(3, 2.5f), new Vec2(1.5f, 2.5f), new Vec2(-1, 0), new Vec2(-13, 0), new Vec2(-14, 12),
            new Vec2(-15, 12),
        };

        /// <summary>Where each crate starts: a pile on the ledge, and one behind the hill.</summary>
        public static readonly IReadOnlyList<Vec2> Crates = Pile((-5.25f, 5, 2), (9, 0, 4));

        /// <summary>The cannon points at the mouse, and fires harder the further away that is.</summary>
        public static (float Degrees, float Speed) Aim(Vec2 mouse)
        {
            (float x, float y) = (mouse.X - Cannon.X, mouse.Y - Cannon.Y);
            float speed = Math.Clamp(1.2f * MathF.Sqrt(x * x + y * y), 4, MaxSpeed);
            return (MathF.Atan2(y, x) * (180 / MathF.PI), speed);
        }

        /// <summary>The score is read from the world, so a rewind takes it back too.</summary>
        public static int CratesStanding(World world)
        {
            int standing = 0;
            for (int index = 0; index < Crates.Count; index++)
            {
                if (world.TryFindBody(FirstCrateKey + (ulong)index, out Body crate))
                {
                    (Vec2 at, Vec2 home) = (crate.Position, Crates[index]);
                    standing += Math.Abs(at.X - home.X) + Math.Abs(at.Y - home.Y) < Layout.CrateSize / 2 ? 1 : 0;
                }
            }
            return standing;
        }

        private static List<Vec2> Pile(params (float X, float Y, int Rows)[] piles)
        {
            var crates = new List<Vec2>();
            foreach ((float x, float y, int rows) in piles)
            {
                foreach ((float across, float up) in Layout.Pyramid(rows))
                {
                    crates.Add(new Vec2(x + across, y + up));
                }
            }
            return crates;
        }
    }
}
