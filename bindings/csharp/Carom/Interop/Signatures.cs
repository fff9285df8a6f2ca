#nullable enable

using System;
using System.Runtime.InteropServices;

namespace Carom.Interop
{
    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    internal delegate void RespondSignature(IntPtr context, IntPtr hit);

    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    internal delegate uint ReplaySignature(IntPtr context, ulong tick);

    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    internal delegate void SubmitSignature(IntPtr context, JobId job);

    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    internal delegate void ReleaseSignature(IntPtr context);

    /// <summary>
    /// Asks Mono's and Unity's ahead-of-time compilers, which know it by name, for a native entry point.
    /// </summary>
    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type type) => DelegateType = type;

        public Type DelegateType { get; }
    }
}
