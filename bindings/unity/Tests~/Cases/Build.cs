#if !UNITY_6000_0_OR_NEWER
global using PhysicsMaterial = UnityEngine.PhysicMaterial;
global using PhysicsMaterialCombine = UnityEngine.PhysicMaterialCombine;
#endif

/// <summary>Parts of scenes.</summary>
internal static class Build
{
    public const float G = 9.81f;

    public static Vector3 V(float x, float y, float z) => new(x, y, z);

    public static GameObject Thing(string name, Vector3 position = default, Component parent = null)
    {
        var made = new GameObject(name);
        made.transform.SetParent(parent ? parent.transform : null, false);
        made.transform.localPosition = position;
        return made;
    }

    public static T With<T>(this GameObject owner, Action<T> setUp = null) where T : Component
    {
        T added = owner.AddComponent<T>();
        setUp?.Invoke(added);
        return added;
    }

    public static T With<T>(this Component other, Action<T> setUp = null) where T : Component =>
        other.gameObject.With(setUp);

    public static CaromWorld NewWorld(float gravity = G) =>
        Thing("World").With<CaromWorld>(it => it.gravity = V(0, -gravity, 0));

    public static BoxCollider Block(string name, Vector3 position, Vector3 size, Component parent = null) =>
        Thing(name, position, parent).With<BoxCollider>(box => box.size = size);

    public static CaromBody Fixed(this Component collider) =>
        collider.With<CaromBody>(it => it.bodyType = BodyType.Static);

    /// <summary>Its top is at a height of 0.</summary>
    public static CaromBody Floor() => Block("Floor", V(0, -0.5f, 0), V(200, 1, 200)).Fixed();

    public static CaromBody Crate(Vector3 position) => Block("Crate", position, Vector3.one).With<CaromBody>();

    public static T Ball<T>(Vector3 position, float radius = 0.5f, float bounciness = 0) where T : Component =>
        Thing("Ball", position)
            .With<SphereCollider>(ball => (ball.radius, ball.sharedMaterial) = (radius, Bouncy(bounciness)))
            .With<T>();

    public static CaromBody Ball(Vector3 position, float bounciness = 0) => Ball<CaromBody>(position, 0.5f, bounciness);

    public static CaromProjectile GrenadePrefab(float bounciness = 0.5f)
    {
        CaromProjectile prefab = Ball<CaromProjectile>(default, 0.05f, bounciness);
        Player.MakePrefab(prefab.gameObject);
        return prefab;
    }

    public static PhysicsMaterial Bouncy(float bounciness) =>
        new() { name = "Bouncy", bounciness = bounciness, bounceCombine = PhysicsMaterialCombine.Maximum };

    /// <summary>A square of 2 by 2 that faces up, wound clockwise as Unity's meshes are.</summary>
    public static Mesh Square() => new()
    {
        name = "Square",
        vertices = [V(-1, 0, -1), V(-1, 0, 1), V(1, 0, 1), V(1, 0, -1)],
        triangles = [0, 1, 2, 0, 2, 3],
    };

    public static float DistanceTo(this CaromWorld world, Vector3 from, Vector3 direction) =>
        world.Raycast(from, direction, out CaromHit hit) ? hit.distance : float.NaN;
}

internal sealed class Listener : MonoBehaviour,
    ICaromImpact, ICaromCollisionEnter, ICaromCollisionExit, ICaromTriggerEnter, ICaromTriggerExit,
    ICaromStick, ICaromFuse, ICaromJointBreak
{
    public readonly List<(string Name, CaromCollision Collision)> Heard = [];
    public Action<CaromCollision> Entered;
    public Vector3 FusePoint;

    public string Story => string.Join(" ", Heard.Select(it => it.Name));

    public void OnCaromImpact(CaromCollision collision) => Heard.Add(("impact", collision));
    public void OnCaromCollisionExit(CaromCollision collision) => Heard.Add(("exit", collision));
    public void OnCaromTriggerEnter(CaromCollision collision) => Heard.Add(("in", collision));
    public void OnCaromTriggerExit(CaromCollision collision) => Heard.Add(("out", collision));
    public void OnCaromStick(CaromCollision collision) => Heard.Add(("stick", collision));
    public void OnCaromJointBreak(CaromJoint joint) => Heard.Add(("break", default));

    public void OnCaromCollisionEnter(CaromCollision collision)
    {
        Heard.Add(("enter", collision));
        Entered?.Invoke(collision);
    }

    public void OnCaromFuse(Vector3 point)
    {
        Heard.Add(("fuse", default));
        FusePoint = point;
    }
}

/// <summary>A game's script, which runs what it is given.</summary>
internal sealed class Script : MonoBehaviour
{
    public Action OnAwake, OnFixedUpdate, OnUpdate;

    private void Awake() => OnAwake?.Invoke();
    private void FixedUpdate() => OnFixedUpdate?.Invoke();
    private void Update() => OnUpdate?.Invoke();
}
