using System;
using UnityEngine;

namespace Carom.Unity
{
    /// <summary>
    /// Stands in Carom's world for something that PhysX, an Animator or a script moves. It is a kinematic body with the
    /// same colliders, which goes where they go, so projectiles bounce off it. It never writes the transform:
    /// Teleport moves the proxy alone, for when what it follows has jumped.
    /// </summary>
    [AddComponentMenu("Carom/Carom Proxy")]
    public sealed class CaromProxy : CaromObject, ICaromImpact
    {
        /// <summary>Whether impacts are passed on to its Rigidbody.</summary>
        [Tooltip("Passes impacts on to its Rigidbody.")]
        public bool pushRigidbody = true;

        /// <summary>A longer move in one tick is a jump, which hits nothing on the way.</summary>
        [Tooltip("A longer move in one tick is a jump, which hits nothing on the way."), Min(0)]
        public float teleportDistance = 5;

        [NonSerialized] private Rigidbody followed;

        internal override BodyType Type => BodyType.Kinematic;
        private protected override bool IsLedByTransform => true;

        void ICaromImpact.OnCaromImpact(CaromCollision collision)
        {
            if (pushRigidbody && followed && Dimension.IsDynamic(followed) && Roster != null
                && Roster.Native.TryFindBody(collision.otherKey, out Body other))
            {
                // The impulse was against something that cannot give way. Two free bodies share a smaller one.
                float share = followed.mass / (followed.mass + other.Mass);
                followed.AddForceAtPosition(collision.impulse * share, collision.point, ForceMode.Impulse);
            }
        }

        internal override void Snap()
        {
            if (Roster.CanEdit)
            {
                Place(ReadTransform());
            }
        }

        private protected override void Warp(RigidPose pose) => Place(pose);

        private protected override void OnEnable()
        {
            followed = TryGetComponent(out Rigidbody found) ? found : null;
            base.OnEnable();
        }

        // A dynamic Rigidbody's transform may be interpolated, and so behind.
        private protected override RigidPose ReadTransform() =>
            followed && Dimension.IsDynamic(followed) ? Conversions.Pose(followed.position, followed.rotation)
                : base.ReadTransform();

        private protected override void FollowTransform(in RigidPose pose)
        {
            if (Vector3.Distance(pose.Position.ToUnity(), position) > teleportDistance)
            {
                Place(pose);
            }
            else
            {
                Handle.MoveTo(ReadTransform());
            }
        }
    }
}
