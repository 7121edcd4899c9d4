#nullable enable
using System;
using System.Collections.Generic;
using System.Threading;
using System.Threading.Tasks;
using static Lexicade.Native;

namespace Lexicade
{
    public sealed partial class Words
    {
        /// <summary>A fair puzzle. Proving that there is none can take seconds.</summary>
        /// <param name="length">The letters in each word, or with <c>resize</c> in the start.</param>
        /// <param name="seed">Chooses the same puzzle on every host. A random one unless given.</param>
        /// <param name="par">The least and the greatest par. Length and difficulty decide it unless it is given.</param>
        /// <param name="difficulty">How hard it is to be.</param>
        /// <param name="vocabulary">The words that it may ask its player to know.</param>
        /// <param name="resize">Whether a move may add or drop a letter.</param>
        /// <param name="rearrange">Whether a move may make an anagram.</param>
        public Puzzle Puzzle(
            int length = LEXICADE_DEFAULT_LENGTH, ulong? seed = null, (int Least, int Most)? par = null,
            Difficulty difficulty = Lexicade.Difficulty.Any, Vocabulary vocabulary = Vocabulary.Any, bool resize = false, bool rearrange = false)
        {
            using var solver = Solver(resize, rearrange);
            return Calls.SolverPuzzle(solver, Spec(length, par, difficulty, vocabulary), seed ?? RandomSeed());
        }

        /// <summary>The same as <see cref="Puzzle"/>, on the thread pool.</summary>
        public Task<Puzzle> PuzzleAsync(
            int length = LEXICADE_DEFAULT_LENGTH, ulong? seed = null, (int Least, int Most)? par = null,
            Difficulty difficulty = Lexicade.Difficulty.Any, Vocabulary vocabulary = Vocabulary.Any, bool resize = false, bool rearrange = false,
            CancellationToken cancellationToken = default)
        {
            return DrawInSteps(
                puzzles => Calls.PuzzlesInitSingle(puzzles, Spec(length, par, difficulty, vocabulary), seed ?? RandomSeed()),
                (resize, rearrange),
                cancellationToken);
        }

        /// <summary>The same as <see cref="Daily"/>, on the thread pool.</summary>
        public Task<Puzzle> DailyAsync(
            DateTime? date = null, int length = LEXICADE_DEFAULT_LENGTH, bool resize = false, bool rearrange = false,
            CancellationToken cancellationToken = default)
        {
            return DrawInSteps(puzzles => Calls.PuzzlesInitDaily(puzzles, date ?? DateTime.Today, length), (resize, rearrange), cancellationToken);
        }

        /// <summary>Distinct fair puzzles, lazily: all that there are, or <c>count</c>, with "no_puzzle" if they run out.</summary>
        public IEnumerable<Puzzle> Puzzles(
            int length = LEXICADE_DEFAULT_LENGTH, ulong? seed = null, int? count = null, (int Least, int Most)? par = null,
            Difficulty difficulty = Lexicade.Difficulty.Any, Vocabulary vocabulary = Vocabulary.Any, bool resize = false, bool rearrange = false)
        {
            uint wanted = count is int given ? Whole(given, nameof(count)) : uint.MaxValue;
            var atStart = Block.For("lexicade_puzzles");
            Calls.PuzzlesInitDistinct(atStart, Spec(length, par, difficulty, vocabulary), seed ?? RandomSeed());
            return List();

            IEnumerable<Puzzle> List()
            {
                using var puzzles = atStart.Copy();
                using var solver = Solver(resize, rearrange);
                uint drawn = 0;
                for (; drawn < wanted && Calls.PuzzlesNext(puzzles, solver) is Puzzle next; drawn++) yield return next;
                if (drawn < count) throw new LexicadeException(LEXICADE_ERROR_NO_PUZZLE);
            }
        }

        /// <summary>
        /// A short puzzle that starts from <c>word</c>, and ends on another word of <c>list</c> where one suits.
        /// With the same list and options, no pair comes twice, so the seed is 0 unless given.
        /// </summary>
        public Puzzle PuzzleFor(
            string word, IEnumerable<string> list, ulong seed = 0, (int Least, int Most)? par = null,
            Difficulty difficulty = Lexicade.Difficulty.Any, Vocabulary vocabulary = Vocabulary.Any, bool resize = false, bool rearrange = false)
        {
            using var solver = Solver(resize, rearrange);
            return Calls.SolverPuzzleFor(solver, word, list, Spec(0, par, difficulty, vocabulary), seed);
        }

        Task<Puzzle> DrawInSteps(Action<Block> prepare, (bool, bool) moves, CancellationToken token) =>
            InSteps("lexicade_puzzles", prepare, (puzzles, solver) => Calls.PuzzlesStep(puzzles, solver), moves, token);

        static lexicade_puzzle_spec Spec(int length, (int Least, int Most)? par, Difficulty difficulty, Vocabulary vocabulary) => new()
        {
            Length = Whole(length, nameof(length)),
            MinPar = par == null ? 0 : Whole(par.Value.Least, nameof(par), least: 1),
            MaxPar = par == null ? 0 : Whole(par.Value.Most, nameof(par), least: 1),
            Difficulty = difficulty,
            Vocabulary = vocabulary,
        };
    }
}
