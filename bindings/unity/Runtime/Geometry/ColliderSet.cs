using System;
using System.Collections.Generic;
using UnityEngine;

namespace Carom.Unity
{
    /// <summary>The Unity colliders of one body: its own, and those below it that no other body owns.</summary>
    internal sealed partial class ColliderSet
    {
        public readonly List<Collider> Solids = new List<Collider>(), Triggers = new List<Collider>();

        private readonly List<(Collider Collider, Role Role)> watched = new List<(Collider, Role)>();
        private readonly List<Collider> hidden = new List<Collider>();
        private readonly Transform root;
        private readonly Vector3 scale;
        private readonly int layer;

        public ColliderSet(Transform root, bool withChildren = true)
        {
            (this.root, scale, layer) = (root, Dimension.ScaleOf(root), root.gameObject.layer);
            Gather(root, withChildren);
        }

        private enum Role { Off, Solid, Trigger }

        /// <summary>With triggers alone, the body is a sensor. With both, its triggers make a second body.</summary>
        public bool IsSensor => Solids.Count == 0 && Triggers.Count > 0;
        public bool IsEmpty => Solids.Count + Triggers.Count == 0;
        public List<Collider> Main => IsSensor ? Triggers : Solids;

        public bool HasChanged()
        {
            foreach ((Collider collider, Role role) in watched)
            {
                if (RoleOf(collider) != role)
                {
                    return true;
                }
            }
            return !scale.Equals(Dimension.ScaleOf(root)) || layer != root.gameObject.layer;
        }

        /// <summary>Disables the colliders that are in use, or enables those that this disabled.</summary>
        public void SetHiddenFromPhysX(bool isHidden)
        {
            if (isHidden)
            {
                hidden.AddRange(Solids);
                hidden.AddRange(Triggers);
                hidden.RemoveAll(collider => !CanHide(collider));
            }
            foreach (Collider collider in hidden)
            {
                if (collider)
                {
                    collider.enabled = !isHidden;
                }
            }
            if (!isHidden)
            {
                hidden.Clear();
            }
        }

        /// <summary>Joins colliders into one shape, which the caller disposes of. Child i is collider i.</summary>
        public Shape Build(List<Collider> colliders, Roster roster, out MaterialId material)
        {
            var children = new List<CompoundChild>();
            Shape result = null;
            try
            {
                foreach (Collider collider in colliders)
                {
                    children.Add(Child(collider, roster));
                }
                material = children[0].Material;
                bool isPlain = children.Count == 1 && children[0].Pose == RigidPose.Identity;
                return result = isPlain ? children[0].Shape : Shape.Compound(children.ToArray());
            }
            finally
            {
                foreach (CompoundChild child in children)
                {
                    if (child.Shape != result)
                    {
                        child.Shape.Dispose();
                    }
                }
            }
        }

        public static string Name(Collider collider) => $"The {collider.GetType().Name} on '{collider.Path()}'";

        private CompoundChild Child(Collider collider, Roster roster)
        {
            try
            {
                MaterialId material = Materials.Of(collider, roster.Native);
                (Shape shape, RigidPose pose) = ColliderShapes.Make(collider, root, roster);
                float density = collider.TryGetComponent(out CaromCollider settings) ? settings.density : 1;
                return new CompoundChild(shape, pose) { Material = material, Density = density };
            }
            catch (Exception error) when (error is CaromException || error is NotSupportedException)
            {
                throw new NotSupportedException($"{Name(collider)} cannot be used: {error.Message}.", error);
            }
        }

        private void Gather(Transform place, bool withChildren)
        {
            if (!(place.TryGetComponent(out CaromCollider settings) && settings.ignore))
            {
                foreach (Collider collider in place.GetComponents<Collider>())
                {
                    Role role = RoleOf(collider);
                    watched.Add((collider, role));
                    (role == Role.Solid ? Solids : role == Role.Trigger ? Triggers : null)?.Add(collider);
                }
            }
            for (int index = 0; withChildren && index < place.childCount; index++)
            {
                Transform child = place.GetChild(index);
                if (!child.TryGetComponent(out CaromObject _) && !child.TryGetComponent(out Rigidbody _))
                {
                    Gather(child, true);
                }
            }
        }

        private Role RoleOf(Collider collider)
        {
            if (!collider || IsLeftOut(collider) || !(collider.enabled || hidden.Contains(collider)))
            {
                return Role.Off;
            }
            // Nothing in a prefab is active in the hierarchy, and yet its throw can be previewed.
            for (Transform place = collider.transform; place != root; place = place.parent)
            {
                if (!place || !place.gameObject.activeSelf)
                {
                    return Role.Off;
                }
            }
            return collider.isTrigger ? Role.Trigger : Role.Solid;
        }
    }
}
