using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace Carom.Sample
{
    /// <summary>A fresh checkout opens on an empty scene. This opens the range instead.</summary>
    internal static class FirstScene
    {
        private const string Path = "Assets/Scenes/Predicted.unity";

        [InitializeOnLoadMethod]
        private static void OpenLater() => EditorApplication.delayCall += Open;

        private static void Open()
        {
            Scene open = SceneManager.GetActiveScene();
            bool isFirst = !SessionState.GetBool(Path, false) && !Application.isBatchMode;
            SessionState.SetBool(Path, true);
            if (isFirst && string.IsNullOrEmpty(open.path) && !open.isDirty
                && !EditorApplication.isPlayingOrWillChangePlaymode)
            {
                EditorSceneManager.OpenScene(Path);
            }
        }
    }
}
