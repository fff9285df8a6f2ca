using UnityEngine;

namespace Carom.Unity
{
    /// <summary>A ball joint whose axis stays within a cone, like a shoulder.</summary>
    [AddComponentMenu("Carom/Joints/Carom Character Joint")]
    public sealed class CaromCharacterJoint : CaromJoint
    {
        [SerializeField, Range(0, 179)] private float m_SwingLimit = 40;
        [SerializeField] private CaromFreedom m_Twist = CaromFreedom.Between(-20, 20);

        /// <summary>The half angle of the cone, in degrees.</summary>
        public float swingLimit { get => m_SwingLimit; set => Change(ref m_SwingLimit, value); }

        /// <summary>The rule for turning about the axis, in degrees.</summary>
        public CaromFreedom twist { get => m_Twist; set => Change(ref m_Twist, value); }

        private protected override JointKind Kind =>
            JointKind.ConeTwist(CaromFreedom.Radians(m_SwingLimit), m_Twist.Angular);
    }
}
