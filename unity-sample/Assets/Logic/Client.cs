using System;

namespace Carom.Sample
{
    /// <summary>
    /// Plays ahead of the server, so that a throw leaves the hand at once. The server's calls for each tick then take
    /// the place of its own, and if they differ it goes back and steps again.
    /// </summary>
    public sealed class Client : IDisposable
    {
        private readonly Rules rules = new Rules();
        private readonly Smoother smoother = new Smoother();
        private readonly Predictor predictor;
        private ulong nextKey = Rules.FirstPlayerKey;
        private Vec3? wanted;

        public Client() => predictor = new Predictor(World);

        /// <summary>Comes once for each grenade, however often its tick is stepped again.</summary>
        public event Action<Vec3> Exploded;

        public World World { get; } = Rules.NewWorld();

        /// <summary>How many times it has had to go back.</summary>
        public int Corrections { get; private set; }

        public BodyDef NextGrenade(Vec3 velocity) => rules.Grenade(nextKey, Layout.Hand, velocity);

        /// <summary>Throws in the next tick.</summary>
        public void Throw(Vec3 velocity) => wanted = velocity;

        /// <summary>Steps one tick, and gives the request to send, if there is one.</summary>
        public ThrowRequest? Tick()
        {
            ThrowRequest? request = null;
            Rules.MoveDoor(World);
            if (wanted is Vec3 velocity)
            {
                World.CreateBody(NextGrenade(velocity));
                (request, wanted) =
                    (new ThrowRequest { Tick = World.Tick, Key = nextKey++, Velocity = velocity }, null);
            }
            predictor.Step();
            Announce();
            rules.Detonate(World);
            return request;
        }

        public void Receive(byte[] commands) => predictor.Receive(commands);

        public void Reconcile()
        {
            Corrections += predictor.Reconcile().HasRewound ? 1 : 0;
            smoother.TakeCorrections(predictor);
            Announce();
        }

        /// <summary>Forgets what it predicted, and takes the server's whole state.</summary>
        public void Restart(byte[] snapshot)
        {
            World.RestorePortable(snapshot);
            predictor.Restart();
            smoother.Clear();
        }

        /// <summary>Where to draw a body, so that a correction does not show as a jump.</summary>
        public RigidPose Smooth(ulong key, RigidPose pose)
        {
            // Each body here has its centre of mass at its origin.
            Span<BodyMotion> motion = stackalloc BodyMotion[1];
            motion[0] = new BodyMotion { Key = key, Center = pose.Position, Rotation = pose.Rotation };
            smoother.Apply(motion);
            return new RigidPose(motion[0].Center, motion[0].Rotation);
        }

        public void Fade(float seconds) => smoother.Advance(seconds);

        public void Dispose()
        {
            predictor.Dispose();
            smoother.Dispose();
            rules.Dispose();
            World.Dispose();
        }

        private void Announce()
        {
            foreach (PredictedEvent news in predictor.Events)
            {
                if (news.Status == EventStatus.New && news.Event.Kind == EventKind.Fuse)
                {
                    Exploded?.Invoke(news.Event.Point);
                }
            }
        }
    }
}
