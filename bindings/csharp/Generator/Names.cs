using System.Text.RegularExpressions;

namespace Carom.Generator;

/// <summary>What each thing in the header is called in C#.</summary>
internal sealed class Names(Header header)
{
    private static readonly Dictionary<string, string> Primitives = new()
    {
        ["void"] = "void",
        ["char"] = "byte",
        ["uint8_t"] = "byte",
        ["uint16_t"] = "ushort",
        ["int32_t"] = "int",
        ["uint32_t"] = "uint",
        ["int64_t"] = "long",
        ["uint64_t"] = "ulong",
        ["size_t"] = "nuint",
        ["float"] = "float",
        ["double"] = "double",
        ["CaromBool"] = "uint",
        ["CaromRaw"] = "Q32",
        [Variable.Callback] = "IntPtr",
    };

    /// <summary>Names that UnityEngine has too, or that would say too little without their prefix.</summary>
    private static readonly Dictionary<string, string> Renamed = new()
    {
        ["Body"] = "BodyId",
        ["Child"] = "CompoundChild",
        ["Combine"] = "CombineRule",
        ["ContactPoint"] = "PatchPoint",
        ["Event"] = "WorldEvent",
        ["Format"] = "DataFormat",
        ["Job"] = "JobId",
        ["Joint"] = "JointId",
        ["Material"] = "MaterialId",
        ["Motion"] = "BodyMotion",
        ["Played"] = "PlayedTick",
        ["Pose"] = "RigidPose",
        ["Ray"] = "RayCast",
        ["Response"] = "CharacterResponse",
        ["Result"] = "ResultCode",
        ["Transform"] = "BodyTransform",
    };

    /// <summary>The constants of each type whose comment does not give them a prefix of their own.</summary>
    private static readonly Dictionary<string, string> Members = new()
    {
        ["CaromResult"] = "CAROM_(?:ERROR_(.+)|(OK|INCOMPLETE))",
        ["CaromBodyType"] = "CAROM_(STATIC|KINEMATIC|DYNAMIC)",
        ["CaromBody"] = "CAROM_BODY_(NONE)",
        ["CaromJoint"] = "CAROM_JOINT_(NONE)",
        ["CaromMaterial"] = "CAROM_MATERIAL_(NONE)",
    };

    /// <summary>C# has no inline array of structs, so each element is a field. Any others are numbered.</summary>
    private static readonly Dictionary<string, string[]> Elements = new()
    {
        ["limits"] = ["Lower", "Upper"],
        ["linear"] = ["LinearX", "LinearY", "LinearZ"],
        ["angular"] = ["AngularX", "AngularY", "AngularZ"],
        ["frames"] = ["BaseFrame", "BodyFrame"],
    };

    public static bool IsRaw(string type) => type.StartsWith("CaromRaw", StringComparison.Ordinal);

    public static string Pascal(string name) =>
        string.Concat(name.Split('_').Select(word => word[..1].ToUpperInvariant() + word[1..].ToLowerInvariant()));

    public static string Camel(string name) => "@" + name[..1] + Pascal(name)[1..];

    public static string[] FieldsOf(Variable field) =>
        field.Length == 0
            ? [Pascal(field.Name)]
            : Elements.GetValueOrDefault(field.Name)?[..field.Length]
                ?? [.. Enumerable.Range(0, field.Length).Select(index => Pascal(field.Name).TrimEnd('s') + index)];

    public static bool IsEnum(Alias alias) => !Primitives.ContainsKey(alias.Name);

    /// <summary>
    /// The name that a user sees for a type. One that is not public as it is has a wrapper of this name.
    /// </summary>
    public static string Public(string type)
    {
        string prefix = IsRaw(type) ? "Raw" : "";
        string bare = type[("Carom" + prefix).Length..];
        return prefix + Renamed.GetValueOrDefault(bare, bare);
    }

    /// <summary>Whether users may hold it: they may not hold a pointer, or a handle that keeps nothing alive.</summary>
    public bool IsPublic(Struct item) =>
        !item.IsHandle && item.Fields.All(field =>
            field is { Stars: 0, Type: not Variable.Callback }
            && (header.FindStruct(field.Type) is not { } inner || IsPublic(inner)));

    public string Of(string type) =>
        Primitives.GetValueOrDefault(type)
        ?? (header.FindStruct(type) is { } item && !IsPublic(item) ? type : Public(type));

    public string Of(Variable variable) => Of(variable.Type) + new string('*', variable.Stars);

    /// <summary>The enum that a constant belongs to, if any, and its name there.</summary>
    public (Alias? Owner, string Name) Of(Constant constant)
    {
        IEnumerable<Alias> aliases = header.Scopes.SelectMany(scope => scope.Aliases);
        foreach (Alias alias in aliases.OrderByDescending(alias => Members.ContainsKey(alias.Name)))
        {
            Match prefix = Regex.Match(alias.Doc, @"`(CAROM_\w+_)\*`");
            string? pattern =
                Members.GetValueOrDefault(alias.Name) ?? (prefix.Success ? $"{prefix.Groups[1]}(.+)" : null);
            if (pattern != null && Regex.Match(constant.Name, $"^{pattern}$") is { Success: true } match)
            {
                return (alias, Pascal(match.Groups[1].Value + match.Groups[2].Value));
            }
        }

        return (null, Pascal(constant.Name["CAROM_".Length..]));
    }

    /// <summary>The function that fills a struct in with its defaults, if one takes nothing else.</summary>
    public Function? DefaultOf(Struct item) =>
        Array.Find(header.Functions, function =>
            function.Name.EndsWith("_default", StringComparison.Ordinal)
            && function.Parameters is [var filled, _] && filled.Type == item.Name);
}
