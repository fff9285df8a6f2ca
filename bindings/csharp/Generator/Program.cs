// Writes Carom/Generated from include/carom.h, which cbindgen makes from the Rust source, and from Carom/Numeric.
//
// csbindgen cannot do this job: it skips a function whose export name comes from a macro, as all those with a number
// in them do, and it declares an array of structs as that many bytes, which gives joints and contacts the wrong layout.

using Carom.Generator;

if (args is not ["write" or "check" or "layout", string repository])
{
    Console.Error.WriteLine("usage: Generator write|check|layout REPOSITORY");
    return 2;
}

var header = new Header(File.ReadAllText(Path.Combine(repository, "include/carom.h")));
var names = new Names(header);
if (args[0] == "layout")
{
    Console.Write(Layout.Program(header, names));
    return 0;
}

string library = Path.Combine(repository, "bindings/csharp/Carom");
var docs = new Docs(header, names);
var structs = new Structs(header, names, docs);
var files = new Dictionary<string, string>
{
    ["Enums.g.cs"] = Enums.Write(header, names, docs),
    ["Structs.g.cs"] = structs.Write(item => names.IsPublic(item) && !Names.IsRaw(item.Name), "Carom"),
    ["RawStructs.g.cs"] = structs.Write(item => names.IsPublic(item) && Names.IsRaw(item.Name), "Carom"),
    ["NativeStructs.g.cs"] = structs.Write(item => !names.IsPublic(item), "Carom.Interop"),
    ["NativeMethods.g.cs"] = Functions.Write(header, names),
};
string[] numeric = Directory.GetFiles(Path.Combine(library, "Numeric"), "*.cs");
var twins = new Twins(header, names, numeric);
foreach (string path in numeric)
{
    files[$"{Path.GetFileNameWithoutExtension(path)}.Raw.g.cs"] = twins.Write(path);
}

string folder = Directory.CreateDirectory(Path.Combine(library, "Generated")).FullName;
var committed = Directory.GetFiles(folder, "*.cs")
    .ToDictionary(path => Path.GetFileName(path), path => File.ReadAllText(path).ReplaceLineEndings("\n"));
string[] stale =
    [.. files.Keys.Union(committed.Keys).Where(n => files.GetValueOrDefault(n) != committed.GetValueOrDefault(n))];
if (args[0] == "check" && stale.Length > 0)
{
    Console.Error.WriteLine($"Stale in {folder}: {string.Join(", ", stale)}. Run: {Source.Command}");
    return 1;
}

foreach (string name in stale)
{
    if (files.TryGetValue(name, out string? text))
    {
        File.WriteAllText(Path.Combine(folder, name), text);
    }
    else
    {
        File.Delete(Path.Combine(folder, name));
    }
}

return 0;
