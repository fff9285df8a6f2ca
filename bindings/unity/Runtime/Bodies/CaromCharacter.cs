using System;
using System.Collections.Generic;
using UnityEngine;

namespace Carom.Unity
{
    /// <summary>
    /// A character controller: an upright capsule that walks, climbs steps, rides platforms and
    /// pushes bodies. It moves during the next tick, not during the call. Its transform's rotation is left to the game.
    /// </summary>
    [AddComponentMenu("Carom/Carom Character")]
    public sealed class CaromCharacter : CaromObject
    {
        private const float SteepestSlope = 1.5f;

        /// <summary>The middle of the capsule. After changing this or its size, call RefreshColliders.</summary>
        public Vector3 center;

        /// <summary>Of the capsule.</summary>
        [Min(0.01f)] public float radius = 0.5f;

        /// <summary>Of the capsule, with its caps.</summary>
        [Min(0)] public float height = 2;

        /// <summary>The steepest slope that it stands on, in degrees.</summary>
        [Range(0, 85)] public float slopeLimit = 45;

        /// <summary>The highest step that it walks up.</summary>
        [Min(0)] public float stepOffset = 0.3f;

        /// <summary>The gap that it keeps from all surfaces.</summary>
        [Range(0.001f, 1)] public float skinWidth = 0.01f;

        /// <summary>How far it follows ground that drops away in one tick.</summary>
        [Tooltip("How far it follows ground that drops away in one tick."), Min(0)]
        public float snapDistance = 0.4f;

        /// <summary>The greatest force with which it pushes dynamic bodies.</summary>
        [Tooltip("The greatest force with which it pushes dynamic bodies."), Min(0)]
        public float pushForce = 500;

        /// <summary>How it is drawn between ticks.</summary>
        public RigidbodyInterpolation interpolation = RigidbodyInterpolation.Interpolate;

        [NonSerialized] internal CharacterState? Memory;
        [NonSerialized] private readonly List<CharacterHit> touched = new List<CharacterHit>();
        [NonSerialized] private Vector3? motion, walk;
        [NonSerialized] private float? jump;

        /// <summary>Whether it stands on something.</summary>
        public bool isGrounded => Memory?.Footing == Footing.Ground;

        /// <summary>What was left of its velocity after the last move. On the ground it is relative to that.</summary>
        public Vector3 velocity => Memory?.Velocity.ToUnity() ?? Vector3.zero;

        /// <summary>All that lasts from one move to the next, with the ground's key, normal and velocity.</summary>
        public CharacterState state
        {
            get => Memory ?? CharacterState.Default;
            set => Memory = value;
        }

        /// <summary>What it touched in the last tick.</summary>
        public IReadOnlyList<CharacterHit> hits => touched;

        /// <summary>Responses to particular surfaces, such as platforms that are solid only from above.</summary>
        public ReadOnlyMemory<CharacterRule> rules { get; set; }

        internal override BodyType Type => BodyType.Kinematic;
        private protected override RigidbodyInterpolation Interpolation => interpolation;
        private protected override Vector3 Offset => Vector3.Scale(transform.lossyScale, center);
        private Vector3 Middle => (Vector3)transform.position + Offset;

        /// <summary>Adds to how far it tries to go in the next tick. Gravity is then up to you.</summary>
        public void Move(Vector3 motion) => this.motion = this.motion.GetValueOrDefault() + motion;

        /// <summary>
        /// Walks at this level velocity, under the world's gravity, until you give another or call Move.
        /// </summary>
        public void SimpleMove(Vector3 speed) => walk = speed;

        /// <summary>Gives it this upward speed in the next tick, under the world's gravity from then on.</summary>
        public void Jump(float speed) => (jump, walk) = (speed, walk.GetValueOrDefault());

        internal (Vector3? Motion, Vector3? Walk, float? Jump) Intent
        {
            get => (motion, walk, jump);
            set => (motion, walk, jump) = value;
        }

        // Its own colliders are left out, apart from triggers: the mover needs one convex shape.
        private protected override Shape MakeShape(Roster roster, ColliderSet parts, out MaterialId material,
            out bool isGhost)
        {
            (material, isGhost) = (Materials.Default(roster.Native), false);
            return ColliderShapes.Upright(transform, radius, height);
        }

        private protected override void Complete(ref BodyDef def) => def.Flags &= ~BodyFlags.Sensor;

        // It stops, and stays upright.
        private protected override void Warp(RigidPose pose)
        {
            base.Warp(new RigidPose((pose.Position.ToUnity() + Offset).ToCarom()));
            Memory = null;
        }

        private protected override RigidPose ReadTransform() => new RigidPose(Middle.ToCarom());

        private protected override void WriteTransform(in RigidPose pose) =>
            transform.position = Dimension.PositionFor(transform, pose.Position.ToUnity() - Offset);

        private protected override void FollowTransform(in RigidPose pose)
        {
            Place(pose);
            Memory = null;
        }

        private protected override void Drive()
        {
            CharacterState next = state;
            next.Velocity = WantedVelocity(next.Velocity.Y).ToCarom();
            (walk, motion, jump) = (motion == null ? walk : null, null, null);

            CharacterDef def = CharacterDef.Default;
            (def.MaxSlope, def.StepHeight) = (Math.Min(slopeLimit * Mathf.Deg2Rad, SteepestSlope), stepOffset);
            (def.Skin, def.SnapDistance, def.PushForce, def.Rules) = (skinWidth, snapDistance, pushForce, rules);
            Handle.MoveCharacter(def, ref next, Roster.Hits);
            Memory = next;
            touched.Clear();
            foreach (CharacterHit hit in Roster.Hits.CharacterHits)
            {
                touched.Add(hit);
            }
        }

        private Vector3 WantedVelocity(float rise)
        {
            WorldDef settings = Roster.Native.Settings;
            if (motion is Vector3 step)
            {
                return step * settings.TickRate;
            }
            // The cast makes Mono round as IL2CPP does.
            float fall = (float)(settings.Gravity.Y / settings.TickRate);
            Vector3 wanted = walk.GetValueOrDefault();
            wanted.y = walk == null ? 0 : jump ?? rise + fall;
            return wanted;
        }

        private void OnDrawGizmosSelected()
        {
            Vector3 scale = transform.lossyScale, middle = Middle;
            float width = radius * Dimension.LevelStretch(scale);
            Vector3 half = Vector3.up * Math.Max(height * Math.Abs(scale.y) / 2 - width, 0);
            Gizmos.color = new Color(0.57f, 0.96f, 0.55f);
            Gizmos.DrawWireSphere(middle + half, width);
            Gizmos.DrawWireSphere(middle - half, width);
            foreach (Vector3 side in Dimension.Sides)
            {
                Gizmos.DrawLine(middle + side * width - half, middle + side * width + half);
            }
        }
    }
}
