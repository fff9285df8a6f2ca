using System;
using UnityEngine;

namespace Carom.Unity
{
    /// <summary>
    /// A surface with more than Unity's physics material has. Assign it through a <see cref="CaromCollider"/>. A world
    /// knows it by its name, and reads it when it is first used there.
    /// </summary>
    [CreateAssetMenu(menuName = "Carom/Material", fileName = "Carom Material")]
    public sealed partial class CaromMaterial : ScriptableObject
    {
        /// <summary>The speed away from an impact over the speed into it.</summary>
        [Range(0, 1)]
        public float bounciness;

        /// <summary>The share of the slip that a gripping bounce reverses: 1 for a superball.</summary>
        [Tooltip("The share of the slip that a gripping bounce reverses: 1 for a superball."), Range(0, 1)]
        public float tangentialBounciness;

        /// <summary>For sliding and for impacts.</summary>
        [Min(0)]
        public float dynamicFriction = 0.6f;

        /// <summary>For resting. It is never less than the dynamic friction.</summary>
        [Min(0)]
        public float staticFriction = 0.6f;

        /// <summary>The torque against rolling, over the normal force times the radius.</summary>
        [Tooltip("Brings a rolling body to rest."), Range(0, 1)]
        public float rollingResistance;

        /// <summary>The same for spin about the normal.</summary>
        [Tooltip("Brings a spinning body to rest."), Range(0, 1)]
        public float twistingResistance;

        /// <summary>How two surfaces' bounciness makes the pair's.</summary>
        public CombineRule bounceCombine = CombineRule.Mean;

        /// <summary>How two surfaces' friction makes the pair's.</summary>
        public CombineRule frictionCombine = CombineRule.Mean;

        /// <summary>Values to use as they are against particular materials, instead of combining.</summary>
        [Tooltip("Values to use as they are against particular materials, instead of combining.")]
        public Pair[] pairs = Array.Empty<Pair>();

        /// <summary>The values as the library takes them, such as to change the material in a running world.</summary>
        public Surface ToSurface()
        {
            Surface surface = Surfaces.Plain(bounciness, dynamicFriction, staticFriction);
            surface.TangentialRestitution = tangentialBounciness;
            (surface.RollingResistance, surface.TwistingResistance) = (rollingResistance, twistingResistance);
            (surface.RestitutionCombine, surface.FrictionCombine) = (bounceCombine, frictionCombine);
            return surface;
        }

        /// <summary>The fixed-point library gives numbers back a little changed.</summary>
        private static bool IsAlike(in Surface a, in Surface b) =>
            (a.RestitutionCombine, a.FrictionCombine) == (b.RestitutionCombine, b.FrictionCombine)
            && Math.Abs(a.Restitution - b.Restitution) + Math.Abs(a.TangentialRestitution - b.TangentialRestitution)
            + Math.Abs(a.Friction - b.Friction) + Math.Abs((a.StaticFriction ?? 0) - (b.StaticFriction ?? 0))
            + Math.Abs(a.RollingResistance - b.RollingResistance)
            + Math.Abs(a.TwistingResistance - b.TwistingResistance) < 1e-6f;

        /// <summary>The values against one other material.</summary>
        [Serializable]
        public struct Pair
        {
            /// <summary>The other material.</summary>
            public CaromMaterial other;

            /// <summary>The pair's bounciness.</summary>
            [Range(0, 1)]
            public float bounciness;

            /// <summary>The pair's friction.</summary>
            [Min(0)]
            public float friction;
        }
    }
}
