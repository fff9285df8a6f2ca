using System;
using System.Numerics;
using Carom.Tests;

namespace Carom.Planar.Tests
{
    /// <summary>Bodies, shapes, joints and queries in 2D.</summary>
    internal static class PlanarTests
    {
        /// <summary>The throw is that of throw_2d.json and throw_2d.c.</summary>
        public static void AThrowHasOneHashFromCSharpFromCAndFromTheCommand()
        {
            World world = Make.World();
            Vec2[] room = { new(-20, 0), new(14, 0), new(20, 3), new(20, 12), new(-20, 12) };
            world.CreateBody(new BodyDef(BodyType.Static, Shape.Chain(room, closed: true)) { Key = 1 });
            BodyDef grenade = BodyDef.Projectile(Shape.Capsule(0.03125f, 0.0625f), new(-18, 1.75f), new(60, 4));
            (grenade.Key, grenade.Mass, grenade.AngularVelocity) = (1000, 0.5f, -12);
            grenade.Surface = new Surface(0.625f, 0.25f);
            world.CreateBody(grenade);
            uint bounces = 0;
            for (int tick = 0; tick < 192; tick++)
            {
                world.Step();
                bounces += world.Report.Impacts;
            }

            Check.That(bounces >= 3, $"there were {bounces} bounces");
            Check.HashAgrees(world.StateHash, prefix: "2d-");
        }

        public static void ADiscBouncesAtTheTrueTimeInMetresAndInPixels()
        {
            foreach (float metre in new[] { 1, 64 })
            {
                (World world, Body disc) = Make.Throw(metre);
                WorldEvent impact = world.AwaitImpact();
                Check.That(impact.Body == disc && impact.Segment == 1 && world.Settings.LengthScale == metre);
                Check.Near(impact.Time, 0.6);
                Check.Near(impact.Point.X / metre, 4.8, 1e-3);
                Check.Near(impact.Impulse.Y / metre, 1.5 * 6, 1e-2);
            }
        }

        public static void AnglesCountCounterClockwise()
        {
            World world = Make.World();
            BodyDef def = Make.Disc(0);
            def.Rotation = Rot2.FromAngle(1);
            Body disc = world.CreateBody(def);

            // Its inertia is 1/8.
            disc.ApplyImpulseAt(new Vec2(0, 1), new Vec2(0.5f, 0));
            disc.ApplyAngularImpulse(0.25f);
            Check.Near(disc.AngularVelocity, 6);
            world.Step(16);
            Check.Near(disc.Rotation.Angle, 2.5);
            Check.Near(disc.State.Angle, 2.5);
            Check.Near(disc.Rotation.Cos, Math.Cos(2.5));

            (disc.AngularVelocity, disc.MassOverride) = (0, new MassOverride(center: null, inertia: 0.5f));
            disc.ApplyTorque(32);
            world.Step();
            Check.Near(disc.AngularVelocity, 1);
            disc.SetLocks(Axes.None, Axes.Z);
            Check.That(disc.AngularVelocity == 0 && disc.MassOverride.Center == null);
            Check.That((Vector2)(Vec2)Vector2.UnitY == Vector2.UnitY && Rot2.FromAngle(0) == Rot2.Identity);
        }

        public static void ShapesHaveTheirMeasuresAndBadOnesAreRefused()
        {
            Vec2[] ell = { new(0, 0), new(2, 0), new(2, 1), new(1, 1), new(1, 2), new(0, 2) };
            Check.Near(Shape.Outline(ell).Info.CenterOfMass.X, 2.5 / 3);
            Check.Equal(Shape.Outline(ell).ShareChild(0).Shape.Info.Kind, ShapeKind.Polygon);
            Check.Equal(Shape.Polygon(ell).Vertices.Count, 5);
            Check.Near(Shape.Box(new Vec2(1, 1)).Scaled(new Vec2(1, 2)).Info.Moment, 5.0 / 3);
            Check.That(Shape.Segment(ell[0], ell[1]).Info is { Kind: ShapeKind.Chain, TwoSided: true, Closed: false });

            (ell[1], ell[2]) = (ell[2], ell[1]);
            Check.Fails(() => Shape.Outline(ell), ResultCode.InvalidArgument, "cross");
            Check.Throws<ArgumentException>(() => Shape.Chain(ell, new MaterialId[5], closed: true), "must have 6");
            Check.Fails(() => Shape.Plane().WithOneWay(default), ResultCode.VersionMismatch, "Default");
        }

        public static void ADiscJumpsThroughAOneWayPlatformAndRestsOnIt()
        {
            World world = Make.World();
            Shape plank = Shape.Box(new Vec2(2, 0.1f)), platform = plank.WithOneWay(new OneWay(new Vec2(0, 2)));
            Check.That(plank.OneWay == null && platform.OneWay?.Direction == new Vec2(0, 1));
            world.CreateBody(new BodyDef(BodyType.Static, platform) { Position = new Vec2(0, 1.35f) });
            Body disc = world.CreateBody(Make.Disc(0, new Vec2(0, 8)));
            Check.Near(world.AwaitImpact().Time, 0.8 + 0.5, 1e-3);
            world.Step(16);
            Check.Near(disc.Contacts.ToArray()[0].GetPoint(0).Point.Y, 1.45, 2e-3);
        }

        public static void AWheelSinksOnItsSpringAndIsDriven()
        {
            World world = Make.World();
            JointKind kind = JointKind.Wheel(Freedom.Free.WithSpring(0, 100, 20), Freedom.Free.WithMotor(-3, 100));
            Body wheel = world.CreateBody(Make.Disc(0));
            WorldJoint joint = world.CreateJoint(new JointDef(kind, wheel) { Axis = new Vec2(0, 1) });
            world.Step(96);
            Check.Near(joint.State.Position0, -0.1, 2e-3);
            Check.Near(joint.State.Speed2, -3, 1e-2);
            joint.Kind = JointKind.Pin(Freedom.Locked);
            Check.That(joint.Def.Kind is { JointType: JointType.Pin, Angular: { Flags: FreedomFlags.Limits } });
        }

        public static void ACharacterIsLaunchedByItsCallback()
        {
            World world = Make.World();
            world.CreateBody(Make.Ground());
            Body walker = world.CreateBody(new BodyDef(BodyType.Kinematic, Shape.Circle(1)) { Position = new(5, 2) });
            (CharacterDef def, CharacterState state) = (CharacterDef.Default, CharacterState.Default);
            def.Respond = (ref CharacterHit hit) =>
                (hit.Response, hit.LaunchVelocity) = (CharacterResponse.Launch, new Vec2(hit.Segment, 7));
            state.Velocity.Y = -100;
            walker.MoveCharacter(def, ref state, new HitList());
            Check.Equal(state.Velocity, new Vec2(1, 7));
        }

        public static void HandlesAndBytesOfTheOtherDimensionAreRefused()
        {
            (World world, Body disc) = Make.Throw();
            (Carom.World spatial, Carom.Body ball) = Carom.Tests.Make.Throw();
            Check.Fails(() => world[ball.Id].Wake(), ResultCode.InvalidHandle, "3D handle, given to a 2D call");
            Check.Fails(() => spatial[disc.Id].Wake(), ResultCode.InvalidHandle, "2D handle, given to a 3D call");
            Check.Fails(() => spatial.RestorePortable(world.SavePortable()), ResultCode.Mismatch, "2D");
            Check.That(SavedData.GetInfo(world.SavePortable()).IsPlanar);
        }

        public static void ASceneIsBakedIntoALevel()
        {
            World world = Make.World();
            BakedLevel.Bake("bindings/csharp/Tests/throw_2d.json").AddTo(world);

            // The scene's ramp rises from x = 14 with a slope of a half.
            Check.That(world.CastRay(new RayCast(new Vec2(18, 5), Make.Down, 10), out Hit hit) && hit.Segment == 1);
            Check.Near(hit.Point.Y, 2);
            Check.Equal(SceneFile.Load("bindings/csharp/Tests/throw_2d.json").World.BodyCount, 2);
        }

        public static void RawCallsKeepBitsThatNoFloatHas() => RawTests.OnlyInFixedPoint(() =>
        {
            var world = new World(RawWorldDef.Default);
            Q32 fine = Q32.FromInt(100) + Q32.FromBits(1);
            var position = new RawVec2(fine, -fine);
            Body body = world.CreateBodyRaw(RawBodyDef.Projectile(Shape.CircleRaw(Q32.One), position, default));
            body.AngularVelocityRaw = fine;
            Check.That(body.AngularVelocityRaw == fine && body.PositionRaw == position && body.Position.X == 100);
            Check.Near((double)RawRot2.FromAngle(Q32.One).Sin, Math.Sin(1), 1e-8);
        });
    }
}
