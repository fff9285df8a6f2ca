using UnityEngine;

namespace Carom.Unity
{
    using Carom.Planar;

    /// <summary>
    /// Holds a wheel on a sprung axle. As with a WheelJoint2D, it goes on the chassis, the wheel is the connected body,
    /// and a positive speed turns that counter-clockwise.
    /// </summary>
    [AddComponentMenu("Carom 2D/Joints/Carom Wheel Joint 2D")]
    public sealed class CaromWheelJoint2D : CaromJoint2D
    {
        [SerializeField, Min(0)] private float m_DampingRatio = 0.7f;
        [SerializeField, Min(0)] private float m_Frequency = 2;

        [SerializeField, Tooltip("The direction of the suspension, in degrees from the body's X axis.")]
        private float m_Angle = 90;

        [SerializeField] private bool m_UseMotor;
        [SerializeField] private CaromMotor2D m_Motor = CaromMotor2D.Default;

        /// <summary>The spring, and its direction in degrees from the body's X axis.</summary>
        public JointSuspension2D suspension
        {
            get => new JointSuspension2D { dampingRatio = m_DampingRatio, frequency = m_Frequency, angle = m_Angle };
            set
            {
                Change(ref m_DampingRatio, value.dampingRatio);
                Change(ref m_Frequency, value.frequency);
                if (value.angle != m_Angle)
                {
                    Replace(ref m_Angle, value.angle);
                }
            }
        }

        /// <summary>Whether the motor acts.</summary>
        public bool useMotor { get => m_UseMotor; set => Change(ref m_UseMotor, value); }

        /// <summary>The motor, in degrees a second.</summary>
        public JointMotor2D motor { get => m_Motor.Value; set => Change(ref m_Motor, new CaromMotor2D(value)); }

        /// <summary>How far the wheel is along the suspension from the anchor.</summary>
        public float jointTranslation => native.State.Position0;

        /// <summary>How fast the wheel turns on the chassis, in degrees a second.</summary>
        public float jointSpeed => Dimension2D.SpinToUnity(native.State.Speed2) * Sign;

        private protected override bool IsOnBase => connectedBody;
        private protected override float AxisAngle => m_Angle;

        private protected override JointKind Kind => JointKind.Wheel(
            m_Frequency == 0 ? Freedom.Free : Sprung(0, m_Frequency, m_DampingRatio),
            Turning(m_UseMotor, m_Motor.speed, m_Motor.maximumForce));
    }
}
