#nullable enable

using System;
using Carom.Interop;

namespace Carom
{
    /// <summary>
    /// Static bodies with their keys, materials and prepared shapes. Every host that loads the same bytes simulates the
    /// same geometry. It never changes, and any number of worlds and threads may share it.
    /// </summary>
    public sealed unsafe class BakedLevel : NativeObject
    {
        private BakedLevel(CaromLevel made)
            : base(made.Id, static id => NativeMethods.carom_level_destroy(id))
        {
        }

        /// <summary>A hash of all in it that a simulation or its events depend on, and of its handedness.</summary>
        public ulong Hash
        {
            get
            {
                ulong hash;
                Check(NativeMethods.carom_level_get_hash(Handle, &hash));
                return hash;
            }
        }

        /// <summary>Its handedness and counts.</summary>
        public LevelInfo Info
        {
            get
            {
                LevelInfo info;
                Check(NativeMethods.carom_level_get_info(Handle, &info, LevelInfo.Bytes));
                return info;
            }
        }

        /// <summary>Its file, for <see cref="FromBytes"/>.</summary>
        public Readout<byte> Bytes => new(this, 0, static (level, _, items, room, count) =>
            NativeMethods.carom_level_read_bytes(level, (byte*)items, room, count));

        /// <summary>The keys of its bodies, in rising order.</summary>
        public Readout<ulong> Keys => new(this, 0, static (level, _, items, room, count) =>
            NativeMethods.carom_level_read_keys(level, (ulong*)items, room, count));

        /// <summary>
        /// Bakes the static bodies of a scene file, or in 3D a mesh whose path ends in .obj, .gltf or .glb.
        /// </summary>
        /// <param name="path">The file.</param>
        /// <param name="options">With null, the level keeps the file's own handedness.</param>
        public static BakedLevel Bake(string path, BakeOptions? options = null)
        {
            Library.Require();
            BakeOptions given = options.GetValueOrDefault();
            CaromLevel made;
            fixed (byte* file = Utf8.Encode(path, nameof(path)))
            {
                Errors.Check(NativeMethods.carom_level_bake_file(file, options.HasValue ? &given : null, &made));
            }

            return new BakedLevel(made);
        }

        /// <summary>
        /// Bakes the static bodies of a world, with its named materials and the values for their pairs.
        /// </summary>
        /// <param name="world">It is not changed.</param>
        /// <param name="handedness">How the world's coordinates are meant. It changes none of them.</param>
        public static BakedLevel Bake(World world, Handedness handedness)
        {
            ulong source = HandleOf(world, nameof(world));
            CaromLevel made;
            world.Check(NativeMethods.carom_level_bake_world(source, handedness, &made));
            return new BakedLevel(made);
        }

        /// <summary>
        /// Reads a level's file from memory. Truncated or corrupt data, a newer format and the other number type are
        /// each refused by name.
        /// </summary>
        public static BakedLevel FromBytes(ReadOnlySpan<byte> bytes)
        {
            Library.Require();
            CaromLevel made;
            fixed (byte* first = bytes.Open())
            {
                Errors.Check(NativeMethods.carom_level_from_bytes(first, (nuint)bytes.Length, &made));
            }

            return new BakedLevel(made);
        }

        /// <summary>Reads a level's file.</summary>
        public static BakedLevel Load(string path)
        {
            Library.Require();
            CaromLevel made;
            fixed (byte* file = Utf8.Encode(path, nameof(path)))
            {
                Errors.Check(NativeMethods.carom_level_load(file, &made));
            }

            return new BakedLevel(made);
        }

        /// <summary>Writes its file, in place of any that is there.</summary>
        public void Save(string path)
        {
            fixed (byte* file = Utf8.Encode(path, nameof(path)))
            {
                Check(NativeMethods.carom_level_save(Handle, file));
            }
        }

        /// <summary>
        /// Adds its materials and bodies to a world, which keeps them when the level is disposed. A material that the
        /// world already has by name is shared, and must have the same values. Add a level before your own materials.
        /// </summary>
        public void AddTo(World world) =>
            Check(NativeMethods.carom_level_add_to_world(Handle, HandleOf(world, nameof(world))), world);

        /// <summary>
        /// Makes the same level in axes of the other hand: X changes sign, as when Unity imports an OBJ or glTF file.
        /// </summary>
        public BakedLevel Mirrored()
        {
            CaromLevel made;
            Check(NativeMethods.carom_level_create_mirrored(Handle, &made));
            return new BakedLevel(made);
        }

        /// <summary>The name of the body at an index of <see cref="Keys"/>. One baked from a world has none.</summary>
        public string GetName(int index) =>
            Utf8.Decode(new Readout<byte>(this, Errors.Index(index), static (level, index, items, room, count) =>
                NativeMethods.carom_level_read_name(level, (nuint)index, (byte*)items, room, count)));

        /// <summary>
        /// What to tell the user: what baking left out, or that it is from another simulation version.
        /// </summary>
        public string[] GetWarnings() =>
            Utf8.Lines(new Readout<byte>(this, 0, static (level, _, items, room, count) =>
                NativeMethods.carom_level_read_warnings(level, (byte*)items, room, count)));
    }
}
