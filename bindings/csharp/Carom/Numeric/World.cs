#nullable enable

using System;
using Carom.Interop;

namespace Carom
{
    public sealed unsafe partial class World
    {
        /// <summary>Makes an empty world.</summary>
        public World(WorldDef def)
            : this(Create(&def))
        {
        }

        /// <summary>The settings. Any but the tick rate may be changed, and every body then wakes.</summary>
        public WorldDef Settings
        {
            get
            {
                WorldDef def;
                Check(NativeMethods.carom_world_get_settings(Handle, &def, WorldDef.Bytes));
                return def;
            }
            set => Check(NativeMethods.carom_world_set_settings(Handle, &value));
        }

        /// <summary>The events of the last tick, in order of time. They stay until the next step.</summary>
        public Readout<WorldEvent> Events => new(this, 0, static (world, _, items, room, count) =>
            NativeMethods.carom_world_read_events(world, (WorldEvent*)items, WorldEvent.Bytes, room, count));

        /// <summary>The transform of every kinematic and dynamic body, in key order.</summary>
        public Readout<BodyTransform> Transforms => new(this, 0, static (world, _, items, room, count) =>
            NativeMethods.carom_world_read_transforms(world, (BodyTransform*)items, BodyTransform.Bytes, room, count));

        /// <summary>The state of every kinematic and dynamic body, in key order.</summary>
        public Readout<BodyState> States => new(this, 0, static (world, _, items, room, count) =>
            NativeMethods.carom_world_read_states(world, (BodyState*)items, BodyState.Bytes, room, count));

        /// <summary>
        /// The monitor that raises <see cref="EventKind.EnergyOutOfBand"/>, or null while it is off.
        /// </summary>
        public EnergyMonitor? EnergyMonitor
        {
            get
            {
                EnergyMonitor monitor;
                nuint size = (nuint)sizeof(EnergyMonitor);
                return Succeeded(NativeMethods.carom_world_get_energy_monitor(Handle, &monitor, size)) ? monitor : null;
            }
            set
            {
                EnergyMonitor monitor = value.GetValueOrDefault();
                Check(NativeMethods.carom_world_set_energy_monitor(Handle, value.HasValue ? &monitor : null));
            }
        }

        /// <summary>
        /// Gets the poses of chosen bodies, in the order given. If any handle is bad, none is written.
        /// </summary>
        public void GetPoses(ReadOnlySpan<BodyId> bodies, Span<RigidPose> poses)
        {
            Errors.RequireRoom(poses.Length, bodies.Length, nameof(poses));
            fixed (BodyId* asked = bodies.Open())
            fixed (RigidPose* found = poses)
            {
                Check(NativeMethods.carom_world_get_poses(Handle, asked, (nuint)bodies.Length, found));
            }
        }

        /// <summary>
        /// Measures the deepest overlap of the pairs that the last tick kept: how far a dynamic body is inside another.
        /// With no overlap it is zero, and there are no bodies.
        /// </summary>
        public float GetDeepestOverlap(out BodyId body, out BodyId other)
        {
            float depth;
            BodyId inner, outer;
            Check(NativeMethods.carom_world_get_deepest_overlap(Handle, &depth, &inner, &outer));
            (body, other) = (inner, outer);
            return depth;
        }

        /// <summary>Draws the world as lines, in no order, and returns the part of the buffer that they fill.</summary>
        /// <param name="options">What to draw.</param>
        /// <param name="buffer">If it is null or too short, it is replaced with a longer one.</param>
        public Span<DebugLine> ReadDebugLines(DrawOptions options, ref DebugLine[]? buffer) =>
            new Readout<DebugLine>(this, (nuint)(&options), static (world, options, items, room, count) =>
                NativeMethods.carom_world_read_debug_lines(
                    world, (DrawOptions*)options, (DebugLine*)items, DebugLine.Bytes, room, count)).Read(ref buffer);

        /// <summary>
        /// Changes the tick rate from the next tick on, as for slow motion. Nothing wakes, fuses keep their time in
        /// seconds, and kinematic bodies still reach their targets in the next tick.
        /// </summary>
        public void SetTickRate(float tickRate) => Check(NativeMethods.carom_world_set_tick_rate(Handle, tickRate));

        private static CaromWorld Create(WorldDef* def)
        {
            Library.Require();
            CaromWorld made;
            Errors.Check(NativeMethods.carom_world_create(Library.AbiVersion, def, &made));
            return made;
        }
    }
}
