#nullable enable
using System;
using static Lexicade.Native;

namespace Lexicade
{
    /// <summary>An edited puzzle of Word Morph for each day.</summary>
    public sealed class Calendar
    {
        static readonly Lazy<Calendar> BuiltIn = new Lazy<Calendar>(() => new Calendar(Calls.CalendarEnglish()));

        /// <summary>A calendar of your own, with a line for each day, or packed. One that has a bad line is refused with its number.</summary>
        public Calendar(string text) => Text = Checked(Series.Calendar, text);

        /// <summary>The calendar of the built-in words.</summary>
        public static Calendar English => BuiltIn.Value;

        /// <summary>The Monday whose built-in puzzle and riddle have the number 1.</summary>
        public static DateTime FirstDay => DateOf(LEXICADE_FIRST_DAY);

        internal string Text { get; }

        /// <summary>The puzzle of a day, which is today in the local time zone unless given.</summary>
        public Puzzle Puzzle(Words words, DateTime? date = null)
        {
            using var solver = Given(words, nameof(words)).SolverForDays();
            var puzzle = Calls.CalendarPuzzle(solver, Text, date ?? DateTime.Today);
            return puzzle with { Title = Title(puzzle.Date) };
        }

        /// <summary>What joins the ends of a day's puzzle, or null if it has no title.</summary>
        public string? Title(DateTime? date = null) => Calls.CalendarTitle(Text, date ?? DateTime.Today);

        internal static string Checked(Series series, string text) => OrNull(Calls.CalendarCheck(series, text)) is string badLine
            ? throw new LexicadeException(LEXICADE_ERROR_BAD_CALENDAR, badLine)
            : text;
    }

    /// <summary>A <see cref="Riddle"/> for each day.</summary>
    public sealed class Riddles
    {
        static readonly Lazy<Riddles> BuiltIn = new Lazy<Riddles>(() => new Riddles(Calls.RiddleEnglish()));

        /// <summary>Riddles of your own, one a line. A bad line is refused with its number.</summary>
        public Riddles(string text) => Text = Calendar.Checked(Series.Riddles, text);

        /// <summary>The built-in riddles.</summary>
        public static Riddles English => BuiltIn.Value;

        internal string Text { get; }
    }
}
