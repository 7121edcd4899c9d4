// Turns each call of the shared transcripts into a call of the package's public names.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using Lexicade;

/// <summary>A call goes to the member of its name, unless a public method here, such as MorphNew, adapts it.</summary>
sealed class Host
{
    /// <summary>The fields that are shown of a call's result, where they are not all of them in order.</summary>
    static readonly Dictionary<string, string> Fields = new()
    {
        ["puzzle"] = "Start Target Par",
        ["puzzles"] = "Start Target Par",
        ["puzzle_for"] = "Start Target Par",
        ["daily"] = "Start Target Par",
        ["calendar"] = "Start Target Par Number Title",
        ["words.notes"] = "IsDelicate Familiarity IsBaseForm",
        ["morph.state"] = "Status Moves Hints Par Score Total",
        ["hidden.state"] = "Status Hider Turns Points Chances Length Scores Leader",
        ["riddle.state"] = "Status Number Points Chances Length FirstLetter IsReplay",
    };

    readonly Words words;
    readonly Dictionary<string, NativeObject> objects = new();
    ConsoleContext context;

    public Host(Words words)
    {
        objects["words"] = objects["solver"] = this.words = words;
        objects["morph"] = new WordMorph(words);
        objects["hidden"] = new HiddenWord();
        objects["riddle"] = new Riddle();
        objects["hall"] = new HallOfFame();
        objects["daily"] = new Daily(words);
        ComputerNew(0);
        RecordNew(Series.Calendar);
    }

    public string Answer(string call, string given)
    {
        string[] names = (call.Contains('.') ? call : $"solver.{call}").Split('.');
        try
        {
            object value = Call(names[0], names[1], new Arguments(given));
            if (value == null && names[0] == "solver") return "!no_ladder";
            return Notation.Show(value, Fields.GetValueOrDefault(call));
        }
        catch (Exception error)
        {
            return error.GetBaseException() is LexicadeException refusal ? $"!{refusal.Cause}" : error.GetBaseException().ToString();
        }
    }

    object Call(string subject, string verb, Arguments arguments)
    {
        if (typeof(Host).GetMethod(Notation.Pascal($"{subject}_{verb}")) is MethodInfo adapter) return Invoke(this, adapter, arguments);
        var owner = objects[subject];
        if (verb == "state") return owner;
        if (verb == "load")
        {
            var load = owner.GetType().GetConstructors().Single(it => it.GetParameters().Any(p => p.ParameterType == typeof(byte[])));
            objects[subject] = (NativeObject)load.Invoke(arguments.For(load, objects.Values));
            return "ok";
        }
        var method = owner.GetType().GetMethod(Notation.Pascal(verb)) ?? owner.GetType().GetMethod($"get_{Notation.Pascal(verb)}");
        return Invoke(owner, method ?? throw new MissingMemberException(subject, verb), arguments);
    }

    object Invoke(object owner, MethodInfo method, Arguments arguments)
    {
        object value = method.Invoke(owner, arguments.For(method, objects.Values));
        return method.ReturnType == typeof(void) ? "ok" : value;
    }

    // The transcripts count characters, where a string counts UTF-16 units.
    static int[] Characters(string text, params int[] indexes) =>
        Array.ConvertAll(indexes, index => text.Take(index).Count(unit => !char.IsLowSurrogate(unit)));

    public object WordsCheck(IEnumerable<string> ladder, string start, string target, bool resize = false, bool rearrange = false)
    {
        var verdict = words.Check(ladder, start, target, resize, rearrange);
        return verdict.IsOk ? $"ok {verdict.Moves}" : $"{verdict.Step} {verdict.Cause}";
    }

    public object WordsFind(string phrase, bool skipPunctuation = false, bool allowAvoided = false) =>
        words.Find(phrase, skipPunctuation, allowAvoided).Select(it => (it.Word, Characters(phrase, it.Start, it.End), it.Spans));

    public object SolverDistance(string first, string second) => new[] { Word.Distance(first, second) };
    public object SolverMoveBetween(string first, string second) => Word.MoveBetween(first, second) ?? (object)"-";
    public Puzzle SolverCalendar(DateTime date) => Calendar.English.Puzzle(words, date);

    public object SolverLadder(string start, string target, Pool pool, bool resize = false, bool rearrange = false)
    {
        if (words.Ladder(start, target, pool, resize, rearrange) is not string[] ladder) return null;
        bool IsLegal(string word, int before) => words.Check(new[] { ladder[before], word }, resize: resize, rearrange: rearrange).IsOk
            && (pool == Pool.Playable || words.Tier(word) == Tier.Everyday);
        return (ladder[0], ladder.Last(), ladder.Length - 1, ladder.Skip(1).Where(IsLegal).Count());
    }

    public object SolverLadders(string start, string target, Pool pool, bool resize = false, bool rearrange = false) =>
        words.Ladders(start, target, pool, 0, resize, rearrange).ToArray() is { Length: > 0 } ladders ? ladders : null;

    public object SolverDistances(string start, Pool pool, int count, bool resize = false, bool rearrange = false)
    {
        var reached = words.Distances(start, pool, resize, rearrange);
        return reached.Take(count).Prepend<object>(reached.Length);
    }

    public void MorphNew(MorphRules rules) => objects["morph"] = new WordMorph(words, rules);
    public void MorphBeginDaily(WordMorph morph, DateTime date, int length) => morph.BeginPuzzle(words.Daily(date, length));
    public void MorphBeginCalendar(WordMorph morph, DateTime date) => morph.BeginPuzzle(SolverCalendar(date));
    public object MorphSolution(WordMorph morph) => morph.Solution() ?? (object)"!no_ladder";

    public void MorphBeginPuzzle(WordMorph morph, string start, string target, int par, bool resize = false, bool rearrange = false) =>
        morph.BeginPuzzle(new Puzzle(start, target, par, resize: resize, rearrange: rearrange));

    public void HiddenNew(HiddenRules rules) => objects["hidden"] = new HiddenWord(rules);
    public object HiddenAnswerPlace(HiddenWord game) => game.AnswerPlace is var (start, end) ? Characters(game.Phrase, start, end) : null;
    public object RiddleAnswerPlace(Riddle game) => game.AnswerPlace is var (start, end) ? Characters(game.Phrase, start, end) : null;
    public void RiddleBegin(Riddle game, DateTime date, string text = null) => game.Begin(date, text == null ? null : new Riddles(text));

    public void ComputerNew(ulong seed) => objects["computer"] = new Computer(words, seed);

    public void ComputerHide(Computer earlier, HiddenWord game, string phrases = null)
    {
        var computer = new Computer(words, earlier.Seed, phrases?.Split('\n'), earlier.Dealt);
        objects["computer"] = computer;
        computer.Hide(game);
    }

    public void RecordNew(Series series, ulong? fingerprint = null) => objects["record"] = new PlayerRecord(series, fingerprint ?? words.Fingerprint);
    public void RecordMerge(PlayerRecord record, byte[] saved) => record.Merge(new PlayerRecord(saved));

    public void DailyNew(Series series) => objects["daily"] = new Daily(words, series);

    public void DailyOpen(Daily daily, DateTime date)
    {
        if (daily.Series == Series.Riddles) daily.OpenRiddle(date);
        else if (daily.Series == Series.Daily) daily.OpenDrawn(date);
        else daily.Open(date);
    }

    public void DailyCopyRound(Daily daily)
    {
        if (daily.Series == Series.Riddles) objects["riddle"] = daily.CopyRiddle();
        else objects["morph"] = daily.CopyMorph();
    }

    public void ConsoleNew(HallOfFame hall, ulong seed, DateTime? today = null) =>
        objects["console"] = new GameConsole(words, context = new ConsoleContext { Hall = hall, Today = today }, seed);

    public void ConsoleWithGames(HallOfFame hall, ulong seed, DateTime? today = null) => WithGames(seed, new ConsoleContext { Hall = hall, Today = today });

    public void ConsoleWithDays(HallOfFame hall, PlayerRecord record, ulong seed, DateTime? today = null) => WithGames(
        seed, new ConsoleContext { Hall = hall, Today = today, Calendar = Calendar.English, Riddles = Riddles.English, Records = new[] { record } });

    public void ConsoleRestart(GameConsole earlier, ulong seed) => WithGames(seed, context).OfferRoundsOf(earlier);
    public void ConsoleReload(GameConsole console) => objects["console"] = new GameConsole(words, console.Save(), context);
    public string ConsoleScreen(GameConsole console) => console.ToString();

    public object ConsoleFeed(GameConsole console, string line)
    {
        var it = console.Feed(line);
        object[] parts = { it.Clear ? "clear" : null, it.Secret ? "secret" : null, it.Score, it.Recorded ? "recorded" : null, it.Quit ? "quit" : null };
        return parts.Where(part => part != null);
    }

    GameConsole WithGames(ulong seed, ConsoleContext lent)
    {
        var console = new GameConsole(words, context = lent, seed, (WordMorph)objects["morph"], (HiddenWord)objects["hidden"]);
        objects["console"] = console;
        return console;
    }
}
