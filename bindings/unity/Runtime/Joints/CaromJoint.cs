using System;
using UnityEngine;

namespace Carom.Unity
{
    /// <summary>
    /// Holds the body on this GameObject to another, or to the world. The pose in which it first joins is its zero. It
    /// acts while both bodies are enabled. When it breaks it is disabled, not destroyed, so a rollback can mend it.
    /// </summary>
    public abstract class CaromJoint : CaromMember
    {
        [SerializeField, Tooltip("The body that it is held to. With none, it is held to the world.")]
        private CaromObject m_ConnectedBody;

        [SerializeField] private Vector3 m_Anchor;
        [SerializeField] private Vector3 m_Axis = Vector3.right;

        [SerializeField, Tooltip("Roughly the direction of the joint's Y axis.")]
        private Vector3 m_SecondaryAxis = Vector3.up;

        [SerializeField] private bool m_AutoConfigureConnectedAnchor = true;
        [SerializeField] private Vector3 m_ConnectedAnchor;
        [SerializeField, Min(0)] private float m_BreakForce = Mathf.Infinity;
        [SerializeField, Min(0)] private float m_BreakTorque = Mathf.Infinity;
        [SerializeField] private bool m_EnableCollision;

        [NonSerialized] private WorldJoint handle;
        [NonSerialized] private CaromObject body, other;

        // The frames of the base and the body. Unity keeps these through a script reload, and does not save them.
        private Vector3 baseOrigin, bodyOrigin;
        private Quaternion baseAxes, bodyAxes;
        private string placement;
        private CaromObject placedOn;
        private bool wasConnected;

        /// <summary>The body that it is held to, or null for the world.</summary>
        public CaromObject connectedBody { get => m_ConnectedBody; set => Replace(ref m_ConnectedBody, value); }

        /// <summary>Where it is, in this transform's space.</summary>
        public Vector3 anchor { get => m_Anchor; set => Replace(ref m_Anchor, value); }

        /// <summary>Its X axis, in this transform's axes.</summary>
        public Vector3 axis { get => m_Axis; set => Replace(ref m_Axis, value); }

        /// <summary>Roughly its Y axis, in this transform's axes.</summary>
        public Vector3 secondaryAxis { get => m_SecondaryAxis; set => Replace(ref m_SecondaryAxis, value); }

        /// <summary>Whether it is at the same place on both bodies when it joins.</summary>
        public bool autoConfigureConnectedAnchor
        {
            get => m_AutoConfigureConnectedAnchor;
            set => Replace(ref m_AutoConfigureConnectedAnchor, value);
        }

        /// <summary>Otherwise, where it is in the connected body's space, or in the world.</summary>
        public Vector3 connectedAnchor { get => m_ConnectedAnchor; set => Replace(ref m_ConnectedAnchor, value); }

        /// <summary>The force that breaks it, as a mean over a tick.</summary>
        public float breakForce { get => m_BreakForce; set => SetBreaking(value, m_BreakTorque); }

        /// <summary>The torque that breaks it, as a mean over a tick.</summary>
        public float breakTorque { get => m_BreakTorque; set => SetBreaking(m_BreakForce, value); }

        /// <summary>Whether the two bodies still collide.</summary>
        public bool enableCollision
        {
            get => m_EnableCollision;
            set
            {
                m_EnableCollision = value;
                Rejoin(keepKey: Roster != null);
            }
        }

        /// <summary>The force that it put on its body in the last tick.</summary>
        public Vector3 currentForce => native.State.Force.ToUnity();

        /// <summary>The torque that it put on its body in the last tick.</summary>
        public Vector3 currentTorque => native.State.Torque.ToUnity();

        /// <summary>The library's joint, for all that the component lacks.</summary>
        public WorldJoint native
        {
            get
            {
                RequireWorld();
                return handle;
            }
        }

        private protected abstract JointKind Kind { get; }
        private protected override string WhatIsAwaited =>
            "One of its two bodies is disabled, destroyed or not simulated.";

        private Vector3 WorldAnchor => transform.TransformPoint(m_Anchor);

        private Vector3 WorldConnectedAnchor => m_AutoConfigureConnectedAnchor ? WorldAnchor
            : m_ConnectedBody ? m_ConnectedBody.transform.TransformPoint(m_ConnectedAnchor) : m_ConnectedAnchor;

        internal sealed override bool Enter(Roster roster)
        {
            if (!TryGetComponent(out CaromObject own))
            {
                throw new NotSupportedException("Add a CaromBody to the same GameObject.");
            }
            // If the connected body has been destroyed, the world does not take its place.
            wasConnected &= !WasInspected;
            if (!own.TryJoin() || (m_ConnectedBody ? !m_ConnectedBody.TryJoin() : wasConnected))
            {
                return false;
            }
            if (own.Roster != roster || (m_ConnectedBody && m_ConnectedBody.Roster != roster))
            {
                throw new NotSupportedException("Its bodies are in different worlds. Put both under one CaromWorld.");
            }
            ulong wanted = ChooseKey(roster);
            return (wanted != Library.KeyAuto && Bind(roster, wanted))
                || (!roster.IsFollowing && Bind(roster, Create(roster, own, wanted)));
        }

        internal sealed override bool Bind(Roster roster, ulong key)
        {
            if (!roster.Native.TryFindJoint(key, out handle))
            {
                return false;
            }
            if (Roster == null)
            {
                (JoinedKey, wasConnected) = (key, m_ConnectedBody);
                (body, other) = (GetComponent<CaromObject>(), wasConnected ? m_ConnectedBody : null);
                body.Joints.Add(this);
                other?.Joints.Add(this);
            }
            return true;
        }

        internal sealed override void Leave(Roster roster)
        {
            body.Joints.Remove(this);
            other?.Joints.Remove(this);
            if (roster.CanEdit && handle.Exists)
            {
                handle.Destroy();
            }
            (handle, body, other) = (default, null, null);
        }

        /// <summary>Changes a setting that <see cref="Kind"/> reads. One that is refused is left as it was.</summary>
        private protected void Change<T>(ref T setting, T value)
        {
            T before = setting;
            setting = value;
            try
            {
                if (Roster != null)
                {
                    handle.Kind = Kind;
                }
            }
            catch (CaromException)
            {
                setting = before;
                throw;
            }
        }

        private ulong Create(Roster roster, CaromObject own, ulong wanted)
        {
            var def = new JointDef(Kind, own.native, m_ConnectedBody ? m_ConnectedBody.native.Id : BodyId.None)
            {
                Key = wanted,
                Collide = m_EnableCollision,
                BreakForce = Limit(m_BreakForce),
                BreakTorque = Limit(m_BreakTorque),
            };
            string settings = $"{m_Anchor.ToCarom()} {m_Axis.ToCarom()} {m_SecondaryAxis.ToCarom()} "
                + $"{m_ConnectedAnchor.ToCarom()} {m_AutoConfigureConnectedAnchor}";
            if (placement == settings && placedOn == m_ConnectedBody)
            {
                def.Frames = (Conversions.Pose(baseOrigin, baseAxes), Conversions.Pose(bodyOrigin, bodyAxes));
            }
            else
            {
                (def.Anchor, def.BaseAnchor) = (WorldAnchor.ToCarom(), WorldConnectedAnchor.ToCarom());
                // As in Unity, a zero axis means X, and a second axis that lies along the first is passed over.
                Vector3 first = m_Axis == Vector3.zero ? Vector3.right : m_Axis.normalized;
                def.Axis = (transform.rotation * first).ToCarom();
                bool hasSecond = Vector3.Cross(first, m_SecondaryAxis.normalized).magnitude > 0.01f;
                def.Normal = hasSecond ? (transform.rotation * m_SecondaryAxis).ToCarom() : (Vec3?)null;
            }
            def = roster.Native.CreateJoint(def).Def;
            (RigidPose onBase, RigidPose onBody) = def.Frames.Value;
            (baseOrigin, baseAxes) = (onBase.Position.ToUnity(), onBase.Rotation.ToUnity());
            (bodyOrigin, bodyAxes) = (onBody.Position.ToUnity(), onBody.Rotation.ToUnity());
            (placedOn, placement) = (m_ConnectedBody, settings);
            return def.Key;
        }

        private static float? Limit(float value) => value > Library.Limits.MaxForce ? (float?)null : value;

        private void SetBreaking(float force, float torque)
        {
            if (Roster != null)
            {
                handle.SetBreaking(Limit(force), Limit(torque));
            }
            (m_BreakForce, m_BreakTorque) = (force, torque);
        }

        private void Replace<T>(ref T setting, T value)
        {
            setting = value;
            Rejoin(keepKey: Roster != null);
            (placement, wasConnected) = (null, false);
        }

        private protected void OnDrawGizmosSelected()
        {
            Gizmos.color = new Color(1, 0.6f, 0.1f);
            Gizmos.DrawWireSphere(WorldAnchor, 0.03f);
            Gizmos.DrawLine(WorldAnchor, WorldAnchor + transform.rotation * m_Axis.normalized * 0.3f);
            Gizmos.DrawLine(WorldAnchor, WorldConnectedAnchor);
        }
    }
}
