#nullable enable

using System;
using System.Text;
using Carom.Interop;

namespace Carom
{
    /// <summary>Looks into the bytes that Carom stores and sends, without a world.</summary>
    public static unsafe class SavedData
    {
        /// <summary>Checks the length, checksum and version of any of Carom's formats, and says what it is.</summary>
        public static DataInfo GetInfo(ReadOnlySpan<byte> bytes)
        {
            Library.Require();
            DataInfo info;
            fixed (byte* first = bytes.Open())
            {
                Errors.Check(NativeMethods.carom_data_get_info(first, (nuint)bytes.Length, &info, DataInfo.Bytes));
            }

            return info;
        }

        /// <summary>Compares two portable snapshots or recordings, as <c>carom diff</c> does.</summary>
        /// <param name="first">One of them.</param>
        /// <param name="second">The other.</param>
        /// <param name="message">A line that names the tick, the body, the field and its two values.</param>
        public static Difference Diff(ReadOnlySpan<byte> first, ReadOnlySpan<byte> second, out string message)
        {
            using var outbox = Outbox.Create();
            Difference found;
            fixed (byte* a = first.Open(), b = second.Open())
            {
                Errors.Check(NativeMethods.carom_data_diff(
                    a, (nuint)first.Length, b, (nuint)second.Length, outbox.Handle, &found, Difference.Bytes));
            }

            message = Encoding.UTF8.GetString(outbox.ToArray());
            return found;
        }
    }
}
