/// <summary>Unity's own joints, converted, so that both their settings and Box2D's signs are checked.</summary>
internal static class Joint2DCases
{
    public static void APositiveHingeMotorTurnsItsBodyClockwiseUpToItsLimit()
    {
        HingeJoint2D from = Disc<Rigidbody2D>(default).With<HingeJoint2D>();
        (from.useMotor, from.motor) = (true, new JointMotor2D { motorSpeed = 50, maxMotorTorque = float.MaxValue });
        (from.useLimits, from.limits) = (true, new JointAngleLimits2D { min = -10, max = 70 });
        (CaromHingeJoint2D hinge, CaromBody2D body) = Play<CaromHingeJoint2D>(from);
        Player.Frames(50);
        Near(V(-50, 50, 50), V(body.rotation, hinge.jointAngle, hinge.jointSpeed), 0.1);
        Near2D(P(0, G), hinge.reactionForce, 0.01);
        Player.Frames(50);
        Near(-70, body.rotation, 0.1);
        hinge.motor = new JointMotor2D { motorSpeed = -200, maxMotorTorque = 10 };
        Player.Frames(50);
        Near(10, body.rotation, 0.1);
    }

    public static void ASliderMeasuresTheConnectedAnchorFromItsOwn()
    {
        SliderJoint2D from = Disc<Rigidbody2D>(default).With<SliderJoint2D>();
        from.transform.rotation = Quaternion.Euler(0, 0, 60);
        (from.angle, from.useMotor, from.motor) = (30, true, new JointMotor2D { motorSpeed = 2, maxMotorTorque = 99 });
        (from.useLimits, from.limits) = (true, new JointTranslationLimits2D { min = -1, max = 3 });
        (CaromSliderJoint2D slider, CaromBody2D body) = Play<CaromSliderJoint2D>(from);
        Player.Frames(50);
        Near2D(P(0, -2), body.position, 0.03);
        Near2D(P(2, 2), P(slider.jointTranslation, slider.jointSpeed), 0.03);
        Player.Frames(50);
        Near2D(P(0, -3), body.position, 2e-3);

        (slider.useMotor, slider.useLimits, body.velocity) = (false, false, default);
        (slider.autoConfigureConnectedAnchor, slider.connectedAnchor) = (false, P(4, 0));
        Near(5, slider.jointTranslation, 2e-3);
        Player.Frames(50);
        Near(5 + 0.6 * G / 2, slider.jointTranslation, 0.03);
    }

    public static void ARodKeepsItsLengthAndARopeGoesSlack()
    {
        DistanceJoint2D from = Disc<Rigidbody2D>(P(3, 4)).With<DistanceJoint2D>();
        from.autoConfigureConnectedAnchor = false;
        (CaromDistanceJoint2D joint, CaromBody2D body) = Play<CaromDistanceJoint2D>(from);
        Near(5, joint.distance, 1e-5);
        Player.Frames(30);
        Near(5, body.position.magnitude, 2e-3);
        (joint.maxDistanceOnly, joint.distance, body.position, body.velocity) = (true, 6, P(1, 1), default);
        Player.Frames(50);
        Near2D(P(1, 1 - G / 2), body.position, 0.03);
        Player.Frames(50);
        Near(6, body.position.magnitude, 2e-3);
    }

    public static void ASpringSwingsAtItsFrequencyWhateverTheMasses()
    {
        Physics2D.gravity = default;
        Rigidbody2D heavy = Disc<Rigidbody2D>(P(5, 0));
        SpringJoint2D from = Disc<Rigidbody2D>(default).With<SpringJoint2D>();
        (heavy.mass, from.connectedBody, from.autoConfigureConnectedAnchor) = (3, heavy, false);
        (from.autoConfigureDistance, from.distance, from.frequency) = (false, 4, 0.25f);
        (CaromSpringJoint2D spring, CaromBody2D body) = Play<CaromSpringJoint2D>(from);
        Player.Frames(50);
        Near(4, spring.connectedBody.position.x - body.position.x, 0.03);
        Player.Frames(50);
        Near(3, spring.connectedBody.position.x - body.position.x, 0.06);
    }

    public static void AFixedJointHoldsFlexesAndBreaks()
    {
        FixedJoint2D from = Block2D("Beam", default, P(3, 1)).With<FixedJoint2D>(it => it.anchor = P(-1, 0));
        (CaromFixedJoint2D joint, CaromBody2D body) = Play<CaromFixedJoint2D>(from);
        Listener2D listener = body.With<Listener2D>();
        Player.Frames(25);
        Near(0, body.rotation, 0.05);
        Near(G, joint.reactionTorque, 0.05);
        (joint.frequency, joint.dampingRatio) = (3, 1);
        Player.Frames(100);
        Near(-G / (10 / 12.0 * Math.Pow(6 * Math.PI, 2)) * Mathf.Rad2Deg, body.rotation, 0.05);
        joint.breakForce = G / 2;
        body.WakeUp();
        Player.Frames(2);
        That(!joint.enabled && listener.Story == "break");
    }

    public static void WheelsCarryTheirChassisAndANegativeSpeedDrivesItRight()
    {
        Block2D("Road", P(0, -0.5f), P(200, 1));
        Rigidbody2D chassis = Block2D("Chassis", P(0, 1.2f), P(3, 0.4f)).With<Rigidbody2D>(it => it.mass = 4);
        WheelJoint2D from = null;
        foreach (float x in new[] { 1, -1 })
        {
            from = chassis.With<WheelJoint2D>(it => it.anchor = P(x, -0.7f));
            (from.connectedBody, from.useMotor) = (Disc<Rigidbody2D>(P(x, 0.5f)), true);
            from.suspension = new JointSuspension2D { frequency = 4, dampingRatio = 1, angle = 90 };
            from.motor = new JointMotor2D { motorSpeed = -180, maxMotorTorque = 20 };
        }
        (CaromWheelJoint2D wheel, CaromBody2D body) = Play<CaromWheelJoint2D>(from);
        Player.Frames(200);
        double sag = 2 * G / (0.8 * Math.Pow(8 * Math.PI, 2));
        Near2D(P(MathF.PI / 2, 0), body.velocity, 0.02);
        Near(-180, wheel.jointSpeed, 0.5);
        Near(sag, wheel.jointTranslation, 2e-3);
        Near(1.2 - sag, body.position.y, 3e-3);
        Near(2 * G, wheel.reactionForce.y, 0.2);
    }

    private static (T, CaromBody2D) Play<T>(Joint2D from)
    {
        GameObject owner = from.gameObject;
        User.Choose(Converter2DCases.Convert);
        User.PressPlay();
        return (owner.GetComponent<T>(), owner.GetComponent<CaromBody2D>());
    }
}
