#nullable enable

using System;

namespace Carom.Interop
{
    /// <summary>The materials of a shape's triangles, cells or segments, which C takes in 16 bits.</summary>
    internal static class MaterialList
    {
        /// <summary>Null if there are none.</summary>
        public static ushort[]? Narrow(ReadOnlySpan<MaterialId> materials, int needed)
        {
            if (materials.IsEmpty)
            {
                return null;
            }

            Errors.RequireLength(materials.Length, needed, nameof(materials));
            var narrow = new ushort[materials.Length];
            for (int index = 0; index < narrow.Length; index++)
            {
                uint material = (uint)materials.Open()[index];
                narrow[index] = material <= ushort.MaxValue
                    ? (ushort)material
                    : throw new ArgumentException($"Item {index} ({material}) is no material.", nameof(materials));
            }

            return narrow;
        }
    }
}
