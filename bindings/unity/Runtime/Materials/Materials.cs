using UnityEngine;

namespace Carom.Unity
{
    /// <summary>
    /// Finds a collider's material. Numbers are never kept, since a rollback can take a material away.
    /// </summary>
    internal static partial class Materials
    {
        public static MaterialId Of(Collider collider, World world) =>
            collider.TryGetComponent(out CaromCollider settings) && settings.material
                ? settings.material.In(world)
                : OfUnity(collider, world);

        public static MaterialId Default(World world) => Named("Unity default", DefaultSurface, world);

        private static MaterialId Named(string name, in Surface surface, World world) =>
            world.TryFindMaterial(name, out MaterialId known) ? known : world.CreateMaterial(name, surface);
    }
}
