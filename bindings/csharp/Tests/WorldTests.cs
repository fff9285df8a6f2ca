using System;
using System.IO;

namespace Carom.Tests
{
    internal static class WorldTests
    {
        public static void SettingsAreReadBackAndAct()
        {
            var world = new World();
            WorldDef settings = world.Settings;
            Check.That(settings.TickRate == 64 && settings.Sleep);
            (settings.Gravity, settings.Sleep) = (new Vec3(2, 0, 0), false);
            world.Settings = settings;
            world.SetSolverPreset(SolverPreset.Precise);
            world.Simd = Simd.Scalar;
            Body ball = world.CreateBody(Make.Ball(0));
            world.SetTickRate(8);
            world.Step(8);
            Check.Near(ball.Position, new Vec3(1, 0, 0));
            Check.That(world.Settings is { Sleep: false, SolverPasses: 24 } && world.Simd == Simd.Scalar);
        }

        public static void MaterialsHaveNamesAndPairs()
        {
            World world = Make.World(0);
            MaterialId rubber = world.CreateMaterial("gummi \u00e4", new Surface(0.5f, 1));
            Check.That(world.TryFindMaterial("gummi \u00e4", out MaterialId found) && found == rubber);
            Check.That(!world.TryFindMaterial("gummi", out found) && found == MaterialId.None);
            Check.Equal(world.GetMaterialName(rubber), "gummi \u00e4");
            world.SetMaterialSurface(rubber, new Surface(0.75f, 1));
            Check.Equal(world.GetMaterialSurface(rubber).Restitution, 0.75f);

            Body ground = world.CreateBody(Make.Ground());
            ground.Material = rubber;
            Body ball = world.CreateBody(Make.Ball(1, Make.Down));
            ball.Material = rubber;
            world.SetMaterialPair(rubber, rubber, new Surface(0.25f, 0));
            world.Await(EventKind.Impact);
            Check.Near(ball.Velocity.Y, 0.25);
            world.SetMaterialPair(rubber, rubber, null);
            ball.Velocity = Make.Down;
            world.Await(EventKind.Impact);
            Check.Near(ball.Velocity.Y, 0.75);
        }

        public static void AWorldTellsOfItself()
        {
            World world = Make.World(0);
            Body zone = world.CreateBody(
                new BodyDef(BodyType.Static, Shape.Box(new Vec3(2, 2, 2))) { Flags = BodyFlags.Sensor });
            Body ball = world.CreateBody(Make.Ball(0));
            Check.That(world.EnergyMonitor == null && world.BodyCount == 2);
            world.EnergyMonitor = EnergyMonitor.Default;
            Check.Near(world.EnergyMonitor!.Value.High, 1.1);
            world.EnergyMonitor = null;
            world.SetTiming(true);
            world.Step();
            Check.That(world.EnergyMonitor == null && world.StageTimes.Total > 0);
            Check.That(world.SensorOverlaps.ToArray()[0] is var inside && inside.Body == ball && inside.Sensor == zone);

            DebugLine[]? lines = null;
            DrawOptions options = DrawOptions.Default;
            Check.That(world.ReadDebugLines(options, ref lines).Length > 16);
            options.Flags = DrawFlags.StaticShapes;
            Check.Equal(world.ReadDebugLines(options, ref lines).Length, 12);
            Check.Equal(lines![11].Kind, LineKind.Sensor);
        }

        public static void ASceneFileMakesAWorldAndItsNames()
        {
            const string path = "tests/c/drop.json";
            (World world, SceneFile names) = SceneFile.Load(path);
            Check.That(names.TryFindBody("ball", out BodyId ball) && !names.TryFindBody("bat", out _));
            Check.That(names.Bodies.ToArray()[1] == ball && names.GetName(0) == "hall");
            Check.That(!names.TryFindJoint("ball", out _));
            Check.Near(world.Await(EventKind.Impact).Time, 0.6);
            Check.Throws<ArgumentOutOfRangeException>(() => names.GetName(-1), "negative");

            string text = File.ReadAllText(path);
            Check.Equal(SceneFile.Parse(text, "tests/c").World.BodyCount, 2);
            Check.Throws<CaromException>(() => SceneFile.Parse(text), "bodies[0]");
            Check.Fails(() => SceneFile.Parse(""), ResultCode.File, "");
        }

        public static void AMotorTurnsAHingeToItsLimit()
        {
            World world = Make.World(0);
            Body door = world.CreateBody(new BodyDef(BodyType.Dynamic, Shape.Box(new Vec3(1, 1, 1))));
            Freedom turn = Freedom.Free.WithLimits(-0.5f, 1).WithMotor(1, 1000);
            var def = new JointDef(JointKind.Hinge(turn), door) { Key = 3, Axis = Make.Down };
            WorldJoint hinge = world.CreateJoint(def);
            world.Step(32);
            Check.Near(hinge.State.Position3, 0.5, 0.02);
            Check.Near(door.AngularVelocity, Make.Down, 1e-2);
            world.Step(64);
            Check.Near(hinge.State.Position3, 1, 0.02);

            hinge.Kind = JointKind.Slider(Freedom.Free.WithSpring(2, 100, 20));
            world.Step(192);
            Check.Near(door.Position.Y, -2, 0.02);
            Check.That(hinge.Kind.LinearX.Spring.Target == 2 && hinge.Def is { Frames: not null, BreakForce: null });
            Check.That(world.TryFindJoint(3, out WorldJoint found) && found == hinge && !world.TryFindJoint(4, out _));
            hinge.Destroy();
            Check.That(!hinge.Exists && world.Joints.Count == 0);
        }

        public static void ARopeBearsItsLoadUntilItBreaks()
        {
            World world = Make.World();
            Body ball = world.CreateBody(Make.Ball(-2));
            var def = new JointDef(JointKind.Distance(Freedom.Free.WithLimits(0, 2)), ball)
            {
                Anchor = ball.Position,
                BaseAnchor = Vec3.Zero,
                BreakForce = 20,
            };
            WorldJoint rope = world.CreateJoint(def);
            world.Step(8);
            Check.Near(rope.State.Force, new Vec3(0, 10, 0), 0.1);
            rope.SetBreaking(5, null);
            Check.That(world.Await(EventKind.JointBroken).Joint == rope && !rope.Exists);
            Check.Fails(() => _ = rope.State, ResultCode.InvalidHandle, "may have broken");
        }
    }
}
