#nullable enable
using System;
using System.Collections.Generic;
using static Lexicade.Native;

namespace Lexicade
{
    /// <summary>An opponent in Hidden Word. As guesser it sees only what a player would.</summary>
    public sealed partial class Computer : NativeObject
    {
        readonly string phrases;
        Words words;

        /// <summary>A player who knows these words.</summary>
        /// <param name="words">The words that it hides and guesses.</param>
        /// <param name="seed">Decides all that it does. A random one unless given.</param>
        /// <param name="phrases">The phrases to hide words in. The built-in ones unless given.</param>
        /// <param name="dealt">With <c>seed</c>, carries on as the player whose <see cref="Dealt"/> this was.</param>
        public Computer(Words words, ulong? seed = null, IEnumerable<string>? phrases = null, int dealt = 0) : base(Block.For("lexicade_computer"))
        {
            this.words = Given(words, nameof(words));
            this.phrases = LinesOf(phrases);
            Calls.ComputerResume(Handle, seed ?? RandomSeed(), dealt);
        }

        /// <summary>The words that it knows.</summary>
        public Words Words
        {
            get => words;
            set => words = Given(value, nameof(value));
        }

        /// <summary>The seed that it was made with.</summary>
        public ulong Seed => Calls.ComputerGetState(Handle).Seed;

        /// <summary>How many phrases it has gone through. With <see cref="Seed"/>, that is all there is to store.</summary>
        public int Dealt => Calls.ComputerGetState(Handle).Dealt;

        /// <summary>The phrases that it hides words in.</summary>
        public string[] Phrases => phrases.Split(new[] { '\r', '\n' }, StringSplitOptions.RemoveEmptyEntries);

        /// <summary>Begins a turn with its next phrase, and repeats none until all are used.</summary>
        public void Hide(HiddenWord game) => Calls.ComputerHide(Handle, words.Handle, Given(game, nameof(game)).Handle, phrases);

        /// <summary>Makes the likeliest guess and gives it. If it knows no other word it gives up, and gives null.</summary>
        public string? Guess(HiddenWord game) => Calls.ComputerGuess(Handle, words.Handle, Given(game, nameof(game)).Handle);

        internal static string LinesOf(IEnumerable<string>? phrases) =>
            phrases == null ? Calls.ComputerEnglishPhrases() : string.Join("\n", phrases);
    }
}
