using System;
using UnityEngine;
#if !UNITY_6000_0_OR_NEWER
using PhysicsMaterial = UnityEngine.PhysicMaterial;
using PhysicsMaterialCombine = UnityEngine.PhysicMaterialCombine;
#endif

namespace Carom.Unity
{
    /// <summary>
    /// Finds a collider's material. Numbers are never kept, since a rollback can take a material away.
    /// </summary>
    internal static class Materials
    {
        private const float UnityFriction = 0.6f, MaxFriction = 100;

        public static MaterialId Of(Collider collider, World world) =>
            collider.TryGetComponent(out CaromCollider settings) && settings.material
                ? settings.material.In(world)
                : Of(collider.sharedMaterial, world);

        public static MaterialId Default(World world) =>
            Named("Unity default", Plain(0, UnityFriction, UnityFriction), world);

        private static MaterialId Of(PhysicsMaterial material, World world)
        {
            if (!material)
            {
                return Default(world);
            }
            Surface surface = Plain(material.bounciness, material.dynamicFriction, material.staticFriction);
            surface.RestitutionCombine = Rule(material.bounceCombine);
            surface.FrictionCombine = Rule(material.frictionCombine);
            // Unity's materials may share a name, so their values are a part of it.
            uint hash = 2166136261;
            foreach (float value in stackalloc[]
            {
                surface.Restitution, surface.Friction, material.staticFriction,
                (float)surface.RestitutionCombine, (float)surface.FrictionCombine,
            })
            {
                hash = unchecked((hash ^ (uint)BitConverter.SingleToInt32Bits(value)) * 16777619);
                hash ^= hash >> 15;
            }
            return Named($"{material.name}#{hash:x8}", surface, world);
        }

        /// <summary>A surface that combines by averages, as Unity's do unless told otherwise.</summary>
        public static Surface Plain(float bounciness, float dynamicFriction, float staticFriction)
        {
            Surface surface = Surface.DefaultFor(BodyType.Dynamic);
            (surface.Restitution, surface.Friction) = (bounciness, Math.Min(dynamicFriction, MaxFriction));
            surface.StaticFriction =
                staticFriction > surface.Friction ? Math.Min(staticFriction, MaxFriction) : (float?)null;
            surface.RestitutionCombine = surface.FrictionCombine = CombineRule.Mean;
            return surface;
        }

        private static MaterialId Named(string name, in Surface surface, World world) =>
            world.TryFindMaterial(name, out MaterialId known) ? known : world.CreateMaterial(name, surface);

        private static CombineRule Rule(PhysicsMaterialCombine rule) => rule switch
        {
            PhysicsMaterialCombine.Minimum => CombineRule.Min,
            PhysicsMaterialCombine.Multiply => CombineRule.Product,
            PhysicsMaterialCombine.Maximum => CombineRule.Max,
            _ => CombineRule.Mean,
        };
    }
}
