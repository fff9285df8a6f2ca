namespace Carom.Unity
{
    /// <summary>How the package shares out keys.</summary>
    internal static class Keys
    {
        /// <summary>The editor's keys start here, which leaves those below to the game.</summary>
        public const ulong FirstSaved = 1ul << 32;

        /// <summary>Marks the second body that carries a solid body's triggers. Chosen keys are below it.</summary>
        public const ulong Triggers = 1ul << 61;

        public const string Rule = "it must be below 2^61, or one that a world chose.";

        public static bool IsAllowed(ulong key) => key == OfOwner(key);

        public static ulong OfOwner(ulong key) => key & ~Triggers;
    }
}
