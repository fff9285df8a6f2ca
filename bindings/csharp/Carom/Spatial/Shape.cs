#nullable enable

using Carom.Interop;

namespace Carom
{
    public sealed unsafe partial class Shape
    {
        /// <summary>A mesh's prepared triangles, with three indices of its <see cref="Vertices"/> for each.</summary>
        public Readout<uint> Indices => new(this, 0, static (shape, _, items, room, count) =>
            NativeMethods.carom_shape_read_triangles(shape, (uint*)items, room, count));

        /// <summary>
        /// One face of a hull, as indices of its <see cref="Vertices"/>, counter-clockwise from outside.
        /// </summary>
        public Readout<uint> GetFace(uint face) => new(this, face, static (shape, face, items, room, count) =>
            NativeMethods.carom_shape_read_face(shape, (uint)face, (uint*)items, room, count));
    }
}
