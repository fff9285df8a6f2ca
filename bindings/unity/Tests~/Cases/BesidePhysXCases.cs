using System.IO;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine.SceneManagement;

internal static class BesidePhysXCases
{
    private const string Beside = "Tools/Carom/Run Beside PhysX", Bake = "Tools/Carom/Bake Level";

    public static void ABakedLevelGivesAServerTheSameBits()
    {
        Mesh locked = Square();
        locked.UploadMeshData(true);
        Transform ground = Thing("Ground").With<MeshCollider>(it => it.sharedMesh = locked).transform;
        (ground.localScale, ground.localRotation) = (V(-30, 1, 30), Quaternion.Euler(3, 20, 0));
        Block("Wall", V(8, 0, 0), V(1, 20, 20)).sharedMaterial = Bouncy(0.9f);
        CaromProjectile prefab = GrenadePrefab();
        User.Choose(Beside);
        Has(User.Dialogs.Single(), "2 static bodies", "Assets/Test.carom.bytes");
        byte[] level = File.ReadAllBytes("Assets/Test.carom.bytes");
        User.Choose(Bake);
        That(level.SequenceEqual(File.ReadAllBytes("Assets/Test.carom.bytes")));

        User.PressPlay();
        CaromProjectile grenade = prefab.Spawn(new CaromThrow(V(0, 2, 0), V(14, 2, 1)), key: 1);
        Listener listener = grenade.With<Listener>();
        Player.Frames(200);
        That(listener.Heard.Select(it => it.Collision.otherKey).Distinct().Count() == 2
            && !listener.Heard[0].Collision.other);

        WorldDef settings = WorldDef.Default;
        settings.TickRate = 50;
        using var server = new World(settings);
        using BakedLevel loaded = BakedLevel.Load("Assets/Test.carom.bytes");
        loaded.AddTo(server);
        using Shape ball = Shape.Sphere(0.05f);
        BodyDef def = BodyDef.Projectile(ball, new(0, 2, 0), new(14, 2, 1));
        (def.Key, def.Surface) =
            (1, new Surface(0.5f, 0.6f) { RestitutionCombine = CombineRule.Max, FrictionCombine = CombineRule.Mean });
        server.CreateBody(def);
        while (server.Tick < 200)
        {
            server.Step();
        }
        Same(server.StateHash, CaromWorld.main.stateHash);
    }

    public static void AProjectileBouncesOffWhatPhysXMovesAndPushesIt()
    {
        Physics.gravity = default;
        Rigidbody cart = Block("Cart", V(5, 0, 0), Vector3.one).With<Rigidbody>(it => it.mass = 3);
        Thing("Player", V(0, 0, 9)).With<CharacterController>();
        Block("Door", V(0, 0, -9), Vector3.one).With<Animator>();
        CaromProjectile prefab = GrenadePrefab(1);
        User.Choose(Beside);
        Has(User.Dialogs.Single(), "0 static bodies", "3 proxies");
        Player.PhysXStep = () => cart.transform.position += V(-2 * 0.02f, 0, 0);
        User.PressPlay();
        CaromProjectile grenade = prefab.Spawn(new CaromThrow(default, V(10, 0, 0)));
        Player.Frames(25);
        Near(V(-14, 0, 0), grenade.velocity, 1e-2);
        Same(cart.position, cart.GetComponent<CaromProxy>().position);
        // An elastic impulse between free bodies is 2 v m M / (m + M).
        Near(V(2 * 12 * 0.75f, 0, 0), Player.PhysXPushes.Single().Force, 1e-2);

        cart.transform.position = V(-50, 0, 0);
        Player.Frames(1);
        Near(V(-14, 0, 0), grenade.velocity, 1e-2);
    }

    public static void ConvertedSceneryTakesUpItsBakedBody()
    {
        Mesh locked = Square();
        locked.UploadMeshData(true);
        CaromBody ground = Thing("Ground").With<MeshCollider>(it => it.sharedMesh = locked).Fixed();
        (Listener listener, CaromBody moved) =
            (ground.With<Listener>(), Block("Moved", V(9, 0, 0), Vector3.one).Fixed());
        Ball(V(0, 0.6f, 0));
        User.Choose(Bake);
        moved.transform.position += Vector3.up;
        User.PressPlay();
        Player.Frames(20);
        That(listener.Story.StartsWith("enter") && CaromWorld.main.native.BodyCount == 3);
        Logged(Player.Warnings, "'Moved'", "Bake Level again");
    }

    public static void ABakeListsWhatItLeavesOutAndCanBeUndone()
    {
        Thing("Empty").With<MeshCollider>();
        Block("Door", default, Vector3.one).With<Animator>();
        Block("Hidden", default, Vector3.one).gameObject.SetActive(false);
        Block("Zone", default, Vector3.one).isTrigger = true;
        User.Choose(Bake);
        Has(User.Dialogs.Single(), "1 static bodies");
        Logged(Player.Warnings, "'Empty'", "left out", "no mesh");
        Logged(Player.Warnings, "'Door'", "CaromProxy");
        Undo.PerformUndo();
        Same(4, SceneManager.GetActiveScene().GetRootGameObjects().Length);

        EditorSceneManager.OpenScene("");
        User.Choose(Bake);
        Logged(Player.Errors, "Save the scene first");
    }

    public static void ARightHandedLevelIsWarnedOf()
    {
        using var source = new World();
        using BakedLevel level = BakedLevel.Bake(source, Handedness.Right);
        level.Save("Assets/Foreign.bytes");
        AssetDatabase.ImportAsset("Assets/Foreign.bytes");
        NewWorld().level = AssetDatabase.LoadAssetAtPath<TextAsset>("Assets/Foreign.bytes");
        User.PressPlay();
        Player.Frames(1);
        Logged(Player.Warnings, "'Foreign'", "mirror image");
    }

    public static void ADamagedLevelSaysWhatToDo()
    {
        File.WriteAllText("Assets/Broken.bytes", "This is not a level.");
        AssetDatabase.ImportAsset("Assets/Broken.bytes");
        NewWorld().level = AssetDatabase.LoadAssetAtPath<TextAsset>("Assets/Broken.bytes");
        User.PressPlay();
        Player.Frames(3);
        Logged(Player.Errors, "'Broken'", "Bake Level");
    }
}
