global using static Build2D;

/// <summary>Parts of 2D scenes.</summary>
internal static class Build2D
{
    public static Vector2 P(float x, float y) => new(x, y);

    public static Vector2[] Rectangle(float left, float bottom, float right, float top) =>
        [P(left, bottom), P(right, bottom), P(right, top), P(left, top)];

    public static void Near2D(Vector2 expected, Vector2 actual, double tolerance) =>
        Near((Vector3)expected, actual, tolerance);

    public static CaromWorld2D NewWorld2D(float gravity = G) =>
        Thing("World").With<CaromWorld2D>(it => it.gravity = P(0, -gravity));

    public static BoxCollider2D Block2D(string name, Vector2 position, Vector2 size, Component parent = null) =>
        Thing(name, position, parent).With<BoxCollider2D>(box => box.size = size);

    public static CaromBody2D Fixed2D(this Component collider) =>
        collider.With<CaromBody2D>(it => it.bodyType = RigidbodyType2D.Static);

    /// <summary>Its top is at a height of 0.</summary>
    public static CaromBody2D Floor2D() => Block2D("Floor", P(0, -0.5f), P(200, 1)).Fixed2D();

    public static CaromBody2D Crate2D(Vector2 position) => Block2D("Crate", position, Vector2.one).With<CaromBody2D>();

    public static T Disc<T>(Vector2 position, float radius = 0.5f, float bounciness = 0) where T : Component =>
        Thing("Disc", position).With<CircleCollider2D>(disc => (disc.radius, disc.sharedMaterial) =
            (radius, new PhysicsMaterial2D { name = "Bouncy", bounciness = bounciness })).With<T>();

    public static CaromBody2D Disc(Vector2 position) => Disc<CaromBody2D>(position);

    public static CaromProjectile2D ShellPrefab()
    {
        CaromProjectile2D prefab = Disc<CaromProjectile2D>(default, 0.05f, 0.5f);
        Player.MakePrefab(prefab.gameObject);
        return prefab;
    }

    public static PolygonCollider2D Paths(this GameObject owner, params Vector2[][] paths)
    {
        PolygonCollider2D polygon = owner.With<PolygonCollider2D>(it => it.pathCount = paths.Length);
        Enumerable.Range(0, paths.Length).ToList().ForEach(index => polygon.SetPath(index, paths[index]));
        return polygon;
    }

    public static T Merged<T>(this T collider) where T : Collider2D
    {
#if UNITY_6000_0_OR_NEWER
        collider.compositeOperation = Collider2D.CompositeOperation.Merge;
#else
        collider.usedByComposite = true;
#endif
        return collider;
    }

    public static float Reach(this CaromWorld2D world, Vector2 from, Vector2 direction) =>
        world.Raycast(from, direction, out CaromHit2D hit) ? hit.distance : float.NaN;

    /// <summary>The height of the first surface below a height of 50, or NaN.</summary>
    public static float Top(this CaromWorld2D world, float x) => 50 - world.Reach(P(x, 50), Vector2.down);
}

internal sealed class Listener2D : MonoBehaviour, ICaromCollisionEnter2D, ICaromCollisionExit2D, ICaromTriggerEnter2D,
    ICaromTriggerExit2D, ICaromJointBreak2D
{
    public readonly List<(string Name, CaromCollision2D Collision)> Heard = [];

    public string Story => string.Join(" ", Heard.Select(it => it.Name));

    public void OnCaromCollisionEnter2D(CaromCollision2D collision) => Heard.Add(("enter", collision));
    public void OnCaromCollisionExit2D(CaromCollision2D collision) => Heard.Add(("exit", collision));
    public void OnCaromTriggerEnter2D(CaromCollision2D collision) => Heard.Add(("in", collision));
    public void OnCaromTriggerExit2D(CaromCollision2D collision) => Heard.Add(("out", collision));
    public void OnCaromJointBreak2D(CaromJoint2D joint) => Heard.Add(("break", default));
}
