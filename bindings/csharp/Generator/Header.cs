using System.Globalization;
using System.Text.RegularExpressions;

namespace Carom.Generator;

/// <summary>A field or a parameter. Its type has no const, struct or star. Only an array has a length.</summary>
internal sealed record Variable(string Name, string Type, int Stars, int Length, string Doc)
{
    public const string Callback = "callback";
}

internal sealed record Constant(string Name, string Value, string Doc);

internal sealed record Alias(string Name, string Type, string Doc);

internal sealed record Struct(string Name, Variable[] Fields, string Doc)
{
    public bool IsHandle => Fields is [{ Name: "id" }];
}

internal sealed record Function(string Name, Variable Returns, Variable[] Parameters);

/// <summary>
/// What carom.h or carom_2d.h declares. It reads only the C that cbindgen writes, and refuses anything else. 2D names
/// lose their 2d, so that they hide their twins in the header that is included, as a C# namespace's do.
/// </summary>
internal sealed class Header
{
    private const string Comment = @"(?<doc>(?:[ ]*///.*\n)*)";

    private readonly Header? included;

    public Header(string path, Header? included = null)
    {
        (File, this.included) = ($"include/{Path.GetFileName(path)}", included);
        string text = Regex.Replace(System.IO.File.ReadAllText(path), "(?<=carom_)2d_|(?<=CAROM_)2D_|(?<=Carom)2d", "");
        text = Regex.Replace(text.ReplaceLineEndings("\n"), @"/\*.*?\*/", "", RegexOptions.Singleline);
        Constants = Take(ref text, @"#define (?<name>CAROM_\w+) (?<value>-?\d+)(ull)?$",
            m => new Constant(m.Groups["name"].Value, m.Groups["value"].Value, DocOf(m)));
        Structs = Take(ref text, @"typedef struct (?<name>\w+) \{\n(?<body>(?:.*\n)*?)\} \w+;",
            m => new Struct(m.Groups["name"].Value, FieldsOf(m.Groups["body"].Value), DocOf(m)));
        Aliases = Take(ref text, @"typedef (?<type>\w+) (?<name>\w+);",
            m => new Alias(m.Groups["name"].Value, m.Groups["type"].Value, DocOf(m)));
        Functions = Take(ref text, @"(?<head>\w[\w *]*carom_\w+)\((?<list>[^;]*)\);", FunctionOf);
        RequireBlank(Regex.Replace(text, @"^(#(if|endif|include|define CAROM_H$)|extern ""C""|\} +//).*", "",
            RegexOptions.Multiline));
    }

    public string File { get; }

    public bool IsPlanar => included != null;

    /// <summary>The namespace of its public types.</summary>
    public string Space => IsPlanar ? "Carom.Planar" : "Carom";

    /// <summary>The namespace of the rest.</summary>
    public string NativeSpace => IsPlanar ? Space : "Carom.Interop";

    /// <summary>This one, and then the one that it includes.</summary>
    public IEnumerable<Header> Scopes => included == null ? [this] : [this, included];

    public Constant[] Constants { get; }

    public Alias[] Aliases { get; }

    public Struct[] Structs { get; }

    public Function[] Functions { get; }

    public Struct? FindStruct(string name) =>
        Scopes.SelectMany(scope => scope.Structs).FirstOrDefault(item => item.Name == name);

    /// <summary>What C calls one of its functions or structs.</summary>
    public string InC(string name) =>
        IsPlanar ? name.Replace("carom_", "carom_2d_").Replace("Carom", "Carom2d") : name;

    /// <summary>Removes each declaration that matches, with its comment.</summary>
    private static T[] Take<T>(ref string text, string pattern, Func<Match, T> read)
    {
        var regex = new Regex("^" + Comment + pattern, RegexOptions.Multiline);
        T[] items = [.. regex.Matches(text).Select(read)];
        text = regex.Replace(text, "");
        return items;
    }

    private static void RequireBlank(string rest)
    {
        if (!string.IsNullOrWhiteSpace(rest))
        {
            throw new FormatException($"a header has something that the generator cannot read: {rest.Trim()}");
        }
    }

    private static string DocOf(Match match) => Regex.Replace(match.Groups["doc"].Value, @"(\s|///)+", " ").Trim();

    private static Variable[] FieldsOf(string body)
    {
        Variable[] fields = Take(ref body, "[ ]+(?<field>[^/;]+);", m => VariableOf(m.Groups["field"].Value, DocOf(m)));
        RequireBlank(body);
        return fields;
    }

    private static Function FunctionOf(Match match)
    {
        Variable head = VariableOf(match.Groups["head"].Value, "");
        string list = match.Groups["list"].Value;
        string[] parameters = list == "void" ? [] : Regex.Split(list, @",(?![^(]*\))");
        return new Function(head.Name, head, [.. parameters.Select(text => VariableOf(text, ""))]);
    }

    private static Variable VariableOf(string text, string doc)
    {
        if (Regex.Match(text, @"\(\*(\w+)\)\(") is { Success: true } callback)
        {
            return new Variable(callback.Groups[1].Value, Variable.Callback, 0, 0, doc);
        }

        string bare = Regex.Replace(text, @"\b(const|struct)\b ?", "").Trim();
        GroupCollection parts = Regex.Match(bare, @"^(\w+) (\**)(\w+)(?:\[(\d+)\])?$").Groups;
        RequireBlank(parts[0].Success ? "" : text);
        int length = parts[4].Success ? int.Parse(parts[4].Value, CultureInfo.InvariantCulture) : 0;
        return new Variable(parts[3].Value, parts[1].Value, parts[2].Length, length, doc);
    }
}
