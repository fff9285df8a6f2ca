#nullable enable

using Carom.Interop;

namespace Carom
{
    /// <summary>
    /// The form of a body. It never changes, and any number of bodies, worlds and threads may share it. Bodies and
    /// compounds keep the geometry that they were made from, so a shape may be disposed as soon as they are made.
    /// </summary>
    public sealed unsafe partial class Shape : NativeObject
    {
        internal Shape(CaromShape made)
            : base(made.Id, static id => NativeMethods.carom_shape_destroy(id))
        {
        }

        /// <summary>
        /// A hash of all in it that affects simulation, which is the same on every platform. Snapshots, records and
        /// commands name a shape by it.
        /// </summary>
        public ulong ContentHash
        {
            get
            {
                ulong hash;
                Check(NativeMethods.carom_shape_get_content_hash(Handle, &hash));
                return hash;
            }
        }

        /// <summary>
        /// Makes all that lies below Y = 0, for a static or kinematic body. The body's pose places and tilts it.
        /// </summary>
        public static Shape Plane()
        {
            CaromShape made = Begin();
            return Finish(NativeMethods.carom_shape_create_plane(&made), &made);
        }

        private static CaromShape Begin()
        {
            Library.Require();
            return default;
        }

        private static Shape Finish(ResultCode result, CaromShape* made)
        {
            Errors.Check(result);
            return new Shape(*made);
        }
    }
}
