using UnityEngine;

namespace Carom.Unity
{
    /// <summary>Optional settings for the Unity colliders on this GameObject, which Unity has no place for.</summary>
    [AddComponentMenu("Carom 2D/Carom Collider Settings 2D")]
    [DisallowMultipleComponent]
    public sealed class CaromCollider2D : MonoBehaviour
    {
        /// <summary>Takes the place of the colliders' own physics material.</summary>
        [Tooltip("Takes the place of the colliders' own physics material.")]
        public CaromMaterial material;

        /// <summary>A body's mass is shared among its colliders by density times area.</summary>
        [Tooltip("A body's mass is shared among its colliders by density times area."), Min(0.001f)]
        public float density = 1;

        /// <summary>Leaves the colliders to Box2D alone.</summary>
        [Tooltip("Leaves the colliders to Box2D alone.")]
        public bool ignore;
    }
}
