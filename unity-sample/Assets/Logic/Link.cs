using System.Collections.Generic;

namespace Carom.Sample
{
    /// <summary>One direction of a connection. It delays messages, and keeps their order.</summary>
    public sealed class Link<T>
    {
        private readonly Queue<(long Due, T Message)> flying = new Queue<(long, T)>();
        private long now;

        /// <summary>In ticks.</summary>
        public int Delay { get; set; }

        public void Tick() => now++;

        public void Send(T message) => flying.Enqueue((now + Delay, message));

        public bool TryReceive(out T message)
        {
            bool hasCome = flying.Count > 0 && flying.Peek().Due <= now;
            message = hasCome ? flying.Dequeue().Message : default;
            return hasCome;
        }

        public void Clear() => flying.Clear();
    }
}
