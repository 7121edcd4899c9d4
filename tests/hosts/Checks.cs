// The members of Lexicade.cs that the example doesn't use: Checks.exe TABLE DAILY
// DAILY is what the command says of the puzzle of 2027-01-31.
using System;
using System.IO;
using Lexicade;

static class Checks
{
    static void Main(string[] args)
    {
        Morph(args[1]);
        Hidden();
        Memory(args[0]);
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
