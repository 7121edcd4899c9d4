// What a project that has the sources can use besides: the imports of the whole C header.
#if WITH_SOURCES
using System;
using System.IO;
using System.Linq;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;
using Lexicade;

static partial class Checks
{
    public static void TheImportsAndStructsAreThoseOfTheAbi()
    {
        string baseline = File.ReadAllText("tests/c/baseline.txt");
        Match[] Facts(string pattern) => Regex.Matches(baseline, pattern).Cast<Match>().ToArray();

        var imports = typeof(Native).GetMethods().Where(method => method.Name.StartsWith("lexicade_")).ToArray();
        Equal("", string.Join(" ", Facts(@"function .*?(lexicade_\w+)").Select(it => it.Groups[1].Value).Except(imports.Select(it => it.Name))));
        foreach (var import in imports) Marshal.Prelink(import);
        Equal(true, Facts("function ").Length > 0 && Facts("member ").Length > 0);
        foreach (var fact in Facts(@"member (\w+)\.(\w+): .* at (\d+)"))
        {
            var type = typeof(Native).GetNestedType(fact.Groups[1].Value);
            // An array of structs is a field for each item, from 0.
            var name = new Regex($"^{fact.Groups[2].Value.Replace("_", "")}0?$", RegexOptions.IgnoreCase);
            var field = type.GetFields().Single(it => name.IsMatch(it.Name));
            Equal($"{field} {fact.Groups[3]}", $"{field} {Marshal.OffsetOf(type, field.Name)}");
            Equal((int)Native.lexicade_type_size(Native.Encode(type.Name)), Marshal.SizeOf(type));
        }
    }

    public static void ACallThatNoClassHasIsMadeByItsImport()
    {
        using var entries = new TextList(new[] { "cat", "cot", "cog", "sheep" });
        var options = new[] { new Native.lexicade_list_options { MaxLength = 3 } };
        var table = new byte[4096];
        Native.Check(Native.lexicade_list_read_words(
            entries.Pointers, entries.Count, options, table, (UIntPtr)table.Length, out var size, out var report, out _));
        Equal("3 1", $"{report.Kept} {report.Skipped[(int)Native.SkipReason.OtherLength]}");
        Equal("cat cog cot", string.Join(" ", new Words(table.Take((int)size).ToArray())));
    }
}
#endif
