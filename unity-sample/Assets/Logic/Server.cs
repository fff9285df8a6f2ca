using System;
using System.Collections.Generic;

namespace Carom.Sample
{
    /// <summary>What a client may ask for. A server takes no commands from a player.</summary>
    public struct ThrowRequest
    {
        public ulong Tick, Key;
        public Vec3 Velocity;
    }

    /// <summary>Has the true world, and sends the client each tick's calls. It plays a rival too.</summary>
    public sealed class Server : IDisposable
    {
        public const int HistoryTicks = 10 * Rules.TickRate;
        private const int RivalPeriod = 6 * Rules.TickRate;

        private readonly Rules rules = new Rules();
        private readonly Queue<ThrowRequest> requests = new Queue<ThrowRequest>();
        private readonly SnapshotRing history = new SnapshotRing(HistoryTicks);

        public Server()
        {
            World.CaptureCommands(true);
            history.Save(World);
        }

        public World World { get; } = Rules.NewWorld();

        public void Receive(ThrowRequest request) => requests.Enqueue(request);

        /// <summary>Steps one tick, and gives the calls that came before the step.</summary>
        public byte[] Tick()
        {
            Rules.MoveDoor(World);
            // A request that has come late is thrown now, and the client finds out that it guessed wrong.
            while (requests.Count > 0 && requests.Peek().Tick <= World.Tick)
            {
                ThrowRequest request = requests.Dequeue();
                World.CreateBody(rules.Grenade(request.Key, Layout.Hand, request.Velocity));
            }
            if (World.Tick % RivalPeriod == RivalPeriod / 2)
            {
                ulong number = World.Tick / RivalPeriod;
                var velocity = new Vec3(-35f - number % 4, 0, 70);
                World.CreateBody(rules.Grenade(Rules.FirstRivalKey + number, new Vec3(7, 1.5f, 3), velocity));
            }
            byte[] commands = World.TakeCommands();
            World.Step();
            rules.Detonate(World);
            history.Save(World);
            return commands;
        }

        /// <summary>Goes back one tick, if it has that, and forgets the requests that were waiting.</summary>
        public void Rewind()
        {
            requests.Clear();
            if (history.TryGetSpan(out ulong oldest, out _) && World.Tick > oldest)
            {
                history.Restore(World.Tick - 1, World);
                World.TakeCommands();
            }
        }

        public void Dispose()
        {
            history.Dispose();
            rules.Dispose();
            World.Dispose();
        }
    }
}
