#nullable enable

namespace Lexicade
{
    /// <summary>The ten best and the five latest game scores.</summary>
    public sealed partial class HallOfFame : NativeObject
    {
        /// <summary>A hall with nobody in it, or the one that <see cref="Save"/> gave, here or on another host.</summary>
        public HallOfFame(byte[]? saved = null) : base(Block.For("lexicade_hall"))
        {
            if (saved == null) Calls.HallInit(Handle);
            else Calls.HallLoad(Handle, saved);
        }

        /// <summary>A hall that goes on from here by itself.</summary>
        public HallOfFame Copy() => new HallOfFame(Save());

        /// <summary>The board of the best entries.</summary>
        public override string ToString() => Calls.HallDraw(Handle);
    }
}
