#nullable enable

using System;
using System.Runtime.InteropServices;
using Carom.Interop;

namespace Carom
{
    /// <summary>
    /// Has the last word on a character's response to a surface, by changing the hit's response and launch velocity. It
    /// is also asked about surfaces that are only tried. It may not use the world or the list of that move. If it
    /// throws, the move changes nothing, and throws the same.
    /// </summary>
    public delegate void CharacterResponder(ref CharacterHit hit);

    /// <summary>How a character moves. Start from <see cref="Default"/>, which suits a person.</summary>
    public unsafe struct CharacterDef
    {
        /// <summary>
        /// It stops only for bodies on these layers, of those that its body meets. The default is all.
        /// </summary>
        public uint Mask;

        /// <summary>Whether it keeps the ground's velocity when it leaves the ground. The default is true.</summary>
        public bool InheritVelocity;

        /// <summary>Of any length but zero. The default is the Y axis.</summary>
        public Vec3 Up;

        /// <summary>The gap that it keeps from all surfaces, in metres. From 0.001 to 1; the default is 0.01.</summary>
        public float Skin;

        /// <summary>
        /// The steepest slope that it stands on, in radians. From 0 to 1.5; the default is 45 degrees.
        /// </summary>
        public float MaxSlope;

        /// <summary>The highest step that it walks up. From 0 to 100; the default is 0.3.</summary>
        public float StepHeight;

        /// <summary>How far it follows ground that drops away in one tick. From 0 to 100; the default is 0.4.</summary>
        public float SnapDistance;

        /// <summary>The greatest force on the dynamic bodies that it pushes, together. The default is 500.</summary>
        public float PushForce;

        /// <summary>It does not push a body of more mass than this. The default is the greatest mass.</summary>
        public float MaxPushMass;

        /// <summary>The force with which it presses on a dynamic body that it stands on. The default is 0.</summary>
        public float Weight;

        /// <summary>The first rule that matches a hit sets the response to it.</summary>
        public ReadOnlyMemory<CharacterRule> Rules;

        /// <summary>Null, or called after the rules.</summary>
        public CharacterResponder? Respond;

        /// <summary>The defaults. Start from these: one that is made with <c>new</c> is refused.</summary>
        public static CharacterDef Default
        {
            get
            {
                CaromCharacterDef native = CaromCharacterDef.Default;
                CharacterDef def = default;
                (def.Mask, def.InheritVelocity, def.Up) = (native.Mask, native.InheritVelocity, native.Up);
                (def.Skin, def.MaxSlope, def.StepHeight) = (native.Skin, native.MaxSlope, native.StepHeight);
                (def.SnapDistance, def.PushForce) = (native.SnapDistance, native.PushForce);
                (def.MaxPushMass, def.Weight) = (native.MaxPushMass, native.Weight);
                return def;
            }
        }

        /// <param name="rules">The start of <see cref="Rules"/>, which the caller has pinned.</param>
        internal readonly CaromCharacterDef ToNative(CharacterRule* rules)
        {
            CaromCharacterDef native = CaromCharacterDef.Default;
            (native.Mask, native.InheritVelocity, native.Up) = (Mask, InheritVelocity, Up);
            (native.Skin, native.MaxSlope, native.StepHeight) = (Skin, MaxSlope, StepHeight);
            (native.SnapDistance, native.PushForce) = (SnapDistance, PushForce);
            (native.MaxPushMass, native.Weight, native.RuleCount) = (MaxPushMass, Weight, (nuint)Rules.Length);
            native.Rules = rules;
            native.Respond = Respond == null ? IntPtr.Zero : CharacterCall.Pointer;
            return native;
        }
    }

    /// <summary>The way back from a native move to its <see cref="CharacterResponder"/>.</summary>
    internal static unsafe class CharacterCall
    {
        /// <summary>No response has this number, so the library refuses the move.</summary>
        private const CharacterResponse Refusal = (CharacterResponse)uint.MaxValue;

        private static readonly RespondSignature KeptAlive = Ask;

        public static readonly IntPtr Pointer = Marshal.GetFunctionPointerForDelegate(KeptAlive);

        public static Callback? Begin(World world, HitList list, CharacterResponder? respond)
        {
            const string refusal = "while a character's Respond callback runs. Decide from the hit's key, material and "
                + "normal, or read what you need before the move";
            return respond == null ? null : Callback.Begin(respond, refusal, world, list);
        }

        [MonoPInvokeCallback(typeof(RespondSignature))]
        private static void Ask(IntPtr context, IntPtr item)
        {
            var hit = (CharacterHit*)item;
            try
            {
                ((CharacterResponder?)Callback.Target)?.Invoke(ref *hit);
            }
            catch (Exception exception)
            {
                Callback.Fail(exception);
                hit->Response = Refusal;
            }
        }
    }

    public readonly unsafe partial struct Body
    {
        /// <summary>
        /// Moves a kinematic, convex body during the next tick, by its state's velocity as far as the world allows.
        /// Call it once before each step, after the platforms have been given their velocities.
        /// </summary>
        /// <param name="def">How it moves.</param>
        /// <param name="state">Set its velocity first, gravity included. It gets the outcome.</param>
        /// <param name="list">It gets what the character touched, as <see cref="HitList.CharacterHits"/>.</param>
        public void MoveCharacter(in CharacterDef def, ref CharacterState state, HitList list)
        {
            (ulong owner, ulong hits) = (Owner, NativeObject.HandleOf(list, nameof(list)));
            using Callback? callback = CharacterCall.Begin(World, list, def.Respond);
            fixed (CharacterRule* rules = def.Rules.Span.Open())
            fixed (CharacterState* both = &state)
            {
                CaromCharacterDef native = def.ToNative(rules);
                ResultCode result =
                    NativeMethods.carom_character_move(owner, Id, &native, both, both, CharacterState.Bytes, hits);
                callback?.Rethrow();
                World.Check(result, list);
            }
        }

        /// <summary>
        /// Works out the move of <see cref="MoveCharacter"/>, keeps it in the list for
        /// <see cref="World.DriveCharacter"/>, and returns the state after it. It only reads the world, so a game can
        /// try moves, or plan on many threads with a list for each. Characters that are planned together do not see
        /// each other's plans, and may end the tick overlapping.
        /// </summary>
        public CharacterState PlanCharacter(in CharacterDef def, CharacterState state, HitList list)
        {
            (ulong owner, ulong hits) = (Owner, NativeObject.HandleOf(list, nameof(list)));
            using Callback? callback = CharacterCall.Begin(World, list, def.Respond);
            fixed (CharacterRule* rules = def.Rules.Span.Open())
            {
                CaromCharacterDef native = def.ToNative(rules);
                ResultCode result =
                    NativeMethods.carom_character_plan(owner, Id, &native, &state, &state, CharacterState.Bytes, hits);
                callback?.Rethrow();
                World.Check(result, list);
                return state;
            }
        }
    }

    public sealed unsafe partial class HitList
    {
        /// <summary>What a character touched in the last move that was given this list, in order.</summary>
        public Readout<CharacterHit> CharacterHits => new(this, 0, static (list, _, items, room, count) =>
            NativeMethods.carom_hit_list_read_move(list, (CharacterHit*)items, CharacterHit.Bytes, room, count));
    }
}
