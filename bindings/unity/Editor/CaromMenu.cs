using System;
using System.Linq;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace Carom.Unity.Editor
{
    /// <summary>The Tools > Carom menu.</summary>
    internal static class CaromMenu
    {
        private const string ConvertItem = "Tools/Carom/Convert Scene or Prefab";
        private const string BesideItem = "Tools/Carom/Run Beside PhysX";
        private const string BakeItem = "Tools/Carom/Bake Level";
        private const int NotesInDialog = 5;

        [MenuItem(ConvertItem)]
        private static void Convert()
        {
            PrefabStage stage = PrefabStageUtility.GetCurrentPrefabStage();
            Run(() => stage != null ? SceneConverter.ConvertPrefab(stage.prefabContentsRoot)
                : SceneConverter.Convert(SceneManager.GetActiveScene()));
        }

        [MenuItem(BesideItem)]
        private static void RunBeside() => Run(() => LevelBaker.SetUpBesidePhysX(SceneManager.GetActiveScene()));

        [MenuItem(BakeItem)]
        private static void Bake() => Run(() => LevelBaker.Bake(SceneManager.GetActiveScene()));

        [MenuItem(ConvertItem, true)]
        private static bool CanConvert() => !EditorApplication.isPlayingOrWillChangePlaymode;

        [MenuItem(BesideItem, true)]
        private static bool CanRunBeside() => CanBake();

        [MenuItem(BakeItem, true)]
        private static bool CanBake() => CanConvert() && PrefabStageUtility.GetCurrentPrefabStage() == null;

        private static void Run(Func<CaromReport> job)
        {
            string text;
            try
            {
                CaromReport report = job();
                foreach (CaromReport.Note note in report.notes)
                {
                    Debug.LogWarning("Carom: " + note.text, note.subject);
                }
                text = report.summary;
                if (report.notes.Count > 0)
                {
                    text += $"\n\n{report.notes.Count} need your attention. The Console lists them all; click one to "
                        + "find its object.\n\n"
                        + string.Join("\n\n", report.notes.Take(NotesInDialog).Select(note => note.text));
                }
            }
            catch (Exception error) when (error is CaromException || error is DllNotFoundException
                || error is InvalidOperationException || error is System.IO.IOException
                || error is UnauthorizedAccessException)
            {
                Debug.LogError("Carom: " + (text = error.Message), null);
            }
            EditorUtility.DisplayDialog("Carom", text, "OK");
        }

        /// <summary>
        /// The native library outlives the scripts, so whatever the game has not disposed of goes now.
        /// </summary>
        [InitializeOnLoadMethod]
        private static void FreeNativeObjectsOnReload() =>
            AssemblyReloadEvents.beforeAssemblyReload += Library.DisposeAll;
    }
}
