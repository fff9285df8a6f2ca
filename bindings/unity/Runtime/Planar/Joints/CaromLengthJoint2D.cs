using UnityEngine;

namespace Carom.Unity
{
    using Carom.Planar;

    /// <summary>A joint that rules the distance between its two anchors.</summary>
    public abstract class CaromLengthJoint2D : CaromJoint2D
    {
        [SerializeField, Tooltip("Takes the distance between the anchors when it first joins.")]
        private bool m_AutoConfigureDistance = true;

        [SerializeField, Min(0)] private float m_Distance = 1;

        private protected CaromLengthJoint2D() => m_AutoConfigureConnectedAnchor = false;

        /// <summary>Whether the distance is that between the anchors when it first joins.</summary>
        public bool autoConfigureDistance
        {
            get => m_AutoConfigureDistance;
            set => Replace(ref m_AutoConfigureDistance, value);
        }

        /// <summary>The distance that it keeps. Setting it turns <see cref="autoConfigureDistance"/> off.</summary>
        public float distance
        {
            get
            {
                TryJoin();
                return m_Distance;
            }
            set
            {
                Change(ref m_Distance, value);
                m_AutoConfigureDistance = false;
            }
        }

        private protected float Length => m_Distance;
        private protected override string AxisSettings => $"{m_AutoConfigureDistance}";

        private protected override void Aim(ref JointDef def) =>
            m_Distance = m_AutoConfigureDistance ? (float)Span.Length : m_Distance;
    }
}
