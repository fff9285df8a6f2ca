using UnityEngine;
#if !UNITY_6000_0_OR_NEWER
using PhysicsMaterial = UnityEngine.PhysicMaterial;
using PhysicsMaterialCombine = UnityEngine.PhysicMaterialCombine;
#endif

namespace Carom.Unity
{
    internal static partial class Materials
    {
        private const float UnityFriction = 0.6f;

        private static Surface DefaultSurface => Surfaces.Plain(0, UnityFriction, UnityFriction);

        private static MaterialId OfUnity(Collider collider, World world)
        {
            PhysicsMaterial material = collider.sharedMaterial;
            if (!material)
            {
                return Default(world);
            }
            Surface surface = Surfaces.Plain(material.bounciness, material.dynamicFriction, material.staticFriction);
            surface.RestitutionCombine = Rule(material.bounceCombine);
            surface.FrictionCombine = Rule(material.frictionCombine);
            return Named(Surfaces.Name(material.name, surface, material.staticFriction), surface, world);
        }

        private static CombineRule Rule(PhysicsMaterialCombine rule) => rule switch
        {
            PhysicsMaterialCombine.Minimum => CombineRule.Min,
            PhysicsMaterialCombine.Multiply => CombineRule.Product,
            PhysicsMaterialCombine.Maximum => CombineRule.Max,
            _ => CombineRule.Mean,
        };
    }
}
