#nullable enable

namespace Carom.Planar
{
    public partial struct JointKind
    {
        /// <summary>Allows nothing.</summary>
        public static JointKind Weld => new() { JointType = JointType.Weld };

        /// <summary>Allows anything, until its three rules are set.</summary>
        public static JointKind ThreeAxis => new() { JointType = JointType.ThreeAxis };

        /// <summary>Allows a turn about the anchor.</summary>
        public static JointKind Pin(Freedom turn = default) => new() { JointType = JointType.Pin, Angular = turn };

        /// <summary>Allows a slide along the axis.</summary>
        public static JointKind Slider(Freedom slide = default) =>
            new() { JointType = JointType.Slider, LinearX = slide };

        /// <summary>Rules only the distance between the two anchors: a rod, a rope or a spring.</summary>
        public static JointKind Distance(Freedom length) => new() { JointType = JointType.Distance, LinearX = length };

        /// <summary>Allows travel along the axis, as on a suspension, and a turn.</summary>
        public static JointKind Wheel(Freedom travel, Freedom turn = default) =>
            new() { JointType = JointType.Wheel, LinearX = travel, Angular = turn };
    }
}
