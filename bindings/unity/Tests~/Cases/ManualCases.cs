/// <summary>These run the scripts of docs/unity.md, which build.py has compiled.</summary>
internal static class ManualCases
{
    public static void TheQuickStartPrintsWhatItSays()
    {
        Transform floor = GameObject.CreatePrimitive(PrimitiveType.Cube).transform;
        (floor.position, floor.localScale) = (V(0, -0.5f, 0), V(20, 1, 20));
        GameObject ball = GameObject.CreatePrimitive(PrimitiveType.Sphere);
        ball.transform.position = V(0, 5.5f, 0);
        ball.With<Rigidbody>().collisionDetectionMode = CollisionDetectionMode.Continuous;
        That(User.Choose("Tools/Carom/Convert Scene or Prefab"));
        ball.With<FirstThrow>();
        User.PressPlay();
        Player.Frames(100);

        // It falls 5 m from rest: sqrt(2 * 5 / 9.81) is 1.010 s.
        Same("Hit Cube after 1.010 s, at x = 2.019", Player.Notes[0]);
    }

    public static void TheBombBlowsACrateAway()
    {
        NewWorld(0);
        CaromBody crate = Crate(V(2, 0, 0));
        CaromProjectile bomb = Ball<CaromProjectile>(default, 0.05f).With<Bomb>().GetComponent<CaromProjectile>();
        bomb.fuse = 0.1f;
        User.PressPlay();
        Player.Frames(10);
        That(!bomb && crate.linearVelocity.x > 10);
    }

    public static void TheHopperHopsAt5MetresASecond()
    {
        NewWorld2D();
        Floor2D();
        CaromBody2D disc = Disc(P(0, 0.6f));
        disc.With<Hopper>();
        User.PressPlay();
        Player.Frames(33);
        Near(0.5 + 5 * 5 / (2 * G), disc.position.y, 0.02);
    }
}
