#nullable enable

using System;
using Carom.Interop;

namespace Carom
{
    public sealed unsafe partial class World
    {
        /// <summary>
        /// Whether it is being recorded. A recording stops by itself at 1 GiB, and what came before can still be saved.
        /// </summary>
        public bool IsRecording
        {
            get
            {
                uint isRecording;
                Check(NativeMethods.carom_world_is_recording(Handle, &isRecording));
                return isRecording != 0;
            }
        }

        /// <summary>
        /// Starts a recording from the world as it is, in the place of any other. It holds its own shapes, and every
        /// call that changes the world, restores included.
        /// </summary>
        public void StartRecording() => Check(NativeMethods.carom_world_start_recording(Handle));

        /// <summary>
        /// The recording so far, for a <see cref="RecordingPlayer"/> or the <c>carom</c> command. It goes on.
        /// </summary>
        public byte[] SaveRecording()
        {
            using var outbox = Outbox.Create();
            Check(NativeMethods.carom_world_save_recording(Handle, outbox.Handle));
            return outbox.ToArray();
        }

        /// <summary>Ends the recording, and frees it.</summary>
        public void StopRecording() => Check(NativeMethods.carom_world_stop_recording(Handle));
    }

    /// <summary>Plays a recording back into a world.</summary>
    public sealed unsafe class RecordingPlayer : NativeObject
    {
        /// <summary>Checks a recording, and keeps a copy of it.</summary>
        public RecordingPlayer(ReadOnlySpan<byte> recording)
            : base(Create(recording), static id => NativeMethods.carom_player_destroy(id))
        {
        }

        /// <summary>
        /// Makes the recorded calls up to the next step and takes that, unless there is none left. The first call
        /// replaces all that is in the world, and from then on nothing else may change it.
        /// </summary>
        public bool TryStep(World world, out PlayedTick played)
        {
            PlayedTick found;
            ulong stage = HandleOf(world, nameof(world));
            Check(NativeMethods.carom_player_step(Handle, stage, &found, PlayedTick.Bytes), world);
            played = found;
            return found.HasStepped;
        }

        /// <summary>Goes back to the start of the recording.</summary>
        public void StartAgain() => Check(NativeMethods.carom_player_start_again(Handle));

        private static ulong Create(ReadOnlySpan<byte> recording)
        {
            Library.Require();
            CaromPlayer made;
            fixed (byte* first = recording.Open())
            {
                Errors.Check(NativeMethods.carom_player_create(first, (nuint)recording.Length, &made));
            }

            return made.Id;
        }
    }
}
