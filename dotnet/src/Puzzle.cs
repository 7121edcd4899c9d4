#nullable enable
using System;
using static Lexicade.Native;

namespace Lexicade
{
    /// <summary>A round of Word Morph, described by its words and any other kinds of move that it has.</summary>
    public sealed record Puzzle
    {
        /// <summary>A puzzle of your own, or one that you stored. A game finds its par again.</summary>
        public Puzzle(string start, string target, int par = 0, DateTime? date = null, int? number = null, bool resize = false, bool rearrange = false)
        {
            (Start, Target, Par) = (Given(start, nameof(start)), Given(target, nameof(target)), par);
            (Date, Number, Resize, Rearrange) = (date?.Date, number, resize, rearrange);
        }

        internal Puzzle(lexicade_puzzle raw) : this(
            Decode(raw.Start.Text), Decode(raw.Target.Text), (int)raw.Par,
            DateOrNull(raw.Date), OrNull((int)raw.Number), raw.Resize != 0, raw.Rearrange != 0)
        {
        }

        /// <summary>The word to begin with.</summary>
        public string Start { get; }

        /// <summary>The word to reach.</summary>
        public string Target { get; }

        /// <summary>The number of moves in a shortest ladder.</summary>
        public int Par { get; }

        /// <summary>The day whose daily puzzle this is.</summary>
        public DateTime? Date { get; }

        /// <summary>The number of that day, if this is a puzzle of a calendar.</summary>
        public int? Number { get; }

        /// <summary>What joins the ends of a calendar's puzzle.</summary>
        public string? Title { get; internal set; }

        /// <summary>Whether its moves may add or drop a letter.</summary>
        public bool Resize { get; }

        /// <summary>Whether its moves may rearrange the letters.</summary>
        public bool Rearrange { get; }

        /// <summary>The puzzle with no claim about its par.</summary>
        internal lexicade_puzzle Raw => new()
        {
            Start = Parsed(Start),
            Target = Parsed(Target),
            Date = DateNumber(Date),
            Number = Whole(Number ?? 0, nameof(Number)),
            Resize = Flag(Resize),
            Rearrange = Flag(Rearrange),
        };

        static lexicade_word Parsed(string typed)
        {
            Check(lexicade_word_parse(Encode(typed), out var word));
            return word;
        }
    }
}
