#nullable enable
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using static Lexicade.Native;

namespace Lexicade
{
    /// <summary>Unmanaged memory. It keeps the blocks that it points into, even disposed ones.</summary>
    sealed class Block : SafeHandle
    {
        /// <summary>The collector is told of lasting blocks from this size up, so that it comes for them in time.</summary>
        const int Heavy = 16384;

        /// <summary>Stands for a struct that a call can do without.</summary>
        public static readonly Block Null = new Block();

        readonly List<Block> kept = new List<Block>();
        int pressure;

        /// <summary>Memory that may hold anything, and is aligned for every struct.</summary>
        public Block(int size, params Block[] pointedInto) : this()
        {
            Size = size;
            SetHandle(Marshal.AllocHGlobal(size));
            foreach (var block in pointedInto)
            {
                bool isAdded = false;
                block.DangerousAddRef(ref isAdded);
                kept.Add(block);
            }
        }

        Block() : base(IntPtr.Zero, ownsHandle: true) { }

        public int Size { get; }

        public override bool IsInvalid => handle == IntPtr.Zero;

        /// <summary>Zeroed room for the struct of this name.</summary>
        public static Block For(string type, params Block[] pointedInto)
        {
            if (lexicade_abi_version() != LEXICADE_ABI_VERSION)
                throw new BadImageFormatException($"The native Lexicade library is version {Calls.Version()}, whose ABI is another");
            return Holding(new byte[(int)lexicade_type_size(Encode(type))], pointedInto);
        }

        public static Block Holding(byte[] bytes, params Block[] pointedInto)
        {
            var block = new Block(bytes.Length, pointedInto);
            Marshal.Copy(bytes, 0, block.handle, bytes.Length);
            if (bytes.Length >= Heavy) GC.AddMemoryPressure(block.pressure = bytes.Length);
            return block;
        }

        /// <summary>A copy, which keeps this block and so all that it points into.</summary>
        public Block Copy()
        {
            var copy = new Block(Size, this);
            Marshal.Copy(BytesAt(handle, Size), 0, copy.handle, Size);
            return copy;
        }

        protected override bool ReleaseHandle()
        {
            Marshal.FreeHGlobal(handle);
            if (pressure > 0) GC.RemoveMemoryPressure(pressure);
            foreach (var block in kept) block.DangerousRelease();
            return true;
        }
    }
}
