#nullable enable

using System;
using System.Collections.Generic;

namespace Carom.Interop
{
    /// <summary>
    /// This thread's spare arrays. Unlike ArrayPool it never drops one, so a warm loop never allocates.
    /// </summary>
    internal static class Pool<T>
    {
        [ThreadStatic]
        private static Stack<T[]>? spare;

        public static T[] Take(int length)
        {
            T[]? items = spare?.Count > 0 ? spare.Pop() : null;
            return Grow(ref items, length);
        }

        public static void Give(T[] items) => (spare ??= new Stack<T[]>()).Push(items);

        /// <summary>
        /// Replaces an array that is too short with one that has room to spare. Its items are not kept.
        /// </summary>
        public static T[] Grow(ref T[]? items, int length)
        {
            const int least = 16;
            if (items == null || items.Length < length)
            {
                items = new T[Math.Max(least, Math.Max(length, unchecked(length + length / 2)))];
            }

            return items;
        }
    }

    /// <summary>A spare array, for the length of a using statement.</summary>
    internal readonly ref struct Scratch<T>
    {
        public readonly T[] Items;

        public Scratch(int length) => Items = Pool<T>.Take(length);

        public void Dispose() => Pool<T>.Give(Items);
    }
}
