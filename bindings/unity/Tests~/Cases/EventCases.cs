internal static class EventCases
{
    public static void ABounceEntersAndExitsAtItsTrueTimeForBothBodies()
    {
        NewWorld(0);
        Listener floor = Floor().With<Listener>();
        CaromProjectile prefab = GrenadePrefab();
        prefab.With<Listener>();
        User.PressPlay();
        Listener ball = prefab.Spawn(new CaromThrow(V(0, 0.55f, 0), V(0, -10, 0))).GetComponent<Listener>();
        Player.Frames(10);
        Same(("enter impact exit", "enter impact exit"), (ball.Story, floor.Story));
        (CaromCollision mine, CaromCollision its) = (ball.Heard[0].Collision, floor.Heard[0].Collision);
        Near(0.05, mine.source.Tick / 50.0 + mine.source.Time, 1e-5);
        Near(V(0, 15, 0), mine.impulse, 1e-3);
        That(its.impulse == -mine.impulse && mine.normal == Vector3.up && its.normal == Vector3.down);
        That(mine.collider == floor.GetComponent<Collider>() && its.gameObject == ball.gameObject
            && its.otherKey == its.other.key);
    }

    public static void ARestingContactEntersOnceAndExitsWhenTheOtherGoes()
    {
        NewWorld();
        CaromBody floor = Floor(), crate = Crate(V(0, 0.6f, 0));
        (Listener listener, Stayer stayer) = (crate.With<Listener>(), crate.With<Stayer>());
        User.PressPlay();
        Player.Frames(200);
        Same("enter", listener.Story.Replace(" impact", ""));
        That(stayer.Collisions > 10 && crate.IsSleeping());
        ulong key = floor.key;
        Object.Destroy(floor.gameObject);
        Player.Frames(3);
        (string last, CaromCollision exit) = listener.Heard[^1];
        That(last == "exit" && exit.otherKey == key && !exit.other && !exit.collider && !exit.gameObject);
    }

    public static void ATriggerHearsWhatCrossesItWithinATick()
    {
        NewWorld(0);
        BoxCollider gate = Block("Gate", V(1, 0, 0), V(0.01f, 2, 2));
        gate.isTrigger = true;
        Listener listener = gate.Fixed().With<Listener>();
        CaromProjectile prefab = GrenadePrefab();
        User.PressPlay();
        CaromProjectile bullet = prefab.Spawn(new CaromThrow(default, V(300, 0, 0)));
        Player.Frames(1);
        That(listener.Story == "in out" && listener.Heard[0].Collision.other == bullet && bullet.velocity.x == 300);
    }

    public static void ASolidBodyCarriesItsTriggers()
    {
        CaromWorld world = NewWorld(0);
        CaromBody guard = Crate(default), visitor = Ball(V(6, 2, 0));
        SphereCollider sight =
            Thing("Sight", default, guard).With<SphereCollider>(it => (it.radius, it.isTrigger) = (3, true));
        (Listener seen, Listener seeing, Stayer stayer) =
            (visitor.With<Listener>(), guard.With<Listener>(), guard.With<Stayer>());
        guard.velocity = V(6, 0, 0);
        User.PressPlay();
        Player.Frames(100);
        That(seeing.Story == "in out" && seen.Story == "in out" && seen.Heard[0].Collision.collider == sight);
        Near(2 * Math.Sqrt(3.5 * 3.5 - 4) / 6 * 50, stayer.Triggers, 2);
        guard.enabled = false;
        Same(1, world.native.BodyCount);
    }

    public static void AListenerMayThrowRemoveBodiesAndSpawnOthers()
    {
        CaromWorld world = NewWorld(0);
        Listener floor = Floor().With<Listener>();
        CaromProjectile prefab = GrenadePrefab();
        floor.Entered = collision =>
        {
            Object.DestroyImmediate(collision.gameObject);
            prefab.Spawn(new CaromThrow(collision.point + Vector3.up, default));
            world.Simulate();
        };
        User.PressPlay();
        prefab.Spawn(new CaromThrow(V(0, 0.1f, 0), V(0, -10, 0)));
        prefab.Spawn(new CaromThrow(V(1, 0.1f, 0), V(0, -10, 0)));
        Player.Frames(3);
        Same(2, Player.Errors.RemoveAll(line => line.Contains("from within its own tick")));
        Same((3ul, 3), (world.tick, world.native.BodyCount));
    }

    public static void AListenerMayDisableTheWorld()
    {
        CaromWorld world = NewWorld();
        Floor().With<Listener>().Entered = _ => world.enabled = false;
        Crate(V(0, 0.5f, 0));
        Crate(V(3, 0.5f, 0));
        User.PressPlay();
        Player.Frames(3);
        That(!world.isRunning);
    }

    public static void AStickyProjectileSticksAndItsFuseRunsOut()
    {
        NewWorld();
        Block("Wall", V(5.55f, 0, 0), V(1, 50, 50)).Fixed();
        CaromProjectile prefab = GrenadePrefab();
        (prefab.sticky, prefab.fuse, _) = (true, 0.9f, prefab.With<Listener>());
        User.PressPlay();
        CaromProjectile mine = prefab.Spawn(new CaromThrow(default, V(10, 0, 0)));
        Player.Frames(60);
        Listener listener = mine.GetComponent<Listener>();
        That(listener.Story.Contains("stick") && listener.Story.EndsWith("fuse") && mine.isStuck);
        Near(V(5, -G / 8, 0), listener.FusePoint, 1e-3);

        mine.Launch(new CaromThrow(default, V(-10, 0, 0)));
        Player.Frames(60);
        Near(V(-9, -G / 2 * 0.81f, 0), listener.FusePoint, 1e-3);
    }

    public static void AProjectileIsHiddenFromPhysXWhileItIsSimulated()
    {
        NewWorld();
        CaromProjectile prefab = GrenadePrefab();
        User.PressPlay();
        CaromProjectile grenade = prefab.Spawn(new CaromThrow(default, default));
        That(!grenade.GetComponent<Collider>().enabled);
        grenade.gameObject.SetActive(false);
        That(grenade.GetComponent<Collider>().enabled);
        Throws<InvalidOperationException>(() => prefab.Spawn(new CaromThrow(default, V(float.NaN, 0, 0))), "velocity");
        Logged(Player.Errors, "velocity");
    }

    public static void TheAimLineIsTheThrowBitForBit()
    {
        CaromWorld world = NewWorld();
        Floor();
        Block("Wall", V(0, 0, 9), V(40, 40, 1)).Fixed();
        CaromCharacter player = Thing("Player", V(0, 1.01f, 0)).With<CaromCharacter>();
        CaromAimLine aim = Thing("Hand", V(0, 0.5f, 0), player).With<CaromAimLine>();
        (aim.projectile, aim.thrower, aim.spin, aim.endMarker) =
            (GrenadePrefab(), player, V(9, 0, 3), Thing("End").transform);
        (aim.projectile.fuse, aim.projectile.quadraticDrag, aim.projectile.magnus) = (2.51f, 0.01f, 0.005f);
        aim.projectile.With<Listener>();
        aim.transform.rotation = Quaternion.Euler(-20, 15, 0);
        User.PressPlay();
        Player.Frames(2);
        LineRenderer line = aim.GetComponent<LineRenderer>();
        Vector3[] drawn = [.. Enumerable.Range(0, line.positionCount).Select(line.GetPosition)];
        CaromProjectile grenade = aim.Throw();
        for (int tick = 0; tick < 125; tick++)
        {
            world.Simulate();
            That(drawn.Contains(grenade.position));
        }
        world.Simulate();
        Listener heard = grenade.GetComponent<Listener>();
        Vector3[] bounces = [.. heard.Heard.Where(it => it.Name == "impact").Select(it => it.Collision.point)];
        That(bounces.Length >= 2 && bounces.All(drawn.Contains));
        Same((heard.FusePoint, heard.FusePoint), (drawn[^1], aim.endMarker.position));
        aim.enabled = false;
        Same(0, line.positionCount);
    }

    public static void TheManualsBombBlowsACrateAway()
    {
        NewWorld();
        Floor();
        CaromBody crate = Crate(V(2, 0.5f, 0));
        CaromProjectile prefab = GrenadePrefab();
        (prefab.fuse, crate.mass, _) = (1, 10, prefab.With<Bomb>());
        User.PressPlay();
        CaromProjectile bomb = prefab.Spawn(new CaromThrow(V(0, 1, 0), default));
        Player.Frames(52);
        That(!bomb && crate.velocity.x > 3 && crate.velocity.y > 1 && Player.Notes[0].Contains("bounced"));
    }

    private sealed class Stayer : MonoBehaviour, ICaromCollisionStay, ICaromTriggerStay
    {
        public int Collisions, Triggers;

        public void OnCaromCollisionStay(CaromCollision collision) => Collisions++;
        public void OnCaromTriggerStay(CaromCollision collision) => Triggers++;
    }
}
