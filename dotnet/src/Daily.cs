#nullable enable
using System;
using static Lexicade.Native;

namespace Lexicade
{
    /// <summary>
    /// A player's daily game: the open round, the other days' rounds, and every result. Open a day, pass on what the player does,
    /// and store what <see cref="Save"/> gives whenever it <see cref="IsUnsaved"/>. Every date is today in the local time zone unless given.
    /// </summary>
    public sealed partial class Daily : NativeObject
    {
        const int Structs = LEXICADE_DAILY_MAX_STRUCTS;

        Words words;

        /// <summary>A game with no day open and none played. It belongs to the first calendar, riddles or words that it opens a day of.</summary>
        public Daily(Words words, Series series) : base(Block.Holding(new byte[Structs * LEXICADE_DAILY_SIZE]))
        {
            this.words = Given(words, nameof(words));
            Calls.DailyInit(Handle, Structs, series);
        }

        /// <summary>A new game of a calendar, or the one that <see cref="Save"/> gave, here or on another host, with the same day open.</summary>
        public Daily(Words words, byte[]? saved = null) : this(words, Series.Calendar)
        {
            if (saved != null) Calls.DailyLoad(Handle, Structs, saved);
        }

        /// <summary>The dictionary of its ladders.</summary>
        public Words Words
        {
            get => words;
            set => words = Given(value, nameof(value));
        }

        /// <summary>A copy of the open round, to draw or to share, whose total is the score of all the days. A game of riddles has none.</summary>
        public WordMorph CopyMorph()
        {
            var game = new WordMorph(words);
            Calls.DailyGetMorph(Handle, game.Handle);
            return game;
        }

        /// <summary>A copy of the open riddle, to draw or to share. Only a game of riddles has one.</summary>
        public Riddle CopyRiddle()
        {
            var game = new Riddle();
            Calls.DailyGetRiddle(Handle, game.Handle);
            return game;
        }

        /// <summary>Plays a word of the ladder, and says how the round then stands. A day is begun by its first move or hint, and scores once.</summary>
        public RoundStatus Play(string word, DateTime? today = null)
        {
            using var table = Table();
            Calls.DailyPlay(Handle, table, word, today ?? DateTime.Today);
            using var round = CopyMorph();
            return round.Status;
        }

        /// <summary>Makes a guess at the riddle, and says how it then stands.</summary>
        public TurnStatus Guess(string word, DateTime? today = null)
        {
            Calls.DailyGuess(Handle, word, today ?? DateTime.Today);
            using var riddle = CopyRiddle();
            return riddle.Status;
        }

        Block Table() => words.Table(resize: true, rearrange: true);

        Block Solver() => words.SolverForDays();
    }
}
