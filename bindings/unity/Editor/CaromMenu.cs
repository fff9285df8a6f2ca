using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine.SceneManagement;

namespace Carom.Unity.Editor
{
    /// <summary>The Tools > Carom menu.</summary>
    internal static class CaromMenu
    {
        private const string ConvertItem = "Tools/Carom/Convert Scene or Prefab";
        private const string BesideItem = "Tools/Carom/Run Beside PhysX";
        private const string BakeItem = "Tools/Carom/Bake Level";

        [MenuItem(ConvertItem)]
        private static void Convert()
        {
            PrefabStage stage = PrefabStageUtility.GetCurrentPrefabStage();
            Commands.Run(() => stage != null ? SceneConverter.ConvertPrefab(stage.prefabContentsRoot)
                : SceneConverter.Convert(SceneManager.GetActiveScene()));
        }

        [MenuItem(BesideItem)]
        private static void RunBeside() =>
            Commands.Run(() => LevelBaker.SetUpBesidePhysX(SceneManager.GetActiveScene()));

        [MenuItem(BakeItem)]
        private static void Bake() => Commands.Run(() => LevelBaker.Bake(SceneManager.GetActiveScene()));

        [MenuItem(ConvertItem, true)]
        private static bool CanConvert() => !EditorApplication.isPlayingOrWillChangePlaymode;

        [MenuItem(BesideItem, true)]
        private static bool CanRunBeside() => CanBake();

        [MenuItem(BakeItem, true)]
        private static bool CanBake() => CanConvert() && PrefabStageUtility.GetCurrentPrefabStage() == null;
    }
}
