using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace Carom.Unity.Editor
{
    /// <summary>Finds the world that has a scene, and the body that has a collider.</summary>
    internal static class Owners
    {
        /// <summary>The world that the scene's bodies would join. If there is none, the scene is given one.</summary>
        public static CaromWorld FindOrAddWorld(Scene scene)
        {
            CaromWorld world =
                scene.GetRootGameObjects().Concat(Edits.OpenRoots()).All<CaromWorld>().FirstOrDefault();
            if (world)
            {
                return world;
            }
            var owner = new GameObject("Carom World");
            SceneManager.MoveGameObjectToScene(owner, scene);
            Undo.RegisterCreatedObjectUndo(owner, "Carom");
            return Edits.Add<CaromWorld>(owner);
        }

        /// <summary>The object whose own component moves this collider or holds it still, or null.</summary>
        public static GameObject OwnerOf(Collider collider)
        {
            for (Transform place = collider.transform; place; place = place.parent)
            {
                if (place.GetComponents<Component>().Any(part => part is CaromObject || BodyConverter.IsBody(part)))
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
    }
}
