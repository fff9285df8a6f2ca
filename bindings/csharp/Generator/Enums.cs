namespace Carom.Generator;

/// <summary>Writes each of the header's integer types as an enum of its constants.</summary>
internal static class Enums
{
    /// <summary>The class of the constants that belong to no type.</summary>
    public const string Constants = "Library";

    /// <summary>Those that C# has no use for: null and Q32.One stand for them.</summary>
    private static readonly string[] Replaced = ["CAROM_UNSET", "CAROM_RAW_ONE"];

    public static string Write(Header header, Names names, Docs docs)
    {
        var source = new Source(header, header.Space, "System");
        ILookup<Alias?, Constant> members = header.Constants.ToLookup(constant => names.Of(constant).Owner);
        foreach (Alias alias in header.Aliases.Where(Names.IsEnum))
        {
            bool isSet = alias.Doc.Contains("a set of");
            source.Begin(docs.Of(alias.Doc));
            if (isSet)
            {
                source.Line("[Flags]");
            }

            source.Open($"public enum {names.Of(alias.Name)} : {names.Of(alias.Type)}");
            if (isSet)
            {
                source.Begin("None of them.");
                source.Line("None = 0,");
            }

            foreach (Constant constant in members[alias])
            {
                source.Begin(docs.Of(constant.Doc));
                source.Line($"{names.Of(constant).Name} = {constant.Value},");
            }

            source.Close();
        }

        if (!members[null].Any())
        {
            return source.Finish();
        }

        source.Begin();
        source.Open($"public static partial class {Constants}");
        foreach (Constant constant in members[null].Where(constant => !Replaced.Contains(constant.Name)))
        {
            string type = uint.TryParse(constant.Value, out _) ? "uint" : "ulong";
            source.Begin(docs.Of(constant.Doc));
            source.Line($"public const {type} {names.Of(constant).Name} = {constant.Value};");
        }

        return source.Finish();
    }
}
