using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Threading;

namespace Carom.Tests
{
    /// <summary>Threads change no bit, whoever owns them and however late they come.</summary>
    internal static class WorkerTests
    {
        /// <summary>Enough that a step is worth sharing.</summary>
        private const int Balls = 400;

        public static void AnyNumberOfThreadsGivesTheSameHash()
        {
            (ulong spatial, ulong planar) = (HashWith(null), PlanarHashWith(null));
            foreach (int threads in new[] { 1, 2, 3, 8 })
            {
                var workers = new Workers(threads);
                Check.Equal((threads, HashWith(workers), PlanarHashWith(workers)), (threads, spatial, planar));
            }
        }

        public static void AWorldKeepsItsWorkersAndSharesThemWithAClone()
        {
            (World world, var workers) = (Make.World(), new Workers(3));
            world.SetWorkers(workers);
            workers.Dispose();
            World clone = world.Clone();
            world.SetWorkers(null);
            Check.Equal((world.ThreadCount, clone.ThreadCount), (1, 3));
            Check.Throws<ObjectDisposedException>(() => world.SetWorkers(workers), "Workers");
        }

        public static void TheThreadPoolGivesTheSameHash()
        {
            using var running = new CountdownEvent(1);
            int jobs = 0;
            var workers = new Workers(3, job =>
            {
                jobs++;
                running.AddCount();
                ThreadPool.QueueUserWorkItem(_ =>
                {
                    job.Run();
                    running.Signal();
                });
            });
            Check.Equal(HashWith(workers), HashWith(null));
            running.Signal();
            running.Wait();
            Check.That(jobs > 0);
        }

        public static void JobsMayComeAfterTheirWorkersHaveGone()
        {
            var late = new List<WorkerJob>();
            Check.Equal(HashWith(new Workers(2, late.Add)), HashWith(null));
            Library.DisposeAll();
            Check.Equal(late.Count, 1);
            late[0].Run();
        }

        public static void AFailedSubmissionComesOutOfTheFinishedStep()
        {
            (World world, World alone) = (Heap(null), Heap(null));
            world.SetWorkers(new Workers(2, _ => world.Step()));
            for (int tick = 0; tick < 2; tick++)
            {
                Check.Throws<InvalidOperationException>(world.Step, "World is locked while a job is submitted");
                alone.Step();
                Check.Equal(world.StateHash, alone.StateHash);
            }
        }

        public static void TheHostIsKeptForAsLongAsAWorldHasItsWorkers()
        {
            World world = Heap(null);
            WeakReference? host = null;

            // Mono takes any word on a stack for a reference, so the host never touches this thread's.
            void OnAnotherThread(ThreadStart work)
            {
                var thread = new Thread(work);
                thread.Start();
                thread.Join();
                GC.Collect();
            }

            OnAnotherThread(() => host = GiveAHost(world));
            OnAnotherThread(() => Check.That(host!.IsAlive));
            OnAnotherThread(world.Dispose);
            Check.That(!host!.IsAlive);
        }

        public static void BadCountsAreRefused()
        {
            Check.Fails(() => new Workers(0).Dispose(), ResultCode.InvalidArgument, "threads|1 to 64");
            Check.Fails(() => new Workers(65, job => job.Run()).Dispose(), ResultCode.InvalidArgument, "65|1 to 64");
            Check.Throws<ArgumentOutOfRangeException>(() => new Workers(-1).Dispose(), "threads");
            Check.Throws<ArgumentNullException>(() => new Workers(2, null!).Dispose(), "submit");
        }

        public static void SteppingOnThreadsAllocatesNothing()
        {
            int jobs = 0;
            var hosted = new Workers(2, job =>
            {
                jobs++;
                job.Run();
            });
            foreach (Workers workers in new[] { new Workers(2), hosted })
            {
                World world = Heap(workers, BodyFlags.NeverSleep, spacing: 2);
                Check.Equal(AllocationTests.BytesOver(world.Step, ticks: 64), 0L);
            }

            Check.That(jobs >= 128, $"there were {jobs} jobs");
        }

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static WeakReference GiveAHost(World world)
        {
            var queue = new Queue<WorkerJob>();
            using var workers = new Workers(2, queue.Enqueue);
            world.SetWorkers(workers);
            return new WeakReference(queue);
        }

        private static World Heap(Workers? workers, BodyFlags flags = BodyFlags.None, float spacing = 0.9f)
        {
            World world = Make.World();
            world.SetWorkers(workers);
            world.CreateBody(Make.Ground());
            var ball = new BodyDef(BodyType.Dynamic, Shape.Sphere(0.5f)) { Flags = flags };
            for (int index = 0; index < Balls; index++)
            {
                ball.Position = new Vec3(index % 20 * spacing, 0.5f + index % 3 * 0.4f, index / 20 * spacing);
                world.CreateBody(ball);
            }

            return world;
        }

        private static ulong HashWith(Workers? workers)
        {
            using World world = Heap(workers);
            world.Step(16);
            return world.StateHash;
        }

        private static ulong PlanarHashWith(Workers? workers)
        {
            using Planar.World world = Planar.Tests.Make.World();
            world.SetWorkers(workers);
            world.CreateBody(Planar.Tests.Make.Ground());
            var disc = new Planar.BodyDef(BodyType.Dynamic, Planar.Shape.Circle(0.5f));
            for (int index = 0; index < Balls; index++)
            {
                disc.Position = new Planar.Vec2(index / 4 + index % 2 * 0.5f, 0.5f + index % 4 * 0.9f);
                world.CreateBody(disc);
            }

            Planar.Tests.Make.Step(world, 16);
            return world.StateHash;
        }
    }
}
