using System;
using UnityEngine;

namespace Carom.Unity
{
    /// <summary>
    /// A simulation. It exists from when it is first needed until it is disabled. A body joins the world above it in
    /// the hierarchy, or else one in its scene, or else any.
    /// </summary>
    [AddComponentMenu("Carom/Carom World")]
    [DisallowMultipleComponent]
    [DefaultExecutionOrder(-10000)] // So that other scripts' Update sees this frame's interpolated transforms.
    public sealed partial class CaromWorld : MonoBehaviour
    {
        [SerializeField, Min(1), Tooltip("Ticks in a second. Machines that must agree need the same rate.")]
        private float m_TickRate = 50;

        [SerializeField]
        private Vector3 m_Gravity = Vector3.down * 9.81f;

        [SerializeField, Tooltip("The velocity of the air, for projectiles' drag and lift.")]
        private Vector3 m_Wind;

        [SerializeField]
        private SolverPreset m_Solver = SolverPreset.Desktop;

        [SerializeField, Range(0.001f, 5), Tooltip("A slower impact does not bounce.")]
        private float m_BounceThreshold = 0.05f;

        [SerializeField, Min(1), Tooltip("The most impacts that one body takes in a tick.")]
        private int m_ImpactBudget = 64;

        [SerializeField, Tooltip("Static geometry from Tools > Carom > Bake Level, which a server can load too.")]
        private TextAsset m_Level;

        [NonSerialized] internal Roster Roster;
        [NonSerialized] internal bool IsLive;
        [NonSerialized] private EventRouter router;
        [NonSerialized] private bool wasInspected;

        /// <summary>The first world that was enabled, or null.</summary>
        public static CaromWorld main => Lobby.Worlds.Count > 0 ? Lobby.Worlds[0] : null;

        /// <summary>The library's world, with every enabled component in it, for all that the package lacks.</summary>
        /// <exception cref="InvalidOperationException">It is disabled, or could not start.</exception>
        public World native
        {
            get
            {
                if (!TryStart())
                {
                    throw new InvalidOperationException(problem ?? "Carom: this CaromWorld is disabled, destroyed or "
                        + "outside play mode, so it has no simulation. To pause one, set its stepMode to Script.");
                }
                Lobby.AdmitAll();
                return Roster.Native;
            }
        }

        /// <summary>Whether it has a simulation now.</summary>
        public bool isRunning => Roster != null && !Roster.Native.IsDisposed;

        /// <summary>Why it could not start, or null.</summary>
        [field: NonSerialized]
        public string problem { get; private set; }

        /// <summary>The number of ticks that have been stepped.</summary>
        public ulong tick => native.Tick;

        /// <summary>A hash of every moving body's state, to compare with another machine's.</summary>
        public ulong stateHash => native.StateHash;

        /// <summary>Ticks in a second. Set it before the world starts.</summary>
        public float tickRate
        {
            get => isRunning ? Roster.Native.Settings.TickRate : m_TickRate;
            set => m_TickRate = BeforeStart(value, nameof(tickRate));
        }

        /// <summary>A baked level, or null. Set it before the world starts.</summary>
        public TextAsset level
        {
            get => m_Level;
            set => m_Level = BeforeStart(value, nameof(level));
        }

        /// <summary>In metres a second squared.</summary>
        public Vector3 gravity
        {
            get => isRunning ? Roster.Native.Settings.Gravity.ToUnity() : m_Gravity;
            set => SetAir(value, wind);
        }

        /// <summary>The velocity of the air.</summary>
        public Vector3 wind
        {
            get => isRunning ? Roster.Native.Settings.Wind.ToUnity() : m_Wind;
            set => SetAir(gravity, value);
        }

        /// <summary>The defaults, in this world's units.</summary>
        internal WorldDef DefaultDef
        {
            get
            {
                WorldDef def = WorldDef.Default;
                SetUnits(ref def);
                return def;
            }
        }

        /// <summary>The component with this key, or null.</summary>
        public CaromObject Find(ulong key)
        {
            _ = native;
            return Roster.Find(key);
        }

        /// <summary>Makes two bodies pass through each other, until that is undone or either is disabled.</summary>
        public void IgnoreCollision(CaromObject a, CaromObject b, bool ignore = true) =>
            native.SetPairIgnored(a.native, b.native, ignore);

        internal bool TryStart()
        {
            if (Roster != null || !IsLive || problem != null)
            {
                return Roster != null;
            }
            try
            {
                Begin(new Roster(this, MakeWorld(), isFollowing: false));
            }
            catch (Exception error) when (error is CaromException || error is DllNotFoundException)
            {
                problem = $"Carom: the CaromWorld on '{this.Path()}' could not start. {error.Message}";
                Debug.LogError(problem, this);
            }
            return Roster != null;
        }

        private World MakeWorld()
        {
            WorldDef def = DefaultDef;
            def.TickRate = m_TickRate;
            var made = new World(def);
            startedThreads = made.ThreadCount;
            try
            {
                Configure(made);
                if (m_Level)
                {
                    LoadLevel(made);
                }
                return made;
            }
            catch
            {
                made.Dispose();
                throw;
            }
        }

        private void Configure(World target)
        {
            target.SetSolverPreset(m_Solver);
            WorldDef def = target.Settings;
            (def.Gravity, def.Wind) = (m_Gravity.ToCarom(), m_Wind.ToCarom());
            (def.BounceThreshold, def.ImpactBudget) = (m_BounceThreshold, (uint)m_ImpactBudget);
            target.Settings = def;
            StartThreads(target);
        }

        private void LoadLevel(World target)
        {
            try
            {
                using BakedLevel baked = BakedLevel.FromBytes(m_Level.bytes);
                baked.AddTo(target);
                foreach (string warning in baked.GetWarnings())
                {
                    Debug.LogWarning($"Carom: the level '{m_Level.name}': {warning}", this);
                }
                CheckHandedness(baked);
            }
            catch (CaromException error)
            {
                throw new CaromException(error.Code, $"Its level '{m_Level.name}' was refused: {error.Message}. "
                    + "Choose Tools > Carom > Bake Level again.", error);
            }
        }

        partial void SetUnits(ref WorldDef def);

        partial void CheckHandedness(BakedLevel baked);

        private void Begin(Roster roster)
        {
            (Roster, router, owedTicks, Lobby.HasNews) = (roster, new EventRouter(this), 0, true);
        }

        private void End()
        {
            Roster ended = Roster;
            (Roster, problem) = (null, null);
            ended?.Dispose();
        }

        private void SetAir(Vector3 newGravity, Vector3 newWind)
        {
            if (isRunning)
            {
                WorldDef def = Roster.Native.Settings;
                (def.Gravity, def.Wind) = (newGravity.ToCarom(), newWind.ToCarom());
                Roster.Native.Settings = def;
            }
            (m_Gravity, m_Wind) = (newGravity, newWind);
        }

        private T BeforeStart<T>(T value, string setting) => Roster == null ? value
            : throw new InvalidOperationException(
                $"Carom: {setting} cannot change in a running world. Disable the CaromWorld, set it, and enable it.");

        private void OnEnable()
        {
            Lobby.Worlds.Add(this);
            IsLive = Lobby.HasNews = true;
            afterFixedUpdate = StartCoroutine(AfterEachFixedUpdate());
        }

        // Unity calls this before a script reload too, so the library's world never outlives the scripts.
        private void OnDisable()
        {
            IsLive = false;
            Lobby.Worlds.Remove(this);
            StopCoroutine(afterFixedUpdate);
            End();
        }

        private void OnValidate() => wasInspected = Roster != null;

        private void Reset() =>
            (m_TickRate, m_Gravity) = ((float)Math.Round(1.0 / Time.fixedDeltaTime, 2), Physics.gravity);
    }
}
