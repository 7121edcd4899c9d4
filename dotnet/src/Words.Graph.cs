#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;

namespace Lexicade
{
    public sealed partial class Words
    {
        /// <summary>The ladders that are listed at a time. Each batch repeats the search.</summary>
        const int LadderBatch = 64;

        /// <summary>Every shortest ladder, lazily and in alphabetical order. Passing over <c>skip</c> of them is free.</summary>
        public IEnumerable<string[]> Ladders(
            string start, string target, Pool pool = Pool.Playable, ulong skip = 0, bool resize = false, bool rearrange = false)
        {
            return Par(start, target, pool, resize, rearrange) is int par ? List(par + 1) : Enumerable.Empty<string[]>();

            IEnumerable<string[]> List(int size)
            {
                using var solver = Solver(resize, rearrange);
                for (ulong first = skip; first >= skip; first = unchecked(first + LadderBatch))
                {
                    string[] words = Calls.SolverLadders(solver, start, target, pool, first, LadderBatch);
                    for (int at = 0; at < words.Length; at += size) yield return words.Skip(at).Take(size).ToArray();
                    if (words.Length < size * LadderBatch) yield break;
                }
            }
        }

        /// <summary>The figures of the graph of the words of one length. With <c>resize</c> it has every length, so give null.</summary>
        public Stats Stats(int? length, Pool pool = Pool.Playable, bool resize = false, bool rearrange = false)
        {
            using var solver = Solver(resize, rearrange);
            return Calls.SolverStats(solver, length ?? 0, pool);
        }

        /// <summary>The same as <see cref="Stats"/>, on the thread pool.</summary>
        public Task<Stats> StatsAsync(
            int? length, Pool pool = Pool.Playable, bool resize = false, bool rearrange = false, CancellationToken cancellationToken = default)
        {
            return InSteps(
                "lexicade_survey",
                survey => Calls.SurveyInit(survey, length ?? 0, pool),
                (survey, solver) => Calls.SurveyStep(survey, solver),
                (resize, rearrange),
                cancellationToken);
        }

        /// <summary>Sets up a struct of long work, and takes its steps until one gives a result.</summary>
        Task<T> InSteps<T>(
            string type, Action<Block> prepare, Func<Block, Block, T?> step, (bool Resize, bool Rearrange) moves, CancellationToken token)
            where T : class
        {
            return Task.Run(Work, token);

            T Work()
            {
                using var work = Block.For(type);
                using var solver = Solver(moves.Resize, moves.Rearrange);
                prepare(work);
                while (true)
                {
                    token.ThrowIfCancellationRequested();
                    if (step(work, solver) is T result) return result;
                }
            }
        }
    }
}
