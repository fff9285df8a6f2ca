using UnityEngine.Tilemaps;

internal static class Collider2DCases
{
    /// <summary>An L of two squares by two, with no top right.</summary>
    private static readonly Vector2[] Ell = [P(0, 0), P(2, 0), P(2, 1), P(1, 1), P(1, 2), P(0, 2)];

    public static void PrimitivesHaveTheirOffsetsAndScales()
    {
        CaromWorld2D world = NewWorld2D();
        Scaled<BoxCollider2D>(0, it => it.size = P(1, 2));
        Scaled<CircleCollider2D>(10, it => it.radius = 1);
        Scaled<CapsuleCollider2D>(20, it => it.size = P(1, 2));
        Scaled<CapsuleCollider2D>(30, it => (it.size, it.direction) = (P(4, 1), CapsuleDirection2D.Horizontal));
        Scaled<CapsuleCollider2D>(40, it => it.size = P(3, 1));
        Scaled<BoxCollider2D>(50, it => it.edgeRadius = 0.5f);
        User.PressPlay();
        // Each middle is 2 to the left of its transform, and 3 above it.
        foreach ((float x, float width, float height) in
            new[] { (0, 1, 3), (10, 3, 3), (20, 1, 3), (30, 4, 1.5f), (40, 3, 3), (50f, 1.5f, 2f) })
        {
            Near(3 + height, world.Top(x - 2), 1e-3);
            Near(4.5 - width, world.Reach(P(x + 2.5f, 3), -Vector2.right), 1e-3);
        }
        Near(4.5 + 0.4, world.Top(48 + 1.3f), 1e-3);
        Near(5 + 0.8, world.Top(18 + 0.6f), 1e-3);

        static void Scaled<T>(float x, Action<T> setUp) where T : Collider2D
        {
            T collider = Thing("Part", P(x, 0)).With(setUp);
            (collider.offset, collider.transform.localScale) = (P(1, 1), V(-2, 3, 0));
            collider.Fixed2D();
        }
    }

    public static void AConcavePolygonIsMirroredByAScaleOrAHalfTurn()
    {
        CaromWorld2D world = NewWorld2D(0);
        CaromBody2D body = Thing("L").Paths(Ell, Rectangle(4, 0, 5, 3)).With<CaromBody2D>();
        User.PressPlay();
        Faces(1);
        Near2D(P(2.5f + 3 * 4.5f, 2.5f + 3 * 1.5f) / 6, body.centerOfMass, 1e-4);
        body.transform.localScale = V(-1, 1, 1);
        Faces(-1);
        body.transform.rotation = Quaternion.Euler(0, 180, 0);
        Faces(1);
        body.transform.localScale = Vector3.one;
        Faces(-1);
        Near(0, body.rotation, 1e-4);

        (body.angularVelocity, body.angularDamping) = (90, 0);
        Player.Frames(50);
        Near(90, body.rotation, 0.01);
        Near(Vector3.down, body.transform.rotation * Vector3.right, 1e-3);
        That(world.OverlapPoint(body.transform.TransformPoint(V(4.5f, 2.9f, 0)), []) == 1);

        void Faces(float side)
        {
            Player.Frames(1);
            Near(V(2, 1, 3), V(world.Top(side * 0.5f), world.Top(side * 1.5f), world.Top(side * 4.5f)), 1e-4);
            That(float.IsNaN(world.Top(side * 3)) && float.IsNaN(world.Top(-side)));
        }
    }

    public static void AChildIsPlacedAndShearedAsItIsDrawn()
    {
        CaromWorld2D world = NewWorld2D();
        CaromBody2D body = Thing("Body").With<CaromBody2D>(it => it.isKinematic = true);
        body.transform.localScale = V(2, 1, 1);
        Block2D("Diamond", P(3, 1), Vector2.one * MathF.Sqrt(2), body).transform.localRotation =
            Quaternion.Euler(0, 0, 45);
        User.PressPlay();
        Near(1.5, world.Top(7), 1e-4);
        Same(1, world.OverlapBox(P(9, 1), P(0.1f, 2.2f), 90, []));
        Same(0, world.OverlapBox(P(9, 1), P(0.1f, 2.2f), 0, []));
        That(world.CircleCast(P(6, 9), 1, Vector2.down, out CaromHit2D hit) && hit.collider.name == "Diamond");
        Near(6, hit.distance, 1e-3);
    }

    public static void EdgesStopBodiesFromBothSidesAndTheirJoinsAreSmooth()
    {
        NewWorld2D();
        Vector2[] points = [.. Enumerable.Range(-4, 30).Select(x => P(x, 0)), P(25, 0)];
        Thing("Edge").With<EdgeCollider2D>(it => it.points = points).Fixed2D().sharedMaterial =
            new PhysicsMaterial2D { friction = 0 };
        CaromBody2D crate = Crate2D(P(0, 0.5f)), balloon = Disc(P(-3, -2));
        (crate.velocity, balloon.gravityScale) = (P(10, 0), -1);
        CaromBody2D stick = Thing("Stick", P(-2, 1)).With<EdgeCollider2D>(it => it.edgeRadius = 0.2f)
            .With<CaromBody2D>();
        User.PressPlay();
        Player.Frames(100);
        Near2D(P(20, 0.5f), crate.position, 2e-3);
        Near2D(P(-3, -0.5f), balloon.position, 2e-3);
        Near2D(P(-2, 0.2f), stick.position, 2e-3);
    }

    public static void CompositesTilemapsAndHolesAreReadFromUnitysShapes()
    {
        CaromWorld2D world = NewWorld2D();
        CompositeCollider2D composite = Thing("Level", P(10, 1)).With<CompositeCollider2D>();
        composite.transform.localScale = V(2, 2, 1);
        Player.Generate(composite, PhysicsShapeType2D.Edges, Ell);
        Block2D("Merged away", P(0, 9), Vector2.one, composite).Merged();
        composite.Fixed2D().hideFromBox2D = true;

        TilemapCollider2D tiles = Thing("Tiles", P(20, 0)).With<TilemapCollider2D>();
        tiles.transform.rotation = Quaternion.Euler(0, 0, 90);
        tiles.Fixed2D();

        PolygonCollider2D frame = Thing("Frame", P(30, 0)).Paths(Rectangle(0, 0, 3, 3), Rectangle(1, 1, 2, 2));
        Array.ForEach([Rectangle(0, 0, 3, 1), Rectangle(0, 2, 3, 3), Rectangle(0, 1, 1, 2), Rectangle(2, 1, 3, 2)],
            part => Player.Generate(frame, PhysicsShapeType2D.Polygon, part));
        frame.Fixed2D();

        CustomCollider2D custom = Thing("Custom", P(40, 0)).With<CustomCollider2D>();
        Player.Generate(custom, PhysicsShapeType2D.Circle, [P(0, 1)], 1);
        Player.Generate(custom, PhysicsShapeType2D.Capsule, [P(2, 0), P(5, 0)], 0.5f);
        custom.Fixed2D();
        User.PressPlay();
        Near(V(5, 3, 1), V(world.Top(10.5f), world.Top(13), world.Reach(P(9, 2), Vector2.right)), 1e-4);
        Near(0.5, world.Reach(P(31.5f, 1.5f), Vector2.up), 1e-4);
        Near2D(P(2, 0.5f), P(world.Top(40), world.Top(44)), 1e-4);

        That(float.IsNaN(world.Top(19.5f)));
        Player.Generate(tiles, PhysicsShapeType2D.Polygon, Rectangle(0, 0, 4, 1));
        Player.Frames(2);
        Near(4, world.Top(19.5f), 1e-4);
        Near(5, world.Top(10.5f), 1e-4);
    }

    public static void APlatformEffectorIsSolidFromOneSide()
    {
        NewWorld2D(0);
        (float Turn, float Offset, float Scale, Vector2 Solid)[] platforms =
            [(0, 0, 1, P(0, 1)), (90, 0, 1, P(-1, 0)), (0, 90, 1, P(-1, 0)), (0, 90, -1, P(1, 0))];
        var balls = new List<(CaromBody2D Ball, Vector2 Velocity)>();
        foreach ((float turn, float offset, float scale, Vector2 solid) in platforms)
        {
            foreach (float side in new[] { 1, -1 })
            {
                Vector2 place = P(30 * balls.Count, 0);
                BoxCollider2D box = Block2D("Platform", place, Vector2.one);
                (box.transform.rotation, box.transform.localScale) = (Quaternion.Euler(0, 0, turn), V(scale, 1, 1));
                (box.usedByEffector, box.With<PlatformEffector2D>().rotationalOffset) = (true, offset);
                box.Fixed2D();
                CaromBody2D ball = Disc<CaromProjectile2D>(place + solid * (3 * side), 0.2f, 1);
                ball.velocity = solid * (-6 * side);
                balls.Add((ball, solid * 6));
            }
        }
        User.PressPlay();
        Player.Frames(50);
        balls.ForEach(it => Near2D(it.Velocity, it.Ball.velocity, 1e-3));
    }

    public static void MaterialsCombineAsBox2DsDo()
    {
        NewWorld2D();
        Floor2D();
        CaromBody2D plain = Crate2D(P(0, 0.5f)), waxed = Crate2D(P(20, 0.5f)), own = Crate2D(P(40, 0.5f));
        waxed.sharedMaterial = own.sharedMaterial = new PhysicsMaterial2D { friction = 0.1f };
        own.GetComponent<Collider2D>().sharedMaterial = new PhysicsMaterial2D { friction = 0.9f };
        plain.velocity = waxed.velocity = own.velocity = P(10, 0);
        CaromProjectile2D ball = Disc<CaromProjectile2D>(P(-9, 0.5f + G / 8), 0.5f, 1);
        User.PressPlay();
        Player.Frames(50);
        Near(V(10, 10, 10) - V(0.4f, 0.2f, 0.6f) * G, V(plain.velocity.x, waxed.velocity.x, own.velocity.x), 0.05);
        Near(0.5 + G / 8, ball.position.y, 1e-3);
#if UNITY_6000_0_OR_NEWER
        waxed.sharedMaterial = new() { friction = 0.1f, frictionCombine = PhysicsMaterialCombine2D.Minimum };
        Player.Frames(50);
        Near(10 - 0.3f * G, waxed.velocity.x, 0.05);
#endif
    }

    public static void LayersFollowThe2DMatrixAlone()
    {
        NewWorld2D();
        Floor2D();
        Physics2D.IgnoreLayerCollision(0, 8);
        Physics.IgnoreLayerCollision(0, 9);
        CaromBody2D ghost = Crate2D(P(0, 0.5f)), solid = Crate2D(P(5, 0.5f));
        (ghost.gameObject.layer, solid.gameObject.layer) = (8, 9);
        User.PressPlay();
        Player.Frames(50);
        Near2D(P(0.5f - G / 2, 0.5f), P(ghost.position.y, solid.position.y), 2e-3);
    }

    public static void ABadColliderIsNamedAndTheRestGoOn()
    {
        CaromWorld2D world = NewWorld2D();
        Floor2D();
        Thing("Bow tie").Paths([P(0, 0), P(2, 2), P(2, 0), P(0, 3)]).Fixed2D();
        Thing("Line").Paths([P(0, 0), P(1, 1), P(2, 2)]).Fixed2D();
        Thing("Ring").Paths(Rectangle(0, 0, 3, 3), Rectangle(1, 1, 2, 2)).Fixed2D();
        Thing("Wire").With<EdgeCollider2D>().With<CaromBody2D>();
        Block2D("Flat", default, Vector2.one).Fixed2D().transform.localScale = V(0, 1, 1);
        CaromBody2D parent = Thing("Parent").With<CaromBody2D>();
        parent.transform.localScale = V(3, 1, 1);
        Thing("Egg", default, parent).With<CircleCollider2D>().transform.localRotation = Quaternion.Euler(0, 0, 30);
        Block2D("Belt", P(9, 9), Vector2.one).With<SurfaceEffector2D>().Fixed2D()
            .GetComponent<Collider2D>().usedByEffector = true;
        User.PressPlay();
        Player.Frames(2);
        Logged(Player.Errors, "PolygonCollider2D on 'Bow tie'", "cross");
        Logged(Player.Errors, "PolygonCollider2D on 'Line'");
        Logged(Player.Errors, "'Ring'", "replace its holes");
        Logged(Player.Errors, "'Wire'", "Give it an Edge Radius");
        Logged(Player.Errors, "'Flat'", "scale is zero");
        Logged(Player.Errors, "'Parent/Egg'", "sheared");
        Logged(Player.Warnings, "'Belt'", "SurfaceVelocity");
        Same(2, world.native.BodyCount);
    }
}
