// Lexicade for C#, Unity and Godot: copy this file and Native.cs into a project, with the native library.
// It needs no unsafe code. One thread at a time may use a Words and the games made with it.
using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Lexicade
{
    /// <summary>A refusal, which has changed nothing. Its message is a sentence for players.</summary>
    public sealed class LexicadeException : Exception
    {
        internal LexicadeException(int status)
            : base(Marshal.PtrToStringAnsi(Native.lexicade_status_message(status)))
        {
            Cause = Marshal.PtrToStringAnsi(Native.lexicade_status_name(status));
        }

        /// <summary>A name for programs, such as "unknown_word".</summary>
        public string Cause { get; }
    }

    /// <summary>A round of Word Morph, described by its words.</summary>
    public sealed class Puzzle
    {
        readonly Native.lexicade_puzzle raw;

        internal Puzzle(Native.lexicade_puzzle raw) { this.raw = raw; }

        public string Start => Native.Decode(raw.Start.Text);
        public string Target => Native.Decode(raw.Target.Text);
        public int Par => (int)raw.Par;
        internal Native.lexicade_puzzle Raw => raw;
    }

    /// <summary>A dictionary, with memory to search it in.</summary>
    public sealed class Words : IDisposable
    {
        /// <summary>The built-in words.</summary>
        public Words()
        {
            Handle = Block.For("lexicade_words");
            Native.Check(Native.lexicade_words_english(Handle));
            Solver = OpenSolver();
        }

        /// <summary>Verifies a table from `lexicade table build`, and keeps a copy of it.</summary>
        public Words(byte[] table)
        {
            // The library reads the table in place, so it has to be where the collector can't move it.
            using (var copy = new Block(table.Length, 1).Fill(table))
            {
                Handle = Block.For("lexicade_words", copy);
                Native.Check(Native.lexicade_words_open(Handle, copy, (UIntPtr)table.Length));
            }
            Solver = OpenSolver();
        }

        internal Block Handle { get; }
        internal Block Solver { get; }

        /// <summary>Whether the word is listed and not avoided.</summary>
        public bool IsPlayable(string word)
        {
            Native.Check(Native.lexicade_words_is_playable(Handle, Native.Encode(word), out uint answer));
            return answer != 0;
        }

        /// <summary>The fair puzzle that the seed chooses, on every host.</summary>
        public Puzzle Puzzle(int length, ulong seed)
        {
            var spec = new Native.lexicade_puzzle_spec { Length = unchecked((uint)length) };
            Native.Check(Native.lexicade_solver_puzzle(Solver, ref spec, seed, out var puzzle));
            return new Puzzle(puzzle);
        }

        /// <summary>The drawn puzzle of a date, for words that have no calendar.</summary>
        public Puzzle Daily(DateTime date, int length = 4)
        {
            Native.Check(Native.lexicade_solver_daily(Solver, Native.Date(date), unchecked((uint)length), out var puzzle));
            return new Puzzle(puzzle);
        }

        public void Dispose()
        {
            Solver.Dispose();
            Handle.Dispose();
        }

        Block OpenSolver()
        {
            Native.Check(Native.lexicade_words_scratch_size(Handle, Native.Scratch.Full, out UIntPtr size));
            using (var scratch = new Block((int)size, 1))
            {
                var solver = Block.For("lexicade_solver", Handle, scratch);
                Native.Check(Native.lexicade_solver_init(solver, Handle, scratch, size));
                return solver;
            }
        }
    }

    /// <summary>A game of Word Morph. ToString gives the classic screen.</summary>
    public sealed class WordMorph : IDisposable
    {
        readonly Block game = Block.For("lexicade_morph");
        readonly Words words;

        /// <summary>A new game, or the one that Save gave.</summary>
        public WordMorph(Words words, byte[] saved = null)
        {
            this.words = words ?? throw new ArgumentNullException(nameof(words));
            Native.Check(saved == null
                ? Native.lexicade_morph_init(game, null)
                : Native.lexicade_morph_load(game, saved, (UIntPtr)saved.Length));
        }

        internal Block Handle => game;

        public RoundStatus Status => State.Status;
        public bool IsOver => State.IsOver != 0;
        public int Moves => (int)State.Moves;
        public int Score => State.Score;
        public int Total => State.Total;

        /// <summary>The start word, and each word played and not undone.</summary>
        public string[] Ladder => Array.ConvertAll(
            Native.Read<Native.lexicade_word>(game, Native.lexicade_morph_ladder), word => Native.Decode(word.Text));

        Native.lexicade_morph_state State
        {
            get
            {
                Native.Check(Native.lexicade_morph_get_state(game, out var state));
                return state;
            }
        }

        public void Begin(string start, string target) =>
            Native.Check(Native.lexicade_morph_begin(game, words.Solver, Native.Encode(start), Native.Encode(target)));

        public void BeginPuzzle(Puzzle puzzle)
        {
            var raw = puzzle.Raw;
            Native.Check(Native.lexicade_morph_begin_puzzle(game, words.Handle, ref raw));
        }

        public RoundStatus Play(string word)
        {
            Native.Check(Native.lexicade_morph_play(game, words.Handle, Native.Encode(word)));
            return Status;
        }

        public string Hint()
        {
            Native.Check(Native.lexicade_morph_hint(game, words.Solver, out var hint));
            return Native.Decode(hint.Text);
        }

        public void Undo() => Native.Check(Native.lexicade_morph_undo(game));
        public void GiveUp() => Native.Check(Native.lexicade_morph_give_up(game));
        public byte[] Save() => Native.Read<byte>(game, Native.lexicade_morph_save);
        public string Share() => Native.Decode(Native.Read<byte>(game, Native.lexicade_morph_share));
        public override string ToString() => Native.Draw(game, Native.lexicade_morph_draw);
        public void Dispose() => game.Dispose();
    }

    /// <summary>A player's game of the built-in calendar. Store what Save gives whenever it IsUnsaved.</summary>
    public sealed class Daily : IDisposable
    {
        const uint Structs = Native.LEXICADE_DAILY_MAX_STRUCTS;
        static readonly byte[] Calendar = Native.Encode(Marshal.PtrToStringAnsi(Native.lexicade_calendar_english()));

        readonly Block game = new Block((int)(Structs * Native.LEXICADE_DAILY_SIZE), (int)Native.LEXICADE_ALIGNMENT);
        readonly Words words;

        /// <summary>A new game, or the one that Save gave, with the same day open.</summary>
        public Daily(Words words, byte[] saved = null)
        {
            this.words = words ?? throw new ArgumentNullException(nameof(words));
            Native.Check(saved == null
                ? Native.lexicade_daily_init(game, Structs, Series.Calendar)
                : Native.lexicade_daily_load(game, Structs, saved, (UIntPtr)saved.Length));
        }

        public bool IsUnsaved
        {
            get
            {
                Native.Check(Native.lexicade_daily_get_state(game, out var state));
                return state.IsUnsaved != 0;
            }
        }

        /// <summary>Opens a day as it was left, finished or not.</summary>
        public void Open(DateTime day) =>
            Native.Check(Native.lexicade_daily_open(game, words.Solver, Calendar, Native.Date(day)));

        public void Play(string word, DateTime today) =>
            Native.Check(Native.lexicade_daily_play(game, words.Handle, Native.Encode(word), Native.Date(today)));

        public string Hint(DateTime today)
        {
            Native.Check(Native.lexicade_daily_hint(game, words.Solver, Native.Date(today), out var hint));
            return Native.Decode(hint.Text);
        }

        /// <summary>A copy of the open round, to draw or to share, and then to dispose of.</summary>
        public WordMorph CopyRound()
        {
            var round = new WordMorph(words);
            Native.Check(Native.lexicade_daily_get_morph(game, round.Handle));
            return round;
        }

        public int Streak(DateTime today)
        {
            Native.Check(Native.lexicade_daily_totals(game, Native.Date(today), out var totals));
            return (int)totals.Streak;
        }

        public void Undo() => Native.Check(Native.lexicade_daily_undo(game));
        public void GiveUp(DateTime today) => Native.Check(Native.lexicade_daily_give_up(game, Native.Date(today)));
        public byte[] Save() => Native.Read<byte>(game, Native.lexicade_daily_save);
        public void Dispose() => game.Dispose();
    }

    /// <summary>A match of Hidden Word. ToString gives what the guesser may see.</summary>
    public sealed class HiddenWord : IDisposable
    {
        readonly Block game = Block.For("lexicade_hidden");

        /// <summary>A new match, or the one that Save gave.</summary>
        public HiddenWord(byte[] saved = null)
        {
            Native.Check(saved == null
                ? Native.lexicade_hidden_init(game, null)
                : Native.lexicade_hidden_load(game, saved, (UIntPtr)saved.Length));
        }

        public TurnStatus Status => State.Status;
        public bool IsOver => State.IsOver != 0;
        public int Guesser => (int)State.Guesser;
        public int Points => (int)State.Points;
        public int Chances => (int)State.Chances;
        public uint[] Scores => State.Scores;
        public string Phrase => Native.Decode(Native.Read<byte>(game, Native.lexicade_hidden_phrase));

        Native.lexicade_hidden_state State
        {
            get
            {
                Native.Check(Native.lexicade_hidden_get_state(game, out var state));
                return state;
            }
        }

        public void Hide(string phrase, string word) =>
            Native.Check(Native.lexicade_hidden_hide(game, Native.Encode(phrase), Native.Encode(word)));

        /// <summary>A wrong guess is no refusal: the status says how the turn then stands.</summary>
        public TurnStatus Guess(string word)
        {
            Native.Check(Native.lexicade_hidden_guess(game, Native.Encode(word)));
            return Status;
        }

        public void GiveUp() => Native.Check(Native.lexicade_hidden_give_up(game));

        /// <summary>The match, with the hidden word in plain text.</summary>
        public byte[] Save() => Native.Read<byte>(game, Native.lexicade_hidden_save);

        public override string ToString() => Native.Draw(game, Native.lexicade_hidden_draw);
        public void Dispose() => game.Dispose();
    }

    /// <summary>Zeroed unmanaged memory. It keeps the blocks that it points into, even disposed ones.</summary>
    sealed class Block : SafeHandle
    {
        readonly IntPtr allocation;
        readonly Block[] kept;

        public Block(int size, int alignment, params Block[] kept) : base(IntPtr.Zero, true)
        {
            this.kept = kept;
            allocation = Marshal.AllocHGlobal(size + alignment);
            foreach (var block in kept)
            {
                bool added = false;
                block.DangerousAddRef(ref added);
            }
            SetHandle(allocation + (int)(-allocation.ToInt64() & (alignment - 1)));
            Fill(new byte[size]);
        }

        public override bool IsInvalid => handle == IntPtr.Zero;

        /// <summary>Room for a struct, of the size and alignment that the library asks for.</summary>
        public static Block For(string type, params Block[] kept)
        {
            byte[] name = Native.Encode(type);
            return new Block((int)Native.lexicade_type_size(name), (int)Native.lexicade_type_alignment(name), kept);
        }

        public Block Fill(byte[] bytes)
        {
            Marshal.Copy(bytes, 0, handle, bytes.Length);
            return this;
        }

        protected override bool ReleaseHandle()
        {
            Marshal.FreeHGlobal(allocation);
            foreach (var block in kept) block.DangerousRelease();
            return true;
        }
    }

    /// <summary>Statuses, text and lists for the calls that Native.cs declares.</summary>
    static partial class Native
    {
        const string Library = "lexicade";

        public delegate int Reader<T>(Block game, T[] items, UIntPtr capacity, out UIntPtr count);
        public delegate int Drawer(Block game, Screen screen, byte[] text, UIntPtr capacity, out UIntPtr needed);

        public static void Check(int status)
        {
            if (status != LEXICADE_OK) throw new LexicadeException(status);
        }

        // A NUL would cut the text short, so it becomes another control character, which is refused.
        public static byte[] Encode(string text) => Encoding.UTF8.GetBytes(text.Replace('\0', '\u0001') + '\0');

        public static uint Date(DateTime day) => (uint)(day.Year * 10000 + day.Month * 100 + day.Day);

        public static string Decode(byte[] text) => Encoding.UTF8.GetString(text, 0, Array.IndexOf(text, (byte)0));

        /// <summary>Asks for the number of items, and then for the items.</summary>
        public static T[] Read<T>(Block game, Reader<T> read)
        {
            int status = read(game, null, UIntPtr.Zero, out UIntPtr count);
            if (status != LEXICADE_ERROR_BUFFER_TOO_SMALL) Check(status);
            var items = new T[(int)count];
            if (items.Length > 0) Check(read(game, items, count, out count));
            return items;
        }

        public static string Draw(Block game, Drawer draw) => Decode(
            Read<byte>(game, (Block same, byte[] text, UIntPtr capacity, out UIntPtr needed) =>
                draw(same, Screen.Plain, text, capacity, out needed)));
    }
}
