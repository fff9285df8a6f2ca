using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine.SceneManagement;

internal static class ConverterCases
{
    private const string Convert = "Tools/Carom/Convert Scene or Prefab";

    public static void AConvertedScenePlaysWithItsSettings()
    {
        (Physics.gravity, Time.fixedDeltaTime) = (V(0, -5, 0), 1 / 64f);
        Block("Floor", V(0, -0.5f, 0), V(50, 1, 50)).gameObject.isStatic = true;
        Rigidbody crate = Block("Crate", V(0, 3, 0), Vector3.one).With<Rigidbody>(it => it.mass = 8);
        Block("Leg", Vector3.down, Vector3.one, crate);
        Rigidbody rocket = Ball<Rigidbody>(V(9, 9, 0));
        (rocket.useGravity, rocket.With<ConstantForce>().force) = (false, V(2, 0, 0));
#if UNITY_6000_0_OR_NEWER
        rocket.linearDamping = 1;
#else
        rocket.drag = 1;
#endif
        GameObject player = Thing("Player", V(-9, 1, 0)).With<CharacterController>(it => it.height = 1.8f).gameObject;
        GameObject door = Block("Door", V(0, 0, 9), Vector3.one).With<Animator>().gameObject;
        (GameObject crateObject, GameObject rocketObject) = (crate.gameObject, rocket.gameObject);

        That(User.Choose(Convert) && !crate && !rocket && SceneManager.GetActiveScene().isDirty);
        Has(User.Dialogs.Single(), "3 bodies and characters", "2 objects of scenery");
        That(player.GetComponent<CaromCharacter>().height == 1.8f && door.GetComponent<CaromBody>().isKinematic);
        User.PressPlay();
        Player.Frames(128, 1 / 64.0);
        Same((128ul, 5), (CaromWorld.main.tick, CaromWorld.main.native.BodyCount));
        Near(V(0, 1.5f, 0), crateObject.transform.position, 2e-3);
        Same(8f, crateObject.GetComponent<CaromBody>().mass);
        Near(V(2 * (1 - MathF.Exp(-2)), 0, 0), rocketObject.GetComponent<CaromBody>().velocity, 0.02);
        That(!User.Choose(Convert));
    }

    public static void OneUndoTakesItAllBackAndASecondConversionChangesNothing()
    {
        Rigidbody post = Ball<Rigidbody>(default);
        HingeJoint hinge = Ball<Rigidbody>(V(2, 0, 0)).With<HingeJoint>(it => it.connectedBody = post);
        Block("Floor", default, Vector3.one);
        Thing("Car").With<Rigidbody>().With<WheelCollider>();
        string before = Inventory();
        User.Choose(Convert);
        string after = Inventory();
        Undo.PerformUndo();
        That(before != after && before == Inventory() && hinge.connectedBody == post && post);
        User.Choose(Convert);
        User.Choose(Convert);
        Same(after, Inventory());
        Player.Warnings.Clear();
    }

    public static void WhatCannotBeConvertedIsListedAndStaysWithPhysX()
    {
        Rigidbody car = Block("Car", default, Vector3.one).With<Rigidbody>();
        Thing("Wheel", default, car).With<WheelCollider>();
        Rigidbody trailer = Block("Trailer", default, Vector3.one).With<Rigidbody>();
        trailer.With<HingeJoint>().connectedBody = car;
        Block("Robot", default, Vector3.one).With<ArticulationBody>();
        Needy needy = Block("Needy", default, Vector3.one).With<Needy>();
        Ball<Rigidbody>(default).With<OldScript>();
        Mesh locked = Square();
        locked.UploadMeshData(true);
        Thing("Rock").With<MeshCollider>().sharedMesh = locked;
        Thing("Rock").With<MeshCollider>().sharedMesh = locked;
        Transform squashed = Thing("Squashed").transform;
        squashed.localScale = V(1, 3, 1);
        Block("Tilted", default, Vector3.one, squashed).transform.localRotation = Quaternion.Euler(0, 0, 30);
        Thing("Soft").With<HingeJoint>(it => (it.useLimits, it.limits) = (true, new JointLimits { bounciness = 1 }));
        User.PrefabParts.Add(Thing("Instance").With<Rigidbody>());

        User.Choose(Convert);
        Logged(Player.Warnings, "'Car'", "no wheel colliders");
        Logged(Player.Warnings, "'Trailer'", "jointed");
        Logged(Player.Warnings, "'Robot'", "articulations");
        Logged(Player.Warnings, "'Needy'", "requires a Rigidbody");
        Logged(Player.Warnings, "OldScript", "OnCollisionEnter", "ICaromCollisionEnter");
        Logged(Player.Warnings, "OldScript", "Targets");
        Logged(Player.Warnings, "'Rock'", "Read/Write");
        Logged(Player.Warnings, "'Squashed/Tilted'", "sheared");
        Logged(Player.Warnings, "'Soft'", "hard stops");
        Logged(Player.Warnings, "'Instance'", "open each prefab");
        Has(User.Dialogs.Single(), "4 stay with PhysX", "10 need your attention");
        That(car && trailer.GetComponent<HingeJoint>() && trailer.GetComponent<CaromProxy>());

        GameObject freed = needy.gameObject;
        Object.DestroyImmediate(needy);
        SceneConverter.Convert(SceneManager.GetActiveScene());
        That(freed.GetComponent<CaromBody>() && !freed.GetComponent<Rigidbody>());
    }

    public static void ARagdollsKneeBendsBackwardsOnly()
    {
        // The ragdoll wizard's knee, on a character that faces along Z.
        Physics.gravity = default;
        CharacterJoint knee = Block("Shin", Vector3.down, V(0.1f, 1, 0.1f)).With<CharacterJoint>();
        (knee.anchor, knee.swingAxis, knee.lowTwistLimit) =
            (Vector3.up, Vector3.forward, new SoftJointLimit { limit = -80 });
        GameObject shin = knee.gameObject;
        User.Choose(Convert);
        User.PressPlay();
        CaromWorld.main.gravity = V(0, 0, 9);
        Player.Frames(100);
        Near(Vector3.down, shin.transform.position, 0.01);
        CaromWorld.main.gravity = V(0, 0, -9);
        Player.Frames(100);
        Near(-Math.Sin(80 * Math.PI / 180), shin.transform.position.z, 0.01);
    }

    public static void EachOtherJointIsConverted()
    {
        Rigidbody Load(string name, float x) => Block(name, V(x, 0, 0), Vector3.one).With<Rigidbody>();
        Rigidbody held = Load("Held", 0), sprung = Load("Sprung", 5);
        Rigidbody driven = Load("Driven", 10), door = Load("Door", 15);
        held.With<FixedJoint>().connectedBody = Thing("Hook", V(0, 3, 0)).With<Rigidbody>(it => it.isKinematic = true);
        sprung.With<SpringJoint>(it => (it.spring, it.damper) = (50, 10));
        driven.With<ConfigurableJoint>(it =>
        {
            (it.yMotion, it.linearLimit) = (ConfigurableJointMotion.Limited, new SoftJointLimit { limit = 0.5f });
            it.xDrive = new JointDrive { positionSpring = 50, positionDamper = 10, maximumForce = float.MaxValue };
            it.targetPosition = V(1, 0, 0);
        });
        door.With<HingeJoint>(it =>
            (it.anchor, it.useLimits, it.limits) = (V(0, 0, -1), true, new JointLimits { max = 30 }));
        Transform[] loads = [held.transform, sprung.transform, driven.transform, door.transform];
        User.Choose(Convert);
        User.PressPlay();
        Player.Frames(200);
        Near(default, loads[0].position, 1e-3);
        Near(V(5, -G / 50, 0), loads[1].position, 3e-3);
        Near(V(9, -0.5f, 0), loads[2].position, 0.01);
        Near(-0.5, loads[3].position.y, 0.01);
    }

    public static void APrefabGetsNoWorldAndNoKey()
    {
        GameObject root = User.OpenPrefab = Ball<Rigidbody>(default).gameObject;
        Player.MakePrefab(root);
        That(User.Choose(Convert) && root.GetComponent<CaromBody>().key == 0 && Inventory() == "");
        That(!User.Choose("Tools/Carom/Bake Level"));
    }

    public static void KeysLastAndADuplicateGetsItsOwn()
    {
        CaromBody copy = Ball(default), original = Ball(default), chosen = Ball(default);
        chosen.key = 12;
        EditorSceneManager.SaveScene(SceneManager.GetActiveScene());
        ulong key = copy.key = original.key;
        EditorSceneManager.SaveScene(SceneManager.GetActiveScene());
        That(key >= 1ul << 32 && original.key == key && copy.key != key && copy.key != 0 && chosen.key == 12);
    }

    internal static string Inventory() => string.Join("; ", SceneManager.GetActiveScene().GetRootGameObjects()
        .SelectMany(root => root.GetComponentsInChildren<Component>(true))
        .Select(part => $"{part.name} {part.GetType()}"));

    [RequireComponent(typeof(Rigidbody))]
    private sealed class Needy : MonoBehaviour;

    private sealed class OldScript : MonoBehaviour
    {
        public List<Rigidbody> Targets = [];

        private void OnCollisionEnter() => Targets.Clear();
    }
}
