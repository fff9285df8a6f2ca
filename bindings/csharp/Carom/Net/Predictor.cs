#nullable enable

using System;
using Carom.Interop;

namespace Carom
{
    /// <summary>
    /// Steps a client's world ahead of the server, and keeps what it needs to go back. Edit the world as usual, and
    /// step it with <see cref="Step"/>: every call is kept, and made again after a correction. Once the predictor is
    /// disposed, its world goes on capturing commands until <see cref="World.CaptureCommands"/> stops that.
    /// </summary>
    public sealed unsafe partial class Predictor : NativeObject
    {
        /// <summary>Starts from a world as it is, with the default settings.</summary>
        public Predictor(World world)
            : this(world, PredictorDef.Default)
        {
        }

        private Predictor(World world, CaromPredictor made)
            : base(made.Id, static id => NativeMethods.carom_predictor_destroy(id)) => World = world;

        /// <summary>The world that it steps. It does not dispose that.</summary>
        public World World { get; }

        /// <summary>Steps the world one tick. Read <see cref="Events"/> instead of the world's.</summary>
        public void Step() => Check(NativeMethods.carom_predictor_step(Handle, World.Handle));

        /// <summary>
        /// Forgets the past, and starts again from the world as it is. Call it after a step or restore by hand.
        /// </summary>
        public void Restart() => Check(NativeMethods.carom_predictor_restart(Handle, World.Handle));

        /// <summary>Writes the calls that came before the step from a tick, to send to the server.</summary>
        /// <param name="tick">One within the window.</param>
        /// <param name="buffer">If it is null or too short, it is replaced with a longer one.</param>
        public Span<byte> SaveCommands(ulong tick, ref byte[]? buffer)
        {
            using var outbox = Outbox.Create();
            Check(NativeMethods.carom_predictor_save_commands(Handle, tick, outbox.Handle));
            return outbox.Read(ref buffer);
        }

        /// <summary>
        /// Takes a portable snapshot, body records, or a tick's commands from the server. Commands take the place of
        /// all that the client did in that tick. It does no harm for any to come late, twice or out of order.
        /// </summary>
        public Receipt Receive(ReadOnlySpan<byte> bytes)
        {
            Receipt receipt;
            fixed (byte* first = bytes.Open())
            {
                nuint length = (nuint)bytes.Length;
                Check(NativeMethods.carom_predictor_receive(Handle, World.Handle, first, length, &receipt));
            }

            return receipt;
        }

        /// <summary>Takes the motions of a reader's last packet, with all their bits in either library.</summary>
        public Receipt ReceivePacket(PacketReader reader)
        {
            Receipt receipt;
            ulong source = HandleOf(reader, nameof(reader));
            Check(NativeMethods.carom_predictor_receive_packet(Handle, source, &receipt), reader);
            return receipt;
        }

        /// <summary>
        /// Compares what has come with what was predicted. If any of it is beyond the thresholds, goes back to its
        /// tick, corrects the world, and makes the kept calls and steps again, up to the present. Handles of bodies
        /// that were made since that tick may change: find those by key.
        /// </summary>
        public Reconciliation Reconcile()
        {
            Reconciliation report;
            Check(NativeMethods.carom_predictor_reconcile(Handle, World.Handle, &report, Reconciliation.Bytes));
            return report;
        }

        /// <summary>The same, for a game that works out its own calls again, such as a character's moves.</summary>
        /// <param name="replay">
        /// It is called before each replayed step for which the server's commands have not come, with the world's tick.
        /// If it returns true, its calls on the world take the place of the kept ones; with false, it should have made
        /// none. It must not step or restore the world. After an exception it is called no more, and that comes out of
        /// this call once the world is back at the present.
        /// </param>
        public Reconciliation Reconcile(Func<ulong, bool> replay)
        {
            Reconciliation report;
            (ulong predictor, ulong world) = (Handle, World.Handle);
            using Callback callback = ReplayCall.Begin(this, replay);
            ResultCode result = NativeMethods.carom_predictor_reconcile_with(
                predictor, world, ReplayCall.Pointer, null, &report, Reconciliation.Bytes);
            callback.Rethrow();
            Check(result);
            return report;
        }
    }
}
