using System;
using UnityEngine;
using Spin = UnityEngine.Vector3;

namespace Carom.Unity
{
    /// <summary>Takes the place of a ConstantForce: pushes the body on this GameObject in every tick.</summary>
    [AddComponentMenu("Carom/Carom Constant Force")]
    [RequireComponent(typeof(CaromBody))]
    public sealed partial class CaromConstantForce : MonoBehaviour
    {
        /// <summary>In world axes.</summary>
        public Vector3 force;

        /// <summary>In the body's own axes.</summary>
        public Vector3 relativeForce;

        /// <summary>In world axes.</summary>
        public Spin torque;

        [NonSerialized] private CaromBody body;

        private void Push()
        {
            Vector3 push = force + body.GetRelativeVector(relativeForce);
            Spin turn = torque;
            AddRelativeTorque(ref turn);
            if (push != Vector3.zero || turn != default)
            {
                body.AddForce(push);
                body.AddTorque(turn);
            }
        }

        partial void AddRelativeTorque(ref Spin turn);

        private void OnEnable() => (body = GetComponent<CaromBody>()).Pushes += Push;

        private void OnDisable() => body.Pushes -= Push;
    }
}
