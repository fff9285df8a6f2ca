using UnityEngine;

namespace Carom.Unity
{
    using Carom.Planar;

    /// <summary>Holds two bodies together. With a frequency, they flex about the anchor.</summary>
    [AddComponentMenu("Carom 2D/Joints/Carom Fixed Joint 2D")]
    public sealed class CaromFixedJoint2D : CaromJoint2D
    {
        [SerializeField, Min(0)] private float m_DampingRatio;

        [SerializeField, Min(0), Tooltip("In cycles a second. 0 is rigid.")]
        private float m_Frequency;

        /// <summary>0 swings for ever, and 1 just does not swing.</summary>
        public float dampingRatio { get => m_DampingRatio; set => Change(ref m_DampingRatio, value); }

        /// <summary>In cycles a second. 0 is rigid.</summary>
        public float frequency { get => m_Frequency; set => Change(ref m_Frequency, value); }

        private protected override JointKind Kind =>
            m_Frequency == 0 ? JointKind.Weld : JointKind.Pin(Sprung(0, m_Frequency, m_DampingRatio, isAngular: true));
    }
}
