#nullable enable

namespace Carom
{
    public partial struct JointKind
    {
        /// <summary>Allows nothing.</summary>
        public static JointKind Fixed => new() { JointType = JointType.Fixed };

        /// <summary>Allows any turn about the anchor.</summary>
        public static JointKind Ball => new() { JointType = JointType.Ball };

        /// <summary>Allows anything, until its six rules are set.</summary>
        public static JointKind SixAxis => new() { JointType = JointType.SixAxis };

        /// <summary>Allows a turn about the axis.</summary>
        public static JointKind Hinge(Freedom turn = default) => new() { JointType = JointType.Hinge, AngularX = turn };

        /// <summary>Allows a slide along the axis.</summary>
        public static JointKind Slider(Freedom slide = default) =>
            new() { JointType = JointType.Slider, LinearX = slide };

        /// <summary>Rules only the distance between the two anchors: a rod, a rope or a spring.</summary>
        public static JointKind Distance(Freedom length) => new() { JointType = JointType.Distance, LinearX = length };

        /// <summary>A ball joint whose axes stay within an angle of each other, with a rule for the twist.</summary>
        public static JointKind ConeTwist(float cone, Freedom twist = default) =>
            new() { JointType = JointType.ConeTwist, Cone = cone, AngularX = twist };
    }
}
