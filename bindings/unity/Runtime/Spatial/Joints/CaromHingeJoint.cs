using UnityEngine;

namespace Carom.Unity
{
    /// <summary>Lets a body turn about the axis, like a door or a wheel.</summary>
    [AddComponentMenu("Carom/Joints/Carom Hinge Joint")]
    public sealed class CaromHingeJoint : CaromJoint
    {
        [SerializeField] private CaromFreedom m_Turn = CaromFreedom.Free;

        /// <summary>Its limits, motor and spring together, in degrees.</summary>
        public CaromFreedom turn { get => m_Turn; set => Change(ref m_Turn, value); }

        /// <summary>Whether the limits act.</summary>
        public bool useLimits
        {
            get => m_Turn.motion != ConfigurableJointMotion.Free;
            set
            {
                CaromFreedom changed = m_Turn;
                changed.motion = value ? ConfigurableJointMotion.Limited : ConfigurableJointMotion.Free;
                turn = changed;
            }
        }

        /// <summary>Whether the motor acts.</summary>
        public bool useMotor
        {
            get => m_Turn.useMotor;
            set
            {
                CaromFreedom changed = m_Turn;
                changed.useMotor = value;
                turn = changed;
            }
        }

        /// <summary>Whether the spring acts.</summary>
        public bool useSpring
        {
            get => m_Turn.useSpring;
            set
            {
                CaromFreedom changed = m_Turn;
                changed.useSpring = value;
                turn = changed;
            }
        }

        /// <summary>The least and the greatest angle. They do not bounce.</summary>
        public JointLimits limits
        {
            get => new JointLimits { min = m_Turn.min, max = m_Turn.max };
            set
            {
                CaromFreedom changed = m_Turn;
                (changed.min, changed.max) = (value.min, value.max);
                turn = changed;
            }
        }

        /// <summary>The motor. It brakes as well as drives: there is no free spin.</summary>
        public JointMotor motor
        {
            get => new JointMotor { targetVelocity = m_Turn.targetVelocity, force = m_Turn.force };
            set
            {
                CaromFreedom changed = m_Turn;
                (changed.targetVelocity, changed.force) = (value.targetVelocity, value.force);
                turn = changed;
            }
        }

        /// <summary>The spring.</summary>
        public JointSpring spring
        {
            get => new JointSpring
            {
                spring = m_Turn.spring,
                damper = m_Turn.damper,
                targetPosition = m_Turn.targetPosition,
            };
            set
            {
                CaromFreedom changed = m_Turn;
                (changed.spring, changed.damper) = (value.spring, value.damper);
                changed.targetPosition = value.targetPosition;
                turn = changed;
            }
        }

        /// <summary>In degrees from where it first joined.</summary>
        public float angle => native.State.Position3 * Mathf.Rad2Deg;

        /// <summary>In degrees a second.</summary>
        public float velocity => native.State.Speed3 * Mathf.Rad2Deg;

        private protected override JointKind Kind => JointKind.Hinge(m_Turn.Angular);
    }
}
