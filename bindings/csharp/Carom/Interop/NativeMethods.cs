#nullable enable

using System.Runtime.InteropServices;

namespace Carom.Interop
{
    /// <summary>The C API, as carom.h declares it.</summary>
    internal static partial class NativeMethods
    {
#if CAROM_STATIC_LINK || (UNITY_IOS || UNITY_TVOS || UNITY_VISIONOS || UNITY_WEBGL) && !UNITY_EDITOR
        // The library is linked into the program.
        internal const string Name = "__Internal";
#else
        internal const string Name = "carom";
#endif

        internal const CallingConvention Cdecl = CallingConvention.Cdecl;
    }
}
