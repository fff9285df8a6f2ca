internal static class WorldCases
{
    public static void ABodyFallsByHalfGTSquaredInEachMode()
    {
        foreach (CaromStepMode mode in Enum.GetValues<CaromStepMode>())
        {
            CaromBody ball = Ball(V(0, 10, 0));
            CaromWorld world = NewWorld();
            (world.stepMode, world.tickRate) = (mode, 64);
            User.PressPlay();
            Player.Frames(101, 0.01);
            Same(mode == CaromStepMode.Script ? 0ul : 64, world.tick);
            while (world.tick < 64)
            {
                world.Simulate();
            }
            Near(V(0, 10 - G / 2, 0), ball.transform.position, 1e-4);
            Player.Stop();
        }
    }

    public static void AFixedStepThatUnityRoundedIsStillOneTick()
    {
        Time.fixedDeltaTime = 0.019999993f;
        CaromWorld world = NewWorld();
        User.PressPlay();
        Player.Frames(1);
        Same((50f, 1ul), (world.tickRate, world.tick));
    }

    public static void AForceFromFixedUpdateActsInTheSameStep()
    {
        CaromBody ball = Ball(default);
        ball.mass = 4;
        ball.With<Script>().OnFixedUpdate = () => ball.AddForce(8, 0, 0);
        NewWorld(0);
        User.PressPlay();
        Player.Frames(50);
        Near(V(2, 0, 0), ball.linearVelocity, 1e-4);
    }

    public static void AForceAtAnotherRateIsWarnedOf()
    {
        NewWorld().tickRate = 64;
        CaromBody ball = Ball(default);
        ball.With<Script>().OnFixedUpdate = () => ball.AddForce(Vector3.up);
        User.PressPlay();
        Player.Frames(5);
        Logged(Player.Warnings, "does not match", "beforeTick");
    }

    public static void ABodyCanBeUsedFromAwake()
    {
        CaromBody ball = Ball(default);
        ball.With<Script>().OnAwake = () => ball.AddForce(V(3, 0, 0), ForceMode.Impulse);
        NewWorld(0);
        User.PressPlay();
        Near(V(3, 0, 0), ball.linearVelocity, 1e-6);
    }

    public static void ResultsDependOnKeysAndNotOnTheOrderOfTheScene()
    {
        ulong Play(IEnumerable<int> order)
        {
            CaromWorld world = NewWorld();
            Floor().key = 100;
            order.ToList().ForEach(index => Crate(V(0.3f * index, 1.1f * index, 0.1f * index)).key = (ulong)index);
            User.PressPlay();
            Player.Frames(100);
            ulong hash = world.stateHash;
            Player.Stop();
            return hash;
        }
        Same(Play([1, 2, 3, 4]), Play([3, 1, 4, 2]));
    }

    public static void AThrowHasTheBitsOfAServerThatUsesTheLibraryAlone()
    {
        CaromWorld world = NewWorld();
        Floor().key = 1;
        CaromProjectile prefab = GrenadePrefab();
        User.PressPlay();
        prefab.Spawn(new CaromThrow(V(0, 1.7f, 0), V(9, 3, 1)) { angularVelocity = V(1, 2, 30) }, key: 2);
        Player.Frames(150);

        WorldDef settings = WorldDef.Default;
        settings.TickRate = 50;
        using var server = new World(settings);
        using Shape slab = Shape.Box(new(100, 0.5f, 100)), ball = Shape.Sphere(0.05f);
        server.CreateBody(
            new BodyDef(BodyType.Static, slab) { Key = 1, Position = new(0, -0.5f, 0), Surface = new(0.5f, 0.6f) });
        BodyDef grenade = BodyDef.Projectile(ball, new(0, 1.7f, 0), new(9, 3, 1));
        (grenade.Key, grenade.AngularVelocity, grenade.Surface) = (2, new(1, 2, 30), new(0.5f, 0.6f));
        grenade.Surface.FrictionCombine = CombineRule.Mean;
        server.CreateBody(grenade);
        while (server.Tick < 150)
        {
            server.Step();
        }
        Same(server.StateHash, world.stateHash);
    }

    public static void InterpolationTrailsByATickAndExtrapolationDoesNot()
    {
        NewWorld(0);
        CaromBody[] balls = [.. Enum.GetValues<RigidbodyInterpolation>().Select(mode => Ball(V(0, 0, 5 * (int)mode)))];
        for (int index = 0; index < 3; index++)
        {
            (balls[index].interpolation, balls[index].velocity) = ((RigidbodyInterpolation)index, V(10, 0, 0));
        }
        User.PressPlay();
        Player.Frames(21, 0.005);
        Near(1.00, balls[0].transform.position.x, 1e-5);
        Near(0.85, balls[1].transform.position.x, 1e-5);
        Near(1.05, balls[2].transform.position.x, 1e-5);
        That(balls.All(ball => ball.position.x == balls[0].position.x));
    }

    public static void AScriptReloadFreesTheWorldAndPlayGoesOn()
    {
        CaromWorld world = NewWorld();
        CaromBody ball = Ball(V(0, 10, 0));
        CaromHingeJoint hinge = Crate(V(9, 0, 0)).With<CaromHingeJoint>(it => it.anchor = V(0, 0, 1));
        User.PressPlay();
        Player.Frames(25);
        (World before, float angle) = (world.native, hinge.angle);
        User.Recompile();
        That(before.IsDisposed && Library.LiveObjectCount == 0 && Math.Abs(angle) > 10);
        Near(angle, hinge.angle, 0.01);
        Player.Frames(25);
        Near(10 - G / 2, ball.position.y, 1e-4);
    }

    public static void BodiesJoinTheWorldAboveThemOrThatOfTheirScene()
    {
        CaromWorld first = NewWorld(), nested = NewWorld(0);
        CaromBody child = Block("Child", default, Vector3.one, nested).With<CaromBody>();
        Player.AddScene("Assets/Second.unity");
        (CaromBody far, CaromWorld second) = (Ball(default), NewWorld());
        User.PressPlay();
        That(child.world == nested && far.world == second && first.native.BodyCount == 0);
    }

    public static void WithNoWorldABodySaysWhatToDoAndJoinsOneThatComesLater()
    {
        CaromBody ball = Ball(default);
        Ball(V(5, 0, 0));
        Throws<InvalidOperationException>(() => ball.native, "only in play mode");
        User.PressPlay();
        Player.Frames(2);
        Logged(Player.Warnings, "'Ball'", "Add a CaromWorld");
        Throws<InvalidOperationException>(() => ball.AddForce(Vector3.up), "Add a CaromWorld");
        NewWorld();
        Player.Frames(50);
        Near(-G / 2, ball.position.y, 1e-4);
    }

    public static void AStaleBodyOrWorldSaysWhatToDo()
    {
        (CaromWorld world, CaromBody ball) = (NewWorld(), Ball(default));
        User.PressPlay();
        (World inner, Body kept) = (world.native, ball.native);
        Throws<InvalidOperationException>(() => world.tickRate = 30, "Disable the CaromWorld");
        ball.gameObject.SetActive(false);
        Throws<InvalidOperationException>(() => ball.WakeUp(), "'Ball'", "Enable it");
        Throws<CaromException>(() => kept.Velocity, "keep the key");
        Object.DestroyImmediate(ball.gameObject);
        Throws<InvalidOperationException>(() => ball.WakeUp(), "destroyed", "null");
        world.enabled = false;
        Throws<InvalidOperationException>(world.Simulate, "disabled", "stepMode");
        Throws<ObjectDisposedException>(inner.Step);
    }

    public static void ABadSettingIsReportedOnce()
    {
        CaromWorld world = NewWorld();
        world.tickRate = 0;
        User.PressPlay();
        Player.Frames(3);
        Logged(Player.Errors, "could not start", "tick_rate");
        world.enabled = false;
        (world.tickRate, world.enabled) = (50, true);
        Player.Frames(3);
        Same(3ul, world.tick);
    }

    public static void InspectorEditsTakeEffectInPlay()
    {
        (CaromWorld world, CaromBody ball) = (NewWorld(0), Ball(default));
        ball.velocity = V(1, 0, 0);
        User.PressPlay();
        Player.Frames(50);
        Player.Inspect(world, "m_Gravity", V(0, 2, 0));
        Player.Inspect(ball, "m_Mass", 7f);
        Player.Frames(50);
        Same(7f, ball.native.Mass);
        Near(V(2, 1, 0), ball.position, 1e-4);
    }

    public static void QueriesNameTheColliderAndKeepToLayers()
    {
        CaromWorld world = NewWorld();
        CaromBody wall = Block("Wall", V(5, 0, 0), Vector3.one).Fixed();
        BoxCollider wing = Block("Wing", V(0, 0, 2), Vector3.one, wall);
        Block("Zone", V(2, 0, 2), Vector3.one).Fixed().GetComponent<BoxCollider>().isTrigger = true;
        wall.gameObject.layer = 3;
        User.PressPlay();
        That(world.Raycast(V(0, 0, 2), Vector3.right, out CaromHit hit, triggers: QueryTriggerInteraction.Ignore));
        That(hit.body == wall && hit.collider == wing && hit.normal == -Vector3.right && hit.point == V(4.5f, 0, 2));
        That(!world.Raycast(default, Vector3.right, out _, layerMask: ~(1 << 3))
            && !world.Raycast(default, Vector3.right, out _, 4));
        That(world.SphereCast(default, 0.25f, Vector3.right, out hit));
        Near(4.25, hit.distance, 1e-3);
        var hits = new List<CaromHit>();
        Same(2, world.RaycastAll(V(0, 0, 2), Vector3.right, hits));
        Same((1, 0), (world.OverlapSphere(V(7, 0, 0), 1.6f, hits), world.OverlapSphere(V(7, 0, 0), 1.4f, hits)));
        Same(2, world.OverlapBox(V(5, 0, 1), V(1, 0.1f, 0.1f), Quaternion.Euler(0, 90, 0), hits));
    }

    public static void GizmosOutlineTheBodiesWhereTheyAre()
    {
        CaromWorld world = NewWorld(0);
        Crate(V(3, 0, 0));
        Player.DrawGizmos();
        Same(0, Player.GizmoLines.Count);
        User.PressPlay();
        Player.Frames(1);
        world.gizmos = (CaromGizmos)~0;
        Player.DrawGizmos();
        Same(12,
            Player.GizmoLines.Count(line => Math.Abs(line.From.x - 3) == 0.5f && (line.From - line.To).magnitude == 1));
    }

    public static void ASteadyTickAllocatesNothing()
    {
        CaromWorld world = NewWorld();
        Floor();
        Ball(V(0, 1, 0), 1).With<Counter>();
        Crate(V(3, 5, 0)).With<CaromHingeJoint>(it => it.anchor = V(0, 0, 1));
        Thing("Walker", V(9, 1.1f, 0)).With<CaromCharacter>().SimpleMove(V(1, 0, 0));
        User.PressPlay();
        using var snapshot = new CaromSnapshot();
        AllocatesNothing(warmUps: 200, times: 1000, () =>
        {
            world.Save(snapshot);
            world.Simulate();
            world.Restore(snapshot);
            world.Simulate();
            world.Interpolate();
        });
    }

    private sealed class Counter : MonoBehaviour, ICaromCollisionEnter
    {
        public int Count;

        public void OnCaromCollisionEnter(CaromCollision collision) => Count++;
    }
}

/// <summary>Runs in a process whose native library is missing, or is of another version.</summary>
internal static class BadLibrary
{
    public static void TheWorldSaysWhatToDoOnce()
    {
        Ball<Rigidbody>(default).With<HingeJoint>();
        User.Choose("Tools/Carom/Convert Scene or Prefab");
        string advice = Environment.GetEnvironmentVariable("CAROM_EXPECTED_ADVICE");
        User.Choose("Tools/Carom/Bake Level");
        Logged(Player.Errors, advice);
        User.PressPlay();
        Player.Frames(3);
        Logged(Player.Errors, "could not start", advice);
        Throws<InvalidOperationException>(CaromWorld.main.Simulate, advice);
    }

    public static void SoDoesA2DWorldWhichIsConvertedAllTheSame()
    {
        Disc<Rigidbody2D>(default).With<SliderJoint2D>().angle = 30;
        Block2D("Ledge", default, Vector2.one).With<PlatformEffector2D>()
            .GetComponent<Collider2D>().usedByEffector = true;
        User.Choose(Converter2DCases.Convert);
        Player.DrawGizmos();
        User.PressPlay();
        Player.Frames(3);
        Logged(Player.Errors, "CaromWorld2D", Environment.GetEnvironmentVariable("CAROM_EXPECTED_ADVICE"));
    }
}
