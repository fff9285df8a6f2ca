#nullable enable

using System;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using Carom.Interop;

namespace Carom
{
    /// <summary>The native library as a whole.</summary>
    public static unsafe partial class Library
    {
        private static bool isChecked;

        /// <summary>The native library's release, such as "0.1.0".</summary>
        public static string Version
        {
            get
            {
                Require();
                return Utf8.Decode(NativeMethods.carom_version());
            }
        }

        /// <summary>
        /// A number that goes up whenever a release changes any trajectory. Machines that must agree need the same one,
        /// and the same <see cref="NumberType"/>.
        /// </summary>
        public static uint SimulationVersion
        {
            get
            {
                Require();
                return NativeMethods.carom_simulation_version();
            }
        }

        /// <summary>The numbers that the native library simulates in.</summary>
        public static NumberType NumberType
        {
            get
            {
                Require();
                return NativeMethods.carom_number_type();
            }
        }

        /// <summary>The number of <see cref="NativeObject"/>s that have not been freed, for finding leaks.</summary>
        public static int LiveObjectCount => OwnedHandle.LiveCount;

        /// <summary>
        /// Loads the native library and checks that it serves this assembly. Whatever first needs the library does so
        /// too; call this to fail at start-up instead.
        /// </summary>
        /// <exception cref="DllNotFoundException">It is missing, or for another processor.</exception>
        /// <exception cref="CaromException">It is of another version.</exception>
        public static void Require()
        {
            if (!isChecked)
            {
                Load();
            }
        }

        /// <summary>
        /// Plays built-in scenes with every instruction set that this processor has, and compares their hashes with the
        /// recorded ones. It is too slow for a frame.
        /// </summary>
        /// <exception cref="CaromException">This build, on this machine, would not agree with others.</exception>
        public static void SelfTest()
        {
            Require();
            Errors.Check(NativeMethods.carom_selftest());
        }

        /// <summary>
        /// Disposes every <see cref="NativeObject"/> that is still alive. Call it before a domain reload, since the
        /// native library outlives that. New objects can be made afterwards.
        /// </summary>
        public static void DisposeAll() => OwnedHandle.DisposeAll();

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void Load()
        {
            const string advice = "Use the native library from the same release of Carom as this assembly.";
            try
            {
                uint found = NativeMethods.carom_abi_version();
                isChecked = NativeMethods.carom_check_abi(AbiVersion) == ResultCode.Ok;
                if (!isChecked)
                {
                    string message = $"Carom's native library has ABI {Dotted(found)}, and this assembly needs "
                        + $"{Dotted(AbiVersion)}. {advice} Unity keeps an old library loaded until it is restarted.";
                    throw new CaromException(ResultCode.VersionMismatch, message);
                }
            }
            catch (EntryPointNotFoundException inner)
            {
                string message = $"The native library named carom is not Carom's, or lacks its C API. {advice}";
                throw new CaromException(ResultCode.VersionMismatch, message, inner);
            }
            catch (Exception inner) when (inner is DllNotFoundException or BadImageFormatException)
            {
                string message = "Carom's native library (libcarom.so, carom.dll or libcarom.dylib) was not found, or "
                    + $"is not built for this system and processor ({RuntimeInformation.ProcessArchitecture}). Install "
                    + "a Carom package that has it, or build it with `cargo build --release --lib` and put it beside "
                    + "the program; in Unity, put it in a Plugins folder and enable it for this platform.";
                throw new DllNotFoundException(message, inner);
            }
        }

        private static string Dotted(uint abi) => $"{abi >> 16}.{abi & 0xFFFF}";
    }
}
