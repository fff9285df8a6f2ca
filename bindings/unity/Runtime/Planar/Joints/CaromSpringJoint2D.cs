using UnityEngine;

namespace Carom.Unity
{
    using Carom.Planar;

    /// <summary>Pulls and pushes two anchors towards a distance.</summary>
    [AddComponentMenu("Carom 2D/Joints/Carom Spring Joint 2D")]
    public sealed class CaromSpringJoint2D : CaromLengthJoint2D
    {
        [SerializeField, Min(0)] private float m_DampingRatio;

        [SerializeField, Min(0), Tooltip("In cycles a second. 0 is rigid.")]
        private float m_Frequency = 1;

        /// <summary>0 swings for ever, and 1 just does not swing.</summary>
        public float dampingRatio { get => m_DampingRatio; set => Change(ref m_DampingRatio, value); }

        /// <summary>In cycles a second. 0 is rigid.</summary>
        public float frequency { get => m_Frequency; set => Change(ref m_Frequency, value); }

        private protected override JointKind Kind => JointKind.Distance(
            m_Frequency == 0 ? Freedom.Free.WithLimits(Length, Length) : Sprung(Length, m_Frequency, m_DampingRatio));
    }
}
