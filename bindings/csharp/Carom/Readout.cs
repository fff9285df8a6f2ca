#nullable enable

using System;
using System.Collections;
using System.Collections.Generic;
using Carom.Interop;

namespace Carom
{
    /// <summary>One of the C API's read calls, with its handle and at most one other argument.</summary>
    internal unsafe delegate ResultCode ReadCall(ulong handle, ulong argument, void* items, nuint room, nuint* count);

    /// <summary>
    /// A list that lives in the native library, such as a tick's events. It holds no items: each use copies them out as
    /// they are then, in one call. With foreach, a span or a buffer that is used again, that allocates nothing.
    /// </summary>
    /// <typeparam name="T">The type of the items.</typeparam>
    public readonly unsafe struct Readout<T> : IReadOnlyCollection<T>
        where T : unmanaged
    {
        private readonly NativeObject? owner;
        private readonly ulong argument;
        private readonly ReadCall call;

        internal Readout(NativeObject owner, ulong argument, ReadCall call)
        {
            this.owner = owner;
            this.argument = argument;
            this.call = call;
        }

        /// <summary>The number of items that there are now.</summary>
        public int Count
        {
            get
            {
                Call(Span<T>.Empty, out int count);
                return count;
            }
        }

        /// <summary>Copies all the items to the start of a span, and returns their number.</summary>
        /// <exception cref="ArgumentException">They do not fit.</exception>
        public int CopyTo(Span<T> destination)
        {
            TryCopyTo(destination, out int count);
            Errors.RequireRoom(destination.Length, count, nameof(destination));
            return count;
        }

        /// <summary>Copies as many items as fit, and returns whether that was all of them.</summary>
        /// <param name="destination">It is filled from its start.</param>
        /// <param name="count">The number of items that there are, even if they did not fit.</param>
        public bool TryCopyTo(Span<T> destination, out int count)
        {
            if (Call(destination, out count))
            {
                return count <= destination.Length;
            }

            // Another thread may have shortened the list since it failed to fit.
            count = Math.Max(Count, destination.Length + 1);
            return false;
        }

        /// <summary>Copies all the items to a buffer, and returns the part that they fill.</summary>
        /// <param name="buffer">If it is null or too short, it is replaced with a longer one.</param>
        public Span<T> Read(ref T[]? buffer)
        {
            int count;
            while (!TryCopyTo(buffer, out count))
            {
                Pool<T>.Grow(ref buffer, count);
            }

            return new Span<T>(buffer, 0, count);
        }

        /// <summary>Copies the items to a new array.</summary>
        public T[] ToArray()
        {
            T[]? items = new T[Count];
            Span<T> filled = Read(ref items);
            return filled.Length == items!.Length ? items : filled.ToArray();
        }

        /// <summary>Goes through a copy of the items, so the loop may change the world.</summary>
        public Enumerator GetEnumerator() => new(this);

        IEnumerator<T> IEnumerable<T>.GetEnumerator() => new List<T>(ToArray()).GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => ToArray().GetEnumerator();

        private bool Call(Span<T> destination, out int count)
        {
            nuint written = 0;
            fixed (T* items = destination)
            {
                bool isWhole = owner == null || owner.Succeeded(
                    call(owner.Handle, argument, items, (nuint)destination.Length, &written), ResultCode.Incomplete);
                count = checked((int)written);
                return isWhole;
            }
        }

        /// <summary>The state of a foreach loop. It borrows an array until it is disposed, so do not copy it.</summary>
        public struct Enumerator : IDisposable
        {
            private readonly int count;
            private T[]? items;
            private int index;

            internal Enumerator(Readout<T> readout)
            {
                items = Pool<T>.Take(0);
                count = readout.Read(ref items).Length;
                index = -1;
            }

            /// <summary>The item that the loop is at.</summary>
            public readonly T Current => items![index];

            /// <summary>Goes to the next item, if there is one.</summary>
            public bool MoveNext() => ++index < count;

            /// <summary>Gives the array back.</summary>
            public void Dispose()
            {
                if (items != null)
                {
                    Pool<T>.Give(items);
                    items = null;
                }
            }
        }
    }
}
