internal static class BodyCases
{
    public static void EachForceModeHasUnitysMeaning()
    {
        NewWorld(0);
        User.PressPlay();
        foreach ((ForceMode mode, float speed, float spin) in new[]
        {
            (ForceMode.Force, 0.05f, 0.5f), (ForceMode.Acceleration, 0.2f, 0.2f),
            (ForceMode.Impulse, 2.5f, 25f), (ForceMode.VelocityChange, 10f, 10f),
        })
        {
            // Its inertia is 2/5 m r^2 = 0.4.
            CaromBody ball = Ball(V(0, 0, 3 * (int)mode)), other = Ball(V(0, 5, 3 * (int)mode));
            (ball.mass, other.mass, ball.angularDamping) = (4, 4, 0);
            ball.rotation = Quaternion.Euler(0, 0, -90);
            ball.AddRelativeForce(V(0, 10, 0), mode);
            ball.AddTorque(V(0, 10, 0), mode);
            other.AddForceAtPosition(V(10, 0, 0), other.position + Vector3.up, mode);
            Player.Frames(1);
            Near(V(speed, 0, 0), ball.velocity, 1e-4);
            Near(V(0, spin, 0), ball.angularVelocity, 1e-4);
            Near(V(0, 0, -10 * speed), other.angularVelocity, 0.02 * speed);
        }
    }

    public static void ABlastFadesWithDistance()
    {
        NewWorld(0);
        CaromBody near = Ball(V(1, 0, 0)), far = Ball(V(-5, 0, 0)), lifted = Ball(V(0, 0, 3));
        User.PressPlay();
        near.AddExplosionForce(8, default, 4, mode: ForceMode.Impulse);
        far.AddExplosionForce(8, default, 4, mode: ForceMode.Impulse);
        lifted.AddExplosionForce(5, default, 0, 4, ForceMode.Impulse);
        That(near.velocity == V(6, 0, 0) && far.velocity == default && lifted.velocity == V(0, 4, 3));
    }

    public static void SettingsWorkBeforeAndAfterJoining()
    {
        NewWorld();
        CaromBody early = Ball(default), late = Ball(V(0, 0, 5));
        void SetUp(CaromBody ball)
        {
            (ball.linearDamping, ball.gravityScale, ball.constraints) = (1, 0.5f, RigidbodyConstraints.FreezePositionZ);
            (ball.freezeRotation, ball.centerOfMass, ball.velocity) = (true, V(0, -0.25f, 0), V(2, 0, 0));
        }
        SetUp(early);
        User.PressPlay();
        _ = late.native;
        SetUp(late);
        foreach (CaromBody ball in new[] { early, late })
        {
            ball.AddForceAtPosition(V(0, 0, 9), V(1, 1, 1), ForceMode.Impulse);
        }
        Player.Frames(50);
        foreach (CaromBody ball in new[] { early, late })
        {
            Near(V(2 / MathF.E, -G / 2 * (1 - 1 / MathF.E), 0), ball.velocity, 1e-3);
            That(ball.angularVelocity == default && ball.worldCenterOfMass == ball.position - Vector3.up * 0.25f);
        }
        Throws<CaromException>(() => late.mass = -1, "mass");
        Same(1f, late.mass);
    }

    public static void EditingTheTransformTeleportsADynamicBody()
    {
        NewWorld(0);
        CaromBody ball = Ball(default);
        (ball.velocity, ball.interpolation) = (V(1, 0, 0), RigidbodyInterpolation.Interpolate);
        User.PressPlay();
        Player.Frames(10);
        ball.transform.position = V(0, 7, 0);
        // Turning it in every frame must not pull it back to where it was drawn.
        ball.With<Script>().OnUpdate = () => ball.transform.rotation *= Quaternion.Euler(0, 1, 0);
        Player.Frames(100, 0.01);
        Near(V(1, 7, 0), ball.position, 1e-4);
    }

    public static void AKinematicBodyCarriesItsLoadHoweverItIsMoved()
    {
        NewWorld();
        CaromBody[] lifts =
            [.. new[] { 0, 10 }.Select(z => Block("Lift", V(0, -0.5f, z), V(4, 1, 4)).With<CaromBody>())];
        CaromBody[] loads = [Crate(V(0, 0.5f, 0)), Crate(V(0, 0.5f, 10))];
        lifts[0].isKinematic = lifts[1].isKinematic = true;
        lifts[0].With<Script>().OnFixedUpdate = () =>
        {
            lifts[0].transform.position += V(0.01f, 0, 0);
            lifts[1].MovePosition(lifts[1].position + V(0.01f, 0, 0));
            lifts[1].AddForce(V(0, 99, 0));
        };
        User.PressPlay();
        Player.Frames(100);
        for (int index = 0; index < 2; index++)
        {
            Near(V(1, -0.5f, 10 * index), lifts[index].transform.position, 1e-4);
            Near(V(0.5f, 0, 0), loads[index].velocity, 1e-3);
        }
        lifts[0].GetComponent<Script>().enabled = lifts[0].isKinematic = false;
        Player.Frames(50);
        Near(-0.5 - G / 2, lifts[0].transform.position.y, 0.01);
    }

    public static void ABodyUnderAnotherMovesOnItsOwn()
    {
        NewWorld(0);
        CaromBody parent = Ball(default), child = Block("Child", V(0, 3, 0), Vector3.one, parent).With<CaromBody>();
        (parent.velocity, parent.angularVelocity, parent.interpolation) =
            (V(5, 0, 0), V(0, 0, 4), RigidbodyInterpolation.Interpolate);
        User.PressPlay();
        Player.Frames(100, 0.007);
        Same(V(0, 3, 0), child.position);
        Near(V(0, 3, 0), child.transform.position, 1e-5);
        Same(V(0, 0, 0), parent.native.State.CenterOfMass.ToUnity() - parent.position);
    }

    public static void ACopyMaySetItsKeyAfterInstantiate()
    {
        (CaromWorld world, CaromBody original) = (NewWorld(0), Ball(default));
        User.PressPlay();
        CaromBody keyed = Object.Instantiate(original, V(3, 0, 0), Quaternion.identity);
        keyed.key = 7;
        That(world.Find(7) == keyed && world.Find(original.key) == original);
        CaromBody plain = Object.Instantiate(original, V(6, 0, 0), Quaternion.identity);
        Same(3, world.native.BodyCount);
        Logged(Player.Warnings, "has the key of 'Ball'", "Set its key after Instantiate");
        That(plain.key >= 1ul << 62);
        Throws<ArgumentOutOfRangeException>(() => plain.key = ulong.MaxValue, "2^61");
    }

    public static void LayersAndIgnoredPairsPassThrough()
    {
        CaromWorld world = NewWorld();
        CaromBody floor = Floor();
        CaromBody[] balls = [.. Enumerable.Range(0, 4).Select(index => Ball(V(2 * index, 0.5f, 0)))];
        Physics.IgnoreLayerCollision(0, 31);
        balls[1].gameObject.layer = 31;
        User.PressPlay();
        world.IgnoreCollision(balls[2], floor);
        balls[3].excludeLayers = 1;
        Player.Frames(50);
        Near(0.5, balls[0].position.y, 1e-3);
        That(balls.Skip(1).All(ball => ball.position.y < -4));
    }

    public static void AConstantForceActsInEachTickAtAnyRate()
    {
        NewWorld(0).tickRate = 200;
        CaromBody ball = Ball(default);
        ball.With<CaromConstantForce>().relativeForce = V(3, 0, 0);
        User.PressPlay();
        Player.Frames(50);
        Near(V(3, 0, 0), ball.velocity, 1e-3);
    }

    public static void ACharacterWalksClimbsAStepStopsAtAWallAndJumps()
    {
        NewWorld();
        Floor();
        Block("Step", V(6, 0.1f, 0), V(8, 0.2f, 8)).Fixed();
        Block("Wall", V(8.5f, 2, 0), V(1, 4, 8)).Fixed();
        CaromCharacter walker = Thing("Walker", V(0, 0.01f, 0)).With<CaromCharacter>(it => it.center = Vector3.up);
        walker.With<Script>().OnUpdate = () => walker.transform.rotation = Quaternion.Euler(0, 30, 0);
        User.PressPlay();
        walker.SimpleMove(V(4, 0, 0));
        Player.Frames(150);
        Near(V(7.49f, 0.21f, 0), walker.transform.position, 2e-3);
        That(walker.isGrounded && walker.hits.Count > 0);
        Near(30, Quaternion.Angle(walker.transform.rotation, Quaternion.identity), 1e-3);

        walker.Teleport(V(-9, 0.01f, 0), Quaternion.identity);
        walker.SimpleMove(default);
        Player.Frames(5);
        walker.Jump(4.905f);
        Player.Frames(25);
        Near(V(-9, 4.905f * 4.905f / 2 / G, 0), walker.position, 0.07); // It steps by Euler's method.
        walker.Move(V(0, 0, 0.25f));
        Player.Frames(9);
        Near(0.25, walker.position.z, 1e-4);
        Player.DrawGizmos();
        Near(1, Vector3.Distance(Player.GizmoSpheres[0].Center, Player.GizmoSpheres[1].Center), 1e-5);
    }

    public static void TheInspectorShowsWhatIsWrong()
    {
        NewWorld(0);
        CaromBody ball = Ball(default);
        ball.With<Rigidbody>();
        var inspector = new CaromObjectEditor { target = ball };
        Player.Labels.Clear();
        inspector.OnInspectorGUI();
        Logged(Player.Labels, "A Rigidbody moves this too");
        (ball.key, ball.velocity) = (5, V(3, 4, 0));
        User.PressPlay();
        Player.Frames(1);
        inspector.OnInspectorGUI();
        Logged(Player.Labels, "Key 5", "5.00 m/s");
    }
}
