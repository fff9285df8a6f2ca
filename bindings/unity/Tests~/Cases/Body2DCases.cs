using Planar = Carom.Planar;

internal static class Body2DCases
{
    public static void ABodyFallsAndTurnsInDegreesAndKeepsItsDepth()
    {
        NewWorld2D();
        CaromBody2D crate = Crate2D(default);
        crate.transform.SetPositionAndRotation(V(1, 0, 7), Quaternion.Euler(0, 0, 30));
        (crate.linearVelocityX, crate.angularVelocity, crate.angularDamping) = (2, 90, 0);
        User.PressPlay();
        Player.Frames(50);
        Near(V(3, -G / 2, 7), crate.transform.position, 1e-4);
        Near(120, crate.rotation, 0.01);
        Near(90, crate.angularVelocity, 1e-3);
        Near(0, Quaternion.Angle(Quaternion.Euler(0, 0, 120), crate.transform.rotation), 0.01);
        Near2D(P(2, -G + MathF.PI / 2), crate.GetPointVelocity(crate.position + Vector2.right), 1e-3);
        crate.rotation = 270;
        Near2D(P(0, -1), crate.GetRelativeVector(Vector2.right), 1e-6);
        Near(-90, crate.rotation, 1e-4);
    }

    public static void ForcesAndTorquesFollowNewton()
    {
        NewWorld2D(0);
        CaromBody2D crate = Block2D("Plank", default, P(3, 1)).With<CaromBody2D>();
        (crate.mass, crate.angularDamping) = (6, 0);
        CaromBody2D rocket = Disc(P(0, 50));
        (rocket.rotation, rocket.With<CaromConstantForce2D>().relativeForce) = (90, P(2, 0));
        User.PressPlay();
        Near(6 * (9 + 1) / 12.0, crate.inertia, 1e-5);
        crate.AddForceAtPosition(P(0, 3), P(1, 0), ForceMode2D.Impulse);
        Near2D(P(0, 0.5f), crate.velocity, 1e-6);
        Near(3 / 5.0 * Mathf.Rad2Deg, crate.angularVelocity, 1e-3);
        crate.AddTorque(-3, ForceMode2D.Impulse);
        crate.With<Script>().OnFixedUpdate = () =>
        {
            crate.AddForceX(12);
            crate.AddTorque(5);
        };
        Player.Frames(50);
        Near2D(P(2, 0.5f), crate.velocity, 1e-4);
        Near(Mathf.Rad2Deg, crate.angularVelocity, 0.01);
        Near2D(P(0, 2), rocket.velocity, 1e-4);
        rocket.AddExplosionForce(8, rocket.position + P(1, 0), 4, 0, ForceMode2D.Impulse);
        Near2D(P(-6, 2), rocket.velocity, 1e-4);
    }

    public static void ConstraintsTypesAndSleepAreARigidbody2Ds()
    {
        NewWorld2D();
        Floor2D();
        CaromBody2D held = Crate2D(P(0, 5)), sleeper = Crate2D(P(5, 0.5f)), awake = Crate2D(P(9, 0.5f));
        held.constraints = RigidbodyConstraints2D.FreezePositionY | RigidbodyConstraints2D.FreezeRotation;
        awake.neverSleep = true;
        User.PressPlay();
        held.AddForceAtPosition(P(-1, 1), P(0, 5.5f), ForceMode2D.Impulse);
        Player.Frames(100);
        Near2D(P(-2, 5), held.position, 1e-4);
        That(held.freezeRotation && held.rotation == 0 && sleeper.IsSleeping() && !awake.IsSleeping());

        held.bodyType = RigidbodyType2D.Kinematic;
        held.MovePosition(P(-3, 6));
        held.MoveRotation(10);
        Player.Frames(1);
        Near(V(-3, 6, 0), held.transform.position, 1e-4);
        Near(10, held.rotation, 0.01);
        held.simulated = false;
        Throws<InvalidOperationException>(() => held.AddTorque(1), "CaromBody2D", "disabled");
    }

    public static void InterpolationTakesTheShortWayRound()
    {
        CaromWorld2D world = NewWorld2D(0);
        world.stepMode = CaromStepMode.Script;
        CaromBody2D disc = Disc(default);
        (disc.rotation, disc.angularVelocity, disc.angularDamping, disc.velocity) = (170, 1000, 0, P(50, 0));
        disc.interpolation = RigidbodyInterpolation2D.Interpolate;
        User.PressPlay();
        world.Simulate();
        Shows(0.75f, 185);
        disc.interpolation = RigidbodyInterpolation2D.Extrapolate;
        Shows(1.75f, 205);
        Near(-170, disc.rotation, 0.01);

        void Shows(float x, float degrees)
        {
            world.interpolationFraction = 0.75f;
            Player.Frames(1);
            Near(V(x, 0, 0), disc.transform.position, 1e-5);
            Near(0, Quaternion.Angle(Quaternion.Euler(0, 0, degrees), disc.transform.rotation), 0.01);
        }
    }

    public static void TheTwoDimensionsShareASceneAndNothingElse()
    {
        NewWorld();
        Floor();
        CaromBody ball = Ball(V(0, 0.5f, 0));
        CaromBody2D disc = Disc(P(0, 0.5f));
        ball.key = disc.key = 7;
        User.PressPlay();
        Player.Frames(1);
        Logged(Player.Warnings, "CaromBody2D", "Add a CaromWorld2D");
        CaromWorld2D world = NewWorld2D();
        Player.Frames(50);
        Near(0.5 - G / 2, disc.position.y, 1e-4);
        Near(0.5, ball.position.y, 1e-3);
        That(world.Find(7) == disc && CaromWorld.main.Find(7) == ball);
    }

    public static void AWorldInPixelsBouncesAsOneInMetres()
    {
        CaromWorld2D world = NewWorld2D(100 * G);
        world.lengthScale = 100;
        Block2D("Floor", P(0, -50), P(2000, 100)).Fixed2D();
        CaromProjectile2D ball = Disc<CaromProjectile2D>(P(0, 50 + 50 * G), 50, 0.5f);
        User.PressPlay();
        Player.Frames(75);
        Near(50 + 50 * G / 4, ball.position.y, 0.05);
        Same(100f, world.native.Settings.LengthScale);
        Throws<InvalidOperationException>(() => world.lengthScale = 1, "cannot change in a running world");
    }

    public static void MessagesNameTheColliderAmongConcaveOnes()
    {
        NewWorld2D();
        CaromBody2D ground = Thing("Cup").Paths([P(-9, 0), P(-5, 0), P(-5, 3), P(-7, 1), P(-9, 3)]).Fixed2D();
        BoxCollider2D shelf = Block2D("Shelf", P(0, -0.5f), P(4, 1), ground);
        BoxCollider2D gate = Block2D("Gate", P(0, 3), P(4, 0.1f), ground);
        gate.isTrigger = true;
        Listener2D ball = Disc<CaromProjectile2D>(P(0, 0.5f + G / 2), 0.5f, 0.25f).With<Listener2D>();
        User.PressPlay();
        Player.Frames(55);
        Same("in out enter exit", ball.Story);
        CaromCollision2D hit = ball.Heard[2].Collision;
        Same((gate.name, shelf.name, ground), (ball.Heard[0].Collision.collider?.name, hit.collider?.name, hit.other));
        Near2D(Vector2.up, hit.normal, 1e-5);
        Near2D(P(0, 1.25f * G), hit.impulse, 0.01);
        foreach (float x in new[] { -8f, -6 })
        {
            That(ground.world.Raycast(P(x, 9), Vector2.down, out CaromHit2D found) && found.collider.name == "Cup");
        }
    }

    public static void TheAimLineIsTheThrowsOwnPath()
    {
        CaromWorld2D world = NewWorld2D();
        Floor2D();
        Block2D("Wall", P(-8, 5), P(1, 10)).Fixed2D();
        CaromAimLine2D aim = Thing("Hand", V(0, 2, 3)).With<CaromAimLine2D>();
        (aim.projectile, aim.speed, aim.spin, aim.duration) = (ShellPrefab(), 12, 200, 2);
        aim.transform.rotation = Quaternion.Euler(0, 180, 30);
        User.PressPlay();
        Player.Frames(1);
        Near2D(P(-6 * MathF.Sqrt(3), 6), aim.aim.velocity, 1e-4);
        Same(-200f, aim.aim.angularVelocity);
        LineRenderer line = aim.GetComponent<LineRenderer>();
        Vector3[] path = [.. Enumerable.Range(0, line.positionCount).Select(line.GetPosition)];
        That(path.All(point => point.z == 3));
        Near(-7.5, path.Min(point => point.x), 1e-3);
        CaromProjectile2D shell = aim.Throw(5);
        for (int tick = 0; tick < 95; tick++)
        {
            world.Simulate();
            That(path.Any(point => shell.position.Equals((Vector2)point)));
        }
    }

    public static void AThrowHasTheBitsOfAServersThatLoadsTheBakedLevel()
    {
        CaromWorld2D world = NewWorld2D();
        Thing("Valley").Paths([P(-9, -1), P(9, -1), P(9, 4), P(0, 0), P(-9, 4)]);
        Block2D("Beam", P(3, 5), P(3, 0.2f)).transform.rotation = Quaternion.Euler(0, 0, -20);
        That(User.Choose("Tools/Carom 2D/Bake Level"));
        Has(User.Dialogs.Single(), "2 static bodies", "Test.carom2d.bytes");
        CaromProjectile2D prefab = ShellPrefab();
        User.PressPlay();
        var throwing = new CaromThrow2D(P(0, 2), P(6, 8)) { rotation = 40, angularVelocity = 300 };
        using var server = new Planar.World(world.native.Settings);
        using Planar.BakedLevel level = Planar.BakedLevel.FromBytes(world.level.bytes);
        level.AddTo(server);
        Planar.BodyDef def = prefab.Describe(world, throwing);
        using Planar.Shape shape = def.Shape;
        def.Key = 8;
        def.Material = server.CreateMaterial("Bouncy", world.native.GetMaterialSurface(def.Material));
        server.CreateBody(def);
        CaromProjectile2D shell = prefab.Spawn(throwing, 8);
        for (int tick = 0; tick < 200; tick++)
        {
            world.Simulate();
            server.Step();
            Same(server.StateHash, world.stateHash);
        }
        That(shell.position.y > 0);
    }

    public static void ACharacterWalksAndJumpsThroughAPlatform()
    {
        NewWorld2D();
        Floor2D();
        Block2D("Ledge", P(4, 2.4f), P(4, 0.2f)).With<PlatformEffector2D>().Fixed2D()
            .GetComponent<Collider2D>().usedByEffector = true;
        CaromCharacter2D walker = Thing("Walker", V(0, 1.02f, 2)).With<CaromCharacter2D>();
        walker.interpolation = RigidbodyInterpolation2D.None;
        User.PressPlay();
        walker.SimpleMove(P(4, 0));
        Player.Frames(50);
        Near(V(4, 1.01f, 2), walker.transform.position, 0.02);
        That(walker.isGrounded);
        walker.SimpleMove(default);
        walker.Jump(9);
        Player.Frames(100);
        Near(V(4, 3.51f, 2), walker.transform.position, 0.02);
        That(walker.isGrounded);
    }

    public static void AProxyFollowsBox2DAndPassesOnAnImpact()
    {
        NewWorld2D(0);
        Rigidbody2D door = Block2D("Door", P(5, 0), P(4, 1)).With<Rigidbody2D>(it => it.mass = 3);
        That(User.Choose("Tools/Carom 2D/Run Beside Box2D"));
        CaromProjectile2D ball = Disc<CaromProjectile2D>(default, 0.5f, 1);
        User.PressPlay();
        Player.Frames(1);
        door.transform.rotation = Quaternion.Euler(0, 0, 90);
        Player.Frames(2);
        ball.velocity = P(8, 0);
        Player.Frames(50);
        Near2D(default, ball.position, 1e-3);
        (Rigidbody2D pushed, Vector2 impulse, ForceMode2D mode) = Player.Box2DPushes.Single();
        Same((door, ForceMode2D.Impulse), (pushed, mode));
        Near2D(P(2 * 8 * 3 / 4f, 0), impulse, 1e-3);
    }

    public static void RollbackAndAScriptReloadKeepEverything()
    {
        CaromWorld2D world = NewWorld2D();
        Floor2D();
        CaromBody2D crate = Crate2D(P(0, 2));
        crate.angularVelocity = 100;
        CaromHingeJoint2D hinge = Crate2D(P(9, 5)).With<CaromHingeJoint2D>(it => it.anchor = P(-2, 0));
        Thing("Walker", P(-3, 3)).With<CaromCharacter2D>().SimpleMove(P(2, 0));
        CaromProjectile2D prefab = ShellPrefab();
        User.PressPlay();
        Player.Frames(10);
        using (var saved = new CaromSnapshot2D())
        {
            world.Save(saved);
            Player.Frames(90);
            ulong hash = world.stateHash;
            CaromProjectile2D late = prefab.Spawn(new CaromThrow2D(P(0, 9), default));
            world.Restore(saved);
            world.Resimulate(90);
            That(hash == world.stateHash && !late.gameObject.activeSelf);
        }
        (Vector2 position, float angle, float speed) = (crate.position, hinge.jointAngle, hinge.jointSpeed);
        User.Recompile();
        Near2D(position, crate.position, 1e-6);
        Near(angle, hinge.jointAngle, 0.01);
        Near(speed, hinge.jointSpeed, 0.01);
        Player.DrawGizmos();
        That(Player.GizmoLines.Count > 8 && Player.GizmoLines.All(line => line.From.z == 0));
    }

    public static void ASteadyTickAllocatesNothing()
    {
        CaromWorld2D world = NewWorld2D();
        Thing("Valley").Paths([P(-9, -1), P(9, -1), P(9, 4), P(0, 0), P(-9, 4)]).Fixed2D();
        Disc<CaromProjectile2D>(P(3, 4), 0.5f, 1).transform.rotation = Quaternion.Euler(0, 180, 0);
        Crate2D(P(20, 5)).With<CaromHingeJoint2D>(it => it.anchor = P(-2, 0));
        Thing("Walker", P(-3, 3)).With<CaromCharacter2D>().SimpleMove(default);
        User.PressPlay();
        using var snapshot = new CaromSnapshot2D();
        AllocatesNothing(warmUps: 200, times: 200, () =>
        {
            world.Save(snapshot);
            world.Simulate();
            world.Restore(snapshot);
            world.Simulate();
            world.Interpolate();
        });
    }
}
