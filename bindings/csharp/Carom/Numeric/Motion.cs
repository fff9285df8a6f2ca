#nullable enable

using System;
using Carom.Interop;

namespace Carom
{
    public unsafe partial struct BodyMotion
    {
        /// <summary>The pose of the shape's frame, which is what a game draws.</summary>
        public readonly RigidPose Pose
        {
            get
            {
                Library.Require();
                BodyMotion motion = this;
                RigidPose pose;
                Errors.Check(NativeMethods.carom_motion_get_pose(&motion, &pose));
                return pose;
            }
        }
    }

    public readonly unsafe partial struct Body
    {
        /// <summary>
        /// Its motion at a share of the last tick, from 0 at its start to 1 at its end, which is now. It follows the
        /// real path, so a projectile that is drawn with it touches the wall instead of cutting the corner. A body that
        /// the last tick did not move gives its present motion, as do all after a restore.
        /// </summary>
        public BodyMotion Sample(float fraction)
        {
            BodyMotion motion;
            Check(NativeMethods.carom_body_sample(Owner, Id, fraction, &motion));
            return motion;
        }

        /// <summary>
        /// Gives a kinematic or dynamic body a motion at once, such as a server's. The key and local centre are not
        /// used. A stuck body comes loose, and one that is to sleep does so if it can.
        /// </summary>
        public void SetMotion(BodyMotion motion) => Check(NativeMethods.carom_body_set_motion(Owner, Id, &motion));
    }

    public sealed unsafe partial class World
    {
        /// <summary>Does <see cref="Body.Sample"/> for every kinematic and dynamic body, in key order.</summary>
        /// <param name="fraction">The share of the last tick. With 1, they are the present motions.</param>
        /// <param name="buffer">If it is null or too short, it is replaced with a longer one.</param>
        public Span<BodyMotion> ReadMotions(float fraction, ref BodyMotion[]? buffer) =>
            new Readout<BodyMotion>(this, (nuint)(&fraction), static (world, fraction, items, room, count) =>
                NativeMethods.carom_world_read_motions(world, *(float*)fraction, (BodyMotion*)items, room, count))
            .Read(ref buffer);
    }

    public sealed unsafe partial class History
    {
        /// <summary>
        /// Makes a spare world what the recorded one was when a number of ticks and a fraction of the next had passed.
        /// Any queries can then be put to it. It has the bodies that were there then, with their handles and keys.
        /// </summary>
        public void Rewind(ulong tick, float fraction, World past) =>
            Check(NativeMethods.carom_history_rewind(Handle, tick, fraction, HandleOf(past, nameof(past))), past);
    }
}
