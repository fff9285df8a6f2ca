using System;
using UnityEngine;
using Spin = UnityEngine.Vector3;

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
        public Spin angularVelocity
        {
            get => IsJoined ? Dimension.SpinToUnity(Handle.AngularVelocity) : m_AngularVelocity;
            set
            {
                if (IsJoined)
                {
                    Handle.AngularVelocity = Dimension.SpinToCarom(value);
                }
                (m_AngularVelocity, isLed) = (value, false);
            }
        }

        private protected override bool IsLedByTransform => isLed || m_BodyType == BodyType.Static;

        /// <summary>Pushes its centre of mass. A force lasts for the next tick. Only a dynamic body is moved.</summary>
        public void AddForce(Vector3 force, ForceMode mode = ForceMode.Force)
        {
            if (!Feels(mode) || TryChangeVelocity(force, mode))
            {
                return;
            }
            if (mode == ForceMode.Impulse)
            {
                Handle.ApplyImpulse(force.ToCarom());
            }
            else
            {
                Handle.ApplyForce(WithMass(force, mode));
            }
        }

        /// <summary>The same, in its own axes.</summary>
        public void AddRelativeForce(Vector3 force, ForceMode mode = ForceMode.Force) =>
            AddForce(GetRelativeVector(force), mode);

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

        /// <summary>Turns it, about world axes.</summary>
        public void AddTorque(Spin torque, ForceMode mode = ForceMode.Force)
        {
            if (!Feels(mode) || TryChangeSpin(torque, mode))
            {
                return;
            }
            if (mode == ForceMode.Impulse)
            {
                Handle.ApplyAngularImpulse(Dimension.TorqueToCarom(torque));
            }
            else
            {
                Handle.ApplyTorque(Dimension.TorqueToCarom(torque));
            }
        }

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
                AddForce(Dimension.Round(direction * (explosionForce * share)), mode);
            }
        }

        /// <summary>The velocity of the point of the body that is at a point of the world.</summary>
        public Vector3 GetPointVelocity(Vector3 worldPoint) =>
            linearVelocity + Dimension.Swirl(angularVelocity, worldPoint - worldCenterOfMass);

        /// <summary>A vector in its own axes, turned into the world's.</summary>
        public Vector3 GetRelativeVector(Vector3 relativeVector) => Dimension.Turn(Pose.Rotation, relativeVector);

        /// <summary>
        /// Takes a kinematic body to a pose over the next tick, pushing what it meets. Others teleport.
        /// </summary>
        public void Move(Vector3 position, Quaternion rotation) => Move(Conversions.Pose(position, rotation));

        /// <summary>Takes a kinematic body to a position over the next tick. Others teleport.</summary>
        public void MovePosition(Vector3 position) =>
            Move(new RigidPose(position.ToCarom(), (target ?? Pose).Rotation));

        /// <summary>Takes a kinematic body to a rotation over the next tick. Others teleport.</summary>
        public void MoveRotation(Quaternion rotation) => Move(target?.Position.ToUnity() ?? position, rotation);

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
                def.Velocity = m_LinearVelocity.ToCarom();
                def.AngularVelocity = Dimension.SpinToCarom(m_AngularVelocity);
            }
        }

        private protected override void Warp(RigidPose pose)
        {
            base.Warp(pose);
            target = null;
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

        private void Move(RigidPose pose)
        {
            if (native.Type == BodyType.Kinematic)
            {
                (target, isLed) = (pose, false);
            }
            else
            {
                Warp(pose);
            }
        }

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
