using System;
using UnityEngine;

namespace Carom.Unity
{
    /// <summary>
    /// Holds the body on this GameObject to another, or to the world. The pose in which it first joins is its zero. It
    /// acts while both bodies are enabled. When it breaks it is disabled, not destroyed, so a rollback can mend it.
    /// </summary>
    public abstract partial class CaromJoint : CaromMember
    {
        [SerializeField, Tooltip("The body that it is held to. With none, it is held to the world.")]
        private CaromObject m_ConnectedBody;

        [SerializeField] private Vector3 m_Anchor;
        [SerializeField] private protected bool m_AutoConfigureConnectedAnchor = true;
        [SerializeField] private Vector3 m_ConnectedAnchor;
        [SerializeField, Min(0)] private float m_BreakForce = Mathf.Infinity;
        [SerializeField, Min(0)] private float m_BreakTorque = Mathf.Infinity;
        [SerializeField] private bool m_EnableCollision;

        [NonSerialized] private WorldJoint handle;
        [NonSerialized] private CaromObject body, other;

        // What its frames were made from. Unity keeps these through a script reload, and does not save them.
        private string placement;
        private CaromObject placedOn;
        private bool wasConnected;

        /// <summary>The body that it is held to, or null for the world.</summary>
        public CaromObject connectedBody { get => m_ConnectedBody; set => Replace(ref m_ConnectedBody, value); }

        /// <summary>Where it is, in this transform's space.</summary>
        public Vector3 anchor { get => m_Anchor; set => Replace(ref m_Anchor, value); }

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

        /// <summary>Whether its own body is the library's base, as a chassis is to a wheel.</summary>
        private protected virtual bool IsOnBase => false;

        private protected Vector3 WorldAnchor => transform.TransformPoint(m_Anchor);

        private protected Vector3 WorldConnectedAnchor => m_AutoConfigureConnectedAnchor ? WorldAnchor
            : m_ConnectedBody ? (Vector3)m_ConnectedBody.transform.TransformPoint(m_ConnectedAnchor)
            : m_ConnectedAnchor;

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
            (BodyId first, BodyId second) = (own.native, m_ConnectedBody ? m_ConnectedBody.native.Id : BodyId.None);
            var def = new JointDef(default, IsOnBase ? second : first, IsOnBase ? first : second)
            {
                Key = wanted,
                Collide = m_EnableCollision,
                BreakForce = Limit(m_BreakForce),
                BreakTorque = Limit(m_BreakTorque),
            };
            string settings =
                $"{m_Anchor.ToCarom()} {m_ConnectedAnchor.ToCarom()} {m_AutoConfigureConnectedAnchor} {AxisSettings}";
            if (placement == settings && placedOn == m_ConnectedBody)
            {
                def.Frames = Frames;
            }
            else
            {
                (Vec3 near, Vec3 far) = (WorldAnchor.ToCarom(), WorldConnectedAnchor.ToCarom());
                (def.Anchor, def.BaseAnchor) = IsOnBase ? (far, near) : (near, far);
                Aim(ref def);
            }
            def.Kind = Kind;
            def = roster.Native.CreateJoint(def).Def;
            Frames = def.Frames.Value;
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

        private protected void Replace<T>(ref T setting, T value)
        {
            setting = value;
            Rejoin(keepKey: Roster != null);
            (placement, wasConnected) = (null, false);
        }

        private protected void OnDrawGizmosSelected()
        {
            Gizmos.color = new Color(1, 0.6f, 0.1f);
            Gizmos.DrawWireSphere(WorldAnchor, 0.03f);
            Gizmos.DrawLine(WorldAnchor, WorldAnchor + WorldAxis * 0.3f);
            Gizmos.DrawLine(WorldAnchor, WorldConnectedAnchor);
        }
    }
}
