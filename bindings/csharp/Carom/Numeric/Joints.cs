#nullable enable

using Carom.Interop;

namespace Carom
{
    public partial struct Freedom
    {
        /// <summary>No limits, motor or spring.</summary>
        public static Freedom Free => default;

        /// <summary>Held at a position of zero.</summary>
        public static Freedom Locked => Free.WithLimits(default, default);

        /// <summary>A copy that stays between two positions. Equal ones lock it there.</summary>
        public readonly Freedom WithLimits(float lower, float upper)
        {
            Freedom copy = this;
            (copy.Flags, copy.Lower, copy.Upper) = (Flags | FreedomFlags.Limits, lower, upper);
            return copy;
        }

        /// <summary>A copy that is driven towards a speed. With a speed of zero, that is friction.</summary>
        public readonly Freedom WithMotor(float speed, float maxForce)
        {
            Freedom copy = this;
            (copy.Flags, copy.Motor) = (Flags | FreedomFlags.Motor, new(speed, maxForce));
            return copy;
        }

        /// <summary>A copy that is pulled towards a position.</summary>
        public readonly Freedom WithSpring(float target, float stiffness, float damping)
        {
            Freedom copy = this;
            (copy.Flags, copy.Spring) = (Flags | FreedomFlags.Spring, new(target, stiffness, damping));
            return copy;
        }
    }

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

    public partial struct JointDef
    {
        /// <summary>Makes one that is otherwise the default. With no base, the body is joined to the world.</summary>
        public JointDef(JointKind kind, BodyId body, BodyId @base = BodyId.None)
        {
            this = Default;
            (Kind, Body, Base) = (kind, body, @base);
        }
    }

    public sealed unsafe partial class World
    {
        /// <summary>
        /// Joins two bodies, or a body and the world. The joint acts while one of them is dynamic and neither is stuck
        /// or disabled.
        /// </summary>
        public WorldJoint CreateJoint(JointDef def)
        {
            JointId id;
            Check(NativeMethods.carom_joint_create(Handle, &def, &id));
            return this[id];
        }
    }

    public readonly unsafe partial struct WorldJoint
    {
        /// <summary>A definition that would make it again, with its key and its frames.</summary>
        public JointDef Def
        {
            get
            {
                JointDef def;
                Check(NativeMethods.carom_joint_get_def(Owner, Id, &def, JointDef.Bytes));
                return def;
            }
        }

        /// <summary>Its frames, positions, speeds and reactions.</summary>
        public JointState State
        {
            get
            {
                JointState state;
                Check(NativeMethods.carom_joint_get_state(Owner, Id, &state, JointState.Bytes));
                return state;
            }
        }

        /// <summary>What it allows, such as its limits or its motor's speed. A change wakes its bodies.</summary>
        public JointKind Kind
        {
            get
            {
                JointKind kind;
                Check(NativeMethods.carom_joint_get_kind(Owner, Id, &kind));
                return kind;
            }
            set => Check(NativeMethods.carom_joint_set_kind(Owner, Id, value));
        }

        /// <summary>Changes the force and the torque that break it. Null means that none does.</summary>
        public void SetBreaking(float? force, float? torque) =>
            Check(NativeMethods.carom_joint_set_breaking(Owner, Id, Optional.Pack(force), Optional.Pack(torque)));
    }
}
