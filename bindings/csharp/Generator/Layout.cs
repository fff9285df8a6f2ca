using System.Text;

namespace Carom.Generator;

/// <summary>
/// Writes a C program that prints the place and size of every field, for the tests to compare with C#'s.
/// </summary>
internal static class Layout
{
    public static string Program(Header header, Names names)
    {
        var text = new StringBuilder("#include <stdio.h>\n#include \"carom.h\"\n\nint main(void) {\n");
        void Print(string type, string field, string offset, string size) =>
            text.Append("    printf(\"" + $"{type} {field} %zu %zu\\n\", {offset}, sizeof({size}));\n");

        foreach (Struct item in header.Structs)
        {
            string type = (names.IsPublic(item) ? "Carom." : "Carom.Interop.") + names.Of(item.Name);
            Print(type, "*", "(size_t)0", item.Name);
            foreach (Variable field in item.Fields)
            {
                foreach ((string part, int index) in Names.FieldsOf(field).Select((part, index) => (part, index)))
                {
                    string member = field.Length == 0 ? field.Name : $"{field.Name}[{index}]";
                    Print(type, part, $"offsetof({item.Name}, {member})", $"(({item.Name} *)0)->{member}");
                }
            }
        }

        return text.Append("    return 0;\n}\n").ToString();
    }
}
