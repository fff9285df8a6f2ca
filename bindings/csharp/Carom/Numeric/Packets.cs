#nullable enable

using System;
using Carom.Interop;

namespace Carom
{
    public sealed unsafe partial class PacketWriter
    {
        /// <summary>Makes one that has sent nothing.</summary>
        public PacketWriter(PacketWriterDef def)
            : this(Create(&def))
        {
        }

        /// <summary>Writes a packet. A body that is as it was in the acknowledged packet takes no room.</summary>
        /// <param name="tick">It must be later than the last packet's.</param>
        /// <param name="motions">Up to 65,536, in any order. To keep under a size, pass fewer.</param>
        /// <param name="buffer">If it is null or too short, it is replaced with a longer one.</param>
        public Span<byte> Write(ulong tick, ReadOnlySpan<BodyMotion> motions, ref byte[]? buffer)
        {
            using var outbox = Outbox.Create();
            fixed (BodyMotion* first = motions.Open())
            {
                nuint count = (nuint)motions.Length;
                Check(NativeMethods.carom_packet_writer_write(Handle, tick, first, count, outbox.Handle));
            }

            return outbox.Read(ref buffer);
        }

        private static CaromPacketWriter Create(PacketWriterDef* def)
        {
            Library.Require();
            CaromPacketWriter made;
            Errors.Check(NativeMethods.carom_packet_writer_create(def, &made));
            return made;
        }
    }

    public sealed unsafe partial class PacketReader
    {
        /// <summary>The motion of every body in the last packet, changed or not, in key order.</summary>
        public Readout<BodyMotion> Motions => new(this, 0, static (reader, _, items, room, count) =>
            NativeMethods.carom_packet_reader_read_motions(reader, (BodyMotion*)items, room, count));
    }
}
