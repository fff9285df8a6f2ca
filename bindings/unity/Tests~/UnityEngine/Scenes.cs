using System.Collections.Generic;

namespace UnityEngine.SceneManagement;

internal sealed class SceneData(string path)
{
    public readonly List<GameObject> Roots = [];
    public string Path = path;
    public bool IsDirty;
}

public struct Scene
{
    internal readonly SceneData Data;

    internal Scene(SceneData data) => Data = data;

    public string path => Data.Path;
    public string name => System.IO.Path.GetFileNameWithoutExtension(path);
    public bool isLoaded => SceneManager.Loaded.Contains(Data);
    public bool isDirty => Data.IsDirty;

    public bool IsValid() => Data != null;
    public GameObject[] GetRootGameObjects() => Data.Roots.ToArray();

    public static bool operator ==(Scene a, Scene b) => a.Data == b.Data;
    public static bool operator !=(Scene a, Scene b) => a.Data != b.Data;
    public override bool Equals(object other) => other is Scene scene && scene == this;
    public override int GetHashCode() => Data?.GetHashCode() ?? 0;
}

public class SceneManager
{
    internal static readonly List<SceneData> Loaded = [];
    internal static SceneData Active;

    public static int sceneCount => Loaded.Count;

    public static Scene GetActiveScene() => new(Active);
    public static Scene GetSceneAt(int index) => new(Loaded[index]);

    public static void MoveGameObjectToScene(GameObject go, Scene scene)
    {
        go.transform.Detach();
        go.Home = scene.Data;
        scene.Data.Roots.Add(go);
    }
}
