#nullable enable

using System;
using System.Text;

namespace Carom.Interop
{
    /// <summary>Converts between strings and C's, which end with a zero.</summary>
    internal static unsafe class Utf8
    {
        public static byte[] Encode(string text, string parameter)
        {
            if ((text ?? throw new ArgumentNullException(parameter)).IndexOf('\0') >= 0)
            {
                throw new ArgumentException("It has a zero character, at which it would be cut short.", parameter);
            }

            return Encoding.UTF8.GetBytes(text + "\0");
        }

        public static string Decode(byte* text)
        {
            int length = 0;
            while (text[length] != 0)
            {
                length++;
            }

            return Encoding.UTF8.GetString(text, length);
        }

        public static string Decode(Readout<byte> text)
        {
            byte[] bytes = text.ToArray();
            return Encoding.UTF8.GetString(bytes, 0, bytes.Length - 1);
        }

        public static string[] Lines(Readout<byte> text) =>
            Decode(text).Split('\n', StringSplitOptions.RemoveEmptyEntries);
    }
}
