#nullable enable
using System;

namespace Lexicade
{
    /// <summary>A refusal, which has changed nothing. Its message is one that a player can read.</summary>
    public sealed class LexicadeException : Exception
    {
        internal LexicadeException(int status, string? message = null) : base(message ?? Calls.StatusMessage(status))
        {
            Cause = Calls.StatusName(status);
        }

        /// <summary>A name for programs, such as "unknown_word". It is the same on every host.</summary>
        public string Cause { get; }
    }
}
