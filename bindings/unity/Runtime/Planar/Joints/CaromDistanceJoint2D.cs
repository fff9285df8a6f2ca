using UnityEngine;

namespace Carom.Unity
{
    using Carom.Planar;

    /// <summary>Keeps two anchors at a distance, as a rod does, or within it, as a rope does.</summary>
    [AddComponentMenu("Carom 2D/Joints/Carom Distance Joint 2D")]
    public sealed class CaromDistanceJoint2D : CaromLengthJoint2D
    {
        [SerializeField] private bool m_MaxDistanceOnly;

        /// <summary>Whether the anchors may come closer.</summary>
        public bool maxDistanceOnly { get => m_MaxDistanceOnly; set => Change(ref m_MaxDistanceOnly, value); }

        private protected override JointKind Kind =>
            JointKind.Distance(Freedom.Free.WithLimits(m_MaxDistanceOnly ? 0 : Length, Length));
    }
}
