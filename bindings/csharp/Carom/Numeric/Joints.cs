#nullable enable

using Carom.Interop;

namespace Carom
{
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
