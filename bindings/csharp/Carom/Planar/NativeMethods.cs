#nullable enable

using System.Runtime.InteropServices;

namespace Carom.Planar
{
    /// <summary>
    /// The C API, as carom_2d.h declares it. Here its calls and structs have the names of their 3D twins, which they
    /// hide, so that one source serves both dimensions.
    /// </summary>
    internal static partial class NativeMethods
    {
        private const string Name = Interop.NativeMethods.Name;
        private const CallingConvention Cdecl = Interop.NativeMethods.Cdecl;
    }
}
