using System;
using System.IO;
using System.Linq;
using System.Reflection;

namespace Carom.Tests
{
    /// <summary>
    /// Runs each public method of each class whose name ends with Tests. It needs no framework, so that the same build
    /// runs under Mono with no JIT. .ci/csharp starts it from the root of the repository.
    /// </summary>
    internal static class Program
    {
        /// <summary>Where .ci/csharp has put what C and the carom command printed.</summary>
        public static string Folder { get; private set; } = "";

        public static bool IsFixed { get; private set; }

        /// <summary>One of those files, for this number type.</summary>
        public static string PathOf(string file) => Path.Combine(Folder, IsFixed ? "fixed" : "float", file);

        private static int Main(string[] args)
        {
            if (args.Length == 2 && args[0] == "refuse")
            {
                Loading.Refuses(args[1]);
                return 0;
            }

            if (args.Length < 2)
            {
                Console.Error.WriteLine("usage: float|fixed FOLDER [FILTER], or refuse missing|old|foreign");
                return 2;
            }

            (IsFixed, Folder) = (args[0] == "fixed", args[1]);
            MethodInfo[] tests = typeof(Program).Assembly.GetTypes()
                .Where(type => type.Name.EndsWith("Tests", StringComparison.Ordinal))
                .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static))
                .Where(test => NameOf(test).Contains(args.Length > 2 ? args[2] : ""))
                .ToArray();
            int failed = tests.Count(test => !Passes(test));
            Console.WriteLine($"{tests.Length - failed} passed, {failed} failed");
            return failed == 0 && tests.Length > 0 ? 0 : 1;
        }

        private static string NameOf(MethodInfo test) => $"{test.DeclaringType!.Name}.{test.Name}";

        private static bool Passes(MethodInfo test)
        {
            try
            {
                test.Invoke(null, null);
                return true;
            }
            catch (TargetInvocationException failure)
            {
                Console.WriteLine($"FAILED {NameOf(test)}: {failure.InnerException}");
                return false;
            }
            finally
            {
                // So tests need not dispose what they make.
                Library.DisposeAll();
            }
        }
    }
}
