using UnityEngine;

namespace Carom.Unity
{
    using Carom.Planar;

    internal static partial class Materials2D
    {
        public const float UnityFriction = 0.4f;

        private static Surface DefaultSurface => SurfaceOf(0, UnityFriction);

        /// <summary>A collider with no material has its body's.</summary>
        public static PhysicsMaterial2D AssetOf(Collider2D collider)
        {
            if (collider.sharedMaterial)
            {
                return collider.sharedMaterial;
            }
            Rigidbody2D followed = collider.attachedRigidbody;
            return collider.gameObject.GetComponentInParent<CaromObject2D>(true) is CaromBody2D body
                ? body.sharedMaterial : followed ? followed.sharedMaterial : null;
        }

        private static MaterialId OfUnity(Collider2D collider, World world)
        {
            PhysicsMaterial2D material = AssetOf(collider);
            if (!material)
            {
                return Default(world);
            }
            Surface surface = SurfaceOf(material.bounciness, material.friction);
#if UNITY_6000_0_OR_NEWER
            surface.RestitutionCombine = Rule(material.bounceCombine);
            surface.FrictionCombine = Rule(material.frictionCombine);
#endif
            return Named(Surfaces.Name(material.name, surface, 0), surface, world);
        }

        /// <summary>It combines as Box2D's do. Unity allows a bounciness above 1, and Carom makes no energy.</summary>
        private static Surface SurfaceOf(float bounciness, float friction)
        {
            Surface surface = Surfaces.Plain(Mathf.Clamp01(bounciness), friction, 0);
            (surface.RestitutionCombine, surface.FrictionCombine) = (CombineRule.Max, CombineRule.GeometricMean);
            return surface;
        }

#if UNITY_6000_0_OR_NEWER
        private static CombineRule Rule(PhysicsMaterialCombine2D rule) => rule switch
        {
            PhysicsMaterialCombine2D.Average => CombineRule.Mean,
            PhysicsMaterialCombine2D.Multiply => CombineRule.Product,
            PhysicsMaterialCombine2D.Minimum => CombineRule.Min,
            PhysicsMaterialCombine2D.Maximum => CombineRule.Max,
            _ => CombineRule.GeometricMean,
        };
#endif
    }
}
