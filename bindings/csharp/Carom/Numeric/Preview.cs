#nullable enable

using System;
using Carom.Interop;

namespace Carom
{
    public sealed unsafe partial class Preview
    {
        /// <summary>
        /// Finds what would happen if a dynamic body were added now, and keeps that as result 0. The world is only
        /// read: kinematic bodies keep their velocities, and dynamic ones are held where they are.
        /// </summary>
        /// <param name="world">It is not changed.</param>
        /// <param name="def">The throw.</param>
        /// <param name="options">How far to look. Null means three seconds.</param>
        public PreviewSummary Run(World world, in BodyDef def, PreviewOptions? options = null)
        {
            Surface surface;
            Flight flight;
            CaromBodyDef native = def.ToNative(&surface, &flight);
            PreviewOptions given = options ?? PreviewOptions.Default;
            Check(NativeMethods.carom_preview_run(Handle, HandleOf(world, nameof(world)), &native, &given), world);
            GC.KeepAlive(def.Shape);
            return GetSummary();
        }

        /// <summary>Previews up to 1,048,576 throws, each on its own, and keeps each result under its index.</summary>
        public void RunBatch(World world, ReadOnlySpan<BodyDef> throws, PreviewOptions? options = null)
        {
            using var natives = new Scratch<CaromBodyDef>(throws.Length);
            using var surfaces = new Scratch<Surface>(throws.Length);
            using var flights = new Scratch<Flight>(throws.Length);
            fixed (CaromBodyDef* defs = natives.Items)
            fixed (Surface* surface = surfaces.Items)
            fixed (Flight* flight = flights.Items)
            {
                for (int index = 0; index < throws.Length; index++)
                {
                    defs[index] = throws.Open()[index].ToNative(surface + index, flight + index);
                }

                PreviewOptions given = options ?? PreviewOptions.Default;
                ulong stage = HandleOf(world, nameof(world));
                Check(NativeMethods.carom_preview_run_batch(Handle, stage, defs, (nuint)throws.Length, &given), world);
            }

            foreach (ref readonly BodyDef def in throws.Open())
            {
                GC.KeepAlive(def.Shape);
            }
        }

        /// <summary>Where, when and why a result ended.</summary>
        public PreviewSummary GetSummary(int index = 0)
        {
            PreviewSummary summary;
            Check(NativeMethods.carom_preview_get_summary(Handle, Errors.Index(index), &summary, PreviewSummary.Bytes));
            return summary;
        }

        /// <summary>
        /// A result's path: the pose of the shape's frame at the start, and then after each tick, up to the one in
        /// which the preview ended.
        /// </summary>
        public Readout<RigidPose> GetPath(int index = 0) =>
            new(this, Errors.Index(index), static (preview, index, items, room, count) =>
                NativeMethods.carom_preview_read_path(preview, (nuint)index, (RigidPose*)items, room, count));

        /// <summary>
        /// A result's events, as the live world would report them. The thrown body has no handle yet, so
        /// <see cref="BodyId.None"/> stands for it.
        /// </summary>
        public Readout<WorldEvent> GetEvents(int index = 0) =>
            new(this, Errors.Index(index), static (preview, index, items, room, count) =>
                NativeMethods.carom_preview_read_events(
                    preview, (nuint)index, (WorldEvent*)items, WorldEvent.Bytes, room, count));

        /// <summary>The time of each of a result's events, in seconds from the start of the preview.</summary>
        public Readout<float> GetEventTimes(int index = 0) =>
            new(this, Errors.Index(index), static (preview, index, items, room, count) =>
                NativeMethods.carom_preview_read_event_times(preview, (nuint)index, (float*)items, room, count));
    }
}
