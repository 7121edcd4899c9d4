// Plays both games through Lexicade.cs: Play.exe SEED [TABLE]
using System;
using System.IO;
using System.Text;
using Lexicade;

static class Play
{
    static int Main(string[] args)
    {
        if (args.Length < 1 || args.Length > 2 || !ulong.TryParse(args[0], out ulong seed))
        {
            Console.Error.WriteLine("usage: Play.exe SEED [TABLE]");
            return 2;
        }
        Console.OutputEncoding = new UTF8Encoding(false);
        try
        {
            using (var words = args.Length == 2 ? new Words(File.ReadAllBytes(args[1])) : new Words())
            {
                PlayMorph(words, words.Puzzle(4, seed));
            }
            PlayHidden();
            return 0;
        }
        catch (Exception error) when (error is LexicadeException || error is IOException)
        {
            Console.Error.WriteLine(error.Message);
            return 2;
        }
    }

    static void PlayMorph(Words words, Puzzle puzzle)
    {
        Console.WriteLine($"{puzzle.Start} to {puzzle.Target}, par {puzzle.Par}");
        using (var game = new WordMorph(words))
        {
            game.BeginPuzzle(puzzle);
            try
            {
                game.Play(puzzle.Target);
            }
            catch (LexicadeException refusal) when (refusal.Cause == "not_one_letter")
            {
                Console.WriteLine($"--- {refusal.Message}");
            }
            while (!game.IsOver) game.Play(game.Hint());
            Console.Write(game);
        }
    }

    static void PlayHidden()
    {
        using (var game = new HiddenWord())
        {
            game.Hide("Un café télé", "été");
            foreach (string guess in new[] { "café", "ÉTÉ" }) game.Guess(guess);
            Console.Write(game);
        }
    }
}
