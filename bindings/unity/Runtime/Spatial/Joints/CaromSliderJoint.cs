using UnityEngine;

namespace Carom.Unity
{
    /// <summary>Lets a body slide along the axis, like a piston or a drawer.</summary>
    [AddComponentMenu("Carom/Joints/Carom Slider Joint")]
    public sealed class CaromSliderJoint : CaromJoint
    {
        [SerializeField] private CaromFreedom m_Slide = CaromFreedom.Free;

        /// <summary>Its limits, motor and spring, in metres.</summary>
        public CaromFreedom slide { get => m_Slide; set => Change(ref m_Slide, value); }

        /// <summary>In metres from where it first joined.</summary>
        public float translation => native.State.Position0;

        private protected override JointKind Kind => JointKind.Slider(m_Slide.Linear);
    }
}
