internal static class ColliderCases
{
    public static void ABoxIsWhereItsTransformsPutIt()
    {
        CaromWorld world = NewWorld();
        User.PressPlay();
        var random = new System.Random(1);
        float Any(float low, float high) => low + (high - low) * random.NextSingle();
        Vector3 Some(float low, float high) => V(Any(low, high), Any(low, high), Any(low, high));
        for (int trial = 0; trial < 200; trial++)
        {
            Transform top = Thing("Top").transform;
            CaromBody body = Thing("Body", Some(-3, 3), top).transform.Fixed();
            BoxCollider box = Block("Box", Some(-3, 3), Some(0.5f, 2), body);
            box.center = Some(-1, 1);
            foreach (Transform level in new[] { top, body.transform, box.transform })
            {
                level.localRotation = Quaternion.Euler(Any(0, 360), Any(0, 360), Any(0, 360));
                Vector3 mirror = V(random.Next(4) == 0 ? -1 : 1, random.Next(4) == 0 ? -1 : 1, 1);
                level.localScale =
                    Vector3.Scale(mirror, random.Next(3) == 0 ? Some(0.5f, 2) : Vector3.one * Any(0.5f, 2));
            }
            Vector3 Place(Vector3 unit) => box.transform.TransformPoint(box.center + Vector3.Scale(unit, box.size) / 2);
            foreach (Vector3 face in new[] { V(1, 0.7f, -0.5f), V(0.6f, -1, 0.8f), V(-0.9f, 0.3f, 1) })
            {
                That(world.Raycast(Place(face * 3), Place(default) - Place(face), out CaromHit hit));
                Near(Place(face), hit.point, 5e-3);
            }
            Object.DestroyImmediate(top.gameObject);
        }
        That(Player.Warnings.RemoveAll(line => line.Contains("sheared") && line.Contains("'Top/Body/Box'")) > 50);
    }

    public static void RoundShapesScaleByTheirLargestAxis()
    {
        CaromWorld world = NewWorld();
        Thing("Sphere").With<SphereCollider>().Fixed().transform.localScale = V(1, -4, 2);
        for (int axis = 0; axis < 3; axis++)
        {
            CapsuleCollider capsule = Thing("Capsule", V(0, 0, 50 * (axis + 1))).With<CapsuleCollider>();
            (capsule.direction, capsule.height, capsule.Fixed().transform.localScale) = (axis, 6, V(1, 2, 3));
        }
        Thing("Can", V(0, 0, -50)).With<CapsuleCollider>().Fixed().With<CaromCollider>().flatEnds = true;
        User.PressPlay();
        Vector3 Reach(float z) => V(
            20 - world.DistanceTo(V(20, 0, z), -Vector3.right),
            20 - world.DistanceTo(V(0, 20, z), Vector3.down),
            20 - world.DistanceTo(V(0, 0, z + 20), -Vector3.forward));
        Near(V(2, 2, 2), Reach(0), 1e-3);
        Near(V(3, 1.5f, 1.5f), Reach(50), 1e-3);
        Near(V(1.5f, 6, 1.5f), Reach(100), 1e-3);
        Near(V(1, 1, 9), Reach(150), 1e-3);
        Near(1, world.DistanceTo(V(0.45f, 2, -50), Vector3.down), 1e-3);
    }

    public static void AOneSidedMeshKeepsItsFrontInAMirror()
    {
        NewWorld(0);
        User.PressPlay();
        foreach ((Vector3 scale, float x) in new[] { (V(2, 1, 2), 0), (V(-2, 1, 2), 10), (V(2, -1, 2), 20) })
        {
            float front = scale.y;
            MeshCollider shell = Thing("Mesh", V(x, 0, 0)).With<MeshCollider>(it => it.sharedMesh = Square());
            (shell.Fixed().transform.localScale, shell.With<CaromCollider>().oneSided) = (scale, true);
            CaromBody stopped = Ball(V(x - 1.2f, front, 0)), passing = Ball(V(x + 1.2f, -front, 0));
            (stopped.velocity, passing.velocity) = (V(0, -3 * front, 0), V(0, 3 * front, 0));
            Player.Frames(50);
            Near(0.5 * front, stopped.position.y, 0.01);
            Near(2 * front, passing.position.y, 0.01);
        }
    }

    public static void AConvexMeshIsItsHullAndIsReadAgainOnRequest()
    {
        CaromWorld world = NewWorld(0);
        var mesh = new Mesh { vertices = [.. Square().vertices, V(0, 1, 0)] };
        CaromBody body =
            Thing("Pyramid").With<MeshCollider>(it => (it.sharedMesh, it.convex) = (mesh, true)).With<CaromBody>();
        User.PressPlay();
        Near(V(0, 0.25f, 0), body.centerOfMass, 1e-5);
        mesh.vertices = [.. Square().vertices, V(0, 2, 0)];
        body.RefreshColliders();
        Near(4, world.DistanceTo(V(0.5f, 5, 0), Vector3.down), 1e-4);
    }

    public static void ATerrainStartsAtItsCornerAndHasItsHoles()
    {
        CaromWorld world = NewWorld();
        var data = new TerrainData { heightmapResolution = 3, size = V(20, 10, 40) };
        data.SetHeights(0, 0, new[,] { { 0, 0.1f, 0.2f }, { 0.4f, 0.5f, 0.6f }, { 0.8f, 0.9f, 1 } });
        data.SetHoles(0, 0, new[,] { { true, false }, { true, true } });
        Thing("Land", V(100, 1, 0)).With<TerrainCollider>(it => it.terrainData = data).Fixed().rotation =
            Quaternion.Euler(0, 40, 0);
        User.PressPlay();
        Near(1 + 0.1 * 3 + 0.2 * 30, 50 - world.DistanceTo(V(103, 50, 30), Vector3.down), 1e-3);
        That(!world.Raycast(V(115, 50, 5), Vector3.down, out _) && !world.Raycast(V(99, 50, 30), Vector3.down, out _));
    }

    public static void ChangesToCollidersAreNoticed()
    {
        NewWorld();
        CaromBody floor = Floor(), grown = Ball(V(0, 0.5f, 0)), fallen = Ball(V(9, 0.5f, 0));
        CaromBody ghost = Ball(V(-9, 0.5f, 0));
        User.PressPlay();
        Player.Frames(60);
        grown.transform.localScale = Vector3.one * 1.2f;
        fallen.GetComponent<Collider>().enabled = false;
        ghost.GetComponent<Collider>().isTrigger = true;
        Player.Frames(100);
        Near(0.6, grown.position.y, 2e-3);
        That(fallen.position.y < -9 && ghost.position.y < -9);
        floor.transform.position += Vector3.down;
        Player.Frames(100);
        Near(-0.4, grown.position.y, 2e-3);
    }

    public static void DensitySharesTheMass()
    {
        NewWorld(0);
        CaromBody hammer = Crate(default);
        Block("Head", V(4, 0, 0), Vector3.one, hammer).With<CaromCollider>().density = 3;
        Block("Decal", V(0, 9, 0), Vector3.one, hammer).With<CaromCollider>().ignore = true;
        Block("Spare", V(0, 9, 0), Vector3.one, hammer).gameObject.SetActive(false);
        User.PressPlay();
        Near(V(3, 0, 0), hammer.worldCenterOfMass, 1e-5);
    }

    public static void MaterialsCombineByUnitysRules()
    {
        NewWorld(0);
        Floor().GetComponent<Collider>().sharedMaterial = new PhysicsMaterial { name = "Bouncy", bounciness = 0.4f };
        CaromProjectile prefab = GrenadePrefab(0.8f);
        User.PressPlay();
        foreach ((PhysicsMaterialCombine rule, float expected) in new[]
        {
            (PhysicsMaterialCombine.Average, 0.6f), (PhysicsMaterialCombine.Minimum, 0.4f),
            (PhysicsMaterialCombine.Multiply, 0.32f), (PhysicsMaterialCombine.Maximum, 0.8f),
        })
        {
            prefab.GetComponent<Collider>().sharedMaterial.bounceCombine = rule;
            CaromProjectile ball = prefab.Spawn(new CaromThrow(V((int)rule, 0.1f, 0), V(0, -10, 0)));
            Player.Frames(1);
            Near(10 * expected, ball.velocity.y, 1e-3);
        }
    }

    public static void APairOfCaromMaterialsHasItsOwnValues()
    {
        NewWorld(0);
        CaromMaterial ice = ScriptableObject.CreateInstance<CaromMaterial>();
        CaromMaterial rubber = ScriptableObject.CreateInstance<CaromMaterial>();
        (ice.name, rubber.name, ice.pairs) = ("Ice", "Rubber", [new() { other = rubber, bounciness = 0.3f }]);
        rubber.pairs = [new() { other = ice, bounciness = 0.3f }];
        Floor().With<CaromCollider>().material = ice;
        CaromProjectile prefab = GrenadePrefab();
        prefab.With<CaromCollider>().material = rubber;
        User.PressPlay();
        CaromProjectile ball = prefab.Spawn(new CaromThrow(V(0, 0.1f, 0), V(2, -10, 0)));
        Player.Frames(1);
        Near(V(2, 3, 0), ball.velocity, 1e-3);
        rubber.bounciness = 0.9f;
        prefab.Spawn(new CaromThrow(V(0, 9, 0), default));
        Logged(Player.Warnings, "'Rubber'", "other values");
    }

    public static void ABadColliderSaysWhatToDoAndSparesTheRest()
    {
        CaromWorld world = NewWorld();
        Mesh locked = Square();
        locked.UploadMeshData(true);
        CaromBody unreadable = Thing("Rock").With<MeshCollider>(it => it.sharedMesh = locked).Fixed();
        Transform squashed = Thing("Squashed").transform;
        squashed.localScale = V(1, 3, 1);
        Thing("Egg", default, squashed).With<SphereCollider>().Fixed().transform.localRotation =
            Quaternion.Euler(0, 0, 30);
        Block("Flat", default, Vector3.one).Fixed().transform.localScale = V(1, 0, 1);
        Thing("Empty").With<MeshCollider>().Fixed();
        Crate(V(float.NaN, 0, 0));
        Ball(default);
        User.PressPlay();
        Player.Frames(3);
        Logged(Player.Errors, "'Rock'", "'Square'", "Read/Write", "Bake Level");
        Logged(Player.Errors, "'Squashed/Egg'", "sheared", "same scale on every axis");
        Logged(Player.Errors, "'Flat'", "scale is zero");
        Logged(Player.Errors, "'Empty'", "no mesh");
        Logged(Player.Errors, "'Crate'", "position");
        Throws<InvalidOperationException>(() => unreadable.native, "Read/Write");
        Same(1, world.native.BodyCount);

        unreadable.GetComponent<MeshCollider>().sharedMesh = Square();
        unreadable.RefreshColliders();
        That(world.native.BodyCount == 2 && unreadable.problem == null);
    }
}
