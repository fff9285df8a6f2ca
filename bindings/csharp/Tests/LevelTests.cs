using System;
using System.IO;

namespace Carom.Tests
{
    internal static class LevelTests
    {
        /// <summary>The throw is that of throw.json and throw.c.</summary>
        public static void AThrowThroughABakedLevelHasOneHashFromCSharpFromCAndFromTheCommand()
        {
            World world = Make.World();
            BakedLevel.Load(Program.PathOf("hall.level")).AddTo(world);
            BodyDef grenade = BodyDef.Projectile(Shape.Capsule(0.03125f, 0.0625f), new(-18, 1.75f, -3), new(60, 4, 22));
            (grenade.Key, grenade.Mass, grenade.AngularVelocity) = (1000, 0.5f, new Vec3(3, 0, -12));
            grenade.Surface = new Surface(0.625f, 0.25f);
            world.CreateBody(grenade);
            uint bounces = 0;
            for (int tick = 0; tick < 192; tick++)
            {
                world.Step();
                bounces += world.Report.Impacts;
            }

            Check.That(bounces >= 4, $"there were {bounces} bounces");
            Check.HashAgrees(world.StateHash, prefix: "");
        }

        public static void AFileIsBakedAsTheCommandBakesIt()
        {
            BakedLevel level = BakedLevel.Bake("examples/c/hall.obj");
            Check.Equal(level.Hash, BakedLevel.Load(Program.PathOf("hall.level")).Hash);
            Check.That(level.GetName(0) == "hall" && level.GetWarnings()[0].Contains("concrete"));

            BakeOptions options = BakeOptions.Default;
            options.Handedness = Handedness.Left;
            BakedLevel.Bake("examples/c/hall.obj", options).Save(Program.PathOf("left.level"));
            foreach (BakedLevel left in new[] { BakedLevel.Load(Program.PathOf("left.level")), level.Mirrored() })
            {
                // The file's ramp rises from x = 14 with a slope of a half.
                World world = Make.World();
                left.AddTo(world);
                Check.That(world.CastRay(new RayCast(new Vec3(-18, 5, 1), Make.Down, 10), out Hit hit));
                Check.Near(hit.Point.Y, 2);
            }
        }

        public static void AWorldIsBakedToBytesAndBack()
        {
            World editor = Make.World();
            editor.CreateBody(Make.Ground());
            byte[] bytes = BakedLevel.Bake(editor, Handedness.Left).Bytes.ToArray();
            BakedLevel level = BakedLevel.FromBytes(bytes);
            Check.That(level.Info is { Handedness: Handedness.Left, BodyCount: 1 } && level.Keys.ToArray()[0] == 1);
            Check.Equal(level.GetWarnings().Length, 0);
            Check.Fails(() => level.AddTo(editor), ResultCode.Duplicate, "key 1");
            Check.Fails(() => BakedLevel.FromBytes(bytes.AsSpan(0, 20)), ResultCode.Corrupt, "truncated");
            Check.Fails(() => BakedLevel.FromBytes(default), ResultCode.Corrupt, "");

            string other = Path.Combine(Program.Folder, Program.IsFixed ? "float" : "fixed", "hall.level");
            Check.Fails(() => BakedLevel.Load(other), ResultCode.Mismatch, "fixed");
        }
    }
}
