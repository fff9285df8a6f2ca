using UnityEngine;

namespace Carom.Unity
{
    using Carom.Planar;

    /// <summary>
    /// Lets a body slide along a line. As with a SliderJoint2D, its travel is the connected anchor's from its own.
    /// </summary>
    [AddComponentMenu("Carom 2D/Joints/Carom Slider Joint 2D")]
    public sealed class CaromSliderJoint2D : CaromJoint2D
    {
        [SerializeField, Tooltip("Takes the line through the two anchors, if they are apart when it joins.")]
        private bool m_AutoConfigureAngle = true;

        [SerializeField] private float m_Angle;
        [SerializeField] private bool m_UseMotor;
        [SerializeField] private CaromMotor2D m_Motor = CaromMotor2D.Default;
        [SerializeField] private bool m_UseLimits;

        [SerializeField, Tooltip("The least and the greatest travel.")]
        private Vector2 m_Limits;

        /// <summary>Whether the line is that through the two anchors, if they are apart when it joins.</summary>
        public bool autoConfigureAngle { get => m_AutoConfigureAngle; set => Replace(ref m_AutoConfigureAngle, value); }

        /// <summary>Otherwise its direction, in degrees from the body's X axis.</summary>
        public float angle { get => m_Angle; set => Replace(ref m_Angle, value); }

        /// <summary>Whether the motor acts.</summary>
        public bool useMotor { get => m_UseMotor; set => Change(ref m_UseMotor, value); }

        /// <summary>The motor, in metres a second and newtons.</summary>
        public JointMotor2D motor { get => m_Motor.Value; set => Change(ref m_Motor, new CaromMotor2D(value)); }

        /// <summary>Whether the limits act.</summary>
        public bool useLimits { get => m_UseLimits; set => Change(ref m_UseLimits, value); }

        /// <summary>The least and the greatest travel.</summary>
        public JointTranslationLimits2D limits
        {
            get => new JointTranslationLimits2D { min = m_Limits.x, max = m_Limits.y };
            set => Change(ref m_Limits, new Vector2(value.min, value.max));
        }

        /// <summary>The travel now.</summary>
        public float jointTranslation => native.State.Position0;

        /// <summary>How fast that changes.</summary>
        public float jointSpeed => native.State.Speed0;

        private protected override float AxisAngle => m_Angle;
        private protected override string AxisSettings => $"{base.AxisSettings} {m_AutoConfigureAngle}";

        private protected override JointKind Kind
        {
            get
            {
                Freedom slide =
                    m_UseMotor ? Freedom.Free.WithMotor(m_Motor.speed, Capped(m_Motor.maximumForce)) : Freedom.Free;
                return JointKind.Slider(m_UseLimits ? slide.WithLimits(m_Limits.x, m_Limits.y) : slide);
            }
        }

        private protected override void Aim(ref JointDef def)
        {
            base.Aim(ref def);
            if (m_AutoConfigureAngle && Span.Length > Library.Limits.MinSize)
            {
                def.Axis = Dimension2D.Round(Span * (Sign / Span.Length)).ToCarom();
            }
        }
    }
}
