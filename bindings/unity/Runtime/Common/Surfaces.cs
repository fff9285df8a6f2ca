using System;

namespace Carom.Unity
{
    /// <summary>Turns the values of Unity's physics materials into Carom's.</summary>
    internal static class Surfaces
    {
        private const float MaxFriction = 100;

        /// <summary>A surface that combines by averages, as Unity's do in 3D unless told otherwise.</summary>
        public static Surface Plain(float bounciness, float dynamicFriction, float staticFriction)
        {
            Surface surface = Surface.DefaultFor(BodyType.Dynamic);
            (surface.Restitution, surface.Friction) = (bounciness, Math.Min(dynamicFriction, MaxFriction));
            surface.StaticFriction =
                staticFriction > surface.Friction ? Math.Min(staticFriction, MaxFriction) : (float?)null;
            surface.RestitutionCombine = surface.FrictionCombine = CombineRule.Mean;
            return surface;
        }

        /// <summary>Unity's materials may share a name, so their values are a part of it.</summary>
        public static string Name(string name, in Surface surface, float staticFriction)
        {
            uint hash = 2166136261;
            foreach (float value in stackalloc[]
            {
                surface.Restitution, surface.Friction, staticFriction,
                (float)surface.RestitutionCombine, (float)surface.FrictionCombine,
            })
            {
                hash = unchecked((hash ^ (uint)BitConverter.SingleToInt32Bits(value)) * 16777619);
                hash ^= hash >> 15;
            }
            return $"{name}#{hash:x8}";
        }
    }
}
