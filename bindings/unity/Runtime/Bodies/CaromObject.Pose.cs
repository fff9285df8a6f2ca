using System;
using UnityEngine;
using Spin = UnityEngine.Vector3;

namespace Carom.Unity
{
    // The transform and the body each follow the other. Unity rounds what it is given, so an edit is told by comparing
    // the transform with what it read back as, and the body's pose never passes through it.
    public abstract partial class CaromObject
    {
        [NonSerialized] internal int Depth;
        [NonSerialized] private protected RigidPose current;
        [NonSerialized] private RigidPose previous, seen, shown;
        [NonSerialized] private Vector3 drift;
        [NonSerialized] private Spin spin;
        [NonSerialized] private bool hasPose;

        /// <summary>The position after the last tick, with no interpolation. Setting it teleports the body.</summary>
        public Vector3 position
        {
            get => Pose.Position.ToUnity() - Offset;
            set => Warp(new RigidPose(value.ToCarom(), Pose.Rotation));
        }

        /// <summary>The rotation after the last tick, with no interpolation. Setting it teleports the body.</summary>
        public Quaternion rotation
        {
            get => Pose.Rotation.ToUnity();
            set => Teleport(position, value);
        }

        /// <summary>A body under another has to be put back whenever that one's transform is written.</summary>
        internal bool IsDrawnEachFrame =>
            !IsLedByTransform
                && (Interpolation != RigidbodyInterpolation.None || Depth > 0 || Roster.Owner.poseFilter != null);

        private protected virtual RigidbodyInterpolation Interpolation => RigidbodyInterpolation.None;
        private protected virtual bool IsWatched => true;

        /// <summary>From the transform to the body's origin.</summary>
        private protected virtual Vector3 Offset => Vector3.zero;

        /// <summary>
        /// Whether something else, such as an Animator, moves the transform, so that it is not written.
        /// </summary>
        private protected virtual bool IsLedByTransform => false;

        private protected RigidPose Pose
        {
            get
            {
                if (!IsJoined)
                {
                    ReadTransformEdit(out current);
                }
                return current;
            }
        }

        /// <summary>Moves the body at once, meeting nothing on the way.</summary>
        public virtual void Teleport(Vector3 position, Quaternion rotation) =>
            Warp(Conversions.Pose(position, rotation));

        internal void Watch()
        {
            if (IsWatched)
            {
                WatchTransform();
            }
        }

        internal void WatchTransform()
        {
            try
            {
                if (ReadTransformEdit(out RigidPose pose))
                {
                    FollowTransform(pose);
                }
            }
            catch (CaromException error)
            {
                Report(error);
            }
        }

        /// <summary>Gives the body its motion for the next tick. One body's fault does not stop the tick.</summary>
        internal void Drive(bool isLastRound)
        {
            try
            {
                if (isLastRound == this is CaromCharacter)
                {
                    Drive();
                }
            }
            catch (CaromException error)
            {
                Report(error);
            }
        }

        internal void Arrive(in BodyState state)
        {
            (previous, current) = (current, new RigidPose(state.Position, state.Rotation));
            (drift, spin) = (state.Velocity.ToUnity(), Dimension.SpinToUnity(state.AngularVelocity));
            if (HasTriggers && previous != current && Roster.CanEdit)
            {
                triggers.Pose = current;
            }
        }

        /// <summary>Shows the body where the world has it, with no blend from where it was.</summary>
        internal virtual void Snap()
        {
            (previous, current, drift, spin) = (Handle.Pose, Handle.Pose, default, default);
            if (Type != BodyType.Static || current != shown)
            {
                Write(current);
            }
        }

        internal void Show(float fraction, float tickLength)
        {
            if (IsLedByTransform)
            {
                return;
            }
            RigidPose pose = Roster.Owner.Filter(JoinedKey, Blend(fraction, tickLength));
            if (pose != shown || Depth > 0)
            {
                Write(pose);
            }
        }

        /// <summary>Teleports it. Unlike the public call, it passes on a rotation bit for bit.</summary>
        private protected virtual void Warp(RigidPose pose)
        {
            Place(pose);
            Write(pose);
        }

        private protected virtual void Drive()
        {
        }

        private protected virtual void FollowTransform(in RigidPose pose) => Place(pose);

        private protected virtual RigidPose ReadTransform() => Dimension.PoseOf(transform);

        private protected virtual void WriteTransform(in RigidPose pose) => transform.SetPositionAndRotation(
            Dimension.PositionFor(transform, pose.Position.ToUnity()), Dimension.RotationFor(transform, pose.Rotation));

        private protected void Place(in RigidPose pose)
        {
            if (IsJoined)
            {
                Handle.Pose = pose;
                if (HasTriggers)
                {
                    triggers.Pose = pose;
                }
            }
            previous = current = pose;
        }

        private protected void OnTransformParentChanged()
        {
            if (IsJoined)
            {
                Roster.SetDepth(this, CountBodiesAbove());
            }
        }

        /// <summary>
        /// A script that only turns an interpolated body does not pull it back to where it was drawn.
        /// </summary>
        private bool ReadTransformEdit(out RigidPose pose)
        {
            RigidPose now = ReadTransform();
            bool hasMoved = !hasPose || now.Position != seen.Position;
            bool hasTurned = !hasPose || now.Rotation != seen.Rotation;
            pose =
                new RigidPose(hasMoved ? now.Position : current.Position, hasTurned ? now.Rotation : current.Rotation);
            if (hasMoved || hasTurned)
            {
                (seen, shown, hasPose) = (now, now, true);
            }
            return hasMoved || hasTurned;
        }

        private void Locate()
        {
            Depth = CountBodiesAbove();
            ReadTransformEdit(out RigidPose expected);
            (previous, current, drift, spin) = (Handle.Pose, Handle.Pose, default, default);
            if (Type == BodyType.Static
                && Vector3.Distance(current.Position.ToUnity(), expected.Position.ToUnity()) > 0.001f)
            {
                Lobby.WarnOnce("stale level", this,
                    $"'{this.Path()}' is not where the world's level has it. Choose Tools > Carom > Bake Level again.");
            }
            else if (current != expected && Type != BodyType.Static && !(this is CaromProxy))
            {
                Write(current);
            }
        }

        private void Write(in RigidPose pose)
        {
            WriteTransform(pose);
            (shown, seen, hasPose) = (pose, ReadTransform(), true);
        }

        private RigidPose Blend(float fraction, float tickLength)
        {
            Vector3 at = current.Position.ToUnity();
            if (Interpolation == RigidbodyInterpolation.Interpolate && fraction < 1 && previous != current)
            {
                return new RigidPose(Vector3.LerpUnclamped(previous.Position.ToUnity(), at, fraction).ToCarom(),
                    Dimension.Between(previous.Rotation, current.Rotation, fraction));
            }
            if (Interpolation == RigidbodyInterpolation.Extrapolate && tickLength > 0)
            {
                float ahead = fraction * tickLength;
                return new RigidPose((at + drift * ahead).ToCarom(), Dimension.Ahead(current.Rotation, spin, ahead));
            }
            return current;
        }

        private int CountBodiesAbove()
        {
            CaromObject above =
                transform.parent ? transform.parent.gameObject.GetComponentInParent<CaromObject>(true) : null;
            return above ? above.CountBodiesAbove() + (above.Type == BodyType.Static ? 0 : 1) : 0;
        }

        private void Report(CaromException error) => Debug.LogError($"Carom: '{this.Path()}': {error.Message}", this);
    }
}
