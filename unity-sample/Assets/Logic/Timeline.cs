using System;
using System.Collections.Generic;

namespace Carom.Sample
{
    /// <summary>The last ticks' snapshots, of a world of either dimension, for a rewind key.</summary>
    public sealed class Timeline<TSnapshot> : IDisposable where TSnapshot : IDisposable, new()
    {
        private const int Length = 10 * Rules.TickRate;

        private readonly List<(TSnapshot Snapshot, ulong Tick)> saved = new List<(TSnapshot, ulong)>();
        private readonly List<(Action Action, ulong Tick)> deferred = new List<(Action, ulong)>();
        private float owedTicks;

        /// <summary>Gives the snapshot to save this tick in. Once there are enough, it is the oldest.</summary>
        public TSnapshot Add(ulong tick)
        {
            bool isFull = saved.Count == Length;
            saved.Add((isFull ? saved[0].Snapshot : new TSnapshot(), tick));
            saved.RemoveRange(0, isFull ? 1 : 0);
            while (deferred.Count > 0 && deferred[0].Tick < saved[0].Tick)
            {
                deferred[0].Action();
                deferred.RemoveAt(0);
            }
            return saved[saved.Count - 1].Snapshot;
        }

        /// <summary>Does something once a tick can no longer be taken back, unless it has been by then.</summary>
        public void Defer(ulong tick, Action action) => deferred.Add((action, tick));

        /// <summary>Goes back by a time, one snapshot after another, as far as there are any.</summary>
        public void Rewind(float seconds, Action<TSnapshot> restore)
        {
            for (owedTicks += seconds * Rules.TickRate; owedTicks >= 1; owedTicks--)
            {
                if (saved.Count > 0)
                {
                    (TSnapshot snapshot, ulong tick) = saved[saved.Count - 1];
                    saved.RemoveAt(saved.Count - 1);
                    restore(snapshot);
                    snapshot.Dispose();
                    deferred.RemoveAll(entry => entry.Tick > tick);
                }
            }
        }

        public void Dispose() => saved.ForEach(entry => entry.Snapshot.Dispose());
    }
}
