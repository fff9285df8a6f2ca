using System;

namespace Carom.Tests
{
    /// <summary>A ball walks for a second at 4 m/s, towards a step of 0.25 m at x = 2.</summary>
    internal static class CharacterTests
    {
        private const ulong StairKey = 9;

        public static void ItTakesAStepUnlessItIsToldOtherwise()
        {
            CharacterDef def = CharacterDef.Default;
            var list = new HitList();
            Check.Near(Walk(Walker(), def, list).Y, 0.76, 1e-3);
            Check.That(list.CharacterHits.ToArray()[0] is { Key: StairKey, Response: CharacterResponse.Stand });

            def.Respond = (ref CharacterHit hit) =>
                hit.Response = hit.Response == CharacterResponse.Slide ? CharacterResponse.Wall : hit.Response;
            Check.Near(Walk(Walker(), def, list).X, 2 - Math.Sqrt(0.51 * 0.51 - 0.26 * 0.26), 1e-3);

            CharacterRule rule = CharacterRule.Default;
            (rule.Key, rule.Response) = (StairKey, CharacterResponse.Ignore);
            def.Rules = new[] { rule };
            Check.Near(Walk(Walker(), def, list), new Vec3(4, 0.51f, 0), 1e-3);
        }

        public static void AnExceptionInTheCallbackComesOutOfTheMoveWhichChangesNothing()
        {
            Body walker = Walker();
            CharacterDef def = CharacterDef.Default;
            def.Respond = (ref CharacterHit hit) => throw new FormatException("from the game");
            Check.Throws<FormatException>(() => Walk(walker, def, new HitList()), "from the game");
            Check.Equal(walker.Velocity, Vec3.Zero);
            Check.Near(Walk(walker, CharacterDef.Default, new HitList()).Y, 0.76, 1e-3);
        }

        public static void TheCallbackIsRefusedTheWorldInsteadOfWaitingForEver()
        {
            Body walker = Walker();
            CharacterDef def = CharacterDef.Default;
            def.Respond = (ref CharacterHit hit) => _ = walker.World[hit.Body].UserData;
            Check.Throws<InvalidOperationException>(() => Walk(walker, def, new HitList()), "World is locked");
            walker.World.Step();
        }

        public static void APlanChangesNothingUntilItIsDriven()
        {
            Body walker = Walker();
            var list = new HitList();
            CharacterState state = CharacterState.Default;
            state.Velocity = new Vec3(8, 0, 0);
            Check.Near(walker.PlanCharacter(CharacterDef.Default, state, list).Position.X, 8 * Make.Tick);
            Check.Equal(walker.Velocity, Vec3.Zero);
            walker.World.DriveCharacter(list);
            Check.Near(walker.Velocity.X, 8);
            Check.Fails(() => walker.World.DriveCharacter(list), ResultCode.InvalidArgument, "no plan");
        }

        private static Body Walker()
        {
            World world = Make.World();
            BodyDef stair = Make.Ground();
            world.CreateBody(stair);
            (stair.Key, stair.Position) = (StairKey, new Vec3(102, -0.75f, 0));
            world.CreateBody(stair);
            Shape ball = Shape.Sphere(0.5f);
            return world.CreateBody(new BodyDef(BodyType.Kinematic, ball) { Position = new(0, 0.51f, 0) });
        }

        private static Vec3 Walk(Body walker, CharacterDef def, HitList list)
        {
            CharacterState state = CharacterState.Default;
            for (int tick = 0; tick < 64; tick++)
            {
                state.Velocity = new Vec3(4, state.Velocity.Y - 10 * Make.Tick, 0);
                walker.MoveCharacter(def, ref state, list);
                walker.World.Step();
                Check.Equal(state.Footing, Footing.Ground);
            }

            return walker.Position;
        }
    }
}
