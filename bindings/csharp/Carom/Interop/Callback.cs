#nullable enable

using System;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;

namespace Carom.Interop
{
    /// <summary>
    /// Asks Mono's and Unity's ahead-of-time compilers, which know it by name, for a native entry point.
    /// </summary>
    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type type) => DelegateType = type;

        public Type DelegateType { get; }
    }

    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    internal delegate void NativeCallback(IntPtr context, IntPtr item);

    /// <summary>
    /// This thread's native call that may call back. Native code can only be given a static method, which finds the
    /// user's delegate here. The call holds the locks of a world and a list, so the delegate is refused those two.
    /// </summary>
    internal struct Callback : IDisposable
    {
        [ThreadStatic]
        private static Callback current;

        private NativeObject? world;
        private NativeObject? list;
        private Delegate? target;
        private ExceptionDispatchInfo? fault;

        /// <summary>The user's delegate, or null once it has thrown.</summary>
        public static Delegate? Target => current.fault == null ? current.target : null;

        /// <summary>Starts a call. Disposing the result ends it.</summary>
        public static Callback Begin(NativeObject world, NativeObject list, Delegate? target)
        {
            if (current.target != null)
            {
                throw new InvalidOperationException("A character's Respond callback cannot move another character.");
            }

            if (target == null)
            {
                return default;
            }

            world.CountCallbacks(1);
            list.CountCallbacks(1);
            return current = new Callback { world = world, list = list, target = target };
        }

        public static bool Holds(NativeObject item) => item == current.world || item == current.list;

        /// <summary>Keeps an exception, which must not unwind through native code, for <see cref="Rethrow"/>.</summary>
        public static void Fail(Exception exception) => current.fault = ExceptionDispatchInfo.Capture(exception);

        public static void Rethrow() => current.fault?.Throw();

        public readonly void Dispose()
        {
            world?.CountCallbacks(-1);
            list?.CountCallbacks(-1);
            current = default;
        }
    }
}
