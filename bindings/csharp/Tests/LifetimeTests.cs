using System;
using System.Threading;

namespace Carom.Tests
{
    /// <summary>Objects are freed once, and what is gone says so.</summary>
    internal static class LifetimeTests
    {
        public static void ADisposedWorldSaysWhatToDo()
        {
            World world = Make.World();
            Body body = world.CreateBody(Make.Ball(1));
            Readout<WorldEvent> events = world.Events;
            world.Dispose();
            world.Dispose();
            Check.That(world.IsDisposed && !body.Exists);
            Check.Throws<ObjectDisposedException>(world.Step, "This World has been disposed|Make a new one");
            Check.Throws<ObjectDisposedException>(() => _ = body.Velocity, "This World has been disposed");
            Check.Throws<ObjectDisposedException>(() => events.ToArray(), "This World has been disposed");
            Check.Throws<ObjectDisposedException>(() => new Preview().Run(world, Make.Ball(1)), "World");
        }

        public static void AStaleBodySaysWhatToDo()
        {
            World world = Make.World();
            Body body = world.CreateBody(Make.Ball(1));
            Check.That(body.Exists);
            Check.Fails(() => Make.World()[body.Id].Wake(), ResultCode.InvalidHandle, "not a handle of this world");
            body.Destroy();
            world.CreateBody(Make.Ball(1));
            Check.That(!body.Exists);
            Check.Fails(() => body.Mass = 2, ResultCode.InvalidHandle, "the body has been removed|check Exists");
        }

        public static void WhatWasNeverSetSaysWhereToGetOne()
        {
            World world = Make.World();
            Check.That(!default(Body).Exists && !default(WorldJoint).Exists && default(Readout<Hit>).Count == 0);
            Check.Throws<InvalidOperationException>(() => default(Body).Wake(), "World.CreateBody");
            Check.Throws<InvalidOperationException>(() => default(WorldJoint).Destroy(), "World.CreateJoint");
            Check.Throws<ArgumentException>(() => world.CreateBody(default), "new BodyDef(type, shape)");
            Check.Fails(() => _ = new World(new WorldDef { TickRate = 60 }), ResultCode.VersionMismatch, "Default");
            Check.Fails(() => world.CreateMaterial("ice", default), ResultCode.VersionMismatch, "surface has not been");
            Check.Throws<ArgumentNullException>(() => world.CreateBody(Make.Ball(1)).SetShape(null!), "shape");
        }

        public static void BadValuesAreNamedAndChangeNothing()
        {
            World world = Make.World();
            Body body = world.CreateBody(Make.Ball(1));
            ulong hash = world.StateHash;
            Check.Fails(() => Shape.Sphere(-1), ResultCode.InvalidArgument, "radius is -1");
            Check.Fails(() => body.Velocity = new Vec3(float.NaN, 0, 0), ResultCode.InvalidArgument, "velocity");
            Check.Fails(() => body.Type = (BodyType)9, ResultCode.InvalidArgument, "body_type");
            Check.Fails(() => Shape.LoadMesh("nowhere/é.obj"), ResultCode.File, "é.obj");
            Check.Throws<ArgumentException>(() => world.TryFindMaterial("a\0b", out _), "zero character");
            Check.Equal(world.StateHash, hash);
            world.CreateBody(Make.Ground());
            Check.Fails(() => world.CreateBody(Make.Ground()), ResultCode.Duplicate, "key");
        }

        public static void ABodyOutlivesItsShape()
        {
            World world = Make.World();
            BodyDef def = Make.Ball(1);
            Body body = world.CreateBody(def);
            def.Shape.Dispose();
            Check.Near(body.ShareShape().Info.Radius, 0.5);
            Check.Throws<ObjectDisposedException>(() => world.CreateBody(def), "This Shape has been disposed");
        }

        public static void DisposeAllFreesEveryObjectAndNewOnesCanFollow()
        {
            NativeObject[] all = { Make.World(), Shape.Plane(), new Preview(), new HitList() };
            ulong handle = all[0].Handle;
            Check.Equal(Library.LiveObjectCount, all.Length);
            Library.DisposeAll();
            Check.Equal(Library.LiveObjectCount, 0);
            Check.That(Array.TrueForAll(all, item => item.IsDisposed));
            Check.Equal(Interop.NativeMethods.carom_world_step(handle), ResultCode.InvalidHandle);
            Make.World().Step();
        }

        public static void TheCollectorFreesWhatIsDroppedAndNothingElse()
        {
            BodyDef kept = Make.Ball(1);

            // On another thread, because Mono takes anything on a live stack for a reference.
            var thread = new Thread(() => Array.ForEach(new int[100], _ => Make.World()));
            thread.Start();
            thread.Join();
            GC.Collect();
            GC.WaitForPendingFinalizers();
            Check.That(Library.LiveObjectCount < 10, $"{Library.LiveObjectCount} objects are left");
            Check.That(Make.World().CreateBody(kept).Exists);
        }

        public static void AWorldMayBeDisposedWhileOtherThreadsUseIt()
        {
            World world = Make.World();
            world.CreateBody(Make.Ground());
            var endings = new Exception?[3];
            var threads = new Thread[endings.Length];
            using var started = new CountdownEvent(threads.Length);
            for (int index = 0; index < threads.Length; index++)
            {
                threads[index] = new Thread(slot =>
                {
                    try
                    {
                        started.Signal();
                        while (world.CastRayAny(new RayCast(new Vec3(0, 1, 0), Make.Down, 2)))
                        {
                            world.Step();
                        }
                    }
                    catch (Exception ending)
                    {
                        endings[(int)slot!] = ending;
                    }
                });
                threads[index].Start(index);
            }

            started.Wait();
            world.Dispose();
            Array.ForEach(threads, thread => thread.Join());
            Check.That(Array.TrueForAll(endings, ending =>
                ending is ObjectDisposedException or CaromException { Code: ResultCode.InvalidHandle }));
        }
    }
}
