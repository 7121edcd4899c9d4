#nullable enable
namespace Lexicade
{
    /// <summary>What can be said of words with no dictionary.</summary>
    public static class Word
    {
        /// <summary>The number of places at which two words differ, or null if their lengths do.</summary>
        public static int? Distance(string first, string second)
        {
            int places = Calls.WordDistance(first, second);
            return places < 0 ? null : places;
        }

        /// <summary>The one move, of any kind, that turns the first word into the second, or null.</summary>
        public static Move? MoveBetween(string first, string second) => Calls.MoveBetween(first, second);

        /// <summary>A word in capitals, letter for letter, as screens show it.</summary>
        public static string Upper(string word) => Calls.WordUpper(word);
    }
}
