using System;
using UnityEngine;

namespace Carom.Unity
{
    /// <summary>Takes the place of a ConstantForce: pushes the body on this GameObject in every tick.</summary>
    [AddComponentMenu("Carom/Carom Constant Force")]
    [RequireComponent(typeof(CaromBody))]
    public sealed class CaromConstantForce : MonoBehaviour
    {
        /// <summary>In world axes.</summary>
        public Vector3 force, torque;

        /// <summary>In the body's own axes.</summary>
        public Vector3 relativeForce, relativeTorque;

        [NonSerialized] private CaromBody body;

        private void Push()
        {
            Vector3 push = force + body.rotation * relativeForce, turn = torque + body.rotation * relativeTorque;
            if (push != Vector3.zero || turn != Vector3.zero)
            {
                body.AddForce(push);
                body.AddTorque(turn);
            }
        }

        private void OnEnable() => (body = GetComponent<CaromBody>()).Pushes += Push;

        private void OnDisable() => body.Pushes -= Push;
    }
}
