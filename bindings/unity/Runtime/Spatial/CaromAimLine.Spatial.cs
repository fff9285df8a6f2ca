using UnityEngine;

namespace Carom.Unity
{
    public sealed partial class CaromAimLine
    {
        /// <summary>The throw that the transform and the settings now make.</summary>
        public CaromThrow aim => new CaromThrow(transform.position, transform.forward * speed)
        {
            rotation = transform.rotation,
            angularVelocity = transform.rotation * spin,
            thrower = thrower,
        };
    }
}
