// Writes Carom/Generated from the headers, which cbindgen makes from the Rust source, and from the written C#.
//
// csbindgen cannot do this job: it skips a function whose export name comes from a macro, as all those with a number
// in them do, and it declares an array of structs as that many bytes, which gives joints and contacts the wrong layout.

using Carom.Generator;

if (args is not ["write" or "check" or "layout", string repository])
{
    Console.Error.WriteLine("usage: Generator write|check|layout REPOSITORY");
    return 2;
}

var spatial = new Header(Path.Combine(repository, "include/carom.h"));
Header[] headers = [spatial, new Header(Path.Combine(repository, "include/carom_2d.h"), spatial)];
if (args[0] == "layout")
{
    Console.Write(Layout.Program(headers));
    return 0;
}

string library = Path.Combine(repository, "bindings/csharp/Carom");
var files = headers.SelectMany(header => new Dimension(header, library).Files())
    .ToDictionary(file => file.Path, file => file.Text);
string folder = Path.Combine(library, "Generated");
Directory.CreateDirectory(Path.Combine(folder, "Planar"));
var committed = Directory.GetFiles(folder, "*.cs", SearchOption.AllDirectories).ToDictionary(
    path => Path.GetRelativePath(folder, path).Replace('\\', '/'),
    path => File.ReadAllText(path).ReplaceLineEndings("\n"));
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
