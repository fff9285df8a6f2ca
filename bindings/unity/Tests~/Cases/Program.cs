global using System;
global using System.Collections.Generic;
global using System.Linq;
global using Carom;
global using Carom.Unity;
global using Carom.Unity.Editor;
global using UnityDouble;
global using UnityEngine;
global using static Build;
global using static Check;
global using Object = UnityEngine.Object;

using System.IO;
using System.Reflection;

// Runs each public method of each class named *Cases, or those whose names have the argument in them. Each runs in both
// orders of scripts, and fails if it leaves a warning, an error or a native object behind.
string filter = args.FirstOrDefault() ?? "Cases.";
bool hasLibrary = filter != nameof(BadLibrary);
MethodInfo[] cases = [.. Assembly.GetExecutingAssembly().GetTypes()
    .Where(type => hasLibrary ? type.Name.EndsWith("Cases") : type == typeof(BadLibrary))
    .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static))
    .Where(method => $"{method.DeclaringType}.{method.Name}".Contains(filter))];

DirectoryInfo project = Directory.CreateTempSubdirectory("carom-unity");
project.CreateSubdirectory("Assets");
Directory.SetCurrentDirectory(project.FullName);
Directory.GetFiles(AppContext.BaseDirectory, "Carom.*.dll").ToList().ForEach(path => Assembly.LoadFrom(path));
User.StartEditor();

int failures = cases.Count(method => !(Passes(method, reversed: false) && Passes(method, reversed: true)));
project.Delete(recursive: true);
Console.WriteLine($"{cases.Length - failures} of {cases.Length} cases passed");
return failures == 0 && cases.Length > 0 ? 0 : 1;

static bool Passes(MethodInfo method, bool reversed)
{
    Player.ReverseOrder = reversed;
    User.NewProject();
    Library.DisposeAll();
    try
    {
        method.Invoke(null, BindingFlags.DoNotWrapExceptions, null, null, null);
        Player.Stop();
        That(Player.Errors.Count + Player.Warnings.Count == 0);
        Same(0, Library.LiveObjectCount);
        return true;
    }
    catch (Exception error)
    {
        Console.WriteLine($"FAILED {method.DeclaringType}.{method.Name}{(reversed ? ", reversed" : "")}: {error}");
        Player.Errors.Concat(Player.Warnings).Distinct().Take(4).ToList()
            .ForEach(line => Console.WriteLine("  log: " + line));
        return false;
    }
}
