using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using UnityDouble;
using UnityEngine;
using Object = UnityEngine.Object;

namespace UnityEditor;

public sealed class MenuItem(string itemName, bool isValidateFunction) : Attribute
{
    public string menuItem = itemName;
    public bool validate = isValidateFunction;

    public MenuItem(string itemName) : this(itemName, false) { }
}

public class InitializeOnLoadMethodAttribute : Attribute;

public enum PlayModeStateChange { EnteredEditMode = 0, ExitingEditMode = 1 }

public sealed class EditorApplication
{
    public delegate void CallbackFunction();

    public static CallbackFunction delayCall;
    public static event Action<PlayModeStateChange> playModeStateChanged;

    public static bool isPlayingOrWillChangePlaymode => Application.isPlaying;

    internal static void Raise(PlayModeStateChange change) => playModeStateChanged?.Invoke(change);
}

public static class AssemblyReloadEvents
{
    public delegate void AssemblyReloadCallback();

    public static event AssemblyReloadCallback beforeAssemblyReload;

    internal static void Raise() => beforeAssemblyReload?.Invoke();
}

public class Undo
{
    internal static readonly List<(int Group, Action Revert)> Steps = [];
    private static int group;

    public static void IncrementCurrentGroup() => group++;
    public static int GetCurrentGroup() => group;
    public static void SetCurrentGroupName(string name) { }

    public static void CollapseUndoOperations(int groupIndex)
    {
        for (int index = 0; index < Steps.Count; index++)
        {
            Steps[index] = (Math.Min(Steps[index].Group, groupIndex), Steps[index].Revert);
        }
    }

    public static void RegisterCreatedObjectUndo(Object objectToUndo, string name) =>
        Steps.Add((group, () => Lifecycle.Destroy(objectToUndo)));

    public static T AddComponent<T>(GameObject gameObject) where T : Component
    {
        T added = gameObject.AddComponent<T>();
        RegisterCreatedObjectUndo(added, "");
        return added;
    }

    public static void RecordObject(Object objectToUndo, string name)
    {
        object saved = Activator.CreateInstance(objectToUndo.GetType());
        Serializer.CopyFields(objectToUndo, saved, [], false);
        Steps.Add((group, () => Serializer.CopyFields(saved, objectToUndo, [], false)));
    }

    public static void DestroyObjectImmediate(Object objectToUndo)
    {
        var component = (Component)objectToUndo;
        int index = component.Owner.Components.IndexOf(component);
        Lifecycle.Destroy(component);
        Steps.Add((group, Revive));

        void Revive()
        {
            component.IsDestroyed = false;
            component.Owner.Components.Insert(index, component);
        }
    }

    public static void PerformUndo()
    {
        for (int last = Steps[^1].Group; Steps.Count > 0 && Steps[^1].Group == last; Steps.RemoveAt(Steps.Count - 1))
        {
            Steps[^1].Revert();
        }
    }
}

public sealed class PrefabUtility
{
    public static bool IsPartOfPrefabInstance(Object componentOrGameObject) =>
        User.PrefabParts.Contains(componentOrGameObject);

    public static void RecordPrefabInstancePropertyModifications(Object targetObject) { }
}

public class EditorUtility
{
    public static bool DisplayDialog(string title, string message, string ok)
    {
        User.Dialogs.Add(message);
        return true;
    }
}

public sealed class AssetDatabase
{
    internal static readonly Dictionary<string, TextAsset> Imported = [];

    public static void ImportAsset(string path)
    {
        Imported.TryAdd(path, new TextAsset([]) { name = Path.GetFileNameWithoutExtension(path) });
        Imported[path].Contents = File.ReadAllBytes(path);
    }

    public static T LoadAssetAtPath<T>(string assetPath) where T : Object => Imported.GetValueOrDefault(assetPath) as T;
    public static string GetAssetPath(Object assetObject) => Imported.First(pair => pair.Value == assetObject).Key;
}

public class SessionState
{
    private static readonly Dictionary<string, bool> Values = [];

    public static bool GetBool(string key, bool defaultValue) => Values.GetValueOrDefault(key, defaultValue);
    public static void SetBool(string key, bool value) => Values[key] = value;
}

public class CustomEditor : Attribute
{
    public CustomEditor(Type inspectedType, bool editorForChildClasses) { }
}

public sealed class CanEditMultipleObjects : Attribute;

public class Editor : ScriptableObject
{
    public Object target { get; set; }

    public virtual void OnInspectorGUI() => DrawDefaultInspector();
    public bool DrawDefaultInspector() => false;
}

public enum MessageType { Info = 1, Warning = 2, Error = 3 }

public sealed class EditorGUILayout
{
    public static void HelpBox(string message, MessageType type) => Player.Labels.Add(message);
}
