#nullable enable

using Carom.Interop;

namespace Carom
{
    public unsafe partial struct Surface
    {
        /// <summary>Makes one that is otherwise a dynamic body's default.</summary>
        public Surface(float restitution, float friction)
        {
            this = DefaultFor(BodyType.Dynamic);
            Restitution = restitution;
            Friction = friction;
        }

        /// <summary>
        /// The default for a type of body. Both restitutions are 0 for a dynamic one, and 1 for any other, so that the
        /// moving body decides.
        /// </summary>
        public static Surface DefaultFor(BodyType type)
        {
            Library.Require();
            Surface surface;
            Errors.Check(NativeMethods.carom_surface_default(&surface, Bytes, type));
            return surface;
        }
    }

    public sealed unsafe partial class World
    {
        /// <summary>
        /// Adds a named material, for bodies and for the triangles of meshes. A world holds up to 4,096.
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
