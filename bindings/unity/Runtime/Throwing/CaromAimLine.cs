using System;
using UnityEngine;
using Spin = UnityEngine.Vector3;

namespace Carom.Unity
{
    /// <summary>
    /// Draws where a throw will go, with a corner at each bounce. Against the level and kinematic bodies the path is
    /// the throw's own, bit for bit, if the throw is made before the next tick.
    /// </summary>
    [AddComponentMenu("Carom/Carom Aim Line")]
    [RequireComponent(typeof(LineRenderer))]
    [DefaultExecutionOrder(10000)] // After the scripts that aim it.
    public sealed partial class CaromAimLine : MonoBehaviour
    {
        /// <summary>
        /// The prefab to throw. Without one, the line shows only what is given to <see cref="Show"/>.
        /// </summary>
        [Tooltip("The prefab that is thrown from here, along the blue axis.")]
        public CaromProjectile projectile;

        /// <summary>In metres a second, along the transform's blue axis.</summary>
        [Min(0)] public float speed = 15;

        /// <summary>In radians a second, about this transform's own axes.</summary>
        [Tooltip("In radians a second, about this transform's own axes.")]
        public Spin spin;

        /// <summary>A body that the projectile passes through until the two are apart, or null.</summary>
        [Tooltip("A body that the projectile passes through until the two are apart.")]
        public CaromObject thrower;

        /// <summary>How many seconds to look ahead.</summary>
        [Range(0, 20)] public float duration = 3;

        /// <summary>Ends the line at this bounce. 0 is no limit.</summary>
        [Tooltip("Ends the line at this bounce. 0 is no limit."), Min(0)]
        public int maxBounces;

        /// <summary>Is put where the line ends, if it is set.</summary>
        [Tooltip("Is put where the line ends.")]
        public Transform endMarker;

        [NonSerialized] private Preview preview;
        [NonSerialized] private RigidPose[] path;
        [NonSerialized] private WorldEvent[] events;
        [NonSerialized] private float[] times;
        [NonSerialized] private (CaromProjectile Prefab, Roster Roster, int Restores, BodyDef Def) described;
        [NonSerialized] private string lastError;

        /// <summary>Where, when and why the last path ended, and when it first met a dynamic body.</summary>
        public PreviewSummary summary { get; private set; }

        /// <summary>Makes a copy of the projectile, and throws it along the line.</summary>
        public CaromProjectile Throw(ulong key = 0) => projectile ? projectile.Spawn(aim, key, Lobby.WorldOf(this))
            : throw new InvalidOperationException($"Carom: set the Projectile of the aim line on '{this.Path()}'.");

        /// <summary>Reads the projectile's settings and colliders again, after they have been changed.</summary>
        public void RefreshProjectile()
        {
            described.Def.Shape?.Dispose();
            described = default;
        }

        /// <summary>Draws the path of any body in any world, such as one that a predicted client owns.</summary>
        public void Show(World world, in BodyDef def)
        {
            PreviewOptions options = PreviewOptions.Default;
            (options.Duration, options.MaxImpacts) = (duration, (uint)Math.Max(maxBounces, 0));
            preview ??= new Preview();
            summary = preview.Run(world, def, options);
            Draw(preview.GetPath().Read(ref path), preview.GetEvents().Read(ref events),
                preview.GetEventTimes().Read(ref times));
            if (endMarker)
            {
                endMarker.position = Dimension.PositionFor(endMarker, summary.EndPoint.ToUnity());
            }
        }

        /// <summary>Merges the ticks' positions with the impacts, in order of time.</summary>
        private void Draw(Span<RigidPose> poses, Span<WorldEvent> happenings, Span<float> when)
        {
            LineRenderer line = GetComponent<LineRenderer>();
            line.useWorldSpace = true;
            line.positionCount = poses.Length + happenings.Length + 1;
            int count = 0, next = 0;
            void Add(Vec3 point) => line.SetPosition(count++, Dimension.PositionFor(transform, point.ToUnity()));
            for (int tick = 0; tick < poses.Length; tick++)
            {
                float time = tick * summary.TickLength;
                for (; next < happenings.Length && when[next] < time; next++)
                {
                    if (happenings[next].Kind == EventKind.Impact)
                    {
                        Add(happenings[next].Point);
                    }
                }
                bool isPastEnd = tick > 0 && tick == poses.Length - 1;
                Add(isPastEnd ? summary.EndPoint : poses[tick].Position);
            }
            line.positionCount = count;
        }

        private void LateUpdate()
        {
            CaromWorld world = Lobby.WorldOf(this);
            if (!projectile || !world || !world.TryStart())
            {
                return;
            }
            try
            {
                // A restore can take materials away, so that their numbers change.
                if (described.Prefab != projectile || described.Roster != world.Roster
                    || described.Restores != world.Restores)
                {
                    RefreshProjectile();
                    described = (projectile, world.Roster, world.Restores, projectile.Describe(world, aim));
                }
                aim.ApplyTo(ref described.Def);
                Show(world.native, described.Def);
                lastError = null;
            }
            catch (Exception error) when (error is CaromException || error is NotSupportedException)
            {
                GetComponent<LineRenderer>().positionCount = 0;
                if (error.Message != lastError)
                {
                    lastError = error.Message;
                    Debug.LogError($"Carom: the aim line on '{this.Path()}' has no path. {lastError}", this);
                }
            }
        }

        private void OnDisable()
        {
            RefreshProjectile();
            preview?.Dispose();
            preview = null;
            GetComponent<LineRenderer>().positionCount = 0;
        }
    }
}
