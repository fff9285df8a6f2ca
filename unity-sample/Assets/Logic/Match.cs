using System;

namespace Carom.Sample
{
    /// <summary>A server and a client in one process, with a slow connection between them.</summary>
    public sealed class Match : IDisposable
    {
        /// <summary>In milliseconds. The client's window of 64 ticks covers it twice over.</summary>
        public const float MaxRoundTrip = 400;

        private readonly Link<ThrowRequest> up = new Link<ThrowRequest>();
        private readonly Link<byte[]> down = new Link<byte[]>();

        public Server Server { get; } = new Server();
        public Client Client { get; } = new Client();

        /// <summary>In milliseconds.</summary>
        public float RoundTrip
        {
            set => up.Delay = down.Delay =
                (int)Math.Round(Math.Clamp(value, 0, MaxRoundTrip) / 2000 * Rules.TickRate);
        }

        /// <summary>The ticks by which the client is ahead of the server.</summary>
        public long Lead => (long)Client.World.Tick - (long)Server.World.Tick;

        public void Tick()
        {
            while (down.TryReceive(out byte[] commands))
            {
                Client.Receive(commands);
            }
            Client.Reconcile();

            // It runs just far enough ahead for its requests to come in time. A real one would measure the round trip.
            for (long steps = Math.Clamp(up.Delay + 1 - Lead, 0, 2); steps > 0; steps--)
            {
                if (Client.Tick() is ThrowRequest request)
                {
                    up.Send(request);
                }
            }
            while (up.TryReceive(out ThrowRequest request))
            {
                Server.Receive(request);
            }
            down.Send(Server.Tick());
            up.Tick();
            down.Tick();
        }

        /// <summary>Takes the server back one tick, and starts the client again from there.</summary>
        public void Rewind()
        {
            up.Clear();
            down.Clear();
            Server.Rewind();
            Client.Restart(Server.World.SavePortable());
        }

        public void Dispose()
        {
            Client.Dispose();
            Server.Dispose();
        }
    }
}
