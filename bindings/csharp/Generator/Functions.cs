namespace Carom.Generator;

/// <summary>Writes the P/Invoke declarations. They take only numbers and pointers, so nothing is marshalled.</summary>
internal static class Functions
{
    public static string Write(Header header, Names names)
    {
        string[] usings = ["System", "System.Runtime.InteropServices", "Carom.Interop"];
        var source = new Source(header, header.NativeSpace, [.. usings.Except([header.NativeSpace])]);
        source.Begin();
        source.Open("internal static unsafe partial class NativeMethods");
        foreach (Function function in header.Functions)
        {
            // Some ABIs pass a struct that holds one integer differently from the integer.
            static bool IsQ32(Variable variable) => variable is { Type: "CaromRaw", Stars: 0 };
            string Exact(Variable variable) => IsQ32(variable) ? "long" : names.Of(variable);
            bool isWrapped = function.Parameters.Any(IsQ32);
            string declared = isWrapped ? function.Name + "_bits" : function.Name;

            source.Begin();
            string symbol = header.InC(function.Name);
            string[] entry = symbol == declared ? [] : [$"EntryPoint = \"{symbol}\""];
            source.List("[DllImport", ["Name", "CallingConvention = Cdecl", "ExactSpelling = true", .. entry], "]");
            source.List($"{(isWrapped ? "private" : "internal")} static extern {Exact(function.Returns)} {declared}",
                function.Parameters.Select(parameter => $"{Exact(parameter)} {Names.Camel(parameter.Name)}"), ";");
            if (isWrapped)
            {
                source.Begin();
                source.List($"internal static {Exact(function.Returns)} {function.Name}",
                    function.Parameters.Select(p => $"{names.Of(p)} {Names.Camel(p.Name)}"), " =>");
                source.List($"    {declared}",
                    function.Parameters.Select(p => Names.Camel(p.Name) + (IsQ32(p) ? ".Bits" : "")), ";");
            }
        }

        return source.Finish();
    }
}
