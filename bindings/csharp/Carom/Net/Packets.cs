#nullable enable

using System;
using Carom.Interop;

namespace Carom
{
    /// <summary>Writes packets of motions for one receiver. Make a new writer and reader for each connection.</summary>
    public sealed unsafe partial class PacketWriter : NativeObject
    {
        /// <summary>Makes one with the default settings.</summary>
        public PacketWriter()
            : this(PacketWriterDef.Default)
        {
        }

        private PacketWriter(CaromPacketWriter made)
            : base(made.Id, static id => NativeMethods.carom_packet_writer_destroy(id))
        {
        }

        /// <summary>
        /// Takes the receiver's <see cref="PacketReader.Acknowledgement"/>. One that is late, repeated or for no packet
        /// does nothing.
        /// </summary>
        public void Acknowledge(ulong tick) => Check(NativeMethods.carom_packet_writer_acknowledge(Handle, tick));
    }

    /// <summary>
    /// Reads the packets of one writer, in whatever order they come, and holds the last one's motions.
    /// </summary>
    public sealed unsafe partial class PacketReader : NativeObject
    {
        /// <summary>Makes one that has had no packet.</summary>
        public PacketReader()
            : base(Create(), static id => NativeMethods.carom_packet_reader_destroy(id))
        {
        }

        /// <summary>The newest tick that has come, to send back to the writer; or null if none has.</summary>
        public ulong? Acknowledgement
        {
            get
            {
                ulong tick;
                return Succeeded(NativeMethods.carom_packet_reader_get_acknowledgement(Handle, &tick)) ? tick : null;
            }
        }

        /// <summary>Takes a packet, keeps its <see cref="Motions"/>, and says how it stands to earlier ones.</summary>
        /// <param name="packet">What a writer made.</param>
        /// <param name="tick">The tick that it is for.</param>
        public Arrival Take(ReadOnlySpan<byte> packet, out ulong tick)
        {
            ulong found;
            Arrival arrival;
            fixed (byte* first = packet.Open())
            {
                Check(NativeMethods.carom_packet_reader_take(Handle, first, (nuint)packet.Length, &found, &arrival));
            }

            tick = found;
            return arrival;
        }

        private static ulong Create()
        {
            Library.Require();
            CaromPacketReader made;
            Errors.Check(NativeMethods.carom_packet_reader_create(&made));
            return made.Id;
        }
    }
}
