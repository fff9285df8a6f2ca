using System;
using UnityEngine;

namespace Carom.Unity
{
    /// <summary>
    /// A body that is thrown, with drag, lift, a fuse and stickiness. Its settings are read when it joins the world,
    /// and at each <see cref="Launch"/>.
    /// </summary>
    [AddComponentMenu("Carom/Carom Projectile")]
    public sealed class CaromProjectile : CaromBody
    {
        /// <summary>Seconds from its release until <see cref="ICaromFuse"/> is told, or 0 for no fuse.</summary>
        [Header("Projectile"), Tooltip("Seconds from its release until OnCaromFuse. 0 is no fuse."), Min(0)]
        public float fuse;

        /// <summary>Whether it sticks to the first thing that it hits.</summary>
        [Tooltip("Sticks to the first thing that it hits.")]
        public bool sticky;

        /// <summary>Whether its spin is for the eye only, so that it bounces as a ball would.</summary>
        [Tooltip("Its spin is for the eye only, so it bounces as a ball would.")]
        public bool cosmeticSpin;

        /// <summary>The air's density, times the drag coefficient and the area, over twice the mass.</summary>
        [Tooltip("Drag that grows with the square of the speed: about 0.013 for a football."), Min(0)]
        public float quadraticDrag;

        /// <summary>How much its spin curves its path.</summary>
        [Tooltip("How much its spin curves its path: about 0.006 for a football."), Range(0, 1)]
        public float magnus;

        [NonSerialized] private CaromThrow? pending;

        /// <summary>Sets the defaults that differ from a plain body's. Use AddComponent to make one.</summary>
        public CaromProjectile() =>
            (m_Continuous, m_AngularDamping, hideFromPhysX, interpolation) =
                (true, 0, true, RigidbodyInterpolation.Interpolate);

        /// <summary>Whether it has stuck to something.</summary>
        public bool isStuck => (native.Info.Status & BodyStatus.Stuck) != 0;

        /// <summary>Makes a copy of this prefab, and throws it.</summary>
        /// <param name="throwing">The throw.</param>
        /// <param name="key">The copy's key, or 0 to let the world choose.</param>
        /// <param name="world">The world to put it in, if there are several. It becomes the copy's parent.</param>
        public CaromProjectile Spawn(in CaromThrow throwing, ulong key = 0, CaromWorld world = null)
        {
            // This one may be in play itself, and its copy must not start with its colliders off.
            Colliders?.SetHiddenFromPhysX(false);
            CaromProjectile copy = Instantiate(this, Dimension.PositionFor(transform, throwing.position),
                Dimension.RotationFor(transform, throwing.rotation.ToCarom()));
            Colliders?.SetHiddenFromPhysX(hideFromPhysX);
            try
            {
                if (world && Lobby.WorldOf(copy) != world)
                {
                    copy.transform.SetParent(world.transform, true);
                }
                copy.key = key;
                copy.gameObject.SetActive(true);
                copy.Launch(throwing);
                return copy;
            }
            catch
            {
                copy.gameObject.SetActive(false);
                Destroy(copy.gameObject);
                throw;
            }
        }

        /// <summary>Throws this one afresh, with a new fuse, as when it comes from a pool.</summary>
        public void Launch(in CaromThrow throwing)
        {
            Rejoin(keepKey: IsJoined);
            Teleport(throwing.position, throwing.rotation);
            pending = throwing;
            try
            {
                RequireWorld();
            }
            finally
            {
                pending = null;
            }
        }

        /// <summary>Frees it, if it has stuck.</summary>
        public void Unstick() => native.Unstick();

        /// <summary>Its definition for a throw, to preview or aim with. Dispose of the definition's shape.</summary>
        public BodyDef Describe(CaromWorld world, in CaromThrow throwing)
        {
            _ = world.native;
            BodyDef def = Describe(world.Roster, Colliders ?? new ColliderSet(transform));
            throwing.ApplyTo(ref def);
            return def;
        }

        private protected override void Complete(ref BodyDef def)
        {
            base.Complete(ref def);
            (def.Flight.QuadraticDrag, def.Flight.Magnus) = (quadraticDrag, magnus);
            def.Fuse = fuse > 0 ? fuse : (float?)null;
            if (m_BodyType == BodyType.Dynamic)
            {
                def.Flags |= (sticky ? BodyFlags.Sticky : 0) | (cosmeticSpin ? BodyFlags.CosmeticSpin : 0);
            }
        }

        private protected override void Release(ref BodyDef def)
        {
            base.Release(ref def);
            pending?.ApplyTo(ref def);
        }
    }
}
