#nullable enable

using System;
using System.Runtime.InteropServices;
using Carom.Interop;

namespace Carom
{
    public sealed unsafe partial class Shape
    {
        /// <summary>Makes a ball.</summary>
        public static Shape Sphere(float radius)
        {
            CaromShape made = Begin();
            return Finish(NativeMethods.carom_shape_create_sphere(radius, &made), &made);
        }

        /// <summary>Makes a cylinder along the Y axis.</summary>
        public static Shape Cylinder(float radius, float halfHeight)
        {
            CaromShape made = Begin();
            return Finish(NativeMethods.carom_shape_create_cylinder(radius, halfHeight, &made), &made);
        }

        /// <summary>
        /// Makes the convex hull of up to 1,048,576 points, which may repeat or lie inside it. Points that span no
        /// volume are refused, as is a hull with more than 32,768 corners.
        /// </summary>
        public static Shape Hull(ReadOnlySpan<Vec3> points)
        {
            CaromShape made = Begin();
            fixed (Vec3* first = points.Open())
            {
                return Finish(NativeMethods.carom_shape_create_hull(first, (nuint)points.Length, &made), &made);
            }
        }

        /// <summary>
        /// Makes a triangle mesh. Duplicate vertices, repeated and zero-area triangles, T-junctions and hairline cracks
        /// are all accepted.
        /// </summary>
        /// <param name="vertices">The corners, up to 12,582,912.</param>
        /// <param name="indices">Three for each triangle, counter-clockwise seen from the front.</param>
        /// <param name="materials">None, or one for each triangle. None of a triangle's own means the body's.</param>
        /// <param name="oneSided">Whether bodies pass through from behind.</param>
        public static Shape Mesh(
            ReadOnlySpan<Vec3> vertices,
            ReadOnlySpan<int> indices,
            ReadOnlySpan<MaterialId> materials = default,
            bool oneSided = false)
        {
            if (indices.Length % 3 != 0)
            {
                throw new ArgumentException($"There are {indices.Length}; each triangle needs 3.", nameof(indices));
            }

            CaromShape made = Begin();
            CaromMeshDef def = CaromMeshDef.Default;
            (def.VertexCount, def.TriangleCount) = ((nuint)vertices.Length, (nuint)(indices.Length / 3));
            def.OneSided = oneSided;
            fixed (Vec3* corners = vertices.Open())
            fixed (uint* triangles = MemoryMarshal.Cast<int, uint>(indices.Open()))
            fixed (ushort* narrow = MaterialList.Narrow(materials, indices.Length / 3))
            {
                def.Vertices = corners;
                def.Indices = triangles;
                def.Materials = narrow;
                return Finish(NativeMethods.carom_shape_create_mesh(&def, &made), &made);
            }
        }

        /// <summary>Makes a triangle mesh from a file whose path ends in .obj, .gltf or .glb.</summary>
        /// <param name="path">The file.</param>
        /// <param name="scale">Metres in one of the file's units. The default is 1.</param>
        /// <param name="oneSided">Whether bodies pass through from behind.</param>
        /// <param name="materialsOf">A world whose materials the triangles get, by their names in the file.</param>
        public static Shape LoadMesh(string path, float? scale = null, bool oneSided = false, World? materialsOf = null)
        {
            CaromShape made = Begin();
            CaromMeshOptions options = CaromMeshOptions.Default;
            (options.Scale, options.OneSided) = (scale ?? options.Scale, oneSided);
            options.MaterialsOf = materialsOf?.Handle ?? 0;
            fixed (byte* text = Utf8.Encode(path, nameof(path)))
            {
                Shape shape = Finish(NativeMethods.carom_shape_load_mesh(text, &options, &made), &made);
                GC.KeepAlive(materialsOf);
                return shape;
            }
        }

        /// <summary>Makes a terrain over a grid in the XZ plane, with its middle over the origin.</summary>
        /// <param name="heights">Row by row, up to 8,388,608. A row runs along +X, and rows follow in +Z.</param>
        /// <param name="columns">The number of heights in a row.</param>
        /// <param name="spacingX">The distance between neighbouring heights along X.</param>
        /// <param name="spacingZ">The same along Z.</param>
        /// <param name="materials">None, or one for each cell, row by row.</param>
        /// <param name="holes">The indices of the cells that are left out.</param>
        public static Shape HeightField(
            ReadOnlySpan<float> heights,
            int columns,
            float spacingX,
            float spacingZ,
            ReadOnlySpan<MaterialId> materials = default,
            ReadOnlySpan<int> holes = default)
        {
            if (columns <= 0 || heights.Length % columns != 0)
            {
                throw new ArgumentException($"{heights.Length} heights make no rows of {columns}.", nameof(columns));
            }

            int rows = heights.Length / columns;
            CaromShape made = Begin();
            CaromHeightFieldDef def = CaromHeightFieldDef.Default;
            (def.Columns, def.Rows, def.HoleCount) = ((nuint)columns, (nuint)rows, (nuint)holes.Length);
            (def.SpacingX, def.SpacingZ) = (spacingX, spacingZ);
            fixed (float* first = heights.Open())
            fixed (uint* cells = MemoryMarshal.Cast<int, uint>(holes.Open()))
            fixed (ushort* narrow = MaterialList.Narrow(materials, (columns - 1) * (rows - 1)))
            {
                def.Heights = first;
                def.Holes = cells;
                def.Materials = narrow;
                return Finish(NativeMethods.carom_shape_create_height_field(&def, &made), &made);
            }
        }

        /// <summary>
        /// The three corners of a height field's triangle, counter-clockwise from the front. Cell i holds triangles 2i
        /// and 2i + 1. There are none in a hole, or past the last triangle.
        /// </summary>
        public Readout<Vec3> GetFieldTriangle(uint triangle) =>
            new(this, triangle, static (shape, at, items, room, count) =>
                NativeMethods.carom_shape_read_field_triangle(shape, (uint)at, (Vec3*)items, room, count));
    }
}
