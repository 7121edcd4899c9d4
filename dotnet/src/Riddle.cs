#nullable enable

namespace Lexicade
{
    /// <summary>
    /// Hidden Word for one: a day's phrase and clue. Until it is over, only a save gives its word away.
    /// Every date is today in the local time zone unless given.
    /// </summary>
    public sealed partial class Riddle : NativeObject
    {
        /// <summary>A game with no riddle yet, or the one that <see cref="Save"/> gave, here or on another host.</summary>
        public Riddle(byte[]? saved = null) : base(Block.For("lexicade_riddle"))
        {
            if (saved == null) Calls.RiddleInit(Handle);
            else Calls.RiddleLoad(Handle, saved);
        }

        /// <summary>Where the answer is, as <c>Phrase[Start..End]</c>, once it is over.</summary>
        public (int Start, int End)? AnswerPlace => Offsets.AnswerPlace(Phrase, State.AnswerStart, State.AnswerEnd);

        /// <summary>A game that goes on from here by itself.</summary>
        public Riddle Copy() => new Riddle(Save());

        /// <summary>Makes a guess, and says how the riddle then stands. One of the wrong length is refused, at no cost.</summary>
        public TurnStatus Guess(string word)
        {
            Calls.RiddleGuess(Handle, word);
            return Status;
        }

        /// <summary>The phrase and the clue, and what is at stake or how it ended.</summary>
        public override string ToString() => Draw();
    }
}
