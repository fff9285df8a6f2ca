using UnityEngine;

namespace Carom.Unity
{
    /// <summary>Optional settings for the Unity colliders on this GameObject, which Unity has no place for.</summary>
    [AddComponentMenu("Carom/Carom Collider Settings")]
    [DisallowMultipleComponent]
    public sealed class CaromCollider : MonoBehaviour
    {
        /// <summary>Takes the place of the colliders' own physics material.</summary>
        [Tooltip("Takes the place of the colliders' own physics material.")]
        public CaromMaterial material;

        /// <summary>A body's mass is shared among its colliders by density times volume.</summary>
        [Tooltip("A body's mass is shared among its colliders by density times volume."), Min(0.001f)]
        public float density = 1;

        /// <summary>Lets bodies pass through a mesh collider from behind.</summary>
        [Tooltip("Lets bodies pass through a mesh collider from behind.")]
        public bool oneSided;

        /// <summary>Makes a capsule collider a cylinder of the same radius and height.</summary>
        [Tooltip("Makes a capsule collider a cylinder of the same radius and height.")]
        public bool flatEnds;

        /// <summary>Leaves the colliders to PhysX alone.</summary>
        [Tooltip("Leaves the colliders to PhysX alone.")]
        public bool ignore;
    }
}
