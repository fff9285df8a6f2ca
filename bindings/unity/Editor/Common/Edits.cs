using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace Carom.Unity.Editor
{
    /// <summary>Finds things in scenes, and changes them so that one Undo takes all of a command back.</summary>
    internal static class Edits
    {
        /// <summary>In the order of the hierarchy, inactive ones too.</summary>
        public static T[] All<T>(this IEnumerable<GameObject> roots) where T : Component =>
            roots.SelectMany(root => root.GetComponentsInChildren<T>(true)).Where(found => found).ToArray();

        public static T Above<T>(this Component part) where T : Component =>
            part.gameObject.GetComponentInParent<T>(true);

        public static IEnumerable<GameObject> OpenRoots() =>
            Enumerable.Range(0, SceneManager.sceneCount).Select(SceneManager.GetSceneAt).Where(scene => scene.isLoaded)
                .SelectMany(scene => scene.GetRootGameObjects());

        public static void AsOneStep(string name, Scene scene, Action edit)
        {
            Undo.IncrementCurrentGroup();
            int group = Undo.GetCurrentGroup();
            try
            {
                edit();
            }
            finally
            {
                Undo.SetCurrentGroupName(name);
                Undo.CollapseUndoOperations(group);
            }
            if (scene.IsValid())
            {
                EditorSceneManager.MarkSceneDirty(scene);
            }
        }

        public static T Add<T>(GameObject owner, Action<T> setUp = null) where T : Component
        {
            T added = Undo.AddComponent<T>(owner);
            Change(added, () => setUp?.Invoke(added));
            return added;
        }

        public static void Change(Component subject, Action edit)
        {
            Undo.RecordObject(subject, "Carom");
            edit();
            if (PrefabUtility.IsPartOfPrefabInstance(subject))
            {
                PrefabUtility.RecordPrefabInstancePropertyModifications(subject);
            }
        }

        public static bool IsAnimated(GameObject subject) => !subject.isStatic && subject.transform.Above<Animator>();
    }
}
