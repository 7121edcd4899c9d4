#nullable enable
using System.Linq;
using System.Text.RegularExpressions;
using static Lexicade.Native;

namespace Lexicade
{
    /// <summary>The verdict on a ladder.</summary>
    public sealed record Verdict
    {
        internal Verdict(lexicade_verdict raw)
        {
            if (raw.Cause == LEXICADE_OK) Moves = (int)raw.Moves;
            else (Step, Cause, Message) = ((int)raw.Step, Calls.StatusName(raw.Cause), Calls.StatusMessage(raw.Cause));
        }

        /// <summary>Whether the ladder is sound.</summary>
        public bool IsOk => Cause == null;

        /// <summary>The number of moves of a sound ladder.</summary>
        public int? Moves { get; }

        /// <summary>The index of the first word at fault.</summary>
        public int? Step { get; }

        /// <summary>What is wrong there, as a <see cref="LexicadeException"/> names it.</summary>
        public string? Cause { get; }

        /// <summary>The same for a player.</summary>
        public string? Message { get; }
    }

    /// <summary>A word at one place in a phrase: <c>phrase[Start..End]</c>, gaps included.</summary>
    public sealed record Found
    {
        internal Found(lexicade_found raw) =>
            (Word, Tier, Start, End, Spans) = (Decode(raw.Word.Text), raw.Tier, (int)raw.Start, (int)raw.End, raw.Spans != 0);

        /// <summary>The word, as the dictionary spells it.</summary>
        public string Word { get; }

        /// <summary>Its tier.</summary>
        public Tier Tier { get; }

        /// <summary>The index of its first letter.</summary>
        public int Start { get; internal set; }

        /// <summary>The index just past its last letter.</summary>
        public int End { get; internal set; }

        /// <summary>Whether it runs across a gap.</summary>
        public bool Spans { get; }
    }

    /// <summary>What a table says about a word, besides its tier.</summary>
    public sealed record Notes
    {
        Notes(lexicade_notes raw) =>
            (IsDelicate, Familiarity, IsBaseForm) = (raw.IsDelicate != 0, raw.Familiarity, raw.HasForm == 0 ? null : raw.IsBaseForm != 0);

        /// <summary>A player may use it, but it is never offered.</summary>
        public bool IsDelicate { get; }

        /// <summary>How well it is known.</summary>
        public Familiarity Familiarity { get; }

        /// <summary>Whether it is no plural, tense or other inflection, and no regional spelling, if the table says.</summary>
        public bool? IsBaseForm { get; }

        /// <summary>Its commonest sense, in words that don't give it away.</summary>
        public string? Clue { get; internal set; }

        internal static Notes? OrNull(lexicade_notes raw) => raw.IsListed == 0 ? null : new Notes(raw);
    }

    /// <summary>The figures of the graph whose edges are the moves between words.</summary>
    public sealed record Stats
    {
        internal Stats(lexicade_stats raw)
        {
            (Words, Edges, Components) = ((int)raw.Words, (long)raw.Edges, (int)raw.Components);
            (Largest, Isolated, Diameter) = ((int)raw.Largest, (int)raw.Isolated, (int)raw.Diameter);
            if (Edges > 0) Farthest = (Decode(raw.Farthest0.Text), Decode(raw.Farthest1.Text));
        }

        /// <summary>The words of the pool.</summary>
        public int Words { get; }

        /// <summary>The pairs of words that are one move apart.</summary>
        public long Edges { get; }

        /// <summary>The groups of words that ladders join.</summary>
        public int Components { get; }

        /// <summary>The words in the largest group.</summary>
        public int Largest { get; }

        /// <summary>The words that have no neighbour.</summary>
        public int Isolated { get; }

        /// <summary>The greatest par of any two words.</summary>
        public int Diameter { get; }

        /// <summary>Two words of that par, unless there is no edge.</summary>
        public (string First, string Second)? Farthest { get; }
    }

    /// <summary>The move that turns one word into another.</summary>
    public sealed record Move
    {
        Move(lexicade_move raw) => (Action, Place) = (raw.Action, raw.Action == MoveAction.Rearrange ? null : (int)raw.Place);

        /// <summary>What it did.</summary>
        public MoveAction Action { get; }

        /// <summary>The place of the letter that it changed, added or dropped, from 0.</summary>
        public int? Place { get; }

        internal static Move? OrNull(lexicade_move raw) => raw.Action == MoveAction.None ? null : new Move(raw);
    }

    /// <summary>How a finished day went.</summary>
    public sealed record DayResult
    {
        DayResult(lexicade_day raw) => (OverPar, IsOnTime) = (raw.IsWon == 0 ? null : (int)raw.OverPar, raw.IsOnTime != 0);

        /// <summary>The moves beyond par, or a riddle's misses, and one for each hint, or null if it was not won. 4 stands for more too.</summary>
        public int? OverPar { get; }

        /// <summary>Whether it was finished on its day, or begun then and finished on the next.</summary>
        public bool IsOnTime { get; }

        internal static DayResult? OrNull(lexicade_day raw) => raw.IsDone == 0 ? null : new DayResult(raw);
    }

    /// <summary>One letter of a ladder.</summary>
    public sealed record Tile
    {
        internal Tile(lexicade_tile raw) =>
            (Letter, IsChanged, IsRight) = (char.ConvertFromUtf32((int)raw.Letter), raw.IsChanged != 0, raw.IsRight != 0);

        /// <summary>The letter, as a capital.</summary>
        public string Letter { get; }

        /// <summary>Whether the row's move put it there.</summary>
        public bool IsChanged { get; }

        /// <summary>Whether the target has it in the same place.</summary>
        public bool IsRight { get; }
    }

    /// <summary>A stretch of a screen.</summary>
    public sealed record Marked
    {
        Marked(string stretch) => (Text, Style) = (stretch.Substring(1), (Style)stretch[0]);

        /// <summary>Its text.</summary>
        public string Text { get; }

        /// <summary>What it is.</summary>
        public Style Style { get; }

        internal static Marked[] Split(string screen) => Regex
            .Matches((char)Style.Plain + screen, @"[\x10-\x1f][^\x10-\x1f]+")
            .Cast<Match>()
            .Select(stretch => new Marked(stretch.Value))
            .ToArray();
    }

    /// <summary>What a host has to do after feeding a <see cref="GameConsole"/> a line.</summary>
    public sealed record ConsoleEvent
    {
        internal ConsoleEvent(lexicade_event raw)
        {
            (Clear, Secret, Recorded, Quit) = (raw.Clear != 0, raw.Secret != 0, raw.Recorded != 0, raw.Quit != 0);
            if (raw.HasScore != 0) Score = new Entry(raw.Score);
        }

        /// <summary>Clear the screen and its scrollback before drawing: a secret has been typed.</summary>
        public bool Clear { get; }

        /// <summary>Read the next line without echo, and keep it out of any history.</summary>
        public bool Secret { get; }

        /// <summary>This has just entered the hall of fame, and is to be stored.</summary>
        public Entry? Score { get; }

        /// <summary>Store the records: one of them has changed.</summary>
        public bool Recorded { get; }

        /// <summary>Draw once more, and stop.</summary>
        public bool Quit { get; }
    }
}
