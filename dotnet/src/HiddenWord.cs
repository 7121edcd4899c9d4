#nullable enable
using static Lexicade.Native;

namespace Lexicade
{
    /// <summary>A match of Hidden Word. Until a turn is over, only a save gives its word away.</summary>
    public sealed partial class HiddenWord : NativeObject
    {
        /// <summary>A match in which player 1 is to hide a word.</summary>
        public HiddenWord(HiddenRules rules) : base(Block.For("lexicade_hidden")) =>
            Calls.HiddenInit(Handle, Given(rules, nameof(rules)).Raw);

        /// <summary>A match with the default rules, or the one that <see cref="Save"/> gave, here or on another host.</summary>
        public HiddenWord(byte[]? saved = null) : this(new HiddenRules())
        {
            if (saved != null) Calls.HiddenLoad(Handle, saved);
        }

        /// <summary>Where the answer is, as <c>Phrase[Start..End]</c>, once its turn is over.</summary>
        public (int Start, int End)? AnswerPlace => Offsets.AnswerPlace(Phrase, State.AnswerStart, State.AnswerEnd);

        /// <summary>A match that goes on from here by itself.</summary>
        public HiddenWord Copy() => new HiddenWord(Save());

        /// <summary>Makes a guess, and says how the turn then stands. A wrong one is no error.</summary>
        public TurnStatus Guess(string word)
        {
            Calls.HiddenGuess(Handle, word);
            return Status;
        }

        /// <summary>The scores and the turn: what the guesser may see.</summary>
        public override string ToString() => Draw();
    }
}
