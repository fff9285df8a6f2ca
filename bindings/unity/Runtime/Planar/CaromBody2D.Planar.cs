using System;
using UnityEngine;

namespace Carom.Unity
{
    using Carom.Planar;

    public partial class CaromBody2D
    {
        [SerializeField, Tooltip("World axes along which it does not move.")]
        private CaromAxisPair m_FreezePosition;

        [SerializeField] private bool m_FreezeRotation;

        [SerializeField, Tooltip("For those of its colliders that have no material.")]
        private PhysicsMaterial2D m_Material;

        [SerializeField, Tooltip("Keeps it awake, and those that rest with it.")]
        private bool m_NeverSleep;

        /// <summary>What moves it.</summary>
        public RigidbodyType2D bodyType
        {
            get => LiveType == BodyType.Dynamic ? RigidbodyType2D.Dynamic
                : LiveType == BodyType.Kinematic ? RigidbodyType2D.Kinematic : RigidbodyType2D.Static;
            set => LiveType = value == RigidbodyType2D.Dynamic ? BodyType.Dynamic
                : value == RigidbodyType2D.Kinematic ? BodyType.Kinematic : BodyType.Static;
        }

        /// <summary>Whether it is enabled, and so in its world.</summary>
        public bool simulated { get => enabled; set => enabled = value; }

        /// <summary>The axes on which it is held.</summary>
        public RigidbodyConstraints2D constraints
        {
            get => (m_FreezePosition.x ? RigidbodyConstraints2D.FreezePositionX : 0)
                | (m_FreezePosition.y ? RigidbodyConstraints2D.FreezePositionY : 0)
                | (m_FreezeRotation ? RigidbodyConstraints2D.FreezeRotation : 0);
            set
            {
                m_FreezePosition.x = (value & RigidbodyConstraints2D.FreezePositionX) != 0;
                m_FreezePosition.y = (value & RigidbodyConstraints2D.FreezePositionY) != 0;
                m_FreezeRotation = (value & RigidbodyConstraints2D.FreezeRotation) != 0;
                Reconfigure();
            }
        }

        /// <summary>For those of its colliders that have no material.</summary>
        public PhysicsMaterial2D sharedMaterial
        {
            get => m_Material;
            set
            {
                m_Material = value;
                if (IsJoined)
                {
                    Reshape();
                }
            }
        }

        /// <summary>Keeps it awake, and those that rest with it.</summary>
        public bool neverSleep
        {
            get => m_NeverSleep;
            set
            {
                m_NeverSleep = value;
                Reconfigure();
            }
        }

        /// <summary>One component of <see cref="linearVelocity"/>.</summary>
        public float linearVelocityX
        {
            get => linearVelocity.x;
            set => linearVelocity = new Vector2(value, linearVelocity.y);
        }

        /// <summary>One component of <see cref="linearVelocity"/>.</summary>
        public float linearVelocityY
        {
            get => linearVelocity.y;
            set => linearVelocity = new Vector2(linearVelocity.x, value);
        }

        /// <summary>Its moment of inertia. To change it, set the library's <c>MassOverride</c>.</summary>
        public float inertia
        {
            get
            {
                using Shape shape = native.ShareShape();
                return Handle.MassOverride.Inertia ?? Handle.Mass * shape.Info.Moment;
            }
        }

        private Axes AngularLocks => m_FreezeRotation ? Axes.Z : Axes.None;

        /// <summary>Pushes its centre of mass along the world's X axis.</summary>
        public void AddForceX(float force, ForceMode2D mode = ForceMode2D.Force) =>
            AddForce(new Vector2(force, 0), mode);

        /// <summary>Pushes its centre of mass along the world's Y axis.</summary>
        public void AddForceY(float force, ForceMode2D mode = ForceMode2D.Force) =>
            AddForce(new Vector2(0, force), mode);

        partial void SetSleepFlag(ref BodyDef def) => def.Flags |= m_NeverSleep ? BodyFlags.NeverSleep : 0;

        partial void PassOnSleepMode() => Handle.CanSleep = !m_NeverSleep;

        // No mode in 2D ignores mass.
        private static bool IsLasting(ForceMode2D mode) => mode == ForceMode2D.Force;
        private static Vec2 WithMass(Vector2 force, ForceMode2D mode) => force.ToCarom();
        private static bool TryChangeVelocity(Vector2 change, ForceMode2D mode) => false;
        private static bool TryChangeSpin(float change, ForceMode2D mode) => false;
    }

    /// <summary>Some of the two axes, as the inspector shows them.</summary>
    [Serializable]
    internal struct CaromAxisPair
    {
        public bool x, y;

        public Axes Axes => (x ? Axes.X : 0) | (y ? Axes.Y : 0);
    }
}
