// What the transcripts can't show. Each public method is a check.
using System;
using System.IO;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;
using Lexicade;

static partial class Checks
{
    static readonly Words English = new();
    static readonly DateTime Monday = new(2026, 11, 30);

    public static void TheProgramOfTheFirstManualRuns()
    {
        using (var words = new Lexicade.Words())
        using (var game = new Lexicade.WordMorph(words))
        {
            game.BeginPuzzle(words.Daily(System.DateTime.Today));
            Refused("wrong_length", () => game.Play("xyzzy"));
            using (var resumed = new Lexicade.WordMorph(words, game.Save())) Equal("Playing", resumed.Status.ToString());
        }
    }

    public static void ATableIsCopiedAndOutlivesCollections()
    {
        byte[] table = File.ReadAllBytes("tests/pinned/table-de.lxt"), original = table.ToArray();
        using var words = new Words(table);
        Array.Clear(table, 0, table.Length);
        GC.Collect();
        GC.WaitForPendingFinalizers();
        Equal(true, words.ToBytes().SequenceEqual(original));
        Equal(words.Size, words.Count(words.Contains));
        Equal("de", words.Language);
        Refused("bad_table", () => new Words(table));
        Refused("bad_table", () => new Words(Array.Empty<byte>()));
        Refused("out_of_range", () => _ = words[words.Size]);
    }

    public static void AliasesAreCharactersWithTheirLetters()
    {
        using var spanish = new Words(File.ReadAllBytes("tests/pinned/table-es.lxt"));
        Equal("e", spanish.Aliases["é"]);
    }

    public static void WhatIsDisposedSaysSo()
    {
        var words = new Words();
        var game = new WordMorph(words);
        game.Begin("cold", "warm");
        words.Dispose();
        words.Dispose();
        Throws<ObjectDisposedException>(() => game.Hint());
        Throws<ObjectDisposedException>(() => game.Play("cord"));
        game.Words = English;
        Equal("cord", game.Hint());
        game.Dispose();
        Throws<ObjectDisposedException>(() => game.Save());
    }

    public static void WorkUnderWayKeepsItsWords()
    {
        var words = new Words(English.ToBytes());
        using var puzzles = words.Puzzles(4, seed: 7, resize: true).GetEnumerator();
        puzzles.MoveNext();
        words.Dispose();
        puzzles.MoveNext();
        Equal(English.Puzzles(4, seed: 7, resize: true).ElementAt(1), puzzles.Current);
    }

    // With none freed, these would hold 640 MiB.
    public static void WhatIsNeverDisposedIsFreed()
    {
        static long Resident() => long.Parse(File.ReadAllText("/proc/self/statm").Split(' ')[1]) * Environment.SystemPageSize;
        long before = Resident();
        for (int made = 0; made < 20_000; made++)
        {
            _ = new Daily(English);
            if (made % 1000 == 0) GC.WaitForPendingFinalizers();
        }
        Equal(true, Resident() - before < 200 << 20);
    }

    public static void ThreadsShareTheWords()
    {
        using var words = new Words();
        var alone = Enumerable.Range(0, 40).Select(seed => English.Puzzle(4, (ulong)seed, resize: seed % 2 == 0)).ToArray();
        Parallel.For(0, alone.Length, seed => Equal(alone[seed], words.Puzzle(4, (ulong)seed, resize: seed % 2 == 0)));
    }

    public static void WorkInStepsGivesTheSameOrIsCancelled()
    {
        Equal(English.Puzzle(5, seed: 3, par: (4, 6)), English.PuzzleAsync(5, seed: 3, par: (4, 6)).Result);
        Equal(English.Daily(Monday, resize: true), English.DailyAsync(Monday, resize: true).Result);
        Equal(English.Stats(3), English.StatsAsync(3).Result);
        Refused("no_puzzle", () => English.PuzzleAsync(1).GetAwaiter().GetResult());
        using var soon = new CancellationTokenSource(20);
        Throws<OperationCanceledException>(() => English.StatsAsync(null, resize: true, cancellationToken: soon.Token).GetAwaiter().GetResult());
    }

    public static void LazyListsCanBeReadTwice()
    {
        var puzzles = English.Puzzles(3, count: 5);
        Equal(true, puzzles.SequenceEqual(puzzles.ToArray()));
        Equal(5, puzzles.Distinct().Count());
        Refused("no_puzzle", () => English.Puzzles(1, count: 1).ToArray());

        // More than two batches of them.
        string target = English.Distances("black").First(it => English.CountLadders("black", it.Word) > 128).Word;
        var ladders = English.Ladders("black", target).Select(it => string.Join(" ", it));
        Equal(English.CountLadders("black", target), (ulong)ladders.Distinct().Count());
        Equal(ladders.ElementAt(70), string.Join(" ", English.Ladders("black", target, skip: 70).First()));
    }

    public static void BadArgumentsAreRefusedByName()
    {
        Equal("length must be at least 0", Caught(() => English.Puzzle(-1)).Message);
        Refused("out_of_range", () => English.Puzzle(par: (0, 0)));
        Refused("out_of_range", () => English.Par("cat", "dog", (Pool)9));
        Refused("out_of_range", () => new WordMorph(English, new MorphRules { HintCost = -1 }));
        Refused("bad_character", () => English.Par("cat\0x", "dog"));
        Refused("bad_save", () => new Daily(English, Array.Empty<byte>()));
        Refused("out_of_range", () => new GameConsole(English, new ConsoleContext { Records = Enumerable.Repeat(new PlayerRecord(Series.Daily), 2) }));
        Equal("target", Throws<ArgumentNullException>(() => English.Par("cat", null)).ParamName);
        Equal("words", Throws<ArgumentNullException>(() => new WordMorph(null)).ParamName);
    }

    public static void AccentsAreComposedAndIndexesAreTheStrings()
    {
        const string Phrase = "😀 cafe\u0301 fl y";
        var fly = English.Find(Phrase).Single(it => it.Word == "fly");
        Equal("fl y", Phrase.Substring(fly.Start, fly.End - fly.Start));

        using var match = new HiddenWord();
        match.Hide(Phrase, "café");
        Equal(null, match.AnswerPlace);
        Equal(TurnStatus.Found, match.Guess("CAFE\u0301"));
        Equal((3, 7), match.AnswerPlace);
        Equal("café", match.DrawMarked().First(it => it.Style == Style.Hidden).Text.Trim('[', ']'));
    }

    public static void ACalendarOfYourOwnIsCheckedAndPlayed()
    {
        string days = string.Concat(Enumerable.Range(0, 200).Select(day => $"{Monday.AddDays(day):yyyy-MM-dd}\tcold\twarm\t\tCafe\u0301\n"));
        var last = new Calendar(days).Puzzle(English, Monday.AddDays(199));
        Equal("cold warm 4 Café", $"{last.Start} {last.Target} {last.Par} {last.Title}");
        using var daily = new Daily(English, Series.Calendar);
        daily.Open(Monday, new Calendar("2026-11-30\tcat\tcoast\t\t\tresize"));
        Equal(RoundStatus.Playing, daily.Play(daily.Hint(Monday), Monday));
        Equal(RoundStatus.Won, daily.Play("coast", Monday));
        Equal(true, Refused("bad_calendar", () => new Calendar(days + "nonsense\n")).Message.StartsWith("line 201"));
    }

    public static void CopiesGoOnByThemselves()
    {
        using var game = WordMorph.FromPuzzle(Calendar.English.Puzzle(English, Calendar.FirstDay), English);
        using var copy = game.Copy();
        copy.Play("mind");
        Equal("0 1 1", $"{game.Moves} {copy.Moves} {copy.Number}");

        using var console = new GameConsole(English, seed: 1, morph: new WordMorph(English, new MorphRules { HintCost = 5 }));
        Equal(new MorphRules { HintCost = 5 }, console.CopyMorph().Rules);
        Equal(console.Draw(), string.Concat(console.DrawMarked().Select(it => it.Text)));
        Equal(true, console.Draw(ansi: true).Contains('\u001b'));
    }

    static void Equal(object expected, object got)
    {
        if (!Equals(expected, got)) throw new Exception($"expected {expected}, but got {got}");
    }

    static T Throws<T>(Action call) where T : Exception => Caught(call) as T ?? throw new Exception($"expected a {typeof(T)}");

    static LexicadeException Refused(string cause, Action call)
    {
        var refusal = Throws<LexicadeException>(call);
        Equal(cause, refusal.Cause);
        return refusal;
    }

    internal static Exception Caught(Action call)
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
