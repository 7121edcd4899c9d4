#nullable enable
using System;
using static Lexicade.Native;

namespace Lexicade
{
    /// <summary>A game of Word Morph: its latest round, and the score of all its rounds.</summary>
    public sealed partial class WordMorph : NativeObject
    {
        /// <summary>The most moves in a round.</summary>
        public const int MaxMoves = LEXICADE_MAX_MOVES;

        Words words;

        /// <summary>A game with no round yet.</summary>
        public WordMorph(Words words, MorphRules rules) : base(Block.For("lexicade_morph"))
        {
            this.words = Given(words, nameof(words));
            Calls.MorphInit(Handle, Given(rules, nameof(rules)).Raw);
        }

        /// <summary>A game with the default rules, or the one that <see cref="Save"/> gave, here or on another host.</summary>
        public WordMorph(Words words, byte[]? saved = null) : this(words, new MorphRules())
        {
            if (saved != null) Calls.MorphLoad(Handle, saved);
        }

        /// <summary>Its dictionary. Set another to go on with other words, and keep the score.</summary>
        public Words Words
        {
            get => words;
            set => words = Given(value, nameof(value));
        }

        /// <summary>A game whose first round is a puzzle.</summary>
        public static WordMorph FromPuzzle(Puzzle puzzle, Words words, MorphRules? rules = null)
        {
            var game = new WordMorph(words, rules ?? new MorphRules());
            game.BeginPuzzle(puzzle);
            return game;
        }

        /// <summary>A game that goes on from here by itself.</summary>
        public WordMorph Copy() => new WordMorph(words, Save());

        /// <summary>Begins a round between two words that a ladder joins, and gives up any that is under way.</summary>
        public void Begin(string start, string target)
        {
            using var solver = SolverByRules();
            Calls.MorphBegin(Handle, solver, start, target);
        }

        /// <summary>Like <see cref="Begin"/> with no search: the par is unknown, and there may be no ladder.</summary>
        public void BeginUnchecked(string start, string target) => Calls.MorphBeginUnchecked(Handle, words.Handle, start, target);

        /// <summary>Like <see cref="Begin"/>, for a puzzle, whose par is found again. A day's scores only the first time that a game begins it.</summary>
        public void BeginPuzzle(Puzzle puzzle)
        {
            bool hasMoves = Given(puzzle, nameof(puzzle)).Resize || puzzle.Rearrange;
            using var solver = hasMoves ? words.Solver(puzzle.Resize, puzzle.Rearrange) : SolverByRules();
            Calls.MorphBeginChecked(Handle, solver, puzzle.Raw);
        }

        /// <summary>
        /// Brings a day's round and the player's record up to date with each other, and says whether the record has changed.
        /// Call it when the round has begun, which makes it a replay exactly if its day is done, and again when it is over.
        /// A record of another series or other words is refused. A <see cref="Daily"/> does all this by itself.
        /// </summary>
        public bool KeepRecord(PlayerRecord record, DateTime? today = null)
        {
            // A round that was loaded doesn't know its words.
            if (!Given(record, nameof(record)).IsFor(words)) throw new LexicadeException(LEXICADE_ERROR_OTHER_RECORD);
            return Calls.MorphKeepRecord(Handle, record.Handle, today ?? DateTime.Today);
        }

        /// <summary>Plays a word, and says how the round then stands.</summary>
        public RoundStatus Play(string word)
        {
            using var table = Table();
            Calls.MorphPlay(Handle, table, word);
            return Status;
        }

        /// <summary>The classic board.</summary>
        public override string ToString() => Draw();

        Block Table() => words.Table(Resize, Rearrange);

        Block Solver() => words.Solver(Resize, Rearrange);

        Block SolverByRules() => words.Solver(Rules.Resize, Rules.Rearrange);
    }
}
