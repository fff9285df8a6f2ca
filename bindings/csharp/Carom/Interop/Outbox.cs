#nullable enable

using System;

namespace Carom.Interop
{
    /// <summary>A CaromBuffer, for the length of a using statement. Users get its bytes in their own array.</summary>
    internal readonly unsafe ref struct Outbox
    {
        public readonly CaromBuffer Handle;

        private Outbox(CaromBuffer handle) => Handle = handle;

        public static Outbox Create()
        {
            Library.Require();
            CaromBuffer made;
            Errors.Check(NativeMethods.carom_buffer_create(&made));
            return new Outbox(made);
        }

        public Span<byte> Read(ref byte[]? buffer)
        {
            int length = CopyTo(default);
            CopyTo(Pool<byte>.Grow(ref buffer, length));
            return buffer.AsSpan(0, length);
        }

        public byte[] ToArray()
        {
            byte[] bytes = new byte[CopyTo(default)];
            CopyTo(bytes);
            return bytes;
        }

        public void Dispose() => NativeMethods.carom_buffer_destroy(Handle);

        /// <summary>With no room, it only counts.</summary>
        private int CopyTo(Span<byte> room)
        {
            nuint count;
            fixed (byte* first = room)
            {
                Errors.Check(NativeMethods.carom_buffer_read_bytes(Handle, first, (nuint)room.Length, &count));
            }

            return checked((int)count);
        }
    }
}
