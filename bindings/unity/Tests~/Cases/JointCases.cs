internal static class JointCases
{
    public static void AHingesMotorTurnsItToItsLimit()
    {
        NewWorld(0);
        CaromHingeJoint hinge =
            Crate(default).With<CaromHingeJoint>(it => (it.axis, it.anchor) = (Vector3.up, V(0, 0, -1)));
        User.PressPlay();
        (hinge.motor, hinge.useMotor) = (new JointMotor { targetVelocity = 45, force = float.MaxValue }, true);
        Player.Frames(50);
        Near(45, hinge.velocity, 0.1);
        (hinge.limits, hinge.useLimits) = (new JointLimits { min = -180, max = 90 }, true);
        hinge.motor = new JointMotor { targetVelocity = 45, force = 50 };
        Player.Frames(100);
        Near(90, hinge.angle, 0.2);
        Near(V(1, 0, -1), hinge.transform.position, 0.01);
        Throws<CaromException>(() => hinge.limits = new JointLimits { min = 9, max = 1 });
        Same(90f, hinge.limits.max);
    }

    public static void ASpringAndASliderSagByTheWeightOverTheStiffness()
    {
        NewWorld();
        CaromFreedom coil = CaromFreedom.Free with { useSpring = true, spring = 50, damper = 10 };
        CaromSpringJoint spring = Crate(default).With<CaromSpringJoint>(it => it.length = coil);
        CaromSliderJoint slider =
            Crate(V(5, 0, 0)).With<CaromSliderJoint>(it => (it.slide, it.axis) = (coil, Vector3.up));
        User.PressPlay();
        Player.Frames(200);
        Near(G / 50, spring.distance, 3e-3);
        Near(-G / 50, slider.translation, 3e-3);
    }

    public static void AJointBearsTheWeightAndBreaks()
    {
        NewWorld();
        CaromBody crate = Crate(default);
        (CaromFixedJoint bolt, Listener listener) = (crate.With<CaromFixedJoint>(), crate.With<Listener>());
        User.PressPlay();
        Player.Frames(10);
        Near(V(0, G, 0), bolt.currentForce, 0.05);
        (bolt.breakForce, crate.mass) = (20, 3);
        Player.Frames(50);
        That(!bolt.enabled && listener.Story == "break" && crate.position.y < -3);
    }

    public static void AJointActsWhileBothBodiesAreEnabled()
    {
        CaromWorld world = NewWorld();
        CaromBody hook = Thing("Hook", V(0, 2, 0)).With<CaromBody>(it => it.isKinematic = true), load = Crate(default);
        CaromFixedJoint joint = load.With<CaromFixedJoint>(it => it.connectedBody = hook);
        User.PressPlay();
        Player.Frames(5);
        hook.enabled = false;
        Throws<InvalidOperationException>(() => joint.currentForce, "One of its two bodies");
        hook.enabled = true;
        Player.Frames(50);
        Near(default, load.position, 1e-3);
        Object.Destroy(hook.gameObject);
        Player.Frames(51);
        Near(-G / 2, load.position.y, 1e-2);
        Same(0, world.native.Joints.Count);
    }

    public static void AConeHoldsTheSwing()
    {
        NewWorld();
        Crate(V(1, 0, 0)).With<CaromCharacterJoint>(it => (it.anchor, it.swingLimit) = (V(-1, 0, 0), 30));
        User.PressPlay();
        Player.Frames(100);
        Near(-0.5, CaromWorld.main.native.States.Single().Position.Y, 0.01);
    }

    public static void AJointWithNoBodySaysSo()
    {
        NewWorld();
        Thing("Loose").With<CaromFixedJoint>();
        User.PressPlay();
        Player.Frames(2);
        Logged(Player.Errors, "'Loose'", "Add a CaromBody");
    }
}
