#nullable enable

using Carom.Interop;

namespace Carom
{
    /// <summary>
    /// The hits of the last query, and of the last character's move, that it was given to. It serves any world, and
    /// once it has grown to fit, nothing is allocated. Calls on one take turns, so keep one for each thread.
    /// </summary>
    public sealed unsafe partial class HitList : NativeObject
    {
        /// <summary>Makes an empty list.</summary>
        public HitList()
            : base(Create(), static id => NativeMethods.carom_hit_list_destroy(id))
        {
        }

        private static ulong Create()
        {
            Library.Require();
            CaromHitList made;
            Errors.Check(NativeMethods.carom_hit_list_create(&made));
            return made.Id;
        }
    }
}
