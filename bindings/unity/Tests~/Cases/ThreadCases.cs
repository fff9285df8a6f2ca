internal static class ThreadCases
{
    public static void AnyThreadCountGivesTheSameHashInBothDimensions()
    {
        (ulong, ulong) Play(int threads)
        {
            (CaromWorld world, CaromWorld2D planar) = Heaps();
            world.threadCount = planar.threadCount = threads;
            User.PressPlay();
            Player.Frames(20);
            Same((threads, threads), (world.native.ThreadCount, planar.native.ThreadCount));
            (ulong, ulong) hashes = (world.stateHash, planar.stateHash);
            Player.Stop();
            return hashes;
        }
        Same(Play(1), Play(3));
    }

    public static void TheCountChangesInPlayUpToTheProcessors()
    {
        CaromWorld world = NewWorld();
        User.PressPlay();
        Same(1, world.native.ThreadCount);
        world.threadCount = 64;
        Same((64, SystemInfo.processorCount), (world.threadCount, world.native.ThreadCount));
        Throws<ArgumentOutOfRangeException>(() => world.threadCount = 0, "threadCount", "from 1 to 64");
        Player.Inspect(world, "m_ThreadCount", 2);
        Player.Frames(1);
        Same(2, world.native.ThreadCount);
        User.Recompile();
        Same(2, world.native.ThreadCount);
    }

    public static void AScriptsOwnWorkersOutlastAnEditOfAnotherSetting()
    {
        CaromWorld world = NewWorld();
        User.PressPlay();
        using var workers = new Workers(5, job => job.Run());
        world.native.SetWorkers(workers);
        Player.Inspect(world, "m_Gravity", V(0, 2, 0));
        Player.Frames(1);
        Same(5, world.native.ThreadCount);
    }

    public static void ASteadyTickOnThreadsAllocatesNothing()
    {
        (CaromWorld world, CaromWorld2D planar) = Heaps();
        world.threadCount = planar.threadCount = 2;
        User.PressPlay();
        using var snapshot = new CaromSnapshot();
        using var planarSnapshot = new CaromSnapshot2D();
        world.Save(snapshot);
        planar.Save(planarSnapshot);
        // The same ticks are played twice, so that the second time no buffer grows.
        AllocatesNothing(warmUps: 1, times: 1, () =>
        {
            world.Restore(snapshot);
            planar.Restore(planarSnapshot);
            for (int tick = 0; tick < 20; tick++)
            {
                world.Simulate();
                planar.Simulate();
            }
        });
    }

    /// <summary>Each has enough bodies that a step is worth sharing.</summary>
    private static (CaromWorld, CaromWorld2D) Heaps()
    {
        Floor().key = Floor2D().key = 1000;
        for (int index = 0; index < 200; index++)
        {
            Ball(V(index % 10 * 0.9f, 0.5f + index % 3 * 0.4f, index / 10 * 0.9f)).key = (ulong)index + 1;
            Disc(P(index / 4 + index % 2 * 0.5f, 0.5f + index % 4 * 0.9f)).key = (ulong)index + 1;
        }
        return (NewWorld(), NewWorld2D());
    }
}
