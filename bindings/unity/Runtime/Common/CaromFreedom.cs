using System;
using UnityEngine;

namespace Carom.Unity
{
    /// <summary>
    /// The rule for one way in which a joint can move, in metres or in degrees. It measures the joint's own body from
    /// the connected one. Forces are in newtons, and stiffness and damping are for a metre or a radian.
    /// </summary>
    [Serializable]
    public struct CaromFreedom
    {
        /// <summary>Whether it is locked, limited or free.</summary>
        public ConfigurableJointMotion motion;

        /// <summary>The limits. Angles run from -180 to 180.</summary>
        public float min, max;

        /// <summary>Whether a motor drives it.</summary>
        public bool useMotor;

        /// <summary>The motor's speed, and its greatest force or torque. With a speed of 0 it is friction.</summary>
        public float targetVelocity, force;

        /// <summary>Whether a spring pulls it.</summary>
        public bool useSpring;

        /// <summary>Where the spring pulls to, its stiffness, and its damping.</summary>
        public float targetPosition, spring, damper;

        /// <summary>No rule.</summary>
        public static CaromFreedom Free => new CaromFreedom { motion = ConfigurableJointMotion.Free };

        /// <summary>Limits alone.</summary>
        public static CaromFreedom Between(float min, float max) =>
            new CaromFreedom { motion = ConfigurableJointMotion.Limited, min = min, max = max };

        internal Freedom Linear => Convert(value => value, 1);
        internal Freedom Angular => Convert(Radians, Mathf.Deg2Rad);

        /// <summary>180 degrees is a hair less than pi, which is within the range of both number types.</summary>
        internal static float Radians(float degrees) => Mathf.Clamp(degrees * Mathf.Deg2Rad, -3.141592f, 3.141592f);

        private Freedom Convert(Func<float, float> place, float unit)
        {
            if (motion == ConfigurableJointMotion.Locked)
            {
                return Freedom.Locked;
            }
            // Unity writes "no limit" as the greatest float.
            float most = Library.Limits.MaxForce;
            Freedom rule =
                motion == ConfigurableJointMotion.Free ? Freedom.Free : Freedom.Free.WithLimits(place(min), place(max));
            rule = useMotor ? rule.WithMotor(targetVelocity * unit, Math.Min(force, most)) : rule;
            return useSpring ? rule.WithSpring(place(targetPosition), Math.Min(spring, most), Math.Min(damper, most))
                : rule;
        }
    }
}
