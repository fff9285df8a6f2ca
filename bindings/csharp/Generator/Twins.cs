using System.Text.RegularExpressions;

namespace Carom.Generator;

/// <summary>
/// Writes the Q32.32 twin of each file in Carom/Numeric, as the Rust source gets its carom_raw_ calls.
///
/// Floats become Q32, and each type and C function that has a raw twin becomes that. A type that has none, such as
/// World, is partial and serves both: the members that these files give it get Raw at the end of their names. It works
/// on words, so a variable of such a type must be named after it, as `world` or `list` is.
/// </summary>
internal sealed class Twins
{
    private const string TypeLine = @"^    (?:\w+ )+(?:class|struct) (\w+)";
    private const string MemberLine =
        @"^        (?:public|internal|private) (?:(?:static|readonly|unsafe) )*(?:\(.*?\)|\S+) (\w+)(?=\(| =|;|$)";

    /// <summary>The types that have a twin, but no struct in C.</summary>
    private static readonly string[] Wrappers = ["CharacterResponder", "CharacterCall", "PredictedEvent"];

    private readonly Dictionary<string, string> twins = Wrappers.ToDictionary(name => name, name => "Raw" + name);
    private readonly ILookup<string, string> sharedMembers;

    public Twins(Header header, Names names, IEnumerable<string> texts)
    {
        twins["float"] = "Q32";
        foreach (Struct raw in header.Scopes.SelectMany(scope => scope.Structs).Where(item => Names.IsRaw(item.Name)))
        {
            string plain = raw.Name.Replace("CaromRaw", "Carom");
            twins[Names.Public(plain)] = Names.Public(raw.Name);
            twins[names.Of(plain)] = names.Of(raw.Name);
        }

        IEnumerable<Function> functions = header.Scopes.SelectMany(scope => scope.Functions);
        foreach (Function raw in functions.Where(item => item.Name.Contains("carom_raw_")))
        {
            twins[raw.Name.Replace("carom_raw_", "carom_")] = raw.Name;
        }

        sharedMembers = texts.SelectMany(LinesOf)
            .Select(line => (line.Type, Member: Regex.Match(line.Text, MemberLine).Groups[1]))
            .Where(line => line.Member.Success && !twins.ContainsKey(line.Type))
            .ToLookup(line => line.Type, line => line.Member.Value);
    }

    public string Write(string text) =>
        string.Join('\n', LinesOf(text).Select(line => WriteLine(line.Type, line.Text)));

    private static IEnumerable<(string Type, string Text)> LinesOf(string text)
    {
        string type = "";
        foreach (string line in text.Split('\n'))
        {
            type = Regex.Match(line, TypeLine) is { Success: true } start ? start.Groups[1].Value : type;
            yield return (type, line);
        }
    }

    private string WriteLine(string type, string line)
    {
        bool isComment = line.TrimStart().StartsWith("//", StringComparison.Ordinal);
        string words = isComment ? @"(?<=cref=""(?:(?<owner>\w+)\.)?)\w+" : @"(?<=(?<owner>\w*)\.|^|\W)[A-Za-z_]\w*";
        Group declared = Regex.Match(line, MemberLine).Groups[1];
        return Regex.Replace(line, words, match =>
        {
            (string word, Group owner) = (match.Value, match.Groups["owner"]);
            if (owner.Success)
            {
                bool isFunction = owner.Value == "NativeMethods";
                return isFunction ? twins.GetValueOrDefault(word, word) : Member(TypeOf(owner), word);
            }

            // A field or property may have the name of its type.
            bool isMember = (declared.Success && match.Index == declared.Index)
                || line.AsSpan(match.Index + match.Length).StartsWith(" = ");
            return !isMember && twins.TryGetValue(word, out string? twin) ? twin : Member(type, word);
        });
    }

    private string TypeOf(Group variable) =>
        sharedMembers.Select(members => members.Key).Order().FirstOrDefault(
            type => variable.Length > 0 && type.EndsWith(variable.Value, StringComparison.OrdinalIgnoreCase), "");

    private string Member(string type, string name) => sharedMembers[type].Contains(name) ? name + "Raw" : name;
}
