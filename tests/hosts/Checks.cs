// What the example doesn't use of Lexicade.cs and Native.cs: Checks.exe TABLE DAILY BASELINE
// DAILY is what the command says of the puzzle of 2027-01-31, and BASELINE is the C ABI's record.
using System;
using System.IO;
using System.Linq;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;
using Lexicade;

static class Checks
{
    static void Main(string[] args)
    {
        DailyGame();
        Morph(args[1]);
        Hidden();
        Memory(args[0]);
        Declarations(File.ReadAllText(args[2]));
        Marshalling();
    }

    static void DailyGame()
    {
        var today = new DateTime(2026, 11, 30);
        using (var words = new Words())
        using (var daily = new Daily(words))
        {
            daily.Open(today);
            daily.Play(daily.Hint(today), today);
            daily.Undo();
            daily.GiveUp(today);
            using (var round = daily.CopyRound())
                Equal("Word Morph #1 2026-11-30\n1 move (par 3), 1 hint, given up", round.Share());
            Equal(true, daily.IsUnsaved);
            daily.Save();
            Equal(false, daily.IsUnsaved);
        }
    }

    static void Morph(string daily)
    {
        var words = new Words();
        Puzzle puzzle = words.Daily(new DateTime(2027, 1, 31));
        Equal(true, daily.EndsWith($"{puzzle.Start} to {puzzle.Target}, par {puzzle.Par}", StringComparison.Ordinal));
        Refused("out_of_range", () => words.Puzzle(-1, 0));

        var game = new WordMorph(words);
        Equal("NotStarted 0", $"{game.Status} {game.Ladder.Length}");
        Refused("wrong_length", () => game.Begin("cat", "sheep"));
        game.Begin("cat", "cot");
        Refused("bad_character", () => game.Play("cot\0x"));
        Equal(RoundStatus.Playing, game.Play("bat"));
        game.Undo();

        var resumed = new WordMorph(words, game.Save());
        Equal(RoundStatus.Won, resumed.Play("COT"));
        resumed.Begin("cat", "dog");
        resumed.Play("cot");
        Equal("cat cot 1 19 18", $"{string.Join(" ", resumed.Ladder)} {resumed.Moves} {resumed.Score} {resumed.Total}");
        game.GiveUp();
        Equal(RoundStatus.GivenUp, game.Status);
        Refused("bad_save", () => new WordMorph(words, new byte[0]));
    }

    static void Hidden()
    {
        var match = new HiddenWord();
        match.Hide("Un café télé", "été");
        Equal(TurnStatus.Guessing, match.Guess("un"));
        var resumed = new HiddenWord(match.Save());
        Equal("Un café télé 2 8 4", $"{resumed.Phrase} {resumed.Guesser} {resumed.Points} {resumed.Chances}");
        Equal(TurnStatus.Found, resumed.Guess("ÉTÉ"));
        Equal("0 9 True", $"{string.Join(" ", resumed.Scores)} {resumed.IsOver}");
        match.GiveUp();
        Equal(TurnStatus.GivenUp, match.Status);
    }

    static void Memory(string path)
    {
        byte[] table = File.ReadAllBytes(path);
        var words = new Words(table);
        Array.Clear(table, 0, table.Length);
        Refused("bad_table", () => new Words(table));
        GC.Collect();
        GC.WaitForPendingFinalizers();
        Equal("True False", $"{words.IsPlayable("cold")} {words.IsPlayable("cat")}");

        var game = new WordMorph(words);
        game.Begin("cold", "warm");
        words.Dispose();
        words.Dispose();
        Equal(true, Caught(() => game.Hint()) is ObjectDisposedException);
        Equal(true, Caught(() => game.Play("cord")) is ObjectDisposedException);
    }

    static void Declarations(string baseline)
    {
        Func<string, Match[]> facts = pattern => Regex.Matches(baseline, pattern).Cast<Match>().ToArray();
        Func<Match, Type> structOf = fact => typeof(Native).GetNestedType(fact.Groups[1].Value);

        var imports = typeof(Native).GetMethods().Where(method => method.Name.StartsWith("lexicade_")).ToArray();
        Equal(facts("function ").Length, imports.Length);
        foreach (var import in imports) Marshal.Prelink(import);
        Equal(true, facts("member ").Length > 0);
        foreach (var fact in facts(@"member (\w+)\.(\w+): .* at (\d+)"))
        {
            // An array of structs is a field for each item, from 0.
            var name = new Regex($"^{fact.Groups[2].Value.Replace("_", "")}0?$", RegexOptions.IgnoreCase);
            var field = structOf(fact).GetFields().Single(it => name.IsMatch(it.Name));
            Equal($"{field} {fact.Groups[3]}", $"{field} {Marshal.OffsetOf(structOf(fact), field.Name)}");
            Equal((int)Native.lexicade_type_size(Native.Encode(fact.Groups[1].Value)), Marshal.SizeOf(structOf(fact)));
        }
    }

    // The kinds of parameter that Lexicade.cs has no use for.
    static void Marshalling()
    {
        IntPtr[] entries = Array.ConvertAll(new[] { "cat", "cot", "cog", "sheep" }, Marshal.StringToHGlobalAnsi);
        var options = new[] { new Native.lexicade_list_options { MaxLength = 3 } };
        var table = new byte[4096];
        Native.Check(Native.lexicade_list_read_words(
            entries, (UIntPtr)entries.Length, options, table, (UIntPtr)table.Length, out var size, out var report, out _));
        Equal("3 1", $"{report.Kept} {report.Skipped[(int)Native.SkipReason.OtherLength]}");

        var words = new Words(table.Take((int)size).ToArray());
        Native.Check(Native.lexicade_words_get(words.Handle, UIntPtr.Zero, out var first, out var tier));
        Equal("cat Everyday", $"{Native.Decode(first.Text)} {tier}");
        Native.Check(Native.lexicade_words_scratch_size(words.Handle, Native.Scratch.Full, out size));
        var scratch = new Block((int)size, 1);
        var solver = Block.For("lexicade_solver", words.Handle, scratch);
        Native.Check(Native.lexicade_solver_init(solver, words.Handle, scratch, size));
        Native.Check(Native.lexicade_solver_stats(solver, 3, Native.Pool.Playable, out var stats));
        Equal("2 cat cog", $"{stats.Edges} {Native.Decode(stats.Farthest0.Text)} {Native.Decode(stats.Farthest1.Text)}");
    }

    static void Equal(object expected, object got)
    {
        if (!expected.Equals(got)) throw new Exception($"expected {expected}, but got {got}");
    }

    static void Refused(string cause, Action call) => Equal(cause, (Caught(call) as LexicadeException)?.Cause);

    static Exception Caught(Action call)
    {
        try
        {
            call();
            return null;
        }
        catch (Exception error)
        {
            return error;
        }
    }
}
