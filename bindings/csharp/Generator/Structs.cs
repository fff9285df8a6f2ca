namespace Carom.Generator;

/// <summary>
/// Writes each struct with the layout that it has in C, so that arrays of them cross without being copied. Where C#
/// has a better type for a field, such as bool or a nullable, the field is private, behind a property.
/// </summary>
internal sealed class Structs(Header header, Names names, Docs docs)
{
    /// <summary>Those that never grow and have no defaults, and so can have a constructor.</summary>
    private static readonly string[] Plain =
        ["Vec2", "Vec3", "Rot2", "Quat", "Pose", "Ray", "Motor", "Spring", "SurfaceVelocity", "Tolerances"];

    /// <summary>Optional numbers whose comments do not name CAROM_UNSET.</summary>
    private static readonly string[] Optional = ["break_torque"];

    public string Write(Func<Struct, bool> isWanted, string space)
    {
        string[] usings = ["System", "System.Runtime.InteropServices", "Carom.Interop"];
        var source = new Source(header, space, [.. usings.Except([space])]);
        foreach (Struct item in header.Structs.Where(isWanted))
        {
            source.Begin(docs.Of(item.Doc));
            source.Line("[StructLayout(LayoutKind.Sequential)]");
            string access = names.IsPublic(item) ? "public" : "internal";
            source.Open($"{access} unsafe partial struct {names.Of(item.Name)}");

            // The comments of a raw struct's fields are on its float twin.
            Struct commented = header.FindStruct(item.Name.Replace("CaromRaw", "Carom"))!;
            foreach ((Variable field, Variable twin) in item.Fields.Zip(commented.Fields))
            {
                string doc = twin.Doc == "" ? $"The {field.Name.ToUpperInvariant()} component." : twin.Doc;
                WriteField(source, item, field with { Doc = doc });
            }

            WriteMembers(source, item, Plain.Contains(commented.Name["Carom".Length..]));
            source.Close();
        }

        return source.Finish();
    }

    private void WriteField(Source source, Struct item, Variable field)
    {
        (string type, string name, string[] parts) = (names.Of(field), Names.Pascal(field.Name), Names.FieldsOf(field));
        bool HasField(string wanted) => item.Fields.Any(other => other.Name == wanted);
        bool isMarker = field.Name.StartsWith("has_", StringComparison.Ordinal) && HasField(field.Name[4..]);
        bool mayBeUnset = field.Doc.Contains("CAROM_UNSET") || Optional.Contains(field.Name);
        if (isMarker || field.Name is "size" or "reserved" or "spare")
        {
            WriteStorage(source, type, parts);
        }
        else if (HasField("has_" + field.Name))
        {
            string stored = parts.Length == 1 ? $"_{name}" : $"({string.Join(", ", parts.Select(part => "_" + part))})";
            string shown = parts.Length == 1 ? type : $"({string.Join(", ", parts.Select(part => $"{type} {part}"))})";
            WriteStorage(source, type, parts);
            WriteProperty(source, docs.Of(field.Doc + " Null means that it is not given."), $"{shown}? {name}",
                $"_Has{name} != 0 ? {stored} : null",
                $"(_Has{name}, {stored}) = (value.HasValue ? 1u : 0u, value.GetValueOrDefault())");
        }
        else if (field is { Type: "CaromBool", Stars: 0 })
        {
            WriteStorage(source, type, parts);
            WriteProperty(source, docs.OfTruth(field.Doc), $"bool {name}",
                $"_{name} != 0", $"_{name} = value ? 1u : 0u");
        }
        else if (mayBeUnset && field is { Type: "float" or "CaromRaw", Stars: 0 })
        {
            WriteStorage(source, type, parts);
            WriteProperty(source, docs.Of(field.Doc), $"{type}? {name}",
                $"Interop.Optional.Unpack(_{name})", $"_{name} = Interop.Optional.Pack(value)");
        }
        else
        {
            foreach (string part in parts)
            {
                source.Begin(docs.Of(parts.Length == 1 ? field.Doc : $"One of {parts.Length}. {field.Doc}"));
                source.Line($"public {type} {part};");
            }
        }
    }

    private static void WriteStorage(Source source, string type, string[] parts)
    {
        source.Begin();
        Array.ForEach(parts, part => source.Line($"private {type} _{part};"));
    }

    private static void WriteProperty(Source source, string doc, string declaration, string getter, string setter)
    {
        source.Begin(doc);
        source.Open($"public {declaration}");
        source.Line($"readonly get => {getter};");
        source.Line($"set => {setter};");
        source.Close();
    }

    private void WriteMembers(Source source, Struct item, bool isPlain)
    {
        string name = names.Of(item.Name);
        if (isPlain)
        {
            source.Begin("Makes one from its fields.");
            source.List($"public {name}", item.Fields.Select(f => $"{names.Of(f)} {Names.Camel(f.Name)}"), "");
            source.Open();
            Array.ForEach(item.Fields, f => source.Line($"{Names.Pascal(f.Name)} = {Names.Camel(f.Name)};"));
            source.Close();
        }

        if (names.DefaultOf(item) is { } fill)
        {
            source.Begin("The defaults. Start from these: one that is made with <c>new</c> is refused.");
            source.Open($"public static {name} Default");
            source.Open("get");
            source.Line("Library.Require();");
            source.Line($"{name} filled;");
            source.Line($"Interop.Errors.Check(NativeMethods.{fill.Name}(&filled, Bytes));");
            source.Line("return filled;");
            source.Close();
            source.Close();
        }

        source.Begin();
        source.Line(item.IsHandle
            ? $"public static implicit operator {name}(ulong id) => new {name} {{ Id = id }};"
            : $"internal static nuint Bytes => (nuint)sizeof({name});");
    }
}
