using UnityEditor;

internal static class Converter2DCases
{
    internal const string Convert = "Tools/Carom 2D/Convert Scene or Prefab";

    public static void AConvertedScenePlaysWithItsSettings()
    {
        (Physics2D.gravity, Time.fixedDeltaTime) = (P(0, -5), 1 / 64f);
        Block2D("Floor", P(0, -0.5f), P(50, 1));
        GameObject crate = Block2D("Crate", P(0, 3), Vector2.one).With<Rigidbody2D>(it =>
        {
            (it.mass, it.constraints) = (8, RigidbodyConstraints2D.FreezeRotation);
            (it.sleepMode, it.sharedMaterial) = (RigidbodySleepMode2D.NeverSleep, new() { name = "Wood" });
        }).gameObject;
        Block2D("Leg", P(2, -1), Vector2.one, crate.transform);
        GameObject rocket = Disc<Rigidbody2D>(P(9, 9)).With<ConstantForce2D>(it => it.force = P(2, 0)).gameObject;
        rocket.GetComponent<Rigidbody2D>().gravityScale = -0.5f;
        GameObject spare = Thing("Spare").With<Rigidbody2D>(it => it.simulated = false).gameObject;
        Rigidbody other = Ball<Rigidbody>(default);

        That(User.Choose(Convert) && !crate.GetComponent<Rigidbody2D>() && other);
        That(!spare.GetComponent<CaromBody2D>().enabled);
        Has(User.Dialogs.Single(), "3 bodies,", "1 objects of scenery", "Tools > Carom converts that");
        CaromBody2D body = crate.GetComponent<CaromBody2D>();
        That(body.key >= 1ul << 32 && body.key != rocket.GetComponent<CaromBody2D>().key);
        User.PressPlay();
        Player.Frames(128, 1 / 64.0);
        Same((128ul, 3), (CaromWorld2D.main.tick, CaromWorld2D.main.native.BodyCount));
        Near(V(0, 1.5f, 0), crate.transform.position, 2e-3);
        Same((8f, "Wood", false), (body.mass, body.sharedMaterial.name, body.IsSleeping()));
        Near2D(P(4, 5), rocket.GetComponent<CaromBody2D>().velocity, 1e-3);
    }

    public static void OneUndoTakesItAllBackAndASecondConversionChangesNothing()
    {
        Rigidbody2D post = Disc<Rigidbody2D>(default);
        HingeJoint2D hinge = Disc<Rigidbody2D>(P(2, 0)).With<HingeJoint2D>(it => it.connectedBody = post);
        Block2D("Floor", default, Vector2.one);
        Rigidbody2D raft = Thing("Raft").With<CompositeCollider2D>(it => it.edgeRadius = 1).attachedRigidbody;
        string before = ConverterCases.Inventory();
        User.Choose(Convert);
        Logged(Player.Warnings, "'Raft'", "is now static");
        That(raft.bodyType == RigidbodyType2D.Static
            && raft.GetComponent<CaromBody2D>().bodyType == RigidbodyType2D.Dynamic);
        string after = ConverterCases.Inventory();
        Undo.PerformUndo();
        That(before != after && before == ConverterCases.Inventory() && hinge.connectedBody == post && post);
        Same(RigidbodyType2D.Dynamic, raft.bodyType);
        User.Choose(Convert);
        Player.Warnings.Clear();
        User.Choose(Convert);
        Same(after, ConverterCases.Inventory());
    }

    public static void WhatCannotBeConvertedIsListedWithItsCure()
    {
        Rigidbody2D dragged = Block2D("Dragged", default, Vector2.one).With<Rigidbody2D>();
        dragged.With<TargetJoint2D>();
        Block2D("Trailer", default, Vector2.one).With<HingeJoint2D>().connectedBody = dragged;
        Block2D("Needy", default, Vector2.one).With<Needy>();
        Block2D("Heard", default, Vector2.one).With<Rigidbody2D>().With<OldScript>();
        Block2D("Door", default, Vector2.one).With<HingeJoint2D>().useLimits = true;
        Thing("Wire").With<EdgeCollider2D>().With<Rigidbody2D>();
        BoxCollider2D lead = Block2D("Lead", default, Vector2.one);
        (lead.density, lead.With<Rigidbody2D>().useAutoMass) = (11, true);
        BoxCollider2D wind = Block2D("Wind", default, Vector2.one);
        (wind.usedByEffector, wind.isTrigger, wind.With<AreaEffector2D>().enabled) = (true, true, true);
        Disc<Rigidbody2D>(default, 1, 1.5f);
        User.Choose(Convert);
        Logged(Player.Warnings, "'Dragged' (TargetJoint2D)", "stays with Box2D", "CreateJoint");
        Logged(Player.Warnings, "'Trailer'", "jointed to a body that does");
        Logged(Player.Warnings, "'Needy'", "requires a Rigidbody2D");
        Logged(Player.Warnings, "OnCollisionEnter2D;", "implement ICaromCollisionEnter2D");
        Logged(Player.Warnings, "its field body", "Box2D component");
        Logged(Player.Warnings, "'Door'", "cut to 180");
        Logged(Player.Warnings, "'Wire'", "Edge Radius");
        Logged(Player.Warnings, "'Lead'", "mass is now fixed");
        Logged(Player.Warnings, "'Wind'", "AreaEffector2D does nothing");
        Logged(Player.Warnings, "'Disc'", "cut to 1.");
        That(dragged.GetComponent<CaromProxy2D>() && lead.GetComponent<CaromCollider2D>().density == 11);
    }

    public static void TheProjectsDefaultMaterialAndTheOtherMenuArePointedOut()
    {
        Block2D("Floor", default, Vector2.one);
        Player.DefaultMaterial2D = new PhysicsMaterial2D { friction = 0 };
        User.Choose("Tools/Carom/Convert Scene or Prefab");
        Has(User.Dialogs.Single(), "Tools > Carom 2D converts that");
        User.Choose(Convert);
        Logged(Player.Warnings, "'Floor'", "Default Material");
    }

    [RequireComponent(typeof(Rigidbody2D))]
    private sealed class Needy : MonoBehaviour;

    private sealed class OldScript : MonoBehaviour
    {
        public Rigidbody2D body = null;

        private void OnCollisionEnter2D() => body.mass++;
    }
}
