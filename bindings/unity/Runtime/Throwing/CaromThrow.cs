using UnityEngine;
using Spin = UnityEngine.Vector3;

namespace Carom.Unity
{
    /// <summary>
    /// All that one throw of a projectile depends on. The same throw gives the same path, bit for bit.
    /// </summary>
    public struct CaromThrow
    {
        /// <summary>Where it starts.</summary>
        public Vector3 position;

        /// <summary>How it is turned at the start.</summary>
        public Quaternion rotation;

        /// <summary>Of its centre of mass.</summary>
        public Vector3 velocity;

        /// <summary>In radians a second, about world axes.</summary>
        public Spin angularVelocity;

        /// <summary>A body that it passes through until the two are apart, or null.</summary>
        public CaromObject thrower;

        /// <summary>The share of the next tick that passes before it appears, from 0 to below 1.</summary>
        public float releaseFraction;

        /// <summary>A throw with no turn or spin.</summary>
        public CaromThrow(Vector3 position, Vector3 velocity) : this() =>
            (this.position, rotation, this.velocity) = (position, Quaternion.identity, velocity);

        internal void ApplyTo(ref BodyDef def)
        {
            (def.Position, def.Rotation) = (position.ToCarom(), rotation.ToCarom());
            (def.Velocity, def.AngularVelocity) = (velocity.ToCarom(), Dimension.SpinToCarom(angularVelocity));
            def.Thrower = thrower && thrower.TryJoin() ? thrower.native.Id : BodyId.None;
            def.ReleaseFraction = releaseFraction;
        }
    }
}
