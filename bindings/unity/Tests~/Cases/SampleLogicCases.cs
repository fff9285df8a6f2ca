using Carom.Sample;

/// <summary>The sample's game with no engine at all.</summary>
internal static class SampleLogicCases
{
    private static readonly Vec3 AtTheCrates = new(-3.6f, 6.5f, 8);

    public static void AnUndisturbedThrowIsPredictedWithNoCorrection()
    {
        foreach (float roundTrip in new[] { 0, 120, Match.MaxRoundTrip })
        {
            using var match = new Match { RoundTrip = roundTrip };
            var hashes = new Dictionary<ulong, ulong>();
            for (int tick = 0; tick < 170; tick++)
            {
                if (tick == 40)
                {
                    match.Client.Throw(AtTheCrates);
                }
                match.Tick();
                hashes[match.Client.World.Tick] = match.Client.World.StateHash;
                That(tick < 40 || hashes[match.Server.World.Tick] == match.Server.World.StateHash);
            }
            That(match.Server.World.TryFindBody(Rules.FirstPlayerKey, out _) && match.Client.Corrections == 0);
            Near(roundTrip / 2000 * Rules.TickRate, match.Lead, 1);
        }
    }

    public static void TheClientComesToTheServersBitsWhateverTheRivalAndTheLatencyDo()
    {
        using var match = new Match();
        var random = new System.Random(8);
        int blasts = 0;
        match.Client.Exploded += _ => blasts++;
        for (int tick = 0; tick < 900; tick++)
        {
            if (tick % 70 == 0 && tick < 600)
            {
                match.RoundTrip = random.NextSingle() * Match.MaxRoundTrip;
                match.Client.Throw(new Vec3(random.Next(-4, 5), 6, 9));
            }
            match.Tick();
        }
        Same(9 + 2, blasts);
        That(match.Client.Corrections > 0 && MovedCrates(match.Server.World) > 3);
        Agree(match);
    }

    public static void ACrateThatTheRivalHitUnforeseenIsDrawnWithoutAJump()
    {
        using var match = new Match { RoundTrip = Match.MaxRoundTrip };
        while (match.Client.Corrections == 0 && match.Server.World.Tick < 300)
        {
            match.Tick();
        }
        World world = match.Client.World;
        Piece crate = Layout.Pieces.Where(piece => piece.Look == Look.Crate).MaxBy(piece => Shift(world, piece));
        That(world.TryFindBody(crate.Key, out Body hit) && Shift(world, crate) > 0.1f);
        Vector3 Drawn() => match.Client.Smooth(crate.Key, hit.Pose).Position.ToUnity();
        Near(crate.Center.ToUnity(), Drawn(), 0.05);
        match.Client.Fade(1);
        Same(hit.Position.ToUnity(), Drawn());
    }

    public static void RewindingPutsTheCratesBackAndPlayGoesOn()
    {
        using var match = new Match { RoundTrip = 200 };
        Repeat(30, match.Tick);
        ulong before = match.Server.World.StateHash;
        match.Client.Throw(AtTheCrates);
        Repeat(250, match.Tick);
        That(MovedCrates(match.Client.World) > 0);
        Repeat(250, match.Rewind);
        Same((30ul, before), (match.Client.World.Tick, match.Client.World.StateHash));
        Repeat(99, match.Rewind);
        Same(0ul, match.Client.World.Tick);

        Repeat(Server.HistoryTicks + 150, match.Tick);
        Repeat(Server.HistoryTicks + 150, match.Rewind);
        Same(151ul, match.Server.World.Tick);
        Repeat(100, match.Tick);
        Agree(match);
    }

    private static void Repeat(int times, Action act) => Enumerable.Range(0, times).ToList().ForEach(_ => act());

    private static float Shift(World world, Piece piece) =>
        world.TryFindBody(piece.Key, out Body body) ? (body.Position.ToUnity() - piece.Center.ToUnity()).magnitude : 0;

    private static int MovedCrates(World world) =>
        Layout.Pieces.Count(piece => piece.Look == Look.Crate && Shift(world, piece) > 0.3f);

    /// <summary>The server reaches the client's tick with the bits that the client foresaw.</summary>
    private static void Agree(Match match)
    {
        (ulong tick, ulong hash) = (match.Client.World.Tick, match.Client.World.StateHash);
        Repeat((int)match.Lead, match.Tick);
        Same((tick, hash), (match.Server.World.Tick, match.Server.World.StateHash));
    }
}
