#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using static Lexicade.Native;

namespace Lexicade
{
    /// <summary>What a <see cref="GameConsole"/> borrows from its host. None of it is in a save.</summary>
    public sealed record ConsoleContext
    {
        /// <summary>The hall of fame to show and to add to. An empty one unless given.</summary>
        public HallOfFame? Hall { get; set; }

        /// <summary>The date of the day's puzzles. The menu has none unless it is given.</summary>
        public DateTime? Today { get; set; }

        /// <summary>The computer's phrases. The built-in ones unless given.</summary>
        public IEnumerable<string>? Phrases { get; set; }

        /// <summary>The puzzles that the menu offers first.</summary>
        public Calendar? Calendar { get; set; }

        /// <summary>The riddles that it offers.</summary>
        public Riddles? Riddles { get; set; }

        /// <summary>The player's records to keep up: one or two, of different series, and for these very words.</summary>
        public IEnumerable<PlayerRecord>? Records { get; set; }
    }

    /// <summary>The menu and the games, as lines in and screens out. It does no input or output itself.</summary>
    public sealed partial class GameConsole : NativeObject
    {
        readonly Words words;
        readonly DateTime? today;
        readonly string phrases, calendar, riddles;
        readonly PlayerRecord[] records;

        /// <summary>A console at its menu.</summary>
        /// <param name="words">Its dictionary.</param>
        /// <param name="context">What it borrows.</param>
        /// <param name="seed">Decides its puzzles and its computer player. A random one unless given.</param>
        /// <param name="morph">A game whose rules to play by, and whose score to carry on.</param>
        /// <param name="hiddenWord">A match whose rules to play by.</param>
        /// <param name="vocabulary">The words of its puzzles.</param>
        public GameConsole(
            Words words, ConsoleContext? context = null, ulong? seed = null,
            WordMorph? morph = null, HiddenWord? hiddenWord = null, Vocabulary vocabulary = Vocabulary.Any)
            : this(context ?? new ConsoleContext(), words)
        {
            using var usualMorph = new WordMorph(words);
            using var usualMatch = new HiddenWord();
            Calls.ConsoleInitWithGames(Handle, seed ?? RandomSeed(), (morph ?? usualMorph).Handle, (hiddenWord ?? usualMatch).Handle);
            SetVocabulary(vocabulary);
            using var solver = Solver();
            Calls.ConsoleOpenWithDays(Handle, solver, Hall.Handle, today, phrases, calendar, riddles, RecordAt(0), RecordAt(1));
        }

        /// <summary>The console that <see cref="Save"/> gave, here or on another host, at the same screen.</summary>
        public GameConsole(Words words, byte[] saved, ConsoleContext? context = null) : this(words, context) =>
            Calls.ConsoleLoad(Handle, saved);

        GameConsole(ConsoleContext context, Words words) : base(Block.For("lexicade_console"))
        {
            this.words = Given(words, nameof(words));
            (Hall, today, phrases) = (context.Hall ?? new HallOfFame(), context.Today, Computer.LinesOf(context.Phrases));
            (calendar, riddles) = (context.Calendar?.Text ?? "", context.Riddles?.Text ?? "");
            records = context.Records?.ToArray() ?? Array.Empty<PlayerRecord>();
            if (records.Length > 2 || records.Select(it => Given(it, nameof(context.Records)).Series).Distinct().Count() < records.Length)
                throw new LexicadeException(LEXICADE_ERROR_OUT_OF_RANGE, "Records must be at most two, of different series");
        }

        /// <summary>Its hall of fame, which outlives it.</summary>
        public HallOfFame Hall { get; }

        /// <summary>The question to ask next, with no line end. It is empty after the last screen.</summary>
        public string Prompt => Calls.ConsoleDrawPrompt(Handle);

        /// <summary>Takes a line that was typed. A refusal is not thrown: it is part of the next screen.</summary>
        public ConsoleEvent Feed(string line)
        {
            using var solver = Solver();
            return Calls.ConsoleFeedWithDays(Handle, solver, Hall.Handle, today, phrases, calendar, riddles, RecordAt(0), RecordAt(1), line);
        }

        /// <summary>What follows the last line fed, in whole lines, and with <c>ansi</c> in a terminal's colours.</summary>
        public string Draw(bool ansi = false) => Calls.ConsoleDraw(Handle, Hall.Handle, ansi ? Screen.Ansi : Screen.Plain);

        /// <summary>The same in stretches, for a host that chooses its own colours.</summary>
        public Marked[] DrawMarked() => Marked.Split(Calls.ConsoleDraw(Handle, Hall.Handle, Screen.Marked));

        /// <summary>A copy of its game of Word Morph, to draw or to save.</summary>
        public WordMorph CopyMorph()
        {
            var game = new WordMorph(words);
            Calls.ConsoleGetMorph(Handle, game.Handle);
            return game;
        }

        /// <summary>A copy of its latest match of Hidden Word.</summary>
        public HiddenWord CopyHiddenWord()
        {
            var game = new HiddenWord();
            Calls.ConsoleGetHidden(Handle, game.Handle);
            return game;
        }

        /// <summary>The screen, followed by the prompt.</summary>
        public override string ToString() => Draw() + Prompt;

        // The rules say which moves a round has. Long words need them all.
        Block Solver() => words.Solver(resize: true, rearrange: true);

        Block RecordAt(int index) => index < records.Length ? records[index].Handle : Block.Null;
    }
}
