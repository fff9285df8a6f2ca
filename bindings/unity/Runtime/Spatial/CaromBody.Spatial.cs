using System;
using UnityEngine;

namespace Carom.Unity
{
    public partial class CaromBody
    {
        [SerializeField, Tooltip("World axes along which it does not move.")]
        private CaromAxisSet m_FreezePosition;

        [SerializeField, Tooltip("World axes about which it does not turn.")]
        private CaromAxisSet m_FreezeRotation;

        /// <summary>What moves it.</summary>
        public BodyType bodyType { get => LiveType; set => LiveType = value; }

        /// <summary>Whether <see cref="gravityScale"/> is other than 0.</summary>
        public bool useGravity
        {
            get => gravityScale != 0;
            set => gravityScale = value == useGravity ? gravityScale : value ? 1 : 0;
        }

        /// <summary>The world axes on which it is held. Unity's rotation constraints are on the body's own.</summary>
        public RigidbodyConstraints constraints
        {
            get => (RigidbodyConstraints)((uint)m_FreezePosition.Axes << 1 | (uint)m_FreezeRotation.Axes << 4);
            set
            {
                (m_FreezePosition, m_FreezeRotation) =
                    (new CaromAxisSet((int)value >> 1), new CaromAxisSet((int)value >> 4));
                Reconfigure();
            }
        }

        private Axes AngularLocks => m_FreezeRotation.Axes;

        /// <summary>Pushes its centre of mass, by components.</summary>
        public void AddForce(float x, float y, float z, ForceMode mode = ForceMode.Force) =>
            AddForce(new Vector3(x, y, z), mode);

        /// <summary>Turns it, about its own axes.</summary>
        public void AddRelativeTorque(Vector3 torque, ForceMode mode = ForceMode.Force) =>
            AddTorque(rotation * torque, mode);

        private static bool IsLasting(ForceMode mode) => mode == ForceMode.Force || mode == ForceMode.Acceleration;

        private Vec3 WithMass(Vector3 force, ForceMode mode) =>
            (mode == ForceMode.Acceleration || mode == ForceMode.VelocityChange ? force * mass : force).ToCarom();

        private bool TryChangeVelocity(Vector3 change, ForceMode mode)
        {
            if (mode == ForceMode.VelocityChange)
            {
                linearVelocity += change;
            }
            return mode == ForceMode.VelocityChange;
        }

        private bool TryChangeSpin(Vector3 change, ForceMode mode)
        {
            bool ignoresMass = mode == ForceMode.Acceleration || mode == ForceMode.VelocityChange;
            if (ignoresMass)
            {
                angularVelocity += mode == ForceMode.Acceleration ? change / Roster.Owner.tickRate : change;
            }
            return ignoresMass;
        }
    }

    /// <summary>Some of the three axes, as the inspector shows them.</summary>
    [Serializable]
    internal struct CaromAxisSet
    {
        public bool x, y, z;

        public CaromAxisSet(int bits) => (x, y, z) = ((bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0);

        public Axes Axes => (x ? Axes.X : 0) | (y ? Axes.Y : 0) | (z ? Axes.Z : 0);
    }
}
