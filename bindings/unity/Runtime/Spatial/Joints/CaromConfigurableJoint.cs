using UnityEngine;

namespace Carom.Unity
{
    /// <summary>Has a rule along and about each axis. Put what spins without end, such as a wheel, on X.</summary>
    [AddComponentMenu("Carom/Joints/Carom Configurable Joint")]
    public sealed class CaromConfigurableJoint : CaromJoint
    {
        [SerializeField] private CaromFreedom m_LinearX = CaromFreedom.Free;
        [SerializeField] private CaromFreedom m_LinearY = CaromFreedom.Free;
        [SerializeField] private CaromFreedom m_LinearZ = CaromFreedom.Free;
        [SerializeField] private CaromFreedom m_AngularX = CaromFreedom.Free;
        [SerializeField] private CaromFreedom m_AngularY = CaromFreedom.Free;
        [SerializeField] private CaromFreedom m_AngularZ = CaromFreedom.Free;

        /// <summary>Along the joint's X axis, in metres.</summary>
        public CaromFreedom linearX { get => m_LinearX; set => Change(ref m_LinearX, value); }

        /// <summary>Along the joint's Y axis, in metres.</summary>
        public CaromFreedom linearY { get => m_LinearY; set => Change(ref m_LinearY, value); }

        /// <summary>Along the joint's Z axis, in metres.</summary>
        public CaromFreedom linearZ { get => m_LinearZ; set => Change(ref m_LinearZ, value); }

        /// <summary>About the joint's X axis, in degrees.</summary>
        public CaromFreedom angularX { get => m_AngularX; set => Change(ref m_AngularX, value); }

        /// <summary>About the joint's Y axis, in degrees.</summary>
        public CaromFreedom angularY { get => m_AngularY; set => Change(ref m_AngularY, value); }

        /// <summary>About the joint's Z axis, in degrees.</summary>
        public CaromFreedom angularZ { get => m_AngularZ; set => Change(ref m_AngularZ, value); }

        private protected override JointKind Kind => new JointKind
        {
            JointType = JointType.SixAxis,
            LinearX = m_LinearX.Linear,
            LinearY = m_LinearY.Linear,
            LinearZ = m_LinearZ.Linear,
            AngularX = m_AngularX.Angular,
            AngularY = m_AngularY.Angular,
            AngularZ = m_AngularZ.Angular,
        };
    }
}
