#nullable enable
using System;

namespace Lexicade
{
    /// <summary>Holds unmanaged memory, which <see cref="Dispose"/> frees at once, and the collector otherwise.</summary>
    public abstract class NativeObject : IDisposable
    {
        private protected NativeObject(Block handle)
        {
            Handle = handle;
        }

        internal Block Handle { get; }

        /// <summary>Frees the memory. A call that needs it then throws <see cref="ObjectDisposedException"/>.</summary>
        public void Dispose() => Free();

        private protected virtual void Free() => Handle.Dispose();
    }
}
