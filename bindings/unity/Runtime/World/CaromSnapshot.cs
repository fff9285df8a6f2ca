using System;
using System.Collections.Generic;
using UnityEngine;

namespace Carom.Unity
{
    /// <summary>
    /// A world's state, with which components were in it and what its characters were doing. Save into one again and
    /// again: once it has grown to fit, that allocates nothing.
    /// </summary>
    public sealed class CaromSnapshot : IDisposable
    {
        internal readonly List<(CaromMember Member, ulong Key)> Members = new List<(CaromMember, ulong)>();
        internal readonly List<Walker> Characters = new List<Walker>();
        internal readonly List<KeyPair> Touching = new List<KeyPair>();

        /// <summary>The library's snapshot, or null if nothing has been saved.</summary>
        public Snapshot native { get; internal set; }

        /// <summary>The world's tick when it was saved.</summary>
        public ulong tick { get; internal set; }

        /// <summary>Frees its native memory.</summary>
        public void Dispose() => native?.Dispose();

        internal struct Walker
        {
            public CaromCharacter Character;
            public CharacterState? Memory;
            public (Vector3?, Vector3?, float?) Intent;
        }
    }
}
