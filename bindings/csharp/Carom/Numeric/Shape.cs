#nullable enable

using Carom.Interop;

namespace Carom
{
    public sealed unsafe partial class Shape
    {
        /// <summary>Its kind, measures and mass properties.</summary>
        public ShapeInfo Info
        {
            get
            {
                ShapeInfo info;
                Check(NativeMethods.carom_shape_get_info(Handle, &info, ShapeInfo.Bytes));
                return info;
            }
        }

        /// <summary>
        /// The corners of a hull or polygon, the welded vertices of a mesh, or the points of a chain. Other shapes have
        /// none.
        /// </summary>
        public Readout<Vec3> Vertices => new(this, 0, static (shape, _, items, room, count) =>
            NativeMethods.carom_shape_read_vertices(shape, (Vec3*)items, room, count));

        /// <summary>Makes a box that reaches <paramref name="halfExtents"/> either way from its origin.</summary>
        public static Shape Box(Vec3 halfExtents)
        {
            CaromShape made = Begin();
            return Finish(NativeMethods.carom_shape_create_box(halfExtents, &made), &made);
        }

        /// <summary>Makes a capsule along the Y axis. Its half height leaves out the caps, and may be 0.</summary>
        public static Shape Capsule(float radius, float halfHeight)
        {
            CaromShape made = Begin();
            return Finish(NativeMethods.carom_shape_create_capsule(radius, halfHeight, &made), &made);
        }

        /// <summary>
        /// Makes this shape stretched about its origin by a factor along each axis. A negative factor mirrors it. A
        /// sphere, circle or capsule must be scaled alike on all axes, and a cylinder alike on X and Z. A mesh or
        /// height field shares its data with the original, and keeps its front side.
        /// </summary>
        public Shape Scaled(Vec3 scale)
        {
            CaromShape made;
            Check(NativeMethods.carom_shape_create_scaled(Handle, scale, &made));
            return new Shape(made);
        }

        /// <summary>Gets the lowest and highest corners of a box around it, when it is at a pose.</summary>
        public void GetBounds(RigidPose pose, out Vec3 low, out Vec3 high)
        {
            Vec3 least, most;
            Check(NativeMethods.carom_shape_get_bounds(Handle, pose, &least, &most));
            (low, high) = (least, most);
        }
    }
}
