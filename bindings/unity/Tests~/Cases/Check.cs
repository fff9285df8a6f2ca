using System.Runtime.CompilerServices;

internal static class Check
{
    public static void That(bool isTrue, [CallerArgumentExpression(nameof(isTrue))] string claim = "")
    {
        if (!isTrue)
        {
            throw new Exception("untrue: " + claim);
        }
    }

    public static void Same<T>(T expected, T actual) => That(Equals(expected, actual), $"{actual} is {expected}");

    public static void Near(double expected, double actual, double tolerance) =>
        That(Math.Abs(expected - actual) <= tolerance, $"{actual} is within {tolerance} of {expected}");

    public static void Near(Vector3 expected, Vector3 actual, double tolerance) =>
        That(Vector3.Distance(expected, actual) <= tolerance, $"{actual} is within {tolerance} of {expected}");

    public static void Has(string text, params string[] parts) =>
        Array.ForEach(parts, part => That(text.Contains(part), $"\"{text}\" has \"{part}\""));

    public static void Throws<T>(Func<object> call, params string[] parts) where T : Exception =>
        Throws<T>(() => { call(); }, parts);

    public static void Throws<T>(Action call, params string[] parts) where T : Exception
    {
        try
        {
            call();
        }
        catch (T error)
        {
            Has(error.Message, parts);
            return;
        }
        throw new Exception($"no {typeof(T).Name} was thrown");
    }

    /// <summary>It is first run some times more, in which buffers grow.</summary>
    public static void AllocatesNothing(int warmUps, int times, Action work)
    {
        long before = 0;
        for (int time = -warmUps; time < times; time++)
        {
            before = time == 0 ? GC.GetAllocatedBytesForCurrentThread() : before;
            work();
        }
        Same(0, GC.GetAllocatedBytesForCurrentThread() - before);
    }

    /// <summary>Takes from a log the one line that has all these parts.</summary>
    public static void Logged(List<string> log, params string[] parts) =>
        That(log.RemoveAll(line => parts.All(line.Contains)) == 1, $"one line has {string.Join(" and ", parts)}");
}
