#nullable enable

using Carom.Interop;

namespace Carom
{
    public static unsafe partial class Library
    {
        /// <summary>The range of input that the native library accepts.</summary>
        public static Limits Limits
        {
            get
            {
                Require();
                Limits limits;
                Errors.Check(NativeMethods.carom_get_limits(&limits, (nuint)sizeof(Limits)));
                return limits;
            }
        }
    }
}
