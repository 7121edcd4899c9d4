#nullable enable
using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Lexicade
{
    /// <summary>The library's name, and how statuses, text, numbers and dates pass to and from it.</summary>
    static partial class Native
    {
        /// <summary>Make this "__Internal" where the library is linked statically, as on iOS.</summary>
        const string Library = "lexicade";

        const int UsualOutputSize = 2048;
        const byte NotUtf8 = 0xFF;
        static readonly Encoding StrictUtf8 = new UTF8Encoding(false, throwOnInvalidBytes: true);

        /// <summary>A call that lacks only its `out, capacity, count`.</summary>
        public delegate int Filler<T>(T[] room, UIntPtr capacity, out UIntPtr needed);

        public static void Check(int status)
        {
            if (status != LEXICADE_OK) throw new LexicadeException(status);
        }

        public static bool Succeeded(int status, int unless)
        {
            if (status != unless) Check(status);
            return status == LEXICADE_OK;
        }

        /// <summary>Makes the call, and again if it needs more room. Gives its status.</summary>
        public static int Fill<T>(Filler<T> call, out T[] items) where T : struct
        {
            items = new T[UsualOutputSize / Marshal.SizeOf<T>()];
            while (true)
            {
                int status = call(items, (UIntPtr)items.Length, out UIntPtr needed);
                if (status != LEXICADE_ERROR_BUFFER_TOO_SMALL)
                {
                    Array.Resize(ref items, status == LEXICADE_OK ? (int)needed : 0);
                    return status;
                }
                items = new T[(int)needed];
            }
        }

        /// <summary>A C string, with its accents composed as they are in a table.</summary>
        public static byte[] Encode(string text)
        {
            byte[] typed;
            try
            {
                // A NUL would cut the text short, so it becomes another control character, which is refused.
                typed = StrictUtf8.GetBytes(text.Replace('\0', '\u0001') + '\0');
            }
            catch (EncoderFallbackException)
            {
                // The library refuses it in its turn, as it does on every host.
                return new byte[] { NotUtf8, 0 };
            }
            bool isAscii = typed.Length == text.Length + 1;
            if (isAscii) return typed;
            // string.Normalize depends on how the runtime was configured.
            Check(Fill((byte[] room, UIntPtr capacity, out UIntPtr needed) =>
                lexicade_text_nfc(typed, room, capacity, out needed), out byte[] composed));
            return composed;
        }

        public static string Decode(byte[] text) => Encoding.UTF8.GetString(text, 0, Array.IndexOf(text, (byte)0));

        public static string Decode(IntPtr text)
        {
            int size = 0;
            while (Marshal.ReadByte(text, size) != 0) size++;
            return Encoding.UTF8.GetString(BytesAt(text, size));
        }

        public static byte[] BytesAt(IntPtr address, int size)
        {
            var bytes = new byte[size];
            Marshal.Copy(address, bytes, 0, size);
            return bytes;
        }

        public static T Given<T>(T? value, string name) where T : class => value ?? throw new ArgumentNullException(name);

        public static uint Whole(int value, string name, int least = 0) => value >= least
            ? (uint)value
            : throw new LexicadeException(LEXICADE_ERROR_OUT_OF_RANGE, $"{name} must be at least {least}");

        public static uint Flag(bool value) => value ? 1u : 0u;

        public static string? OrNull(string text) => text.Length == 0 ? null : text;

        public static int? OrNull(int number) => number == 0 ? null : number;

        public static uint DateNumber(DateTime? date) =>
            date is DateTime it ? (uint)(it.Year * 10000 + it.Month * 100 + it.Day) : 0;

        public static DateTime DateOf(uint number) =>
            new DateTime((int)(number / 10000), (int)(number / 100 % 100), (int)(number % 100));

        public static DateTime? DateOrNull(uint number) => number == 0 ? null : DateOf(number);

        public static ulong RandomSeed()
        {
            using var source = System.Security.Cryptography.RandomNumberGenerator.Create();
            var bytes = new byte[sizeof(ulong)];
            source.GetBytes(bytes);
            return BitConverter.ToUInt64(bytes, 0);
        }
    }
}
