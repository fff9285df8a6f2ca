using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;
using Carom.Interop;

namespace Carom.Tests
{
    /// <summary>The declarations agree with C, and the API reaches all of them.</summary>
    internal static class InteropTests
    {
        private const BindingFlags Any = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;
        private const BindingFlags All = Any | BindingFlags.Instance | BindingFlags.Static;

        private static string Header => File.ReadAllText("include/carom.h") + File.ReadAllText("include/carom_2d.h");

        public static void EveryFieldHasTheOffsetAndSizeThatTheCompilerGivesItInC()
        {
            string[][] rows = File.ReadAllLines(Path.Combine(Program.Folder, "layout.txt"))
                .Select(line => line.Split(' ')).ToArray();
            Check.Equal(rows.Count(row => row[1] == "*"), Regex.Matches(Header, "typedef struct ").Count);
            foreach (string[] whole in rows.Where(row => row[1] == "*"))
            {
                Type type = typeof(World).Assembly.GetType(whole[0], throwOnError: true)!;
                IEnumerable<string> found = type.GetFields(Any | BindingFlags.Instance).Select(field =>
                    $"{field.Name.TrimStart('_')} {Marshal.OffsetOf(type, field.Name)} {SizeOf(field.FieldType)}");
                IEnumerable<string> expected = rows.Where(row => row[0] == whole[0] && row != whole)
                    .Select(row => string.Join(" ", row.Skip(1)));
                Check.Equal($"{type} {SizeOf(type)}", $"{type} {whole[3]}");
                Check.Equal($"{type} {string.Join(", ", found)}", $"{type} {string.Join(", ", expected)}");
            }
        }

        public static void EveryFunctionOfTheHeaderIsCalledByTheApi()
        {
            const byte call = 0x28;
            var called = new HashSet<string>();
            Type[] natives = { typeof(NativeMethods), typeof(Planar.NativeMethods) };
            Dictionary<int, MethodInfo> declared =
                natives.SelectMany(type => type.GetMethods(All)).ToDictionary(method => method.MetadataToken);
            foreach (Type type in typeof(World).Assembly.GetTypes().Except(natives))
            {
                foreach (MethodBase method in type.GetMembers(All).OfType<MethodBase>())
                {
                    byte[] code = method.GetMethodBody()?.GetILAsByteArray() ?? Array.Empty<byte>();
                    for (int at = 0; at + sizeof(int) < code.Length; at++)
                    {
                        int token = BitConverter.ToInt32(code, at + 1);
                        if (code[at] == call && declared.TryGetValue(token, out MethodInfo? target))
                        {
                            bool isPlanar = target.DeclaringType == typeof(Planar.NativeMethods);
                            called.Add(isPlanar ? target.Name.Replace("carom_", "carom_2d_") : target.Name);
                        }
                    }
                }
            }

            string[] functions = Regex.Matches(Header, @"^\w[\w *]*\b(carom_\w+)\(", RegexOptions.Multiline)
                .Select(match => match.Groups[1].Value).ToArray();
            Check.That(functions.Length > 500, "the header was not read");
            Check.Equal(string.Join(", ", functions.Except(called)), "");
        }

        public static void TheLibraryDescribesItself()
        {
            Check.Equal(Library.NumberType, Program.IsFixed ? NumberType.Fixed : NumberType.F32);
            Check.Equal(Library.Version, typeof(World).Assembly.GetName().Version!.ToString(3));
            Check.That(Library.SimulationVersion > 0);
            Check.That(Library.Limits.MinSize > 0 && Library.Limits.MaxSpeed >= 1000);
        }

        private static int SizeOf(Type type) =>
            type.IsPointer ? IntPtr.Size : Marshal.SizeOf(type.IsEnum ? Enum.GetUnderlyingType(type) : type);
    }
}
