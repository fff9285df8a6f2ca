using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEngine;
using UnityEngine.SceneManagement;
using Object = UnityEngine.Object;

[assembly: System.Runtime.CompilerServices.InternalsVisibleTo("UnityEditor")]

namespace UnityDouble;

/// <summary>Sends scripts their messages, as the manual's "Order of execution for event functions" lays down.</summary>
internal static class Lifecycle
{
    public const BindingFlags Declared =
        BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;

    public static readonly List<(Object Object, double Time)> Doomed = [];

    public static IEnumerable<GameObject> Roots => SceneManager.Loaded.SelectMany(scene => scene.Roots);

    public static List<MonoBehaviour> Scripts(IEnumerable<GameObject> roots)
    {
        var scripts = roots.SelectMany(root => root.GetComponentsInChildren<MonoBehaviour>(true));
        return (Player.ReverseOrder ? scripts.Reverse() : scripts)
            .OrderBy(script => script.GetType().GetCustomAttribute<DefaultExecutionOrder>()?.order ?? 0).ToList();
    }

    /// <summary>Calls the most derived method of this name. As in Unity, an exception is logged.</summary>
    public static void Send(Component script, string message)
    {
        for (Type type = script.GetType(); type != null; type = type.BaseType)
        {
            if (type.GetMethod(message, Declared, null, [], null) is MethodInfo method)
            {
                try
                {
                    method.Invoke(script, null);
                }
                catch (TargetInvocationException exception)
                {
                    Debug.LogException(exception.InnerException, script);
                }
                return;
            }
        }
    }

    public static void Refresh(params GameObject[] roots)
    {
        if (!Application.isPlaying)
        {
            return;
        }
        foreach (MonoBehaviour script in Scripts(roots).Where(script => script))
        {
            if (!script.IsAwake && script.gameObject.activeInHierarchy)
            {
                script.IsAwake = true;
                Send(script, "Awake");
            }
            if (!script.gameObject.activeInHierarchy)
            {
                script.Coroutines.Clear();
            }
            SetRunning(script, script.isActiveAndEnabled);
        }
    }

    public static void SetRunning(MonoBehaviour script, bool isRunning)
    {
        if (script.IsRunning != isRunning)
        {
            script.IsRunning = isRunning;
            Send(script, isRunning ? "OnEnable" : "OnDisable");
        }
    }

    public static void DestroyLater(Object doomed, float delay)
    {
        if (!Application.isPlaying)
        {
            Debug.LogError("Destroy may not be called from edit mode.", doomed);
        }
        Doomed.Add((doomed, Time.timeAsDouble + delay));
    }

    public static void Destroy(Object doomed)
    {
        if (!doomed || (doomed is Component part && IsRequired(part)))
        {
            return;
        }
        Object[] all = doomed is GameObject root ? [.. root.Family().SelectMany(Parts)] : [doomed];
        MonoBehaviour[] scripts = [.. all.OfType<MonoBehaviour>().Where(script => script.IsAwake)];
        Array.ForEach(scripts, script => SetRunning(script, false));
        Array.ForEach(scripts, script => Send(script, "OnDestroy"));
        (doomed as GameObject)?.transform.Detach();
        (doomed as Component)?.Owner.Components.Remove((Component)doomed);
        Array.ForEach(all, each => each.IsDestroyed = true);
    }

    private static IEnumerable<Object> Parts(GameObject owner) => owner.Components.Append<Object>(owner);

    private static bool IsRequired(Component part)
    {
        Component user = part.Owner.Components.Find(other => other.GetType().GetCustomAttributes<RequireComponent>()
            .Any(need => part.Owner.Components.Where(need.m_Type0.IsInstanceOfType).SequenceEqual([part])));
        if (user)
        {
            Debug.LogError($"Can't remove {part.GetType().Name} because {user.GetType().Name} depends on it.", part);
        }
        return user;
    }
}
