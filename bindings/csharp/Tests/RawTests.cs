using System;

namespace Carom.Tests
{
    /// <summary>The Q32.32 calls keep every bit in the fixed-point library, and are refused by the float one.</summary>
    internal static class RawTests
    {
        public static void NumbersConvertExactly()
        {
            Check.Equal(Q32.FromQ16(0x18000), (Q32)1.5);
            Check.Equal((Q32.FromInt(-3) + Q32.One - (Q32)0.25).ToQ16(), -0x24000);
            Check.That((float)-Q32.One == -1 && Q32.Zero < Q32.FromBits(1) && ((Q32)0.5).ToString() == "0.5");
            Check.Fails(() => Q32.FromInt(40000).ToQ16(), ResultCode.Overflow, "32768");
            Check.Throws<OverflowException>(() => _ = (Q32)1e10, "");
            Check.Throws<OverflowException>(() => _ = (Q32)double.NaN, "");
            Check.Equal((Quat)RawQuat.Identity, Quat.Identity);
        }

        public static void BitsThatNoFloatHasAreKept() => OnlyInFixedPoint(() =>
        {
            var world = new World(RawWorldDef.Default);
            Q32 fine = Q32.FromInt(1000) + Q32.FromBits(1);
            var position = new RawVec3(fine, -fine, Q32.Zero);
            Body body = world.CreateBodyRaw(RawBodyDef.Projectile(Shape.SphereRaw(Q32.One), position, default));
            body.MassRaw = fine;
            Check.That(body.MassRaw == fine && body.PositionRaw == position && body.Position.X == 1000);
            Check.Equal(world.TransformsRaw.ToArray()[0].Position, position);
            Check.That(body.SurfaceRaw.StaticFriction == null);
        });

        public static void AThrowHasOneHashThroughEitherKindOfCall() => OnlyInFixedPoint(() =>
        {
            (World floats, World raws) = (Make.World(), Make.World());
            BodyDef def = Make.Ball(2.5f, new Vec3(3, 1, 0));
            (def.Surface, def.Fuse) = (new Surface(0.5f, 0.25f), 1.5f);
            RawBodyDef raw = RawBodyDef.Projectile(def.Shape, (RawVec3)def.Position, (RawVec3)def.Velocity);
            (raw.Surface, raw.Fuse) = (new RawSurface((Q32)0.5, (Q32)0.25), (Q32)1.5);
            floats.CreateBody(Make.Ground());
            raws.CreateBody(Make.Ground());
            Check.Equal(new Preview().RunRaw(raws, raw).EndTime, (Q32)1.5);

            floats.CreateBody(def).ApplyImpulse(new Vec3(0, 0, 2));
            raws.CreateBodyRaw(raw).ApplyImpulseRaw(new RawVec3(Q32.Zero, Q32.Zero, Q32.FromInt(2)));
            Check.Equal(raws.Await(EventKind.Fuse).Point, floats.Await(EventKind.Fuse).Point);
            Check.Equal(raws.StateHash, floats.StateHash);
        });

        public static void ACharactersCallbackSeesRawHits() => OnlyInFixedPoint(() =>
        {
            World world = Make.World();
            world.CreateBody(Make.Ground());
            Shape ball = Shape.Sphere(1);
            Body walker = world.CreateBody(new BodyDef(BodyType.Kinematic, ball) { Position = new(0, 2, 0) });
            var launch = new RawVec3(Q32.Zero, Q32.FromInt(7) + Q32.FromBits(1), Q32.Zero);
            RawCharacterDef def = RawCharacterDef.Default;
            def.Respond = (ref RawCharacterHit hit) =>
                (hit.Response, hit.LaunchVelocity) = (CharacterResponse.Launch, launch);
            RawCharacterState state = RawCharacterState.Default;
            state.Velocity.Y = Q32.FromInt(-100);
            walker.MoveCharacterRaw(def, ref state, new HitList());
            Check.Equal(state.Velocity, launch);
        });

        internal static void OnlyInFixedPoint(Action test)
        {
            if (Program.IsFixed)
            {
                test();
            }
            else
            {
                Check.Fails(test, ResultCode.WrongNumberType, "Carom.FixedPoint");
            }
        }
    }
}
