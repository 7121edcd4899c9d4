// Lexicade for C#, Unity and Godot: copy this file into a project, with the native library.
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

    public enum RoundStatus { NotStarted, Playing, Won, Lost, GivenUp }

    public enum TurnStatus { NotStarted, Guessing, Found, OutOfChances, NotInPhrase, GivenUp }

    /// <summary>A round of Word Morph, described by its words.</summary>
    public sealed class Puzzle
    {
        internal Puzzle(byte[] raw) { Raw = raw; }

        public string Start => Native.Decode(Raw, 0);
        public string Target => Native.Decode(Raw, Native.WordSize);
        public int Par => BitConverter.ToInt32(Raw, 2 * Native.WordSize);
        internal byte[] Raw { get; }
    }

    /// <summary>A dictionary, with memory to search it in.</summary>
    public sealed class Words : IDisposable
    {
        const uint FastScratch = 1;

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
            using (var spec = Block.For("lexicade_puzzle_spec").Fill(BitConverter.GetBytes(length)))
            {
                return new Puzzle(Block.Get("lexicade_puzzle",
                    puzzle => Native.lexicade_solver_puzzle(Solver, spec, seed, puzzle)));
            }
        }

        /// <summary>The puzzle of a calendar date.</summary>
        public Puzzle Daily(DateTime date, int length = 4)
        {
            int number = date.Year * 10000 + date.Month * 100 + date.Day;
            return new Puzzle(Block.Get("lexicade_puzzle",
                puzzle => Native.lexicade_solver_daily(Solver, number, length, puzzle)));
        }

        public void Dispose()
        {
            Solver.Dispose();
            Handle.Dispose();
        }

        Block OpenSolver()
        {
            Native.Check(Native.lexicade_words_scratch_size(Handle, FastScratch, out UIntPtr size));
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
                ? Native.lexicade_morph_init(game, IntPtr.Zero)
                : Native.lexicade_morph_load(game, saved, (UIntPtr)saved.Length));
        }

        public RoundStatus Status => State.Status;
        public bool IsOver => State.IsOver != 0;
        public int Moves => State.Moves;
        public int Score => State.Score;
        public int Total => State.Total;

        /// <summary>The start word, and each word played and not undone.</summary>
        public string[] Ladder
        {
            get
            {
                byte[] raw = Native.Read(game, Native.lexicade_morph_ladder, Native.WordSize);
                var ladder = new string[raw.Length / Native.WordSize];
                for (int i = 0; i < ladder.Length; i++) ladder[i] = Native.Decode(raw, i * Native.WordSize);
                return ladder;
            }
        }

        Native.MorphState State =>
            Block.Get<Native.MorphState>("lexicade_morph_state", state => Native.lexicade_morph_get_state(game, state));

        public void Begin(string start, string target) =>
            Native.Check(Native.lexicade_morph_begin(game, words.Solver, Native.Encode(start), Native.Encode(target)));

        public void BeginPuzzle(Puzzle puzzle)
        {
            using (var raw = Block.For("lexicade_puzzle").Fill(puzzle.Raw))
            {
                Native.Check(Native.lexicade_morph_begin_puzzle(game, words.Handle, raw));
            }
        }

        public RoundStatus Play(string word)
        {
            Native.Check(Native.lexicade_morph_play(game, words.Handle, Native.Encode(word)));
            return Status;
        }

        public string Hint() =>
            Native.Decode(Block.Get("lexicade_word", hint => Native.lexicade_morph_hint(game, words.Solver, hint)), 0);

        public void Undo() => Native.Check(Native.lexicade_morph_undo(game));
        public void GiveUp() => Native.Check(Native.lexicade_morph_give_up(game));
        public byte[] Save() => Native.Read(game, Native.lexicade_morph_save);
        public override string ToString() => Native.Draw(game, Native.lexicade_morph_draw);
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
                ? Native.lexicade_hidden_init(game, IntPtr.Zero)
                : Native.lexicade_hidden_load(game, saved, (UIntPtr)saved.Length));
        }

        public TurnStatus Status => State.Status;
        public bool IsOver => State.IsOver != 0;
        public int Guesser => State.Guesser;
        public int Points => State.Points;
        public int Chances => State.Chances;
        public uint[] Scores => new[] { State.Score1, State.Score2 };
        public string Phrase => Native.Decode(Native.Read(game, Native.lexicade_hidden_phrase), 0);

        Native.HiddenState State => Block.Get<Native.HiddenState>(
            "lexicade_hidden_state", state => Native.lexicade_hidden_get_state(game, state));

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
        public byte[] Save() => Native.Read(game, Native.lexicade_hidden_save);

        public override string ToString() => Native.Draw(game, Native.lexicade_hidden_draw);
        public void Dispose() => game.Dispose();
    }

    /// <summary>Zeroed unmanaged memory. It keeps the blocks that it points into, even disposed ones.</summary>
    sealed class Block : SafeHandle
    {
        readonly IntPtr allocation;
        readonly int size;
        readonly Block[] kept;

        public Block(int size, int alignment, params Block[] kept) : base(IntPtr.Zero, true)
        {
            this.size = size;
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
        public static Block For(string type, params Block[] kept) => new Block(
            (int)Native.lexicade_type_size(type), (int)Native.lexicade_type_alignment(type), kept);

        /// <summary>The bytes of the struct that a call writes.</summary>
        public static byte[] Get(string type, Func<Block, int> call)
        {
            using (var block = For(type))
            {
                Native.Check(call(block));
                var bytes = new byte[block.size];
                Marshal.Copy(block.handle, bytes, 0, bytes.Length);
                return bytes;
            }
        }

        /// <summary>The leading fields of the struct that a call writes.</summary>
        public static T Get<T>(string type, Func<Block, int> call) where T : struct
        {
            using (var block = For(type))
            {
                Native.Check(call(block));
                return Marshal.PtrToStructure<T>(block.handle);
            }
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

    /// <summary>The part of lexicade.h that this file uses.</summary>
    static class Native
    {
        const string Library = "lexicade";
        const CallingConvention C = CallingConvention.Cdecl;
        const int BufferTooSmall = 27;
        const uint PlainScreen = 0;

        public static readonly int WordSize = (int)lexicade_type_size("lexicade_word");

        public delegate int Reader(Block game, byte[] items, UIntPtr capacity, out UIntPtr count);
        public delegate int Drawer(Block game, uint screen, byte[] text, UIntPtr capacity, out UIntPtr needed);

        [StructLayout(LayoutKind.Sequential)]
        public struct MorphState
        {
            public RoundStatus Status;
            public int IsOver, Moves, Hints, Par, Score, Total;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct HiddenState
        {
            public TurnStatus Status;
            public int IsOver, Hider, Guesser, Turns, Points, Chances, Length;
            public uint Score1, Score2;
        }

        public static void Check(int status)
        {
            if (status != 0) throw new LexicadeException(status);
        }

        // A NUL would cut the text short, so it becomes another control character, which is refused.
        public static byte[] Encode(string text) => Encoding.UTF8.GetBytes(text.Replace('\0', '\u0001') + '\0');

        public static string Decode(byte[] bytes, int at) =>
            Encoding.UTF8.GetString(bytes, at, Array.IndexOf(bytes, (byte)0, at) - at);

        /// <summary>Asks for the number of items, and then for the items.</summary>
        public static byte[] Read(Block game, Reader read, int itemSize = 1)
        {
            int status = read(game, null, UIntPtr.Zero, out UIntPtr count);
            if (status != BufferTooSmall) Check(status);
            var items = new byte[(int)count * itemSize];
            if (items.Length > 0) Check(read(game, items, count, out count));
            return items;
        }

        public static string Draw(Block game, Drawer draw) => Decode(
            Read(game, (Block same, byte[] text, UIntPtr capacity, out UIntPtr needed) =>
                draw(same, PlainScreen, text, capacity, out needed)),
            0);

        [DllImport(Library, CallingConvention = C)]
        public static extern UIntPtr lexicade_type_size(string name);
        [DllImport(Library, CallingConvention = C)]
        public static extern UIntPtr lexicade_type_alignment(string name);
        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr lexicade_status_name(int status);
        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr lexicade_status_message(int status);
        [DllImport(Library, CallingConvention = C)]
        public static extern int lexicade_words_english(Block words);
        [DllImport(Library, CallingConvention = C)]
        public static extern int lexicade_words_open(Block words, Block table, UIntPtr size);
        [DllImport(Library, CallingConvention = C)]
        public static extern int lexicade_words_scratch_size(Block words, uint scratch, out UIntPtr size);
        [DllImport(Library, CallingConvention = C)]
        public static extern int lexicade_words_is_playable(Block words, byte[] word, out uint answer);
        [DllImport(Library, CallingConvention = C)]
        public static extern int lexicade_solver_init(Block solver, Block words, Block scratch, UIntPtr size);
        [DllImport(Library, CallingConvention = C)]
        public static extern int lexicade_solver_puzzle(Block solver, Block spec, ulong seed, Block puzzle);
        [DllImport(Library, CallingConvention = C)]
        public static extern int lexicade_solver_daily(Block solver, int date, int length, Block puzzle);
        [DllImport(Library, CallingConvention = C)]
        public static extern int lexicade_morph_init(Block game, IntPtr rules);
        [DllImport(Library, CallingConvention = C)]
        public static extern int lexicade_morph_load(Block game, byte[] bytes, UIntPtr size);
        [DllImport(Library, CallingConvention = C)]
        public static extern int lexicade_morph_begin(Block game, Block solver, byte[] start, byte[] target);
        [DllImport(Library, CallingConvention = C)]
        public static extern int lexicade_morph_begin_puzzle(Block game, Block words, Block puzzle);
        [DllImport(Library, CallingConvention = C)]
        public static extern int lexicade_morph_play(Block game, Block words, byte[] word);
        [DllImport(Library, CallingConvention = C)]
        public static extern int lexicade_morph_hint(Block game, Block solver, Block hint);
        [DllImport(Library, CallingConvention = C)]
        public static extern int lexicade_morph_undo(Block game);
        [DllImport(Library, CallingConvention = C)]
        public static extern int lexicade_morph_give_up(Block game);
        [DllImport(Library, CallingConvention = C)]
        public static extern int lexicade_morph_get_state(Block game, Block state);
        [DllImport(Library, CallingConvention = C)]
        public static extern int lexicade_morph_ladder(Block game, [Out] byte[] words, UIntPtr capacity, out UIntPtr count);
        [DllImport(Library, CallingConvention = C)]
        public static extern int lexicade_morph_save(Block game, [Out] byte[] bytes, UIntPtr capacity, out UIntPtr size);
        [DllImport(Library, CallingConvention = C)]
        public static extern int lexicade_morph_draw(
            Block game, uint screen, [Out] byte[] text, UIntPtr capacity, out UIntPtr needed);
        [DllImport(Library, CallingConvention = C)]
        public static extern int lexicade_hidden_init(Block game, IntPtr rules);
        [DllImport(Library, CallingConvention = C)]
        public static extern int lexicade_hidden_load(Block game, byte[] bytes, UIntPtr size);
        [DllImport(Library, CallingConvention = C)]
        public static extern int lexicade_hidden_hide(Block game, byte[] phrase, byte[] word);
        [DllImport(Library, CallingConvention = C)]
        public static extern int lexicade_hidden_guess(Block game, byte[] word);
        [DllImport(Library, CallingConvention = C)]
        public static extern int lexicade_hidden_give_up(Block game);
        [DllImport(Library, CallingConvention = C)]
        public static extern int lexicade_hidden_get_state(Block game, Block state);
        [DllImport(Library, CallingConvention = C)]
        public static extern int lexicade_hidden_phrase(Block game, [Out] byte[] text, UIntPtr capacity, out UIntPtr needed);
        [DllImport(Library, CallingConvention = C)]
        public static extern int lexicade_hidden_save(Block game, [Out] byte[] bytes, UIntPtr capacity, out UIntPtr size);
        [DllImport(Library, CallingConvention = C)]
        public static extern int lexicade_hidden_draw(
            Block game, uint screen, [Out] byte[] text, UIntPtr capacity, out UIntPtr needed);
    }
}
