using System;
using System.Collections.Generic;
using UnityEngine;

namespace Carom.Unity
{
    /// <summary>Whatever has a body in a world: a rigid body, a projectile, a character or a proxy.</summary>
    [DisallowMultipleComponent]
    public abstract partial class CaromObject : CaromMember
    {
        [SerializeField, Tooltip("Layers that it passes through, besides those of the project's collision matrix.")]
        private LayerMask m_ExcludeLayers;

        [NonSerialized] internal readonly List<CaromJoint> Joints = new List<CaromJoint>();
        [NonSerialized] private protected Body Handle;
        [NonSerialized] private ColliderSet colliders;
        [NonSerialized] private Body triggers;

        /// <summary>The library's body, for all that the component lacks.</summary>
        /// <exception cref="InvalidOperationException">It is in no world. The message says why.</exception>
        public Body native
        {
            get
            {
                RequireWorld();
                return Handle;
            }
        }

        /// <summary>Layers that it passes through, besides those of the project's collision matrix.</summary>
        public LayerMask excludeLayers
        {
            get => m_ExcludeLayers;
            set
            {
                m_ExcludeLayers = value;
                if (IsJoined)
                {
                    Reshape();
                }
            }
        }

        internal abstract BodyType Type { get; }
        internal bool HasNewColliders => colliders != null && IsWatched && colliders.HasChanged();
        private protected ColliderSet Colliders => colliders;
        private bool HasTriggers => triggers.Id != BodyId.None;
        private protected bool IsJoined => Roster != null;
        private protected virtual bool HidesColliders => false;

        /// <summary>
        /// Reads the colliders again, after one has been added, resized, reshaped or moved. A change of
        /// scale or layer, and a collider that is enabled, disabled or destroyed, are noticed without this.
        /// </summary>
        public void RefreshColliders()
        {
            if (!IsJoined)
            {
                Rejoin(keepKey: false);
                return;
            }
            ForgetMeshes();
            Reshape();
        }

        internal Collider ColliderOf(ulong bodyKey, uint child)
        {
            List<Collider> list = (bodyKey & Keys.Triggers) != 0 ? colliders?.Triggers : colliders?.Main;
            // The children of a lone collider are its own parts.
            int index = child == Library.IndexNone || list?.Count == 1 ? 0 : (int)child;
            return index < list?.Count ? list[index] : null;
        }

        /// <summary>Its definition at the origin. The caller disposes of the shape.</summary>
        internal BodyDef Describe(Roster roster, ColliderSet parts)
        {
            Shape shape = MakeShape(roster, parts, out MaterialId material, out bool isGhost);
            var def = new BodyDef(Type, shape) { Material = material, Flags = parts.IsSensor ? BodyFlags.Sensor : 0 };
            def.Layers = isGhost ? 0 : 1u << gameObject.layer;
            def.Mask = isGhost ? 0 : roster.Layers.MaskOf(gameObject.layer) & ~unchecked((uint)m_ExcludeLayers.value);
            // Asking later would wake the body, so it would matter when a listener came.
            def.Reports = Type == BodyType.Dynamic ? Reports.Contacts : Reports.None;
            if (TryGetComponent(out ICaromCollisionStay _) || TryGetComponent(out ICaromTriggerStay _))
            {
                def.Reports |= Reports.Persistence;
            }
            Complete(ref def);
            return def;
        }

        internal sealed override bool Enter(Roster roster)
        {
            ulong wanted = ChooseKey(roster);
            bool exists = wanted != Library.KeyAuto && roster.Native.TryFindBody(wanted, out _);
            if (!exists && roster.IsFollowing)
            {
                return false;
            }
            if (!exists)
            {
                wanted = Create(roster, wanted);
            }
            return Bind(roster, wanted);
        }

        internal override bool Bind(Roster roster, ulong key)
        {
            if (!roster.Native.TryFindBody(key, out Handle))
            {
                return false;
            }
            JoinedKey = key;
            roster.Native.TryFindBody(key | Keys.Triggers, out triggers);
            if (Roster == null)
            {
                Use(new ColliderSet(transform));
                Locate();
            }
            return true;
        }

        internal override void Leave(Roster roster)
        {
            Use(null);
            if (roster.CanEdit)
            {
                Remove(ref triggers);
                Remove(ref Handle);
            }
            (Handle, triggers) = (default, default);
        }

        /// <summary>Gives the body the shape and filter that its colliders now have.</summary>
        internal void Reshape()
        {
            bool wasSensor = colliders.IsSensor;
            Use(null);
            var parts = new ColliderSet(transform);
            if (parts.IsSensor != wasSensor)
            {
                Rejoin(keepKey: true);
                return;
            }
            try
            {
                BodyDef def = Describe(Roster, parts);
                using (def.Shape)
                {
                    Handle.SetShape(def.Shape);
                }
                Handle.Material = def.Material;
                Handle.SetFilter(def.Layers, def.Mask);
                Remove(ref triggers);
                triggers = CreateTriggers(Roster, parts, def, Handle);
            }
            catch (Exception error) when (error is CaromException || error is NotSupportedException)
            {
                Debug.LogError($"Carom: '{this.Path()}' keeps its old shape. {error.Message}", this);
            }
            Use(parts);
        }

        /// <summary>Adds a component's own settings to its definition.</summary>
        private protected virtual void Complete(ref BodyDef def)
        {
        }

        private protected virtual Shape MakeShape(Roster roster, ColliderSet parts, out MaterialId material,
            out bool isGhost)
        {
            // A body with no colliders, such as a joint's anchor, meets nothing.
            (material, isGhost) = (MaterialId.None, parts.IsEmpty);
            RequireBulk(parts);
            return isGhost ? Shape.Sphere(0.5f) : parts.Build(parts.Main, roster, out material);
        }

        /// <summary>Gives a definition what belongs to one entry into the world, such as its velocities.</summary>
        private protected virtual void Release(ref BodyDef def)
        {
        }

        internal ulong Create(Roster roster, ulong wanted)
        {
            var parts = new ColliderSet(transform);
            BodyDef def = Describe(roster, parts);
            using Shape shape = def.Shape;
            ReadTransformEdit(out current);
            (def.Key, def.Position, def.Rotation) = (wanted, current.Position, current.Rotation);
            Release(ref def);
            Body made = roster.Native.CreateBody(def);
            try
            {
                CreateTriggers(roster, parts, def, made);
            }
            catch
            {
                made.Destroy();
                throw;
            }
            foreach (string warning in Application.isPlaying ? parts.Warnings() : Array.Empty<string>())
            {
                Debug.LogWarning("Carom: " + warning, this);
            }
            return made.Key;
        }

        private Body CreateTriggers(Roster roster, ColliderSet parts, in BodyDef main, Body owner)
        {
            if (parts.Triggers.Count == 0 || (main.Flags & BodyFlags.Sensor) != 0)
            {
                return default;
            }
            using Shape shape = parts.Build(parts.Triggers, roster, out _);
            Body made = roster.Native.CreateBody(
                new BodyDef(Type == BodyType.Static ? BodyType.Static : BodyType.Kinematic, shape)
                {
                    Key = owner.Key | Keys.Triggers,
                    Position = owner.Position,
                    Rotation = owner.Rotation,
                    Flags = BodyFlags.Sensor,
                    Layers = 1u << parts.Triggers[0].gameObject.layer,
                    Mask = roster.Layers.MaskOf(parts.Triggers[0].gameObject.layer),
                    Reports = main.Reports & Reports.Persistence,
                });
            if (Type != BodyType.Static)
            {
                roster.Native.SetPairIgnored(made, owner, true);
            }
            return made;
        }

        partial void RequireBulk(ColliderSet parts);

        partial void ForgetMeshes();

        private void Use(ColliderSet parts)
        {
            colliders?.SetHiddenFromPhysX(false);
            colliders = parts;
            colliders?.SetHiddenFromPhysX(HidesColliders);
        }

        private static void Remove(ref Body body)
        {
            if (body.Exists)
            {
                body.Destroy();
            }
            body = default;
        }
    }
}
