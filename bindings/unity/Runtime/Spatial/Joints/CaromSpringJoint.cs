using UnityEngine;

namespace Carom.Unity
{
    /// <summary>Rules the distance between two anchors: a spring, a rope or a rod.</summary>
    [AddComponentMenu("Carom/Joints/Carom Spring Joint")]
    public sealed class CaromSpringJoint : CaromJoint
    {
        [SerializeField]
        private CaromFreedom m_Length = new CaromFreedom
        {
            motion = ConfigurableJointMotion.Free,
            useSpring = true,
            spring = 10,
            damper = 0.2f,
        };

        /// <summary>A rope has limits from 0, and a rod has equal ones.</summary>
        public CaromFreedom length { get => m_Length; set => Change(ref m_Length, value); }

        /// <summary>The distance between the anchors now.</summary>
        public float distance => native.State.Position0;

        private protected override JointKind Kind => JointKind.Distance(m_Length.Linear);
    }
}
