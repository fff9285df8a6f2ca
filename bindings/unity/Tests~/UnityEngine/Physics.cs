using System.Collections.Generic;
using UnityDouble;

namespace UnityEngine;

public enum ForceMode { Force = 0, Impulse = 1, VelocityChange = 2, Acceleration = 5 }
public enum CollisionDetectionMode { Discrete = 0, Continuous = 1, ContinuousDynamic = 2, ContinuousSpeculative = 3 }
public enum RigidbodyInterpolation { None = 0, Interpolate = 1, Extrapolate = 2 }
public enum QueryTriggerInteraction { UseGlobal = 0, Ignore = 1, Collide = 2 }

public enum RigidbodyConstraints
{
    None = 0,
    FreezePositionX = 2,
    FreezePositionY = 4,
    FreezePositionZ = 8,
    FreezeRotationX = 16,
    FreezeRotationY = 32,
    FreezeRotationZ = 64,
    FreezeRotation = 112,
}

public class Physics
{
    public const int DefaultRaycastLayers = ~4;

    internal static readonly HashSet<(int, int)> IgnoredLayers = [];

    public static Vector3 gravity { get; set; }
    public static bool queriesHitTriggers => true;

    public static bool GetIgnoreLayerCollision(int layer1, int layer2) => IgnoredLayers.Contains((layer1, layer2));

    public static void IgnoreLayerCollision(int layer1, int layer2) =>
        IgnoredLayers.UnionWith([(layer1, layer2), (layer2, layer1)]);
}

public class Rigidbody : Component
{
    public float mass { get; set; } = 1;
    public bool useGravity { get; set; } = true;
    public bool isKinematic { get; set; }
    public RigidbodyConstraints constraints { get; set; }
    public CollisionDetectionMode collisionDetectionMode { get; set; }
    public RigidbodyInterpolation interpolation { get; set; }
    public Vector3 position => transform.position;
    public Quaternion rotation => transform.rotation;
#if UNITY_6000_0_OR_NEWER
    public float linearDamping { get; set; }
    public float angularDamping { get; set; } = 0.05f;
    public bool automaticCenterOfMass { get; set; } = true;
    public bool automaticInertiaTensor { get; set; } = true;
    public Vector3 centerOfMass { get; set; }
    public Vector3 inertiaTensor { get; set; }
    public Quaternion inertiaTensorRotation { get; set; } = Quaternion.identity;
    public LayerMask includeLayers { get; set; }
    public LayerMask excludeLayers { get; set; }
#else
    public float drag { get; set; }
    public float angularDrag { get; set; } = 0.05f;
#endif

    public void AddForceAtPosition(Vector3 force, Vector3 position, ForceMode mode) =>
        Player.PhysXPushes.Add((this, force, mode));
}

public class ArticulationBody : Behaviour;
public class Animator : Behaviour;

[RequireComponent(typeof(Rigidbody))]
public class ConstantForce : Behaviour
{
    public Vector3 force { get; set; }
    public Vector3 relativeForce { get; set; }
    public Vector3 torque { get; set; }
    public Vector3 relativeTorque { get; set; }
}

#if UNITY_6000_0_OR_NEWER
public enum PhysicsMaterialCombine { Average = 0, Multiply = 1, Minimum = 2, Maximum = 3 }

public class PhysicsMaterial : Object
{
    public PhysicsMaterialCombine frictionCombine { get; set; }
    public PhysicsMaterialCombine bounceCombine { get; set; }
#else
public enum PhysicMaterialCombine { Average = 0, Multiply = 1, Minimum = 2, Maximum = 3 }

public class PhysicMaterial : Object
{
    public PhysicMaterialCombine frictionCombine { get; set; }
    public PhysicMaterialCombine bounceCombine { get; set; }
#endif
    public float bounciness { get; set; }
    public float dynamicFriction { get; set; } = 0.6f;
    public float staticFriction { get; set; } = 0.6f;
}
