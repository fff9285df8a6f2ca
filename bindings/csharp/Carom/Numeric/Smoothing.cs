#nullable enable

using System;
using Carom.Interop;

namespace Carom
{
    public sealed unsafe partial class Smoother
    {
        /// <summary>Makes one with nothing to hide.</summary>
        public Smoother(SmootherDef def)
            : this(Create(&def))
        {
        }

        /// <summary>
        /// Takes a body's motions just before and after a correction. One during a fade goes on from what is shown.
        /// </summary>
        public void Correct(BodyMotion before, BodyMotion after) =>
            Check(NativeMethods.carom_smoother_correct(Handle, &before, &after));

        /// <summary>Lets the seconds of one frame pass.</summary>
        public void Advance(float seconds) => Check(NativeMethods.carom_smoother_advance(Handle, seconds));

        /// <summary>Changes each true motion, in place, to the one to draw.</summary>
        public void Apply(Span<BodyMotion> motions)
        {
            fixed (BodyMotion* first = motions)
            {
                Check(NativeMethods.carom_smoother_apply(Handle, first, (nuint)motions.Length));
            }
        }

        private static CaromSmoother Create(SmootherDef* def)
        {
            Library.Require();
            CaromSmoother made;
            Errors.Check(NativeMethods.carom_smoother_create(def, &made));
            return made;
        }
    }

    public sealed unsafe partial class Interpolator
    {
        /// <summary>Makes an empty one. Give it the tick rate of the world that the motions come from.</summary>
        public Interpolator(InterpolatorDef def)
            : this(Create(&def))
        {
        }

        /// <summary>
        /// Takes the motions of a tick, which may come late or in parts. A body's first motion for a tick stands. When
        /// the buffer is full, the oldest tick goes.
        /// </summary>
        public void Push(ulong tick, ReadOnlySpan<BodyMotion> motions)
        {
            fixed (BodyMotion* first = motions.Open())
            {
                Check(NativeMethods.carom_interpolator_push(Handle, tick, first, (nuint)motions.Length));
            }
        }

        /// <summary>
        /// Gets a body's motion when a number of ticks and a fraction of the next had passed, unless none has come for
        /// it from then or earlier.
        /// </summary>
        public bool TrySample(ulong key, ulong tick, float fraction, out BodyMotion motion)
        {
            BodyMotion found = default;
            bool isFound = Succeeded(NativeMethods.carom_interpolator_sample(Handle, key, tick, fraction, &found));
            motion = found;
            return isFound;
        }

        /// <summary>Samples each body of the last tick that is not after that time, in key order.</summary>
        /// <param name="tick">The ticks that had passed.</param>
        /// <param name="fraction">The share of the next that had.</param>
        /// <param name="buffer">If it is null or too short, it is replaced with a longer one.</param>
        public Span<BodyMotion> ReadMotions(ulong tick, float fraction, ref BodyMotion[]? buffer)
        {
            ulong* time = stackalloc ulong[] { tick, (nuint)(&fraction) };
            return new Readout<BodyMotion>(this, (nuint)time, static (interpolator, argument, items, room, count) =>
            {
                var time = (ulong*)argument;
                return NativeMethods.carom_interpolator_read_motions(
                    interpolator, time[0], *(float*)time[1], (BodyMotion*)items, room, count);
            }).Read(ref buffer);
        }

        private static CaromInterpolator Create(InterpolatorDef* def)
        {
            Library.Require();
            CaromInterpolator made;
            Errors.Check(NativeMethods.carom_interpolator_create(def, &made));
            return made;
        }
    }
}
