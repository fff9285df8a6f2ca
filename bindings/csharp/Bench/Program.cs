// Times a scene from C# and from C (match.c), with every transform read and used in each tick. See ./run.

using System.Diagnostics;
using System.Globalization;
using Carom;
using Carom.Bench;

const int Ticks = 256;
const int Rounds = 15;

(string program, string scene) = (args[0], args.Length > 1 ? args[1] : args[0] + ".json");
if (args.Length == 1)
{
    File.WriteAllText(scene, Match.Json());
}

List<Round> fromC = [], fromCSharp = [];
for (int round = 0; round < Rounds; round++)
{
    fromC.Add(InC());
    fromCSharp.Add(InCSharp());
}

if (fromC.Concat(fromCSharp).DistinctBy(round => (round.Hash, round.Heights)).Count() != 1)
{
    Console.Error.WriteLine("C and C# did not compute the same");
    return 1;
}

Console.WriteLine($"Milliseconds for {Ticks} ticks, over {Rounds} rounds each, in turn. Hash {fromC[0].Hash:x16}.");
Report("best round", rounds => rounds.Min(round => round.Times.Sum()));
Report("median round", rounds => rounds.Select(round => round.Times.Sum()).Order().ElementAt(Rounds / 2));

// Every round does the same work in a given tick, so this leaves out what other programs took.
Report("best of each tick", rounds => Enumerable.Range(0, Ticks).Sum(tick => rounds.Min(round => round.Times[tick])));
return 0;

void Report(string name, Func<List<Round>, double> measure)
{
    (double c, double csharp) = (measure(fromC), measure(fromCSharp));
    Console.WriteLine($"{name,-18} C {c,7:F1}   C# {csharp,7:F1}   ratio {csharp / c:F3}");
}

Round InC()
{
    var start = new ProcessStartInfo(program, [scene, $"{Ticks}"]) { RedirectStandardOutput = true };
    using Process child = Process.Start(start)!;
    string[] words = child.StandardOutput.ReadToEnd().Split();
    child.WaitForExit();
    if (child.ExitCode != 0)
    {
        throw new InvalidOperationException($"{program} failed");
    }

    double[] numbers = [.. words[..(Ticks + 1)].Select(word => double.Parse(word, CultureInfo.InvariantCulture))];
    return new Round(numbers[..Ticks], numbers[Ticks], Convert.ToUInt64(words[Ticks + 1], 16));
}

Round InCSharp()
{
    (World world, SceneFile names) = SceneFile.Load(scene);
    using (world)
    using (names)
    {
        var transforms = new BodyTransform[world.BodyCount];
        double[] times = new double[Ticks];
        double heights = 0;
        for (int tick = 0; tick < Ticks; tick++)
        {
            long began = Stopwatch.GetTimestamp();
            world.Step();
            foreach (ref readonly BodyTransform transform in transforms.AsSpan(0, world.Transforms.CopyTo(transforms)))
            {
                heights += transform.Position.Y;
            }

            times[tick] = Stopwatch.GetElapsedTime(began).TotalMilliseconds;
        }

        return new Round(times, heights, world.StateHash);
    }
}

internal sealed record Round(double[] Times, double Heights, ulong Hash);
