#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using static Lexicade.Native;

namespace Lexicade
{
    /// <summary>Strings as C takes a list of them.</summary>
    sealed class TextList : IDisposable
    {
        readonly Block texts;

        public TextList(IEnumerable<string> list)
        {
            var bytes = new List<byte>();
            var offsets = new List<int>();
            foreach (string text in Given(list, nameof(list)))
            {
                offsets.Add(bytes.Count);
                bytes.AddRange(Encode(Given(text, nameof(list))));
            }
            texts = Block.Holding(bytes.ToArray());
            Pointers = offsets.Select(offset => texts.DangerousGetHandle() + offset).ToArray();
        }

        public IntPtr[] Pointers { get; }

        public UIntPtr Count => (UIntPtr)Pointers.Length;

        public void Dispose() => texts.Dispose();
    }
}
