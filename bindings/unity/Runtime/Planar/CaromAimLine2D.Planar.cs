using UnityEngine;

namespace Carom.Unity
{
    using Carom.Planar;

    public sealed partial class CaromAimLine2D
    {
        /// <summary>The throw that the transform and the settings now make. A mirror turns it round.</summary>
        public CaromThrow2D aim
        {
            get
            {
                RigidPose pose = Dimension2D.PoseOf(transform);
                Vector2 heading = transform.TransformVector(Vector3.right);
                Vector2 up = transform.TransformVector(Vector3.up);
                return new CaromThrow2D(pose.Position.ToUnity(), heading.normalized * speed)
                {
                    rotation = pose.Rotation.ToUnity(),
                    angularVelocity = heading.x * up.y < heading.y * up.x ? -spin : spin,
                    thrower = thrower,
                };
            }
        }
    }
}
