using System;

namespace Carom.Tests
{
    /// <summary>Each value reaches the engine, and has the effect that mechanics gives it.</summary>
    internal static class BodyTests
    {
        public static void ABodyFallsByItsOwnGravityUntilThatIsTakenAway()
        {
            World world = Make.World();
            BodyDef def = Make.Ball(0);
            def.Gravity = new Vec3(4, 0, 0);
            Body ball = world.CreateBody(def);
            world.Step(32);
            Check.Equal(ball.Gravity, def.Gravity);
            ball.Gravity = new Vec3(0, 0, 2);
            world.Step(32);
            ball.Gravity = null;
            world.Step(32);
            Check.Equal(ball.Gravity, null);
            Check.Near(ball.Velocity, new Vec3(2, -5, 1));
        }

        public static void ABallBouncesAtTheTrueTimeWithItsRestitution()
        {
            World world = Make.World();
            Body ground = world.CreateBody(Make.Ground());
            BodyDef def = Make.Ball(2.3f);
            (def.Surface.Restitution, def.Mass) = (0.5f, 2);
            Body ball = world.CreateBody(def);
            WorldEvent bounce = world.Await(EventKind.Impact);
            Check.Near(bounce.Time, 0.6);
            Check.Near(bounce.Speed, 6, 1e-3);
            Check.Near(bounce.Impulse, new Vec3(0, 2 * 6 * 1.5f, 0), 1e-2);
            Check.That(world[bounce.Body] == ball && bounce.Other == ground && bounce.OtherKey == 1);
            Check.That(bounce.Triangle == Library.IndexNone && world.Report.Impacts == 1 && world.Tick == 39);
        }

        public static void EveryFieldOfADefinitionIsKept()
        {
            World world = Make.World();
            BodyDef def = Make.Ball(3, new Vec3(0, 1, 2));
            (def.Key, def.UserData, def.Mass, def.Layers, def.Mask) = (7, ulong.MaxValue, 3, 4, 5);
            (def.Rotation, def.AngularVelocity) = (new Quat(0, 1, 0, 0), new Vec3(3, 0, 4));
            (def.LinearLocks, def.AngularLocks, def.Reports) = (Axes.X, Axes.Y, Reports.Sleep);
            def.Flags |= BodyFlags.Sticky | BodyFlags.NeverSleep;
            (def.Material, def.Surface.Friction) = (world.CreateMaterial("ice", new Surface(0, 0)), 0.25f);
            (def.Flight.QuadraticDrag, def.SurfaceVelocity.Linear.Z) = (0.125f, 6);
            def.MassOverride = new MassOverride(null, new Vec3(2, 3, 4));
            Body body = world.CreateBody(def);

            BodyInfo info = body.Info;
            Check.That(info.Key == 7 && info.UserData == ulong.MaxValue && info.Layers == 4 && info.Mask == 5);
            Check.That(info.LinearLocks == Axes.X && info.AngularLocks == Axes.Y && info.Reports == Reports.Sleep);
            Check.That(info.Flags == def.Flags && info.Material == def.Material && info.BodyType == BodyType.Dynamic);
            Check.Equal(body.Pose, new RigidPose(def.Position, def.Rotation));
            Check.That(body.Velocity == def.Velocity && body.AngularVelocity == def.AngularVelocity && body.Mass == 3);
            Check.That(body.Surface.Friction == 0.25f && body.Surface.StaticFriction == null);
            Check.That(body.Flight.QuadraticDrag == 0.125f && body.SurfaceVelocity.Linear.Z == 6);
            Check.That(body.MassOverride.Center == null && body.MassOverride.Inertia == new Vec3(2, 3, 4));
            Check.That(world.TryFindBody(7, out Body found) && found == body && !world.TryFindBody(8, out found));
        }

        public static void ALateThrowPassesItsThrowerAndItsFuseRunsFromTheRelease()
        {
            World world = Make.World(0);
            BodyDef def = Make.Ball(0, new Vec3(10, 0, 0));
            def.Thrower = world.CreateBody(new BodyDef(BodyType.Kinematic, Shape.Sphere(2)));
            (def.ReleaseFraction, def.Fuse) = (0.5f, 1);
            Body grenade = world.CreateBody(def);
            WorldEvent blast = world.Await(EventKind.Fuse);
            Check.Near(blast.Time, 1 + Make.Tick / 2);
            Check.Near(blast.Point, new Vec3(10, 0, 0), 1e-3);

            grenade.SetFuse(0.25f);
            Check.Near(world.Await(EventKind.Fuse).Time, 65 * Make.Tick + 0.25);
            grenade.SetFuse(0.25f);
            grenade.SetFuse(null);
            Check.Throws<InvalidOperationException>(() => world.Await(EventKind.Fuse), "no Fuse");
        }

        public static void ForcesAndImpulsesFollowNewton()
        {
            World world = Make.World(0);
            Body ball = world.CreateBody(Make.Ball(0));
            ball.Mass = 10;
            ball.ApplyImpulse(new Vec3(10, 0, 0));
            ball.ApplyImpulseAt(new Vec3(0, 20, 0), new Vec3(0.5f, 0, 0));
            ball.ApplyAngularImpulse(new Vec3(3, 0, 0));
            Check.Near(ball.Velocity, new Vec3(1, 2, 0));
            Check.Near(ball.AngularVelocity, new Vec3(3, 0, 10));

            (ball.Velocity, ball.AngularVelocity) = (Vec3.Zero, Vec3.Zero);
            ball.ApplyForce(new Vec3(640, 0, 0));
            ball.ApplyForceAt(new Vec3(0, 1280, 0), new Vec3(0.5f, 0, 0));
            ball.ApplyTorque(new Vec3(192, 0, 0));
            world.Step();
            Check.Near(ball.Velocity, new Vec3(1, 2, 0));
            Check.Near(ball.AngularVelocity, new Vec3(3, 0, 10), 1e-3);
        }

        public static void EditsAreReadBack()
        {
            World world = Make.World();
            Body body = world.CreateBody(Make.Ball(0));
            Check.That(body.IsProjectile && body.IsEnabled && body.CanSleep && !body.IsAsleep);
            body.PutToSleep();
            Check.That(body.IsAsleep);
            body.Wake();
            (body.IsProjectile, body.CanSleep, body.UserData, body.Reports) = (false, false, 5, Reports.Contacts);
            Check.That(!body.IsAsleep && !body.IsProjectile && !body.CanSleep && body.UserData == 5);
            body.SetFilter(2, 3);
            body.SetLocks(Axes.X | Axes.Z, Axes.Y);
            Check.That(body.Info is { Layers: 2, Mask: 3, AngularLocks: Axes.Y } && body.Reports == Reports.Contacts);

            body.SetShape(Shape.Box(new Vec3(1, 2, 3)));
            body.MassOverride = new MassOverride(new Vec3(0, -1, 0));
            body.Pose = new RigidPose(new Vec3(1, 2, 3));
            Check.Equal(body.State.CenterOfMass, new Vec3(1, 1, 3));
            Flight floating = body.Flight;
            floating.GravityScale = 0;
            (body.Flight, body.Surface) = (floating, new Surface(0.25f, 2));
            body.SurfaceVelocity = new SurfaceVelocity(Vec3.Zero, Make.Down);
            world.Step(8);
            Check.That(body.Position.Y == 2 && body.Surface.Friction == 2 && body.SurfaceVelocity.Angular == Make.Down);

            body.Type = BodyType.Kinematic;
            body.MoveTo(new RigidPose(new Vec3(2, 2, 3)));
            world.Step(2);
            Check.That(body.Type == BodyType.Kinematic && body.Position.X == 2 && body.Rotation == Quat.Identity);
            body.IsEnabled = false;
            Check.That(!body.IsEnabled);
        }

        public static void ARestingBoxIsHeldUpByItsWeight()
        {
            World world = Make.World();
            Body ground = world.CreateBody(Make.Ground());
            Shape cube = Shape.Box(new Vec3(1, 1, 1));
            Body box = world.CreateBody(new BodyDef(BodyType.Dynamic, cube) { Position = new(0, 1, 0), Mass = 64 });
            world.Step(16);
            Contact patch = box.Contacts.ToArray()[0];
            Check.That(box.Contacts.Count == 1 && patch.Other == ground && patch.PointCount == 4);
            Check.Near(patch.Impulse, new Vec3(0, 10, 0), 0.05);
            Check.Near(Math.Abs(patch.GetPoint(3).Point.X), 1, 1e-2);
            Check.Throws<ArgumentOutOfRangeException>(() => patch.GetPoint(4), "below 4");
            Check.Near(world.GetDeepestOverlap(out _, out _), 0, 2e-3);

            world.SetPairIgnored(box, ground, true);
            world.Step(64);
            Check.That(world.IsPairIgnored(ground, box));
            Check.Near(box.Position.Y, 1 - 5, 0.1);
        }

        public static void AStickyBallStaysUntilItIsFreed()
        {
            World world = Make.World(0);
            Body ground = world.CreateBody(Make.Ground());
            BodyDef def = Make.Ball(1, Make.Down);
            def.Flags |= BodyFlags.Sticky;
            Body ball = world.CreateBody(def);
            Check.Near(world.Await(EventKind.Stick).Time, 0.5);
            Check.That(ball.Info.StuckTo == ground);
            ball.Unstick();
            Check.That(ball.Info.StuckTo == BodyId.None);
        }
    }
}
