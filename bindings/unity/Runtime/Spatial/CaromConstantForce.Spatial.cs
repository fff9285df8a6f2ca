using UnityEngine;

namespace Carom.Unity
{
    public sealed partial class CaromConstantForce
    {
        /// <summary>In the body's own axes.</summary>
        public Vector3 relativeTorque;

        partial void AddRelativeTorque(ref Vector3 turn) => turn += body.rotation * relativeTorque;
    }
}
