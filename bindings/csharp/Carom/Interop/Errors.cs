#nullable enable

using System;
using System.Runtime.ExceptionServices;

namespace Carom.Interop
{
    /// <summary>Turns result codes into exceptions.</summary>
    internal static class Errors
    {
        [ThreadStatic]
        private static ExceptionDispatchInfo? deferred;

        /// <summary>Keeps a callback's exception until the native call that it was in is checked.</summary>
        public static void Defer(ExceptionDispatchInfo fault) => deferred ??= fault;

        public static void Check(ResultCode result)
        {
            if (deferred is { } fault)
            {
                deferred = null;
                fault.Throw();
            }

            if (result != ResultCode.Ok)
            {
                throw Describe(result);
            }
        }

        /// <summary>Whether a call succeeded. It may fail only with <paramref name="expected"/>.</summary>
        public static bool Succeeded(ResultCode result, ResultCode expected)
        {
            if (result != expected)
            {
                Check(result);
            }

            return result != expected;
        }

        /// <summary>Refuses an array that must have one item for each of something else, and has not.</summary>
        public static void RequireLength(int length, long needed, string parameter)
        {
            if (length != needed)
            {
                throw new ArgumentException($"It has {length} items; it must have {needed}.", parameter);
            }
        }

        /// <summary>Refuses an array that is too short for a call's results.</summary>
        public static void RequireRoom(int length, int needed, string parameter)
        {
            if (length < needed)
            {
                throw new ArgumentException($"It has room for {length} items; it needs room for {needed}.", parameter);
            }
        }

        public static uint Count(int count, string parameter) =>
            count >= 0 ? (uint)count : throw new ArgumentOutOfRangeException(parameter, "It is negative.");

        public static nuint Index(int index) => Count(index, nameof(index));

        private static unsafe CaromException Describe(ResultCode result)
        {
            string message = Utf8.Decode(NativeMethods.carom_last_error());
            int unsized = message.IndexOf(" has a size of 0;", StringComparison.Ordinal);
            return new CaromException(result, result switch
            {
                ResultCode.VersionMismatch when unsized >= 0 =>
                    $"{message.Substring(0, unsized)} has not been filled in. Start from its type's Default or "
                    + "DefaultFor, or a constructor with parameters, and not from new() or default.",
                ResultCode.InvalidHandle =>
                    $"{message}. A handle serves one world, until its object is destroyed: check Exists first, or keep "
                    + "the key and look the object up with TryFindBody or TryFindJoint.",
                ResultCode.WrongNumberType =>
                    "The native library simulates in floats, so it has no calls with Q32.32 numbers. Use the float "
                    + "call, or the fixed-point library (the Carom.FixedPoint package).",
                _ => message,
            });
        }
    }
}
