using System.Text.RegularExpressions;

namespace Carom.Generator;

/// <summary>
/// Writes all the generated files of one dimension.
///
/// The files of Objects, Net and Numeric are written for 3D, and serve 2D too: there they are in another namespace,
/// with Vec2 for Vec3, Rot2 for Quat, and float for the alias Spin. Their subfolders are not copied.
/// </summary>
internal sealed class Dimension(Header header, string library)
{
    private static readonly string[] SharedFolders = ["Objects", "Net", "Numeric"];

    private readonly Names names = new(header);

    /// <summary>Each file's path under Generated, and its text.</summary>
    public IEnumerable<(string Path, string Text)> Files() =>
        Declarations().Concat(Copies()).Concat(RawTwins())
            .Select(file => (header.IsPlanar ? $"Planar/{file.Name}.g.cs" : $"{file.Name}.g.cs", file.Text));

    private (string Name, string Text)[] Declarations()
    {
        var docs = new Docs(header, names);
        var structs = new Structs(header, names, docs);
        return
        [
            ("Enums", Enums.Write(header, names, docs)),
            ("Structs", structs.Write(item => names.IsPublic(item) && !Names.IsRaw(item.Name), header.Space)),
            ("RawStructs", structs.Write(item => names.IsPublic(item) && Names.IsRaw(item.Name), header.Space)),
            ("NativeStructs", structs.Write(item => !names.IsPublic(item), header.NativeSpace)),
            ("NativeMethods", Functions.Write(header, names)),
        ];
    }

    private IEnumerable<(string Name, string Text)> Copies() =>
        Read(header.IsPlanar ? SharedFolders : [])
            .Select(file => (NameOf(file.Path), Source.Banner(file.Path) + file.Text));

    private IEnumerable<(string Name, string Text)> RawTwins()
    {
        (string Path, string Text)[] numeric =
            Read(header.IsPlanar ? ["Numeric", "Numeric/Planar"] : ["Numeric", "Numeric/Spatial", "Numeric/Common"]);
        var twins = new Twins(header, names, numeric.Select(file => file.Text));
        return numeric.Select(file =>
            (NameOf(file.Path["Numeric/".Length..]) + ".Raw", Source.Banner(file.Path) + twins.Write(file.Text)));
    }

    private static string NameOf(string path) => path[..^".cs".Length].Replace('/', '.');

    private (string Path, string Text)[] Read(string[] folders) =>
    [
        .. from folder in folders
           from path in Directory.GetFiles(Path.Combine(library, folder), "*.cs")
           select ($"{folder}/{Path.GetFileName(path)}", Adapt(File.ReadAllText(path).ReplaceLineEndings("\n"))),
    ];

    private string Adapt(string text) =>
        Regex.Replace(text, @"^(using Spin = .*\n|namespace Carom$)|\b(Spin|Vec3|Quat)\b", match => match.Value switch
        {
            "namespace Carom" => $"namespace {header.Space}",
            "Spin" => header.IsPlanar ? "float" : "Vec3",
            "Vec3" => header.IsPlanar ? "Vec2" : "Vec3",
            "Quat" => header.IsPlanar ? "Rot2" : "Quat",
            _ => "",
        }, RegexOptions.Multiline);
}
