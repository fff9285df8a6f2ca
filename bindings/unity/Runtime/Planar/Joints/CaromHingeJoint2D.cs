using UnityEngine;

namespace Carom.Unity
{
    using Carom.Planar;

    /// <summary>
    /// Lets a body turn about the anchor. As with a HingeJoint2D, a positive angle or speed turns it clockwise.
    /// </summary>
    [AddComponentMenu("Carom 2D/Joints/Carom Hinge Joint 2D")]
    public sealed class CaromHingeJoint2D : CaromJoint2D
    {
        [SerializeField] private bool m_UseMotor;
        [SerializeField] private CaromMotor2D m_Motor = CaromMotor2D.Default;
        [SerializeField] private bool m_UseLimits;

        [SerializeField, Tooltip("The least and the greatest angle, from -180 to 180.")]
        private Vector2 m_Limits = new Vector2(0, 180);

        /// <summary>Whether the motor acts.</summary>
        public bool useMotor { get => m_UseMotor; set => Change(ref m_UseMotor, value); }

        /// <summary>The motor, in degrees a second.</summary>
        public JointMotor2D motor { get => m_Motor.Value; set => Change(ref m_Motor, new CaromMotor2D(value)); }

        /// <summary>Whether the limits act.</summary>
        public bool useLimits { get => m_UseLimits; set => Change(ref m_UseLimits, value); }

        /// <summary>The least and the greatest angle, from -180 to 180.</summary>
        public JointAngleLimits2D limits
        {
            get => new JointAngleLimits2D { min = m_Limits.x, max = m_Limits.y };
            set => Change(ref m_Limits, new Vector2(value.min, value.max));
        }

        /// <summary>In degrees from where it first joined, from -180 to 180.</summary>
        public float jointAngle => Dimension2D.SpinToUnity(native.State.Position2) * Sign;

        /// <summary>In degrees a second.</summary>
        public float jointSpeed => Dimension2D.SpinToUnity(native.State.Speed2) * Sign;

        private protected override JointKind Kind
        {
            get
            {
                Freedom turn = Turning(m_UseMotor, m_Motor.speed, m_Motor.maximumForce);
                (float lower, float upper) = (CaromFreedom.Radians(-m_Limits.y), CaromFreedom.Radians(-m_Limits.x));
                return JointKind.Pin(m_UseLimits ? turn.WithLimits(lower, upper) : turn);
            }
        }
    }
}
