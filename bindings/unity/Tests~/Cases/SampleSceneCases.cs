using Carom.Sample;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine.SceneManagement;

/// <summary>The sample's scenes, played with a mouse and a keyboard.</summary>
internal static class SampleSceneCases
{
    private const double Frame = 1 / 60.0;

    public static void ThePredictedSceneShowsTheClientsWorld()
    {
        PredictedRange range = Open<PredictedRange>();
        Player.Slider = 300;
        Player.Frames(30, Frame);
        Has(string.Join(" ", Player.Labels), "300 ms", "10 ticks ahead");
        (Player.MousePosition, Player.Click) = (V(50, Screen.height - 120, 0), true);
        Player.Frames(3, Frame);
        Same(0, Grenades().Length);

        ThrowAndRewind();
        foreach (BodyState state in range.Match.Client.World.States)
        {
            Near(state.Position.ToUnity(), CaromWorld.main.Find(state.Key).transform.position, 0.05);
        }
    }

    public static void TheComponentSceneDoesTheSame()
    {
        Open<ComponentRange>();
        Player.Frames(33, Frame);
        ThrowAndRewind();
    }

    public static void BothScenesStartAgainAfterAScriptReload()
    {
        foreach (Action open in new Action[] { () => Open<PredictedRange>(), () => Open<ComponentRange>() })
        {
            open();
            Player.Frames(9, Frame);
            User.Recompile();
            Player.Frames(9, Frame);
            Same((1, Layout.Pieces.Count), (All<Camera>().Length, CaromWorld.main.native.BodyCount));
            Player.Stop();
        }
    }

    public static void AShellGoesUpThroughTheLedgeAndARewindPutsTheCratesBack()
    {
        Open<Artillery>();
        Player.Frames(30, Frame);
        Has(string.Join(" ", Player.Labels), "13 of 13");

        // As a player would, move the mouse until the line passes under the ledge and ends on it.
        CaromAimLine2D aim = All<CaromAimLine2D>().Single();
        LineRenderer line = aim.GetComponent<LineRenderer>();
        Vector3[] Path() => [.. Enumerable.Range(0, line.positionCount).Select(line.GetPosition)];
        static bool IsAtLedge(Vector3 point, float height) =>
            Math.Abs(point.x - Siege.Ledge.X) < Siege.LedgeSize.X / 2 && Math.Abs(point.y - height) < 0.15f;
        for (int tries = 0; !IsAtLedge(aim.endMarker.position, 5.2f) || !Path().Any(it => IsAtLedge(it, 4.6f)); tries++)
        {
            That(tries < 100);
            Player.MousePosition = V(340 - 10 * (tries / 10), 440 + 10 * (tries % 10), 0);
            Player.Frames(1, Frame);
        }
        Vector3[] shown = Path();
        Player.Click = true;
        Player.Frames(30, Frame);
        Vector2 flying = All<CaromProjectile2D>().Single().position;
        That(flying.y > 3 && shown.Any(point => flying.Equals((Vector2)point)));

        Player.Frames(180, Frame);
        That(All<Shell>().Length == 0 && Siege.CratesStanding(CaromWorld2D.main.native) is >= 7 and < 13);
        Player.HeldKeys.Add(KeyCode.R);
        Player.Frames(150, Frame);
        Same(1, All<Shell>().Length);
        Player.Frames(70, Frame);
        Same(0, All<Shell>().Length);
        Has(string.Join(" ", Player.Labels), "13 of 13");

        Player.HeldKeys.Clear();
        User.Recompile();
        Player.Frames(9, Frame);
        Same((1, Siege.Crates.Count + 2), (All<Camera>().Length, CaromWorld2D.main.native.BodyCount));
    }

    public static void AFreshCheckoutOpensOnTheRange()
    {
        EditorSceneManager.OpenScene("");
        SessionState.SetBool("Assets/Scenes/Predicted.unity", false);
        EditorApplication.delayCall();
        Same("Predicted", SceneManager.GetActiveScene().name);
    }

    private static T Open<T>() where T : Component
    {
        T range = Thing("Range").With<T>();
        Player.Inspect(range, "solid", Player.BuiltInMaterial());
        Player.Inspect(range, "line", Player.BuiltInMaterial());
        User.PressPlay();
        return range;
    }

    private static void ThrowAndRewind()
    {
        // As a player would, raise the mouse until the line ends by the crates on the left.
        CaromAimLine aim = All<CaromAimLine>().Single();
        for (int y = 300; y == 300 || Vector3.Distance(aim.endMarker.position, V(-6, 0, 14)) > 2.5f; y += 10)
        {
            That(y < Screen.height);
            Player.MousePosition = V(Screen.width / 2 - 280, y, 0);
            Player.Frames(1, Frame);
        }
        That(aim.GetComponent<LineRenderer>().positionCount > 100 && aim.summary.End == PreviewEnd.Fuse);
        Player.Click = true;
        Player.Frames(30, Frame);
        LineRenderer line = aim.GetComponent<LineRenderer>();
        Vector3 flying = Grenades().Single().position;
        That(flying.z > 4 && Enumerable.Range(0, line.positionCount).Any(index => line.GetPosition(index) == flying));

        Player.Frames(180, Frame);
        That(Grenades().Length == 0 && MovedCrates() > 0);
        Player.HeldKeys.Add(KeyCode.R);
        Player.Frames(150, Frame);
        Same(1, Grenades().Length);
        Player.Frames(70, Frame);
        That(Grenades().Length == 0 && MovedCrates() == 0);
        Player.HeldKeys.Clear();
        Player.Frames(20, Frame);
    }

    private static T[] All<T>() =>
        [.. SceneManager.GetActiveScene().GetRootGameObjects().SelectMany(it => it.GetComponentsInChildren<T>(false))];

    private static CaromBody[] Grenades() => [.. All<CaromBody>().Where(body => body.name.StartsWith("Grenade"))];

    private static int MovedCrates() => Layout.Pieces.Count(piece => piece.Look == Look.Crate
        && Vector3.Distance(CaromWorld.main.Find(piece.Key).transform.position, piece.Center.ToUnity()) > 0.1f);
}
