#nullable enable

using Carom.Interop;

namespace Carom
{
    /// <summary>Draws each corrected body where it was, and brings it to where it is. It changes no world.</summary>
    public sealed unsafe partial class Smoother : NativeObject
    {
        /// <summary>Makes one with the default settings.</summary>
        public Smoother()
            : this(SmootherDef.Default)
        {
        }

        private Smoother(CaromSmoother made)
            : base(made.Id, static id => NativeMethods.carom_smoother_destroy(id))
        {
        }

        /// <summary>Starts a fade for each body that a predictor's last reconciliation moved.</summary>
        public void TakeCorrections(Predictor predictor) => Check(
            NativeMethods.carom_smoother_take_corrections(Handle, HandleOf(predictor, nameof(predictor))), predictor);

        /// <summary>Ends every fade at once.</summary>
        public void Clear() => Check(NativeMethods.carom_smoother_clear(Handle));
    }

    /// <summary>A buffer of remote bodies' motions, to be sampled a little in the past. It changes no world.</summary>
    public sealed unsafe partial class Interpolator : NativeObject
    {
        private Interpolator(CaromInterpolator made)
            : base(made.Id, static id => NativeMethods.carom_interpolator_destroy(id))
        {
        }

        /// <summary>Gets its oldest tick and its newest, unless it is empty.</summary>
        public bool TryGetSpan(out ulong oldest, out ulong newest)
        {
            ulong first = 0, last = 0;
            bool hasAny = Succeeded(NativeMethods.carom_interpolator_get_span(Handle, &first, &last));
            (oldest, newest) = (first, last);
            return hasAny;
        }
    }
}
