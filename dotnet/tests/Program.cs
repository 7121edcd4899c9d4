// Run from the root of the repository: Tests checks | transcripts | manual
using System;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Text;
using System.Text.RegularExpressions;
using Lexicade;

static class Program
{
    static int Main(string[] args)
    {
        Console.OutputEncoding = new UTF8Encoding(false);
        if (args[0] == "checks") return Passed("checks", typeof(Checks).GetMethods(BindingFlags.Public | BindingFlags.Static).Select(Passes).ToArray());
        if (args[0] == "transcripts") return Passed("calls", Directory.GetFiles("tests/transcripts", "*.txt", SearchOption.AllDirectories).SelectMany(Replay).ToArray());
        Manual.Run();
        return 0;
    }

    static int Passed(string what, bool[] results)
    {
        Console.WriteLine($"{results.Count(it => it)} of {results.Length} {what} passed");
        return results.Length > 0 && results.All(it => it) ? 0 : 1;
    }

    static bool Passes(MethodInfo check)
    {
        var error = Checks.Caught(() => check.Invoke(null, null));
        if (error != null) Console.WriteLine($"{check.Name}: {error.InnerException}");
        return error == null;
    }

    static bool[] Replay(string path)
    {
        string table = $"tests/pinned/table-{Path.GetFileNameWithoutExtension(path)}.lxt";
        using var words = path.Contains("languages") ? new Words(File.ReadAllBytes(table)) : new Words();
        var host = new Host(words);
        return File.ReadAllLines(path).Where(line => line != "" && line[0] != '#').Select(line =>
        {
            var parts = Regex.Match(line, @"^(\S+)(?: (.*?))?? => (.*)$").Groups;
            string actual = host.Answer(parts[1].Value, parts[2].Success ? parts[2].Value : null);
            bool isRight = actual == Notation.Unescaped(parts[3].Value);
            if (!isRight) Console.WriteLine($"{path}: {line}\n  gave {actual}");
            return isRight;
        }).ToArray();
    }
}
