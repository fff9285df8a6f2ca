#nullable enable

using System;
using System.Text;
using Carom.Interop;

namespace Carom
{
    /// <summary>
    /// The names of the bodies and joints that a scene file made. It is separate from their world, and never changes:
    /// dispose the two in any order.
    /// </summary>
    public sealed unsafe class SceneFile : NativeObject
    {
        private SceneFile(CaromScene made)
            : base(made.Id, static id => NativeMethods.carom_scene_destroy(id))
        {
        }

        /// <summary>The scene's bodies, in the order of its file.</summary>
        public Readout<BodyId> Bodies => new(this, 0, static (scene, _, items, room, count) =>
            NativeMethods.carom_scene_read_bodies(scene, (BodyId*)items, room, count));

        /// <summary>Makes a world from a scene file. Dispose both the world and the names.</summary>
        public static (World World, SceneFile Names) Load(string path)
        {
            Library.Require();
            CaromWorld world;
            CaromScene scene;
            fixed (byte* file = Utf8.Encode(path, nameof(path)))
            {
                Errors.Check(NativeMethods.carom_scene_load(Library.AbiVersion, file, &world, &scene));
            }

            return (new World(world), new SceneFile(scene));
        }

        /// <summary>Makes a world from the text of a scene file. Dispose both the world and the names.</summary>
        /// <param name="text">The JSON.</param>
        /// <param name="folder">What other files are relative to. With null, the scene may open no file.</param>
        public static (World World, SceneFile Names) Parse(string text, string? folder = null)
        {
            Library.Require();
            CaromWorld world;
            CaromScene scene;
            byte[] bytes = Encoding.UTF8.GetBytes(text ?? throw new ArgumentNullException(nameof(text)));
            fixed (byte* json = bytes)
            fixed (byte* root = folder == null ? null : Utf8.Encode(folder, nameof(folder)))
            {
                nuint length = (nuint)bytes.Length;
                Errors.Check(NativeMethods.carom_scene_parse(Library.AbiVersion, json, length, root, &world, &scene));
            }

            return (new World(world), new SceneFile(scene));
        }

        /// <summary>
        /// Finds the first body with a name. One that the file does not name has its index as its name.
        /// </summary>
        public bool TryFindBody(string name, out BodyId body)
        {
            body = BodyId.None;
            fixed (byte* text = Utf8.Encode(name, nameof(name)))
            fixed (BodyId* found = &body)
            {
                return Succeeded(NativeMethods.carom_scene_find_body(Handle, text, found));
            }
        }

        /// <summary>Finds the first joint with a name.</summary>
        public bool TryFindJoint(string name, out JointId joint)
        {
            joint = JointId.None;
            fixed (byte* text = Utf8.Encode(name, nameof(name)))
            fixed (JointId* found = &joint)
            {
                return Succeeded(NativeMethods.carom_scene_find_joint(Handle, text, found));
            }
        }

        /// <summary>The name of the body at an index of the file.</summary>
        public string GetName(int index) =>
            Utf8.Decode(new Readout<byte>(this, Errors.Index(index), static (scene, index, items, room, count) =>
                NativeMethods.carom_scene_read_name(scene, (nuint)index, (byte*)items, room, count)));
    }
}
