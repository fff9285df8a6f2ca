using UnityEngine;

namespace Carom.Unity
{
    public abstract partial class CaromJoint
    {
        [SerializeField] private Vector3 m_Axis = Vector3.right;

        [SerializeField, Tooltip("Roughly the direction of the joint's Y axis.")]
        private Vector3 m_SecondaryAxis = Vector3.up;

        // Unity keeps these through a script reload, and does not save them.
        private Vector3 baseOrigin, bodyOrigin;
        private Quaternion baseAxes, bodyAxes;

        /// <summary>Its X axis, in this transform's axes.</summary>
        public Vector3 axis { get => m_Axis; set => Replace(ref m_Axis, value); }

        /// <summary>Roughly its Y axis, in this transform's axes.</summary>
        public Vector3 secondaryAxis { get => m_SecondaryAxis; set => Replace(ref m_SecondaryAxis, value); }

        /// <summary>The force that it put on its body in the last tick.</summary>
        public Vector3 currentForce => native.State.Force.ToUnity();

        /// <summary>The torque that it put on its body in the last tick.</summary>
        public Vector3 currentTorque => native.State.Torque.ToUnity();

        private string AxisSettings => $"{m_Axis.ToCarom()} {m_SecondaryAxis.ToCarom()}";
        private Vector3 WorldAxis => transform.rotation * m_Axis.normalized;

        private (RigidPose Base, RigidPose Body) Frames
        {
            get => (Conversions.Pose(baseOrigin, baseAxes), Conversions.Pose(bodyOrigin, bodyAxes));
            set
            {
                (baseOrigin, baseAxes) = (value.Base.Position.ToUnity(), value.Base.Rotation.ToUnity());
                (bodyOrigin, bodyAxes) = (value.Body.Position.ToUnity(), value.Body.Rotation.ToUnity());
            }
        }

        private void Aim(ref JointDef def)
        {
            // As in Unity, a zero axis means X, and a second axis that lies along the first is passed over.
            Vector3 first = m_Axis == Vector3.zero ? Vector3.right : m_Axis.normalized;
            def.Axis = (transform.rotation * first).ToCarom();
            bool hasSecond = Vector3.Cross(first, m_SecondaryAxis.normalized).magnitude > 0.01f;
            def.Normal = hasSecond ? (transform.rotation * m_SecondaryAxis).ToCarom() : (Vec3?)null;
        }
    }
}
