#nullable enable

using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Carom.Interop
{
    /// <summary>
    /// Destroys a native object exactly once: when it is disposed, finalized, or swept up by Library.DisposeAll.
    /// Carom's handles have 64 bits on every target, so the number is kept here and not in the IntPtr.
    /// </summary>
    internal sealed class OwnedHandle : SafeHandle
    {
        private static readonly Dictionary<ulong, WeakReference> Live = new();

        private readonly Func<ulong, ResultCode> destroy;

        public OwnedHandle(ulong id, Func<ulong, ResultCode> destroy)
            : base(IntPtr.Zero, ownsHandle: true)
        {
            Id = id;
            this.destroy = destroy;
            lock (Live)
            {
                // It is tracked to the end, so that DisposeAll also finds those that wait for the finalizer.
                Live.Add(id, new WeakReference(this, trackResurrection: true));
            }
        }

        public static int LiveCount
        {
            get
            {
                lock (Live)
                {
                    return Live.Count;
                }
            }
        }

        public ulong Id { get; }

        public override bool IsInvalid => Id == 0;

        public static void DisposeAll()
        {
            List<WeakReference> all;
            lock (Live)
            {
                all = new List<WeakReference>(Live.Values);
            }

            foreach (WeakReference reference in all)
            {
                (reference.Target as OwnedHandle)?.Dispose();
            }
        }

        protected override bool ReleaseHandle()
        {
            lock (Live)
            {
                Live.Remove(Id);
            }

            return destroy(Id) == ResultCode.Ok;
        }
    }
}
