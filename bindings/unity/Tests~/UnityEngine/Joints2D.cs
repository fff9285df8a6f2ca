namespace UnityEngine;

public struct JointMotor2D
{
    public float motorSpeed { get; set; }
    public float maxMotorTorque { get; set; }
}

public struct JointAngleLimits2D
{
    public float min { get; set; }
    public float max { get; set; }
}

public struct JointTranslationLimits2D
{
    public float min { get; set; }
    public float max { get; set; }
}

public struct JointSuspension2D
{
    public float dampingRatio { get; set; }
    public float frequency { get; set; }
    public float angle { get; set; }
}

#if UNITY_6000_0_OR_NEWER
public enum JointBreakAction2D { Ignore = 0, CallbackOnly = 1, Disable = 2, Destroy = 3 }
#endif

[RequireComponent(typeof(Rigidbody2D))]
public class Joint2D : Behaviour
{
    public Rigidbody2D connectedBody { get; set; }
    public bool enableCollision { get; set; }
    public float breakForce { get; set; } = Mathf.Infinity;
    public float breakTorque { get; set; } = Mathf.Infinity;
#if UNITY_6000_0_OR_NEWER
    public JointBreakAction2D breakAction { get; set; } = JointBreakAction2D.Destroy;
#endif
}

public class AnchoredJoint2D : Joint2D
{
    public Vector2 anchor { get; set; }
    public Vector2 connectedAnchor { get; set; }
    public bool autoConfigureConnectedAnchor { get; set; } = true;
}

public sealed class HingeJoint2D : AnchoredJoint2D
{
    public bool useMotor { get; set; }
    public bool useLimits { get; set; }
    public JointMotor2D motor { get; set; } = new() { maxMotorTorque = 10000 };
    public JointAngleLimits2D limits { get; set; } = new() { max = 359 };
#if UNITY_6000_0_OR_NEWER
    public bool useConnectedAnchor { get; set; } = true;
#endif
}

public sealed class SliderJoint2D : AnchoredJoint2D
{
    public bool autoConfigureAngle { get; set; } = true;
    public float angle { get; set; }
    public bool useMotor { get; set; }
    public bool useLimits { get; set; }
    public JointMotor2D motor { get; set; } = new() { maxMotorTorque = 10000 };
    public JointTranslationLimits2D limits { get; set; }
}

public sealed class WheelJoint2D : AnchoredJoint2D
{
    public JointSuspension2D suspension { get; set; } = new() { dampingRatio = 0.7f, frequency = 2, angle = 90 };
    public bool useMotor { get; set; }
    public JointMotor2D motor { get; set; } = new() { maxMotorTorque = 10000 };
}

public sealed class DistanceJoint2D : AnchoredJoint2D
{
    public bool autoConfigureDistance { get; set; } = true;
    public float distance { get; set; } = 1;
    public bool maxDistanceOnly { get; set; }
}

public sealed class SpringJoint2D : AnchoredJoint2D
{
    public bool autoConfigureDistance { get; set; } = true;
    public float distance { get; set; } = 1;
    public float dampingRatio { get; set; }
    public float frequency { get; set; } = 1;
}

public sealed class FixedJoint2D : AnchoredJoint2D
{
    public float dampingRatio { get; set; }
    public float frequency { get; set; }
}

public sealed class TargetJoint2D : Joint2D;
