#nullable enable

namespace Lexicade
{
    /// <summary>One player's results in one series. Every date is today in the local time zone unless given.</summary>
    public sealed partial class PlayerRecord : NativeObject
    {
        /// <summary>An empty record. The words matter only to <see cref="Series.Daily"/>, and are the built-in ones unless given.</summary>
        public PlayerRecord(Series series, Words? words = null) : this(series, words?.Fingerprint ?? EnglishFingerprint()) { }

        /// <summary>An empty record, for the words that have this fingerprint.</summary>
        public PlayerRecord(Series series, ulong fingerprint) : base(Block.For("lexicade_record")) =>
            Calls.RecordInit(Handle, series, fingerprint);

        /// <summary>The record that <see cref="Save"/> gave, here or on another host.</summary>
        public PlayerRecord(byte[] saved) : base(Block.For("lexicade_record")) => Calls.RecordLoad(Handle, saved);

        /// <summary>The run of puzzles that it is a record of.</summary>
        public Series Series => Calls.RecordGetSeries(Handle).Series;

        /// <summary>The fingerprint of the words that it was made with, or the id of its calendar.</summary>
        public ulong Fingerprint => Calls.RecordGetSeries(Handle).Fingerprint;

        /// <summary>A record that goes on from here by itself.</summary>
        public PlayerRecord Copy() => new PlayerRecord(Save());

        static ulong EnglishFingerprint()
        {
            using var english = new Words();
            return english.Fingerprint;
        }
    }
}
