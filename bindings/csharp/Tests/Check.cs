using System;
using System.IO;
using System.Linq;
using System.Numerics;
using System.Runtime.CompilerServices;

namespace Carom.Tests
{
    /// <summary>Assertions. They give the line, which Mono's stack traces lack.</summary>
    internal static class Check
    {
        public static void That(bool holds, string what = "it is false", [CallerLineNumber] int line = 0)
        {
            if (!holds)
            {
                throw new InvalidOperationException($"line {line}: {what}");
            }
        }

        public static void Equal(object? value, object? expected, [CallerLineNumber] int line = 0) =>
            That(Equals(value, expected), $"{value} is not {expected}", line);

        public static void Near(double value, double expected, double within = 1e-4, [CallerLineNumber] int line = 0) =>
            That(Math.Abs(value - expected) <= within, $"{value} is not within {within} of {expected}", line);

        public static void Near(Vec3 value, Vec3 expected, double within = 1e-4, [CallerLineNumber] int line = 0) =>
            That(Vector3.Distance(value, expected) <= within, $"{value} is not within {within} of {expected}", line);

        /// <summary>C and the carom command printed this hash too, to the files whose names start so.</summary>
        public static void HashAgrees(ulong hash, string prefix, [CallerLineNumber] int line = 0)
        {
            Equal(File.ReadAllText(Program.PathOf(prefix + "from-c.txt")).Trim(), $"{hash:x16}", line);
            string summary = File.ReadAllText(Program.PathOf(prefix + "from-the-command.json"));
            That(summary.Contains($"\"{hash:x16}\""), $"{hash:x16} is not in {summary}", line);
        }

        /// <param name="words">Phrases of the message, with a bar between each two.</param>
        public static T Throws<T>(Action action, string words, [CallerLineNumber] int line = 0)
            where T : Exception
        {
            try
            {
                action();
            }
            catch (Exception thrown)
            {
                bool isRight = thrown is T && words.Split('|').All(phrase => thrown.Message.Contains(phrase));
                That(isRight, $"wanted a {typeof(T).Name} with \"{words}\", and got {thrown}", line);
                return (T)thrown;
            }

            throw new InvalidOperationException($"line {line}: nothing was thrown");
        }

        public static void Fails(Action action, ResultCode code, string words, [CallerLineNumber] int line = 0) =>
            Equal(Throws<CaromException>(action, words, line).Code, code, line);
    }
}
