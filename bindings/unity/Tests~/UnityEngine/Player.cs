using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace UnityDouble;

/// <summary>The tests' controls. Nothing in this namespace exists in Unity.</summary>
public static class Player
{
    public static readonly List<string> Notes = [], Warnings = [], Errors = [], Labels = [];
    public static readonly List<(Vector3 From, Vector3 To)> GizmoLines = [];
    public static readonly List<(Vector3 Center, float Radius)> GizmoSpheres = [];
    public static readonly List<(Rigidbody Body, Vector3 Force, ForceMode Mode)> PhysXPushes = [];
    public static readonly List<(Rigidbody2D Body, Vector2 Force, ForceMode2D Mode)> Box2DPushes = [];
    public static readonly HashSet<KeyCode> HeldKeys = [];

    /// <summary>Unity promises no order among scripts of one execution order, so tests run in two.</summary>
    public static bool ReverseOrder { get; set; }
    public static Vector3 MousePosition { get; set; }
    public static bool Click { get; set; }
    public static float? Slider { get; set; }

    /// <summary>Stands for PhysX's step, which comes between FixedUpdate and WaitForFixedUpdate.</summary>
    public static Action PhysXStep { get; set; }

    /// <summary>Stands for the Default Material of the project's 2D settings.</summary>
    public static PhysicsMaterial2D DefaultMaterial2D { get; set; }

    private static double clock;

    public static void NewProject()
    {
        Stop();
        Array.ForEach([Notes, Warnings, Errors], log => log.Clear());
        PhysXPushes.Clear();
        Box2DPushes.Clear();
        HeldKeys.Clear();
        MousePosition = default;
        Physics.IgnoredLayers.Clear();
        Physics2D.IgnoredLayers.Clear();
        (Physics2D.gravity, DefaultMaterial2D) = (new Vector2(0, -9.81f), null);
        (Physics.gravity, Time.fixedDeltaTime, PhysXStep, Slider) = (new Vector3(0, -9.81f, 0), 0.02f, null, null);
    }

    public static Scene AddScene(string path)
    {
        SceneManager.Loaded.Add(SceneManager.Active = new SceneData(path));
        return SceneManager.GetActiveScene();
    }

    public static void MakePrefab(GameObject root)
    {
        root.transform.Detach();
        root.Home = null;
    }

    public static Material BuiltInMaterial() => new();

    /// <summary>Stands for Unity's merging and cutting up: gives a collider one more shape, in its own space.</summary>
    public static void Generate(Collider2D collider, PhysicsShapeType2D type, Vector2[] vertices, float radius = 0) =>
        collider.Generated =
            [.. collider.Generated, (new PhysicsShape2D { shapeType = type, radius = radius }, vertices)];

    public static void Play()
    {
        (Application.isPlaying, clock, Time.timeAsDouble, Time.fixedTimeAsDouble) = (true, 0, 0, 0);
        InvokeAll<RuntimeInitializeOnLoadMethodAttribute>();
        Lifecycle.Refresh([.. Lifecycle.Roots]);
    }

    /// <summary>Leaves play mode, and opens an empty scene. Static fields stay, as with domain reload off.</summary>
    public static void Stop()
    {
        var roots = Lifecycle.Roots.ToList();
        (ReverseOrder ? Enumerable.Reverse(roots) : roots).ToList().ForEach(Lifecycle.Destroy);
        Application.isPlaying = false;
        Lifecycle.Doomed.Clear();
        SceneManager.Loaded.Clear();
        AddScene("Assets/Test.unity");
    }

    public static void Frames(int count, double seconds = 0.02)
    {
        for (int frame = 0; frame < count; frame++)
        {
            Frame(seconds);
        }
    }

    /// <summary>Recompiles in play mode: scripts are disabled, lose what cannot be saved, and are enabled.</summary>
    public static void ReloadScripts(Action unload)
    {
        List<MonoBehaviour> scripts = Lifecycle.Scripts(Lifecycle.Roots);
        scripts.ForEach(script => Lifecycle.SetRunning(script, false));
        unload();
        foreach (MonoBehaviour script in scripts)
        {
            script.Coroutines.Clear();
            object fresh = Activator.CreateInstance(script.GetType());
            Serializer.CopyFields(script, fresh, [], true);
            Serializer.Fields(script.GetType()).ToList()
                .ForEach(field => field.SetValue(script, field.GetValue(fresh)));
        }
        Lifecycle.Refresh([.. Lifecycle.Roots]);
    }

    /// <summary>Sets a saved field, as the inspector or a scene file does.</summary>
    public static void Inspect(Component script, string name, object value)
    {
        Serializer.Fields(script.GetType()).Single(field => field.Name == name && Serializer.IsKept(field, false))
            .SetValue(script, value);
        Lifecycle.Send(script, "OnValidate");
    }

    public static void DrawGizmos()
    {
        GizmoLines.Clear();
        GizmoSpheres.Clear();
        foreach (MonoBehaviour script in Lifecycle.Scripts(Lifecycle.Roots))
        {
            Lifecycle.Send(script, "OnDrawGizmos");
            Lifecycle.Send(script, "OnDrawGizmosSelected");
        }
    }

    public static IEnumerable<MethodInfo> MethodsWith<T>() where T : Attribute =>
        AppDomain.CurrentDomain.GetAssemblies().Where(assembly => assembly.FullName.StartsWith("Carom"))
            .SelectMany(assembly => assembly.GetTypes())
            .SelectMany(type => type.GetMethods(BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic))
            .Where(method => method.IsDefined(typeof(T)));

    internal static void InvokeAll<T>() where T : Attribute =>
        MethodsWith<T>().ToList().ForEach(method => method.Invoke(null, null));

    private static void Frame(double seconds)
    {
        clock += seconds;
        while (Time.fixedTimeAsDouble + Time.fixedDeltaTime <= clock + 1e-7)
        {
            Time.timeAsDouble = Time.fixedTimeAsDouble += Time.deltaTime = Time.fixedDeltaTime;
            Broadcast("FixedUpdate");
            PhysXStep?.Invoke();
            Lifecycle.Scripts(Lifecycle.Roots).SelectMany(script => script.Coroutines)
                .Where(coroutine => coroutine.AwaitsFixedUpdate).ToList().ForEach(coroutine => coroutine.Resume());
        }
        (Time.timeAsDouble, Time.deltaTime) = (clock, (float)seconds);
        Broadcast("Update");
        Broadcast("LateUpdate");
        Labels.Clear();
        Broadcast("OnGUI");
        Click = false;
        for (int index = 0; index < Lifecycle.Doomed.Count; index++)
        {
            Lifecycle.Destroy(Lifecycle.Doomed[index].Time <= clock ? Lifecycle.Doomed[index].Object : null);
        }
        Lifecycle.Doomed.RemoveAll(entry => !entry.Object);
    }

    private static void Broadcast(string message)
    {
        List<MonoBehaviour> scripts = Lifecycle.Scripts(Lifecycle.Roots);
        foreach (MonoBehaviour script in scripts.Where(script => script.IsRunning && !script.HasStarted))
        {
            script.HasStarted = true;
            Lifecycle.Send(script, "Start");
        }
        foreach (MonoBehaviour script in scripts.Where(script => script.IsRunning))
        {
            Lifecycle.Send(script, message);
        }
    }
}
