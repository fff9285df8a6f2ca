using System;
using System.Collections.Generic;
using UnityDouble;

namespace UnityEngine;

public enum ForceMode2D { Force = 0, Impulse = 1 }
public enum CollisionDetectionMode2D { Discrete = 0, Continuous = 1 }
public enum RigidbodyInterpolation2D { None = 0, Interpolate = 1, Extrapolate = 2 }
public enum RigidbodySleepMode2D { NeverSleep = 0, StartAwake = 1, StartAsleep = 2 }
public enum RigidbodyType2D { Dynamic = 0, Kinematic = 1, Static = 2 }

[Flags]
public enum RigidbodyConstraints2D { None = 0, FreezePositionX = 1, FreezePositionY = 2, FreezeRotation = 4 }

public class Physics2D
{
    public const int DefaultRaycastLayers = ~4;

    internal static readonly HashSet<(int, int)> IgnoredLayers = [];

    public static Vector2 gravity { get; set; }
    public static bool queriesHitTriggers => true;

    public static bool GetIgnoreLayerCollision(int layer1, int layer2) => IgnoredLayers.Contains((layer1, layer2));

    public static void IgnoreLayerCollision(int layer1, int layer2) =>
        IgnoredLayers.UnionWith([(layer1, layer2), (layer2, layer1)]);

    // The double's colliders are always where their transforms are.
    public static void SyncTransforms() { }
}

public sealed class Rigidbody2D : Component
{
    public RigidbodyType2D bodyType { get; set; }
    public bool simulated { get; set; } = true;
    public float mass { get; set; } = 1;
    public bool useAutoMass { get; set; }
    public float gravityScale { get; set; } = 1;
    public bool useFullKinematicContacts { get; set; }
    public PhysicsMaterial2D sharedMaterial { get; set; }
    public RigidbodyConstraints2D constraints { get; set; }
    public CollisionDetectionMode2D collisionDetectionMode { get; set; }
    public RigidbodyInterpolation2D interpolation { get; set; }
    public RigidbodySleepMode2D sleepMode { get; set; } = RigidbodySleepMode2D.StartAwake;
    public Vector2 position => transform.position;
    public float rotation => 2 * MathF.Atan2(transform.rotation.z, transform.rotation.w) * Mathf.Rad2Deg;
#if UNITY_6000_0_OR_NEWER
    public float linearDamping { get; set; }
    public float angularDamping { get; set; } = 0.05f;
    public LayerMask includeLayers { get; set; }
    public LayerMask excludeLayers { get; set; }
#else
    public float drag { get; set; }
    public float angularDrag { get; set; } = 0.05f;
#endif

    public void AddForceAtPosition(Vector2 force, Vector2 position, ForceMode2D mode) =>
        Player.Box2DPushes.Add((this, force, mode));
}

public class PhysicsUpdateBehaviour2D : Behaviour;

[RequireComponent(typeof(Rigidbody2D))]
public sealed class ConstantForce2D : PhysicsUpdateBehaviour2D
{
    public Vector2 force { get; set; }
    public Vector2 relativeForce { get; set; }
    public float torque { get; set; }
}

#if UNITY_6000_0_OR_NEWER
public enum PhysicsMaterialCombine2D { Average = 0, Mean = 1, Multiply = 2, Minimum = 3, Maximum = 4 }
#endif

public sealed class PhysicsMaterial2D : Object
{
    public float bounciness { get; set; }
    public float friction { get; set; } = 0.4f;
#if UNITY_6000_0_OR_NEWER
    public PhysicsMaterialCombine2D frictionCombine { get; set; } = PhysicsMaterialCombine2D.Mean;
    public PhysicsMaterialCombine2D bounceCombine { get; set; } = PhysicsMaterialCombine2D.Maximum;
#endif
}

public class Effector2D : Behaviour
{
    public bool useColliderMask { get; set; } = true;
    public int colliderMask { get; set; } = ~0;
}

public class PlatformEffector2D : Effector2D
{
    public bool useOneWay { get; set; } = true;
    public float surfaceArc { get; set; } = 180;
    public float rotationalOffset { get; set; }
}

public class SurfaceEffector2D : Effector2D;
public class AreaEffector2D : Effector2D;
