namespace UnityEngine;

public struct JointSpring
{
    public float spring, damper, targetPosition;
}

public struct JointMotor
{
    public float targetVelocity { get; set; }
    public float force { get; set; }
    public bool freeSpin { get; set; }
}

public struct JointLimits
{
    public float min { get; set; }
    public float max { get; set; }
    public float bounciness { get; set; }
}

public struct SoftJointLimit
{
    public float limit { get; set; }
    public float bounciness { get; set; }
}

public struct SoftJointLimitSpring
{
    public float spring { get; set; }
}

public struct JointDrive
{
    public float positionSpring { get; set; }
    public float positionDamper { get; set; }
    public float maximumForce { get; set; }
}

public enum ConfigurableJointMotion { Locked = 0, Limited = 1, Free = 2 }
public enum RotationDriveMode { XYAndZ = 0, Slerp = 1 }

public class Joint : Component
{
    public Rigidbody connectedBody { get; set; }
    public ArticulationBody connectedArticulationBody { get; set; }
    public Vector3 anchor { get; set; }
    public Vector3 axis { get; set; } = Vector3.right;
    public Vector3 connectedAnchor { get; set; }
    public bool autoConfigureConnectedAnchor { get; set; } = true;
    public float breakForce { get; set; } = Mathf.Infinity;
    public float breakTorque { get; set; } = Mathf.Infinity;
    public bool enableCollision { get; set; }
    public float massScale { get; set; } = 1;
    public float connectedMassScale { get; set; } = 1;
}

[RequireComponent(typeof(Rigidbody))]
public class FixedJoint : Joint;

[RequireComponent(typeof(Rigidbody))]
public class HingeJoint : Joint
{
    public bool useLimits { get; set; }
    public bool useMotor { get; set; }
    public bool useSpring { get; set; }
    public JointLimits limits { get; set; }
    public JointMotor motor { get; set; }
    public JointSpring spring { get; set; }
}

[RequireComponent(typeof(Rigidbody))]
public class SpringJoint : Joint
{
    public float spring { get; set; } = 10;
    public float damper { get; set; } = 0.2f;
    public float minDistance { get; set; }
    public float maxDistance { get; set; }
}

[RequireComponent(typeof(Rigidbody))]
public class CharacterJoint : Joint
{
    public Vector3 swingAxis { get; set; } = Vector3.up;
    public SoftJointLimit lowTwistLimit { get; set; }
    public SoftJointLimit highTwistLimit { get; set; }
    public SoftJointLimit swing1Limit { get; set; }
    public SoftJointLimit swing2Limit { get; set; }
    public SoftJointLimitSpring twistLimitSpring { get; set; }
    public SoftJointLimitSpring swingLimitSpring { get; set; }
}

[RequireComponent(typeof(Rigidbody))]
public class ConfigurableJoint : Joint
{
    public Vector3 secondaryAxis { get; set; } = Vector3.up;
    public ConfigurableJointMotion xMotion { get; set; } = ConfigurableJointMotion.Free;
    public ConfigurableJointMotion yMotion { get; set; } = ConfigurableJointMotion.Free;
    public ConfigurableJointMotion zMotion { get; set; } = ConfigurableJointMotion.Free;
    public ConfigurableJointMotion angularXMotion { get; set; } = ConfigurableJointMotion.Free;
    public ConfigurableJointMotion angularYMotion { get; set; } = ConfigurableJointMotion.Free;
    public ConfigurableJointMotion angularZMotion { get; set; } = ConfigurableJointMotion.Free;
    public SoftJointLimit linearLimit { get; set; }
    public SoftJointLimit lowAngularXLimit { get; set; }
    public SoftJointLimit highAngularXLimit { get; set; }
    public SoftJointLimit angularYLimit { get; set; }
    public SoftJointLimit angularZLimit { get; set; }
    public SoftJointLimitSpring linearLimitSpring { get; set; }
    public SoftJointLimitSpring angularXLimitSpring { get; set; }
    public SoftJointLimitSpring angularYZLimitSpring { get; set; }
    public Vector3 targetPosition { get; set; }
    public Vector3 targetVelocity { get; set; }
    public Quaternion targetRotation { get; set; } = Quaternion.identity;
    public Vector3 targetAngularVelocity { get; set; }
    public JointDrive xDrive { get; set; }
    public JointDrive yDrive { get; set; }
    public JointDrive zDrive { get; set; }
    public JointDrive angularXDrive { get; set; }
    public JointDrive angularYZDrive { get; set; }
    public JointDrive slerpDrive { get; set; }
    public RotationDriveMode rotationDriveMode { get; set; }
    public bool configuredInWorldSpace { get; set; }
    public bool swapBodies { get; set; }
}
