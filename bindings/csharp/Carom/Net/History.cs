#nullable enable

using Carom.Interop;

namespace Carom
{
    /// <summary>The last few ticks of a world, with each body's real path through them, for lag compensation.</summary>
    public sealed unsafe partial class History : NativeObject
    {
        /// <summary>Makes an empty history of 1 to 65,536 ticks.</summary>
        public History(int ticks)
            : base(Create(Errors.Count(ticks, nameof(ticks))), static id => NativeMethods.carom_history_destroy(id))
        {
        }

        /// <summary>Keeps the tick that has just been stepped. Call it after each step, before any edit.</summary>
        public void Record(World world) =>
            Check(NativeMethods.carom_history_record(Handle, HandleOf(world, nameof(world))), world);

        /// <summary>Gets the ticks at which it starts and ends, unless it is empty.</summary>
        public bool TryGetSpan(out ulong oldest, out ulong newest)
        {
            ulong first = 0, last = 0;
            bool hasAny = Succeeded(NativeMethods.carom_history_get_span(Handle, &first, &last));
            (oldest, newest) = (first, last);
            return hasAny;
        }

        private static ulong Create(uint ticks)
        {
            Library.Require();
            CaromHistory made;
            Errors.Check(NativeMethods.carom_history_create(ticks, &made));
            return made.Id;
        }
    }
}
