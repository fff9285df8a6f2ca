using System.Text;

namespace Carom.Generator;

/// <summary>
/// Writes a C program that prints the place and size of every field, for the tests to compare with C#'s.
/// </summary>
internal static class Layout
{
    public static string Program(IEnumerable<Header> headers)
    {
        var text = new StringBuilder("#include <stdio.h>\n#include \"carom_2d.h\"\n\nint main(void) {\n");
        void Print(string type, string field, string offset, string size) =>
            text.Append("    printf(\"" + $"{type} {field} %zu %zu\\n\", {offset}, sizeof({size}));\n");

        foreach ((Header header, Struct item) in headers.SelectMany(all => all.Structs, (all, item) => (all, item)))
        {
            (var names, string name) = (new Names(header), header.InC(item.Name));
            string type = $"{(names.IsPublic(item) ? header.Space : header.NativeSpace)}.{names.Of(item.Name)}";
            Print(type, "*", "(size_t)0", name);
            foreach (Variable field in item.Fields)
            {
                foreach ((string part, int index) in Names.FieldsOf(field).Select((part, index) => (part, index)))
                {
                    string member = field.Length == 0 ? field.Name : $"{field.Name}[{index}]";
                    Print(type, part, $"offsetof({name}, {member})", $"(({name} *)0)->{member}");
                }
            }
        }

        return text.Append("    return 0;\n}\n").ToString();
    }
}
