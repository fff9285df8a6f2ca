#nullable enable

using System;
using Carom.Interop;

namespace Carom
{
    /// <summary>
    /// Which bodies and surfaces a query sees. By default it sees all bodies but sensors and those that have stuck.
    /// </summary>
    public struct QueryFilter
    {
        /// <summary>A body is seen if it is on one of these layers. Its own mask has no say. Null means all.</summary>
        public uint? Mask;

        /// <summary>What is seen. Null means the three types of body.</summary>
        public QueryFlags? Flags;

        /// <summary>Bodies that are not seen. A stale handle matches nothing.</summary>
        public ReadOnlyMemory<BodyId> Exclude;

        /// <param name="exclude">The start of <see cref="Exclude"/>, which the caller has pinned.</param>
        internal readonly unsafe CaromQueryFilter ToNative(BodyId* exclude)
        {
            CaromQueryFilter native = CaromQueryFilter.Default;
            (native.Mask, native.Flags) = (Mask ?? native.Mask, Flags ?? native.Flags);
            native.Exclude = exclude;
            native.ExcludeCount = (nuint)Exclude.Length;
            return native;
        }
    }
}
