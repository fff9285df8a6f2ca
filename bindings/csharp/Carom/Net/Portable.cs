#nullable enable

using System;
using Carom.Interop;

namespace Carom
{
    // Each call that makes bytes has two forms: one fills a buffer that is used again, and one makes a new array.
    public sealed unsafe partial class World
    {
        /// <summary>
        /// A hash of its level: the key, shape, pose and properties of each of those bodies, but for user data and
        /// reports. A portable snapshot needs a world that has the same one.
        /// </summary>
        public ulong LevelHash
        {
            get
            {
                ulong hash;
                Check(NativeMethods.carom_world_get_level_hash(Handle, &hash));
                return hash;
            }
        }

        /// <summary>
        /// Takes the static bodies as they now stand for the level. A portable snapshot holds only the static bodies
        /// that have been made, edited or removed since. The first step does this if nothing has. Call it after loading
        /// another level, which also frees the old one.
        /// </summary>
        public void MarkLevel() => Check(NativeMethods.carom_world_mark_level(Handle));

        /// <summary>
        /// Keeps a shape that no body may have yet, so that snapshots, records and commands from elsewhere can name it.
        /// A primitive, such as a box, needs no offer.
        /// </summary>
        public void OfferShape(Shape shape) =>
            Check(NativeMethods.carom_world_offer_shape(Handle, HandleOf(shape, nameof(shape))), shape);

        /// <summary>Undoes <see cref="OfferShape"/>.</summary>
        public void WithdrawShape(Shape shape) =>
            Check(NativeMethods.carom_world_withdraw_shape(Handle, HandleOf(shape, nameof(shape))), shape);

        /// <summary>
        /// Writes all of it as bytes that restore on any platform. They name the level, and each shape that is not a
        /// primitive, by its hash, so they do not grow with either.
        /// </summary>
        /// <param name="buffer">If it is null or too short, it is replaced with a longer one.</param>
        public Span<byte> SavePortable(ref byte[]? buffer)
        {
            using var outbox = Outbox.Create();
            Check(NativeMethods.carom_world_save_portable(Handle, outbox.Handle));
            return outbox.Read(ref buffer);
        }

        /// <inheritdoc cref="SavePortable(ref byte[])"/>
        public byte[] SavePortable()
        {
            byte[]? buffer = null;
            return SavePortable(ref buffer).ToArray();
        }

        /// <summary>
        /// Replaces all its state with a portable snapshot, and raises no events. It must have the same level, and each
        /// named shape, on a body or from <see cref="OfferShape"/>. A body or joint whose key is already in the world
        /// keeps its handle and user data. The rest get new handles: find them by key.
        /// </summary>
        public void RestorePortable(ReadOnlySpan<byte> bytes)
        {
            fixed (byte* first = bytes.Open())
            {
                Check(NativeMethods.carom_world_restore_portable(Handle, first, (nuint)bytes.Length));
            }
        }

        /// <summary>
        /// Writes the exact records of some bodies: their definitions, motion, contacts, timers and joints. Another
        /// world that takes them gets the same path for as long as they touch only each other, static bodies and
        /// steadily moving kinematic ones.
        /// </summary>
        /// <param name="bodies">Their handles.</param>
        /// <param name="buffer">If it is null or too short, it is replaced with a longer one.</param>
        public Span<byte> SaveBodies(ReadOnlySpan<BodyId> bodies, ref byte[]? buffer)
        {
            using var outbox = Outbox.Create();
            fixed (BodyId* first = bodies.Open())
            {
                Check(NativeMethods.carom_world_save_bodies(Handle, first, (nuint)bodies.Length, outbox.Handle));
            }

            return outbox.Read(ref buffer);
        }

        /// <inheritdoc cref="SaveBodies(ReadOnlySpan{BodyId}, ref byte[])"/>
        public byte[] SaveBodies(ReadOnlySpan<BodyId> bodies)
        {
            byte[]? buffer = null;
            return SaveBodies(bodies, ref buffer).ToArray();
        }

        /// <summary>
        /// Makes or replaces the bodies of some records, whatever the tick. One that is replaced keeps its handle, user
        /// data and reports, and what rested on it wakes. Contacts and joints with bodies that this world lacks are
        /// left out.
        /// </summary>
        public void RestoreBodies(ReadOnlySpan<byte> bytes)
        {
            fixed (byte* first = bytes.Open())
            {
                Check(NativeMethods.carom_world_restore_bodies(Handle, first, (nuint)bytes.Length));
            }
        }

        /// <summary>Starts or stops keeping each call that changes it, for <see cref="TakeCommands()"/>.</summary>
        public void CaptureCommands(bool isOn) =>
            Check(NativeMethods.carom_world_capture_commands(Handle, isOn ? 1u : 0u));

        /// <summary>
        /// Writes the calls since this was last called, with the present tick. Call it just before each step. A world
        /// that starts the same, and applies them before each of its steps, has the same hash on every tick.
        /// </summary>
        /// <param name="buffer">If it is null or too short, it is replaced with a longer one.</param>
        public Span<byte> TakeCommands(ref byte[]? buffer)
        {
            using var outbox = Outbox.Create();
            Check(NativeMethods.carom_world_take_commands(Handle, outbox.Handle));
            return outbox.Read(ref buffer);
        }

        /// <inheritdoc cref="TakeCommands(ref byte[])"/>
        public byte[] TakeCommands()
        {
            byte[]? buffer = null;
            return TakeCommands(ref buffer).ToArray();
        }

        /// <summary>
        /// Makes the calls of a list of commands, whatever its tick. If one is refused, none is made. Commands can do
        /// anything to a world, so a server should not take them from a player that it does not trust.
        /// </summary>
        public void ApplyCommands(ReadOnlySpan<byte> bytes)
        {
            fixed (byte* first = bytes.Open())
            {
                Check(NativeMethods.carom_world_apply_commands(Handle, first, (nuint)bytes.Length));
            }
        }
    }
}
