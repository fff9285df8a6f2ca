#nullable enable

using Carom.Interop;

namespace Carom
{
    public sealed unsafe partial class World
    {
        /// <summary>
        /// Adds a named material, for bodies and for triangles or segments. A world holds up to 4,096.
        /// </summary>
        public MaterialId CreateMaterial(string name, Surface surface)
        {
            MaterialId material;
            fixed (byte* text = Utf8.Encode(name, nameof(name)))
            {
                Check(NativeMethods.carom_material_create(Handle, text, &surface, &material));
            }

            return material;
        }

        /// <summary>A material's surface.</summary>
        public Surface GetMaterialSurface(MaterialId material)
        {
            Surface surface;
            Check(NativeMethods.carom_material_get_surface(Handle, material, &surface, Surface.Bytes));
            return surface;
        }

        /// <summary>Changes a material. Every body wakes.</summary>
        public void SetMaterialSurface(MaterialId material, Surface surface) =>
            Check(NativeMethods.carom_material_set_surface(Handle, material, &surface));

        /// <summary>
        /// Makes a pair of materials use the values of a surface as they are, instead of combining their own. Null
        /// undoes that. Every body wakes.
        /// </summary>
        public void SetMaterialPair(MaterialId a, MaterialId b, Surface? surface)
        {
            Surface given = surface.GetValueOrDefault();
            Check(NativeMethods.carom_material_set_pair(Handle, a, b, surface.HasValue ? &given : null));
        }
    }
}
