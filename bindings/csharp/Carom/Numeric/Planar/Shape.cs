#nullable enable

using System;
using Carom.Interop;

namespace Carom.Planar
{
    public partial struct OneWay
    {
        /// <summary>Makes one whose solid side faces a direction, and that is otherwise the default.</summary>
        public OneWay(Vec2 direction)
        {
            this = Default;
            Direction = direction;
        }
    }

    public sealed unsafe partial class Shape
    {
        /// <summary>
        /// The rule of <see cref="WithOneWay"/>, or null if it has none. A compound's children have their own.
        /// </summary>
        public OneWay? OneWay
        {
            get
            {
                OneWay rule;
                nuint size = (nuint)sizeof(OneWay);
                return Succeeded(NativeMethods.carom_shape_get_one_way(Handle, &rule, size)) ? rule : null;
            }
        }

        /// <summary>Makes a disc.</summary>
        public static Shape Circle(float radius)
        {
            CaromShape made = Begin();
            return Finish(NativeMethods.carom_shape_create_circle(radius, &made), &made);
        }

        /// <summary>
        /// Makes the convex hull of up to 1,048,576 points, which may repeat or lie inside it. Points that span no area
        /// are refused, as is a hull with more than 256 corners.
        /// </summary>
        public static Shape Polygon(ReadOnlySpan<Vec2> points)
        {
            CaromShape made = Begin();
            fixed (Vec2* first = points.Open())
            {
                return Finish(NativeMethods.carom_shape_create_polygon(first, (nuint)points.Length, &made), &made);
            }
        }

        /// <summary>
        /// Makes all that lies within an outline of up to 4,096 points, which may be concave and of either winding, as
        /// a compound of convex parts. One that has no area, or crosses itself, is refused.
        /// </summary>
        public static Shape Outline(ReadOnlySpan<Vec2> points)
        {
            CaromShape made = Begin();
            fixed (Vec2* first = points.Open())
            {
                return Finish(NativeMethods.carom_shape_create_outline(first, (nuint)points.Length, &made), &made);
            }
        }

        /// <summary>Makes a segment that stops bodies from both sides, for a static or kinematic body.</summary>
        public static Shape Segment(Vec2 a, Vec2 b)
        {
            CaromShape made = Begin();
            return Finish(NativeMethods.carom_shape_create_segment(a, b, &made), &made);
        }

        /// <summary>
        /// Makes segments that bodies slide along without catching on the joins, for a static or kinematic body.
        /// </summary>
        /// <param name="points">Up to 1,048,576. The front is on their left, so ground runs from left to right.</param>
        /// <param name="materials">None, or one for each segment. None of a segment's own means the body's.</param>
        /// <param name="closed">Whether a last segment goes back to the first point.</param>
        /// <param name="twoSided">Whether it also stops bodies from behind.</param>
        public static Shape Chain(
            ReadOnlySpan<Vec2> points,
            ReadOnlySpan<MaterialId> materials = default,
            bool closed = false,
            bool twoSided = false)
        {
            CaromShape made = Begin();
            CaromChainDef def = CaromChainDef.Default;
            (def.PointCount, def.Closed, def.TwoSided) = ((nuint)points.Length, closed, twoSided);
            fixed (Vec2* first = points.Open())
            fixed (ushort* narrow = MaterialList.Narrow(materials, Math.Max(0, points.Length - (closed ? 0 : 1))))
            {
                def.Points = first;
                def.Materials = narrow;
                return Finish(NativeMethods.carom_shape_create_chain(&def, &made), &made);
            }
        }

        /// <summary>Makes it solid from one side. For a compound, each child that has no rule gets this.</summary>
        public Shape WithOneWay(OneWay rule)
        {
            CaromShape made;
            Check(NativeMethods.carom_shape_create_one_way(Handle, &rule, &made));
            return new Shape(made);
        }
    }
}
