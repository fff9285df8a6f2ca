#nullable enable

namespace Carom.Interop
{
    /// <summary>Converts between null and CAROM_UNSET.</summary>
    internal static class Optional
    {
        private const int Unset = -1;

        public static float Pack(float? value) => value ?? Unset;

        public static Q32 Pack(Q32? value) => value ?? Q32.FromBits(Unset);

        public static float? Unpack(float value) => value == Unset ? null : value;

        public static Q32? Unpack(Q32 value) => value.Bits == Unset ? null : value;
    }
}
