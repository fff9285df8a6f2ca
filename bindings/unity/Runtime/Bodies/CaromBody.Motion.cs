using System;
using UnityEngine;

namespace Carom.Unity
{
    public partial class CaromBody
    {
        [NonSerialized] internal Action Pushes;
        [NonSerialized] private RigidPose? target;
        [NonSerialized] private bool isLed;

        /// <summary>Of its centre of mass. A disabled body keeps it.</summary>
        public Vector3 linearVelocity
        {
            get => IsJoined ? Handle.Velocity.ToUnity() : m_LinearVelocity;
            set =>
                (m_LinearVelocity, isLed) = (IsJoined ? (Handle.Velocity = value.ToCarom()).ToUnity() : value, false);
        }

        /// <summary>Unity 2021's name for <see cref="linearVelocity"/>.</summary>
        public Vector3 velocity
        {
            get => linearVelocity;
            set => linearVelocity = value;
        }

        /// <summary>In radians a second, about world axes.</summary>
        public Vector3 angularVelocity
        {
            get => IsJoined ? Handle.AngularVelocity.ToUnity() : m_AngularVelocity;
            set => (m_AngularVelocity, isLed) =
                (IsJoined ? (Handle.AngularVelocity = value.ToCarom()).ToUnity() : value, false);
        }

        private protected override bool IsLedByTransform => isLed || m_BodyType == BodyType.Static;

        /// <summary>Pushes its centre of mass. A force lasts for the next tick. Only a dynamic body is moved.</summary>
        public void AddForce(Vector3 force, ForceMode mode = ForceMode.Force)
        {
            if (!Feels(mode))
            {
                return;
            }
            if (mode == ForceMode.VelocityChange)
            {
                linearVelocity += force;
            }
            else if (mode == ForceMode.Impulse)
            {
                Handle.ApplyImpulse(force.ToCarom());
            }
            else
            {
                Handle.ApplyForce(WithMass(force, mode));
            }
        }

        /// <summary>The same, by components.</summary>
        public void AddForce(float x, float y, float z, ForceMode mode = ForceMode.Force) =>
            AddForce(new Vector3(x, y, z), mode);

        /// <summary>The same, in its own axes.</summary>
        public void AddRelativeForce(Vector3 force, ForceMode mode = ForceMode.Force) =>
            AddForce(rotation * force, mode);

        /// <summary>Pushes it at a point of the world, which also turns it.</summary>
        public void AddForceAtPosition(Vector3 force, Vector3 position, ForceMode mode = ForceMode.Force)
        {
            if (!Feels(mode))
            {
                return;
            }
            if (IsLasting(mode))
            {
                Handle.ApplyForceAt(WithMass(force, mode), position.ToCarom());
            }
            else
            {
                Handle.ApplyImpulseAt(WithMass(force, mode), position.ToCarom());
            }
        }

        /// <summary>Turns it about a world axis.</summary>
        public void AddTorque(Vector3 torque, ForceMode mode = ForceMode.Force)
        {
            if (!Feels(mode))
            {
                return;
            }
            if (mode == ForceMode.Force)
            {
                Handle.ApplyTorque(torque.ToCarom());
            }
            else if (mode == ForceMode.Impulse)
            {
                Handle.ApplyAngularImpulse(torque.ToCarom());
            }
            else
            {
                angularVelocity += mode == ForceMode.Acceleration ? torque / Roster.Owner.tickRate : torque;
            }
        }

        /// <summary>The same, in its own axes.</summary>
        public void AddRelativeTorque(Vector3 torque, ForceMode mode = ForceMode.Force) =>
            AddTorque(rotation * torque, mode);

        /// <summary>
        /// Pushes its centre of mass away from a blast, by less the further it is, down to nothing at the radius. With
        /// a radius of 0 it does not fade. <paramref name="upwardsModifier"/> makes the blast seem that much lower.
        /// </summary>
        public void AddExplosionForce(float explosionForce, Vector3 explosionPosition, float explosionRadius,
            float upwardsModifier = 0, ForceMode mode = ForceMode.Force)
        {
            Double3 away = (Double3)worldCenterOfMass + -explosionPosition;
            double share = explosionRadius > 0 ? 1 - away.Length / explosionRadius : 1;
            away += new Double3(0, upwardsModifier, 0);
            if (share > 0)
            {
                Double3 direction = away.Length > 0 ? away * (1 / away.Length) : Vector3.up;
                AddForce((direction * (explosionForce * share)).Round().ToUnity(), mode);
            }
        }

        /// <summary>The velocity of the point of the body that is at a point of the world.</summary>
        public Vector3 GetPointVelocity(Vector3 worldPoint) =>
            linearVelocity + Vector3.Cross(angularVelocity, worldPoint - worldCenterOfMass);

        /// <summary>
        /// Takes a kinematic body to a pose over the next tick, pushing what it meets. Others teleport.
        /// </summary>
        public void Move(Vector3 position, Quaternion rotation)
        {
            if (native.Type == BodyType.Kinematic)
            {
                (target, isLed) = (Conversions.Pose(position, rotation), false);
            }
            else
            {
                Teleport(position, rotation);
            }
        }

        /// <summary>As <see cref="Move"/>, for the position alone.</summary>
        public void MovePosition(Vector3 position) => Move(position, target?.Rotation.ToUnity() ?? rotation);

        /// <summary>As <see cref="Move"/>, for the rotation alone.</summary>
        public void MoveRotation(Quaternion rotation) => Move(target?.Position.ToUnity() ?? position, rotation);

        /// <inheritdoc/>
        public override void Teleport(Vector3 position, Quaternion rotation)
        {
            base.Teleport(position, rotation);
            target = null;
        }

        /// <summary>Stops it, and leaves it out of the simulation until something disturbs it.</summary>
        public void Sleep() => native.PutToSleep();

        /// <summary>Wakes it, and those that rest with it.</summary>
        public void WakeUp() => native.Wake();

        /// <summary>Whether it is asleep.</summary>
        public bool IsSleeping() => native.IsAsleep;

        internal override bool Bind(Roster roster, ulong key)
        {
            if (!base.Bind(roster, key))
            {
                return false;
            }
            (m_BodyType, target, isLed) = (Handle.Type, null, false);
            return true;
        }

        internal override void Leave(Roster roster)
        {
            if (!roster.Native.IsDisposed && Handle.Exists)
            {
                (m_LinearVelocity, m_AngularVelocity) = (linearVelocity, angularVelocity);
            }
            base.Leave(roster);
        }

        private protected override void Release(ref BodyDef def)
        {
            if (m_BodyType != BodyType.Static)
            {
                (def.Velocity, def.AngularVelocity) = (m_LinearVelocity.ToCarom(), m_AngularVelocity.ToCarom());
            }
        }

        private protected override void FollowTransform(in RigidPose pose)
        {
            if (m_BodyType == BodyType.Kinematic)
            {
                (target, isLed) = (ReadTransform(), true);
            }
            else
            {
                Place(pose);
            }
        }

        private protected override void Drive()
        {
            Pushes?.Invoke();
            if (target is RigidPose pose)
            {
                target = null;
                Handle.MoveTo(pose);
            }
        }

        private static bool IsLasting(ForceMode mode) => mode == ForceMode.Force || mode == ForceMode.Acceleration;

        private Vec3 WithMass(Vector3 force, ForceMode mode) =>
            (mode == ForceMode.Acceleration || mode == ForceMode.VelocityChange ? force * mass : force).ToCarom();

        private bool Feels(ForceMode mode)
        {
            bool isDynamic = native.Type == BodyType.Dynamic;
            if (isDynamic && IsLasting(mode))
            {
                Roster.Owner.NoteForce();
            }
            return isDynamic;
        }
    }
}
