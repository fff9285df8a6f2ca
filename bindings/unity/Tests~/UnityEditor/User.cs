using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEditor;
using UnityEngine;

namespace UnityDouble;

/// <summary>What a person does in the editor.</summary>
public static class User
{
    public static readonly List<string> Dialogs = [];
    public static readonly HashSet<Object> PrefabParts = [];

    public static GameObject OpenPrefab { get; set; }

    public static void StartEditor() => Player.InvokeAll<InitializeOnLoadMethodAttribute>();

    public static void NewProject()
    {
        Player.NewProject();
        Dialogs.Clear();
        PrefabParts.Clear();
        Undo.Steps.Clear();
        AssetDatabase.Imported.Clear();
        OpenPrefab = null;
    }

    public static void PressPlay()
    {
        EditorApplication.Raise(PlayModeStateChange.ExitingEditMode);
        Player.Play();
    }

    public static void Recompile() => Player.ReloadScripts(AssemblyReloadEvents.Raise);

    /// <summary>Chooses a menu item, and tells whether it was enabled.</summary>
    public static bool Choose(string path)
    {
        var methods = Player.MethodsWith<MenuItem>()
            .Where(method => method.GetCustomAttribute<MenuItem>().menuItem == path)
            .ToDictionary(method => method.GetCustomAttribute<MenuItem>().validate);
        if (methods.TryGetValue(true, out MethodInfo check) && !(bool)check.Invoke(null, null))
        {
            return false;
        }
        Undo.IncrementCurrentGroup();
        methods[false].Invoke(null, null);
        return true;
    }
}
