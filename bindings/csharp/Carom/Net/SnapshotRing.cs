#nullable enable

using Carom.Interop;

namespace Carom
{
    /// <summary>
    /// The last few snapshots of a world. Once it is full and the world has stopped growing, it allocates nothing.
    /// </summary>
    public sealed unsafe class SnapshotRing : NativeObject
    {
        /// <summary>Makes an empty ring with room for 1 to 65,536 snapshots.</summary>
        public SnapshotRing(int capacity)
            : base(Create(Errors.Count(capacity, nameof(capacity))), static id => NativeMethods.carom_ring_destroy(id))
        {
        }

        /// <summary>
        /// Saves a world under its tick. Any snapshot of that tick or a later one is of a future that was undone, and
        /// goes.
        /// </summary>
        public void Save(World world) =>
            Check(NativeMethods.carom_ring_save(Handle, HandleOf(world, nameof(world))), world);

        /// <summary>Takes a world back to the snapshot of a tick, as <see cref="World.Restore"/> does.</summary>
        public void Restore(ulong tick, World world) =>
            Check(NativeMethods.carom_ring_restore(Handle, tick, HandleOf(world, nameof(world))), world);

        /// <summary>Gets its oldest tick and its newest, unless it is empty.</summary>
        public bool TryGetSpan(out ulong oldest, out ulong newest)
        {
            ulong first = 0, last = 0;
            bool hasAny = Succeeded(NativeMethods.carom_ring_get_span(Handle, &first, &last));
            (oldest, newest) = (first, last);
            return hasAny;
        }

        /// <summary>Drops every snapshot.</summary>
        public void Clear() => Check(NativeMethods.carom_ring_clear(Handle));

        private static ulong Create(uint capacity)
        {
            Library.Require();
            CaromRing made;
            Errors.Check(NativeMethods.carom_ring_create(capacity, &made));
            return made.Id;
        }
    }
}
