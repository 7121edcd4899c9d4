#nullable enable
using System.Collections.Generic;
using System.Linq;
using static Lexicade.Native;

namespace Lexicade
{
    /// <summary>The core counts characters, after composing accents, where a string counts UTF-16 units.</summary>
    static class Offsets
    {
        /// <summary>For each of the core's offsets, its index in the text as it was given.</summary>
        public static List<int> IndexesIn(string text)
        {
            var indexes = new List<int> { 0 };
            for (int end = 1; end <= text.Length; end++)
            {
                if (char.IsHighSurrogate(text[end - 1])) continue;
                int offset = Decode(Encode(text.Substring(0, end))).Count(unit => !char.IsLowSurrogate(unit));
                // An accent that joins the letter before it moves that letter's end on.
                if (offset < indexes.Count) indexes.RemoveRange(offset, indexes.Count - offset);
                while (indexes.Count <= offset) indexes.Add(end);
            }
            return indexes;
        }

        /// <summary>The indexes of a game's answer in its phrase, or null while that is a secret.</summary>
        public static (int Start, int End)? AnswerPlace(string? phrase, uint start, uint end)
        {
            if (phrase == null || end == 0) return null;
            var indexes = IndexesIn(phrase);
            return (indexes[(int)start], indexes[(int)end]);
        }
    }
}
