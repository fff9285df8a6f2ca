#nullable enable

using Carom.Interop;

namespace Carom
{
    /// <summary>
    /// The working memory and the results of previews, which show a throw before it is made. It serves any world, and
    /// once it has grown to fit, a run allocates nothing. Calls on one take turns, so keep one for each thread.
    /// </summary>
    public sealed unsafe partial class Preview : NativeObject
    {
        /// <summary>Makes one with no results.</summary>
        public Preview()
            : base(Create(), static id => NativeMethods.carom_preview_destroy(id))
        {
        }

        private static ulong Create()
        {
            Library.Require();
            CaromPreview made;
            Errors.Check(NativeMethods.carom_preview_create(&made));
            return made.Id;
        }
    }
}
