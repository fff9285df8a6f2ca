using System;

namespace Carom.Unity
{
    public sealed partial class CaromMaterial
    {
        /// <summary>The material's number in a world, to which it is added if need be.</summary>
        public MaterialId In(World world)
        {
            if (string.IsNullOrEmpty(name))
            {
                throw new NotSupportedException("its CaromMaterial has no name. Give it one that no other has");
            }
            Surface surface = ToSurface();
            if (world.TryFindMaterial(name, out MaterialId known))
            {
                if (!IsAlike(world.GetMaterialSurface(known), surface))
                {
                    Lobby.WarnOnce("material " + name, this, $"the world already has a material named '{name}' with "
                        + "other values, and uses those. Rename one of the two, or bake the level again.");
                }
                return known;
            }
            MaterialId added = world.CreateMaterial(name, surface);
            foreach (Pair pair in pairs)
            {
                if (pair.other)
                {
                    world.SetMaterialPair(added, pair.other.In(world),
                        Surfaces.Plain(pair.bounciness, pair.friction, 0));
                }
            }
            return added;
        }
    }
}
