#nullable enable

using System;
using System.Runtime.InteropServices;

namespace Carom.Interop
{
    /// <summary>The way back from a native reconciliation to the game's code for a tick.</summary>
    internal static class ReplayCall
    {
        private static readonly ReplaySignature KeptAlive = Play;

        public static readonly IntPtr Pointer = Marshal.GetFunctionPointerForDelegate(KeptAlive);

        public static Callback Begin(NativeObject predictor, Func<ulong, bool> replay) => Callback.Begin(
            replay ?? throw new ArgumentNullException(nameof(replay)),
            "while it replays. Use only its world in the callback, and the predictor once Reconcile has returned",
            predictor);

        [MonoPInvokeCallback(typeof(ReplaySignature))]
        private static uint Play(IntPtr context, ulong tick)
        {
            try
            {
                return Callback.Target is Func<ulong, bool> replay && replay(tick) ? 1u : 0u;
            }
            catch (Exception exception)
            {
                Callback.Fail(exception);
                return 0;
            }
        }
    }
}
