using System.Security;
using System.Text.RegularExpressions;

namespace Carom.Generator;

/// <summary>Turns the header's comments into XML ones, with C#'s names in them.</summary>
internal sealed class Docs(Header header, Names names)
{
    /// <summary>What only a C programmer needs to be told.</summary>
    private static readonly (string Pattern, string Replacement)[] Edits =
    [
        (@" It (may grow|never grows)\.", ""),
        (@": (a (set of )?`CAROM_\w+\*`( bits)?|`CAROM_(OK|STATIC)`[^.]*)\.", "."),
        (@"Start from `carom_surface_default`", "Start from `DefaultFor`"),
        (@"`carom_\w+_default`", "`Default`"),
        (@"`CAROM_UNSET`", "null"),
        (@"`carom_raw_\*` call", "call with Q32.32 numbers"),
        (@"`carom_motion_get_pose`", "`Pose`"),
        (@"`carom_predictor_reconcile`", "`Predictor.Reconcile`"),
        (@"`carom_level_read_warnings`", "`BakedLevel.GetWarnings`"),
        (@"`carom_selftest`", "`Library.SelfTest`"),
        (@"The header that the caller was compiled with", "This assembly"),
        (@"this header's", "this assembly's"),
        (@"the headers", "the assemblies"),
    ];

    public string Of(string comment)
    {
        comment = Edits.Aggregate(comment, (text, edit) => Regex.Replace(text, edit.Pattern, edit.Replacement));
        string text = SecurityElement.Escape(comment).Replace("&apos;", "'").Replace("&quot;", "\"");
        return Regex.Replace(text, "`([^`]+)`", code => $"<c>{Code(code.Groups[1].Value)}</c>");
    }

    public string OfTruth(string comment) =>
        Of(comment.Replace("default is 1", "default is true").Replace("default is 0", "default is false"));

    private string Code(string code)
    {
        if (header.Scopes.SelectMany(scope => scope.Constants).FirstOrDefault(item => item.Name == code) is { } found)
        {
            (Alias? owner, string name) = names.Of(found);
            return $"{(owner == null ? Enums.Constants : Names.Public(owner.Name))}.{name}";
        }

        return code switch
        {
            "linear[0]" => "LinearX",
            "angular[0]" => "AngularX",
            _ when Regex.IsMatch(code, @"^Carom\w+$") => Names.Public(code),
            _ when Regex.IsMatch(code, "^(?!carom_)[a-z][a-z_]*$") => Names.Pascal(code.TrimEnd('_')),
            _ => code,
        };
    }
}
