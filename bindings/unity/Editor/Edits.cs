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

        /// <summary>The world that the scene's bodies would join. If there is none, the scene is given one.</summary>
        public static CaromWorld FindOrAddWorld(Scene scene)
        {
            CaromWorld world = scene.GetRootGameObjects().Concat(OpenRoots()).All<CaromWorld>().FirstOrDefault();
            if (world)
            {
                return world;
            }
            var owner = new GameObject("Carom World");
            SceneManager.MoveGameObjectToScene(owner, scene);
            Undo.RegisterCreatedObjectUndo(owner, "Carom");
            return Add<CaromWorld>(owner);
        }

        /// <summary>The object whose own component moves this collider or holds it still, or null.</summary>
        public static GameObject OwnerOf(Collider collider)
        {
            for (Transform place = collider.transform; place; place = place.parent)
            {
                if (place.GetComponents<Component>().Any(part =>
                    part is Rigidbody || part is ArticulationBody || part is CharacterController
                        || part is CaromObject))
                {
                    return place.gameObject;
                }
            }
            return null;
        }

        /// <summary>The objects with colliders that nothing owns, which PhysX takes for static.</summary>
        public static GameObject[] Loose(IEnumerable<GameObject> roots) =>
            roots.All<Collider>().Where(collider => !OwnerOf(collider) && !IsIgnored(collider))
                .Select(collider => collider.gameObject).Distinct().ToArray();

        public static bool IsIgnored(Collider collider) => collider.TryGetComponent(out CaromCollider it) && it.ignore;

        public static bool IsAnimated(GameObject subject) => !subject.isStatic && subject.transform.Above<Animator>();
    }
}
