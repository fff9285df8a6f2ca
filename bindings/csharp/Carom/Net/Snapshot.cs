#nullable enable

using Carom.Interop;

namespace Carom
{
    /// <summary>
    /// All of a world at one moment, for rolling back. It keeps its shapes alive. To store or send a world, use
    /// <see cref="World.SavePortable()"/> instead.
    /// </summary>
    public sealed unsafe class Snapshot : NativeObject
    {
        /// <summary>Saves a world as it is now.</summary>
        public Snapshot(World world)
            : base(Create(world), static id => NativeMethods.carom_snapshot_destroy(id))
        {
        }

        /// <summary>The world's tick when it was saved.</summary>
        public ulong Tick
        {
            get
            {
                ulong tick;
                Check(NativeMethods.carom_snapshot_get_tick(Handle, &tick));
                return tick;
            }
        }

        /// <summary>
        /// The bytes that saving or restoring it copies. Shapes, static bodies and the properties of bodies are shared
        /// instead, until they are edited.
        /// </summary>
        public long ByteSize
        {
            get
            {
                nuint size;
                Check(NativeMethods.carom_snapshot_get_byte_size(Handle, &size));
                return (long)size;
            }
        }

        private static ulong Create(World world)
        {
            ulong source = HandleOf(world, nameof(world));
            CaromSnapshot made;
            world.Check(NativeMethods.carom_snapshot_create(source, &made));
            return made.Id;
        }
    }

    public sealed unsafe partial class World
    {
        /// <summary>Saves it in the memory of an earlier snapshot, which grows only if the world has.</summary>
        public void Save(Snapshot snapshot) =>
            Check(NativeMethods.carom_snapshot_save(HandleOf(snapshot, nameof(snapshot)), Handle), snapshot);

        /// <summary>
        /// Goes back to a snapshot of this world or any other. It raises no events, and forgets those of the last tick.
        /// The body and joint handles that were good then are good again. One that was made later is stale until it is
        /// given out again: the same calls give the same handles, but other calls may give it to another body.
        /// </summary>
        public void Restore(Snapshot snapshot) =>
            Check(NativeMethods.carom_snapshot_restore(HandleOf(snapshot, nameof(snapshot)), Handle), snapshot);

        /// <summary>
        /// Makes a copy, which shares its shapes and its level, and takes the same body and joint handles. The copy is
        /// not recorded, and captures no commands.
        /// </summary>
        public World Clone()
        {
            CaromWorld made;
            Check(NativeMethods.carom_world_clone(Handle, &made));
            return new World(made);
        }
    }
}
