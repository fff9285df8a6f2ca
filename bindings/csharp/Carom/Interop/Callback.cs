#nullable enable

using System;
using System.Runtime.ExceptionServices;

namespace Carom.Interop
{
    /// <summary>
    /// A native call on this thread that may call back. Native code can only be given a static method, which finds the
    /// user's delegate here. The call holds the locks of some objects, so the delegate is refused those. Calls nest, as
    /// when a replay moves a character.
    /// </summary>
    internal sealed class Callback : IDisposable
    {
        /// <summary>The innermost call. Each level of nesting keeps its object, so only the first allocates.</summary>
        [ThreadStatic]
        private static Callback? current, outermost;

        private Callback? outer, inner;
        private NativeObject? first, second;
        private Delegate? target;
        private string refusal = "";
        private ExceptionDispatchInfo? fault;

        /// <summary>The user's delegate, or null once it has thrown.</summary>
        public static Delegate? Target => current?.fault == null ? current?.target : null;

        /// <summary>Starts a call. Disposing the result ends it.</summary>
        /// <param name="target">The user's delegate.</param>
        /// <param name="refusal">Why a locked object is so, and what to do instead.</param>
        /// <param name="first">An object that is locked. With none, all may be.</param>
        /// <param name="second">Another.</param>
        public static Callback Begin(Delegate target, string refusal, NativeObject? first, NativeObject? second = null)
        {
            Callback call = current == null ? outermost ??= new() : current.inner ??= new() { outer = current };
            (call.target, call.refusal, call.first, call.second) = (target, refusal, first, second);
            return current = call;
        }

        /// <summary>Why this thread must not use an object now, or null.</summary>
        public static string? RefusalOf(NativeObject item)
        {
            for (Callback? call = current; call != null; call = call.outer)
            {
                if (call.first == null || call.first == item || call.second == item)
                {
                    return call.refusal;
                }
            }

            return null;
        }

        /// <summary>Keeps an exception, which must not unwind through native code, for <see cref="Rethrow"/>.</summary>
        public static void Fail(Exception exception) => current!.fault = ExceptionDispatchInfo.Capture(exception);

        public void Rethrow() => fault?.Throw();

        public void Dispose() => (first, second, target, fault, current) = (null, null, null, null, outer);
    }
}
