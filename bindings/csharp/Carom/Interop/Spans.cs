#nullable enable

using System;
using System.Runtime.InteropServices;

namespace Carom.Interop
{
    internal static class Spans
    {
        /// <summary>
        /// The same items as a Span, only to be read. Debian's Mono gives ReadOnlySpan's indexer and pinning other
        /// signatures than netstandard2.1 does, so code that uses either fails there with a MissingMethodException.
        /// </summary>
        public static Span<T> Open<T>(this ReadOnlySpan<T> items) =>
            MemoryMarshal.CreateSpan(ref MemoryMarshal.GetReference(items), items.Length);
    }
}
