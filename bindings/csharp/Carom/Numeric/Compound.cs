#nullable enable

using System;
using Carom.Interop;

namespace Carom
{
    /// <summary>One shape of a compound. Start from the constructor with a shape.</summary>
    public struct CompoundChild
    {
        /// <summary>Any shape but a plane.</summary>
        public Shape Shape;

        /// <summary>Where it is in the compound's frame.</summary>
        public RigidPose Pose;

        /// <summary>None stands for the body's own. The shape's own materials come first.</summary>
        public MaterialId Material;

        /// <summary>
        /// The body's mass is shared among the children by density times volume or area, so only the ratios matter. The
        /// default is 1.
        /// </summary>
        public float Density;

        /// <summary>Makes one with the body's material.</summary>
        public CompoundChild(Shape shape, RigidPose pose) =>
            (Shape, Pose, Material, Density) = (shape, pose, MaterialId.None, CaromChild.Default.Density);
    }

    public sealed unsafe partial class Shape
    {
        /// <summary>
        /// Makes a shape of up to 65,536 others, which may overlap. Events name a child by its index.
        /// </summary>
        public static Shape Compound(ReadOnlySpan<CompoundChild> children)
        {
            CaromShape made = Begin();
            CompoundChild[] kept = children.ToArray();
            var natives = new CaromChild[kept.Length];
            for (int index = 0; index < kept.Length; index++)
            {
                CompoundChild child = kept[index];
                CaromChild native = CaromChild.Default;
                native.Shape = HandleOf(child.Shape, nameof(children));
                (native.Pose, native.Material, native.Density) = (child.Pose, child.Material, child.Density);
                natives[index] = native;
            }

            fixed (CaromChild* first = natives)
            {
                ResultCode result = NativeMethods.carom_shape_create_compound(first, (nuint)kept.Length, &made);
                GC.KeepAlive(kept);
                return Finish(result, &made);
            }
        }

        /// <summary>
        /// A child of a compound, counting those of each nested compound in its place. Its shape is a new object, which
        /// shares the geometry: dispose it.
        /// </summary>
        public CompoundChild ShareChild(uint index)
        {
            CaromChild child;
            Check(NativeMethods.carom_shape_share_child(Handle, index, &child, CaromChild.Bytes));
            return new(new Shape(child.Shape), child.Pose) { Material = child.Material, Density = child.Density };
        }
    }
}
