#nullable enable
using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;
using static Lexicade.Native;

namespace Lexicade
{
    /// <summary>
    /// A dictionary, and the searches and puzzles that it has. It never changes, so threads may share it.
    /// Wherever a ladder is found, checked or drawn, <c>resize</c> also allows moves that add or drop a letter,
    /// and <c>rearrange</c> those that make an anagram.
    /// </summary>
    public sealed partial class Words : NativeObject, IEnumerable<string>
    {
        readonly Lazy<Block> moveIndex;

        /// <summary>The built-in words, which take no time to load.</summary>
        public Words() : this(Block.For("lexicade_words")) => Calls.WordsEnglish(Handle);

        /// <summary>Verifies a table that <c>lexicade table build</c> made, and keeps a copy of it.</summary>
        public Words(byte[] table) : this(Open(Given(table, nameof(table)))) { }

        Words(Block handle) : base(handle)
        {
            moveIndex = new Lazy<Block>(() => Calls.WordsWriteMoveIndex(Handle) is byte[] index ? Block.Holding(index) : Block.Null);
        }

        /// <summary>The version of the native library, such as "2.0.0".</summary>
        public static string LibraryVersion => Calls.Version();

        /// <summary>The number of words, of every length and tier.</summary>
        public int Size => Calls.WordsLen(Handle);

        /// <summary>Each character that is read as another, with that letter.</summary>
        public IReadOnlyDictionary<string, string> Aliases => Regex
            .Matches(Calls.WordsAliases(Handle), @"(\p{Cs}{2}|.)(\p{Cs}{2}|.)")
            .Cast<Match>()
            .ToDictionary(pair => pair.Groups[1].Value, pair => pair.Groups[2].Value);

        /// <summary>The word at an index below <see cref="Size"/>. The shortest come first, each length in code-point order.</summary>
        public string this[int index] => Calls.WordsGet(Handle, index).Word;

        /// <summary>Every word, in the order of their indexes.</summary>
        public IEnumerator<string> GetEnumerator() => Enumerable.Range(0, Size).Select(index => this[index]).GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        /// <summary>The table.</summary>
        public byte[] ToBytes()
        {
            using var held = Handle.Copy();
            Native.Check(lexicade_words_table(held, out IntPtr table, out UIntPtr size));
            return BytesAt(table, (int)size);
        }

        /// <summary>What the table says about a word besides its tier, or null if it is not listed.</summary>
        public Notes? Notes(string word) => Calls.WordsNotes(Handle, word) is Notes notes ? notes with { Clue = Clue(word) } : null;

        /// <summary>A word of the pool, random unless there is a seed, or null if it has none of that length.</summary>
        public string? Pick(int length, Pool pool = Pool.Everyday, ulong? seed = null) =>
            Calls.WordsPick(Handle, length, pool, seed ?? RandomSeed());

        /// <summary>The verdict on a ladder, both ends included. An end that is not given is the ladder's own.</summary>
        public Verdict Check(IEnumerable<string> ladder, string? start = null, string? target = null, bool resize = false, bool rearrange = false)
        {
            string[] steps = Given(ladder, nameof(ladder)).ToArray();
            using var table = Table(resize, rearrange);
            return Calls.WordsCheck(table, steps, start ?? steps.FirstOrDefault() ?? "", target ?? steps.LastOrDefault() ?? "");
        }

        /// <summary>Every word in a phrase, at each of its places: by start, and then the shortest first.</summary>
        /// <param name="phrase">The text to look in.</param>
        /// <param name="skipPunctuation">Words may run across punctuation as well as white space.</param>
        /// <param name="allowAvoided">Avoided words are found too.</param>
        public Found[] Find(string phrase, bool skipPunctuation = false, bool allowAvoided = false)
        {
            int flags = (skipPunctuation ? LEXICADE_FIND_SKIP_PUNCTUATION : 0) | (allowAvoided ? LEXICADE_FIND_ALLOW_AVOIDED : 0);
            var places = Calls.WordsFind(Handle, phrase, flags);
            var indexes = Offsets.IndexesIn(phrase);
            return Array.ConvertAll(places, found => found with { Start = indexes[found.Start], End = indexes[found.End] });
        }

        /// <summary>Up to 20 runs of two or three known words that hide a word across a gap, the best known first.</summary>
        /// <param name="word">The word to hide, which need not be listed.</param>
        public string[] Hide(string word) =>
            Calls.WordsHide(Handle, word).Split(new[] { '\n' }, StringSplitOptions.RemoveEmptyEntries);

        /// <summary>The words with these kinds of move, for the caller to dispose.</summary>
        internal Block Table(bool resize, bool rearrange)
        {
            var table = Handle.Copy();
            Calls.WordsSetMoves(table, resize, rearrange);
            return table;
        }

        /// <summary>A solver for the caller to dispose. Each has scratch memory of its own, so no call disturbs another.</summary>
        internal Block Solver(bool resize = false, bool rearrange = false) =>
            Solver(resize, rearrange, resize || rearrange ? moveIndex.Value : Block.Null);

        /// <summary>A solver for a day of any kinds of move. Few days have others, so it waits for no index.</summary>
        internal Block SolverForDays() => Solver(true, true, Block.Null);

        Block Solver(bool resize, bool rearrange, Block index)
        {
            using var table = Table(resize, rearrange);
            using var scratch = new Block(Calls.WordsScratchSize(table, Scratch.Full));
            var solver = Block.For("lexicade_solver", table, scratch, index);
            Native.Check(lexicade_solver_init(solver, table, scratch, (UIntPtr)scratch.Size));
            if (!index.IsInvalid) Native.Check(lexicade_solver_set_move_index(solver, index, (UIntPtr)index.Size));
            return solver;
        }

        private protected override void Free()
        {
            base.Free();
            if (moveIndex.IsValueCreated && !moveIndex.Value.IsInvalid) moveIndex.Value.Dispose();
        }

        static Block Open(byte[] table)
        {
            // The library reads the table in place, so it has to be where the collector can't move it.
            using var copy = Block.Holding(table);
            using var words = Block.For("lexicade_words", copy);
            Native.Check(lexicade_words_open(words, copy, (UIntPtr)copy.Size));
            return words.Copy();
        }
    }
}
