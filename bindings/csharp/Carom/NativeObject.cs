#nullable enable

using System;
using Carom.Interop;

namespace Carom
{
    /// <summary>
    /// Something that lives in the native library. Dispose it when you are done with it; one that is dropped is freed
    /// by the garbage collector, which does not know how large it is. Any thread may use or dispose it.
    /// </summary>
    public abstract class NativeObject : IDisposable
    {
        private readonly OwnedHandle handle;

        private protected NativeObject(ulong id, Func<ulong, ResultCode> destroy) =>
            handle = new OwnedHandle(id, destroy);

        /// <summary>Whether <see cref="Dispose"/> or <see cref="Library.DisposeAll"/> has freed it.</summary>
        public bool IsDisposed => handle.IsClosed;

        /// <summary>
        /// The handle that the C API knows it by, for your own native plugin. It is good while this object is reachable
        /// and not disposed. The plugin must share this copy of the library.
        /// </summary>
        /// <exception cref="ObjectDisposedException">It has been disposed.</exception>
        public ulong Handle => handle.IsClosed || Callback.RefusalOf(this) != null ? throw Refusal() : handle.Id;

        /// <summary>Frees it. A second call does nothing, and any other use then throws.</summary>
        public void Dispose()
        {
            handle.Dispose();
            GC.SuppressFinalize(this);
        }

        /// <summary>The handle of an argument.</summary>
        internal static ulong HandleOf(NativeObject? item, string parameter) =>
            (item ?? throw new ArgumentNullException(parameter)).Handle;

        /// <summary>
        /// Checks a call's result, and keeps this from being finalized before the call has been made.
        /// </summary>
        internal void Check(ResultCode result)
        {
            Errors.Check(result);
            GC.KeepAlive(this);
        }

        /// <summary>The same for a call that was also given another object.</summary>
        internal void Check(ResultCode result, object? other)
        {
            Check(result);
            GC.KeepAlive(other);
        }

        /// <summary>The same for a call whose answer may be no.</summary>
        internal bool Succeeded(ResultCode result, ResultCode expected = ResultCode.NotFound)
        {
            bool succeeded = Errors.Succeeded(result, expected);
            GC.KeepAlive(this);
            return succeeded;
        }

        private Exception Refusal()
        {
            string name = GetType().Name;
            return IsDisposed
                ? new ObjectDisposedException(
                    name,
                    $"This {name} has been disposed, by Dispose or by Library.DisposeAll (as before a domain reload). "
                    + "Make a new one, and drop all that came from this one.")
                : new InvalidOperationException($"This {name} is locked {Callback.RefusalOf(this)}.");
        }
    }
}
