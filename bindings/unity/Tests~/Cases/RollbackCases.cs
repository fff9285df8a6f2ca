internal static class RollbackCases
{
    public static void ResimulatingGivesTheSameBitsAndNoMessages()
    {
        CaromWorld world = NewWorld();
        Listener floor = Floor().With<Listener>();
        CaromBody crate = Crate(V(0, 2, 0));
        CaromCharacter walker = Thing("Walker", V(-3, 3, 0.2f)).With<CaromCharacter>();
        world.beforeTick += _ => walker.SimpleMove(V(world.tick / 20f, 0, 0));
        User.PressPlay();
        Player.Frames(10);
        using var saved = new CaromSnapshot();
        world.Save(saved);
        Vector3 then = crate.transform.position;
        Player.Frames(90);
        (ulong hash, string story) = (world.stateHash, floor.Story);

        world.Restore(saved);
        Same((10ul, then), (world.tick, crate.transform.position));
        world.Resimulate(90);
        Same((hash, story), (world.stateHash, floor.Story));
        world.Restore(saved);
        Player.Frames(90);
        Same((hash, $"{story} {story}"), (world.stateHash, floor.Story));
    }

    public static void ComponentsComeAndGoWithTheirBodies()
    {
        CaromWorld world = NewWorld();
        CaromBody pooled = Ball(default), destroyed = Ball(V(3, 0, 0));
        CaromFixedJoint bolt = Crate(V(6, 0, 0)).With<CaromFixedJoint>();
        CaromProjectile prefab = GrenadePrefab();
        destroyed.key = 9;
        var lost = new List<CaromMember>();
        world.memberLost += lost.Add;
        world.bodyUnclaimed += key => Ball(default).key = key;
        User.PressPlay();
        using CaromSnapshot early = new(), late = new();
        Player.Frames(5);
        world.Save(early);
        ulong earlyHash = world.stateHash;

        pooled.gameObject.SetActive(false);
        Object.Destroy(destroyed.gameObject);
        bolt.breakForce = 1;
        CaromProjectile grenade = prefab.Spawn(new CaromThrow(V(0, 9, 0), V(1, 0, 0)));
        Player.Frames(20);
        world.Save(late);
        ulong lateHash = world.stateHash;
        That(!bolt.enabled);

        world.Restore(early);
        That(pooled.gameObject.activeSelf && bolt.enabled && !grenade.gameObject.activeSelf
            && lost.Single() == grenade);
        Near(V(3, -G / 200, 0), world.Find(9).transform.position, 1e-5);
        Same((earlyHash, 1), (world.stateHash, world.native.Joints.Count));
        world.Restore(late);
        That(!pooled.gameObject.activeSelf && !bolt.enabled && grenade.gameObject.activeSelf && !world.Find(9));
        Same((lateHash, 0), (world.stateHash, world.native.Joints.Count));
        Near(0.4, grenade.transform.position.x, 1e-5);
    }

    public static void AKeyThatWasUsedAgainGoesBackToItsFirstHolder()
    {
        CaromWorld world = NewWorld(0);
        CaromBody first = Ball(default);
        first.key = 4;
        User.PressPlay();
        using var saved = new CaromSnapshot();
        world.Save(saved);
        first.gameObject.SetActive(false);
        CaromBody second = Crate(V(5, 0, 0));
        second.key = 4;
        Player.Frames(1);
        world.Restore(saved);
        That(world.Find(4) == first && !second.gameObject.activeSelf && first.position == default);
    }

    public static void WhatScriptsDoAsTheyComeBackIsUndone()
    {
        CaromWorld world = NewWorld(0);
        CaromBody rocket = Ball(default);
        rocket.With<Booster>();
        User.PressPlay();
        Player.Frames(1);
        using var saved = new CaromSnapshot();
        world.Save(saved);
        rocket.gameObject.SetActive(false);
        CaromFixedJoint later = Crate(V(5, 0, 0)).With<CaromFixedJoint>();
        world.Restore(saved);
        Same(V(1, 0, 0), rocket.velocity);
        later.gameObject.SetActive(true);
        Same(1, world.native.Joints.Count);
    }

    public static void AChangeOfTypeOrMassIsRolledBack()
    {
        (CaromWorld world, CaromBody ball) = (NewWorld(), Ball(default));
        User.PressPlay();
        using var saved = new CaromSnapshot();
        Throws<ArgumentException>(() => world.Restore(saved), "Call Save first");
        world.Save(saved);
        (ball.mass, ball.isKinematic) = (5, true);
        ball.transform.position = V(0, 9, 0);
        Player.Frames(2);
        world.Restore(saved);
        Player.Frames(50);
        That(ball.mass == 1 && !ball.isKinematic);
        Near(-G / 2, ball.transform.position.y, 1e-4);
    }

    public static void AWorldShowsAnotherWithoutChangingIt()
    {
        CaromWorld world = NewWorld();
        world.bodyUnclaimed += key => Ball(default).key = key;
        world.memberLost += member => Object.Destroy(member.gameObject);
        world.poseFilter = (_, pose) =>
            new RigidPose((pose.Position.ToUnity() + Vector3.forward).ToCarom(), pose.Rotation);
        User.PressPlay();
        using var owned = new World();
        world.Follow(owned);
        using Shape shape = Shape.Sphere(0.5f);
        Body body = owned.CreateBody(new BodyDef(BodyType.Dynamic, shape) { Key = 3 });
        while (owned.Tick < 64)
        {
            owned.Step();
            world.Refresh(afterTick: true);
            Player.Frames(1);
        }
        CaromObject view = world.Find(3);
        Near(V(0, -G / 2, 1), view.transform.position, 1e-4);
        Throws<InvalidOperationException>(world.Simulate, "call Refresh");
        body.Destroy();
        world.Refresh();
        Player.Frames(1);
        That(!view);
        world.enabled = false;
        That(!owned.IsDisposed);
    }

    private sealed class Booster : MonoBehaviour
    {
        private void OnEnable() => GetComponent<CaromBody>().AddForce(Vector3.right, ForceMode.Impulse);
    }
}
