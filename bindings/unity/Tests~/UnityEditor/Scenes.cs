using UnityEngine.SceneManagement;

namespace UnityEditor.SceneManagement;

public enum OpenSceneMode { Single = 0 }

public sealed class EditorSceneManager : SceneManager
{
    public delegate void SceneSavingCallback(Scene scene, string path);
    public delegate void SceneOpenedCallback(Scene scene, OpenSceneMode mode);

    public static event SceneSavingCallback sceneSaving;
    public static event SceneOpenedCallback sceneOpened;

    public static bool MarkSceneDirty(Scene scene) => scene.Data.IsDirty = true;

    public static bool SaveScene(Scene scene)
    {
        sceneSaving?.Invoke(scene, scene.path);
        scene.Data.IsDirty = false;
        return true;
    }

    /// <summary>Only renames the open scene: a test puts the objects in it.</summary>
    public static Scene OpenScene(string scenePath)
    {
        Active.Path = scenePath;
        sceneOpened?.Invoke(GetActiveScene(), OpenSceneMode.Single);
        return GetActiveScene();
    }
}

public sealed class PrefabStage
{
    internal PrefabStage(UnityEngine.GameObject root) => prefabContentsRoot = root;

    public UnityEngine.GameObject prefabContentsRoot { get; }
}

public static class PrefabStageUtility
{
    public static PrefabStage GetCurrentPrefabStage() =>
        UnityDouble.User.OpenPrefab ? new PrefabStage(UnityDouble.User.OpenPrefab) : null;
}
