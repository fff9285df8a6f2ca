using System;
using UnityEngine;

namespace Carom.Unity.Editor
{
    internal static partial class JointConverter
    {
        /// <summary>Adds a joint with the settings that every kind has, and then its own.</summary>
        private static void Add<T>(Joint from, Action<T> setUp) where T : CaromJoint
        {
            Edits.Add<T>(from.gameObject, to =>
            {
                to.connectedBody = from.connectedBody ? from.connectedBody.GetComponent<CaromObject>() : null;
                to.enableCollision = from.enableCollision;
                (to.breakForce, to.breakTorque) = (from.breakForce, from.breakTorque);
                CopyPlacement(from, to);
                setUp(to);
            });
        }
    }
}
