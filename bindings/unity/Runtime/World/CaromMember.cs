using System;
using UnityEngine;

namespace Carom.Unity
{
    /// <summary>
    /// A body or a joint. It is in a world while it is enabled, and joins as late as it can: before the next tick or
    /// query, or when a call needs it to. So a script may add it first, and set it up afterwards.
    /// </summary>
    [DefaultExecutionOrder(-9000)] // So that it can be used from any other script's Awake.
    public abstract class CaromMember : MonoBehaviour
    {
        [SerializeField]
        [Tooltip("Its name on every machine. With 0, the editor gives it one when the scene is saved.")]
        private ulong m_Key;

        // Unless it is marked, even a private field comes back after a script reload, when the world is gone.
        [NonSerialized] internal Roster Roster;
        [NonSerialized] internal ulong JoinedKey;
        [NonSerialized] internal bool IsWaiting, IsExpected, WasInspected;
        [NonSerialized] private bool isLive;

        /// <summary>
        /// Its name on every machine: results depend on keys, and not on the order of creation. Set it straight after
        /// <c>Instantiate</c>, to below 2^61. With 0 the world chooses one, in the order of creation.
        /// </summary>
        public ulong key
        {
            get => Roster != null ? JoinedKey : m_Key;
            set
            {
                if (!Keys.IsAllowed(value))
                {
                    throw new ArgumentOutOfRangeException(nameof(value), $"The key is {value}; {Keys.Rule}");
                }
                bool isNew = value != key;
                m_Key = value;
                if (isNew)
                {
                    Rejoin(keepKey: false);
                }
            }
        }

        /// <summary>The world that it is in, or null.</summary>
        public CaromWorld world => TryJoin() ? Roster.Owner : null;

        /// <summary>Why it could not join a world, or null.</summary>
        [field: NonSerialized]
        public string problem { get; private set; }

        internal ulong SavedKey => m_Key;
        internal bool IsLive => isLive;

        /// <summary>Joins if it is waiting, and tells whether it is in a world.</summary>
        internal bool TryJoin()
        {
            if (IsWaiting && Roster == null)
            {
                Lobby.Admit(this);
            }
            return Roster != null;
        }

        internal void Refuse(string reason)
        {
            problem = $"Carom: the {GetType().Name} on '{this.Path()}' is not simulated. {reason}";
            Debug.LogError(problem, this);
        }

        /// <summary>Leaves the world, and waits to join with its present settings.</summary>
        internal void Rejoin(bool keepKey)
        {
            ulong kept = keepKey ? JoinedKey : 0;
            Roster?.Remove(this);
            (JoinedKey, problem) = (kept, null);
            if (isLive)
            {
                Lobby.Add(this);
            }
        }

        /// <summary>
        /// Finds or makes its counterpart in the world. It is false if it must wait for something else.
        /// </summary>
        internal abstract bool Enter(Roster roster);

        /// <summary>Takes up the world's body or joint of this key, if there is one.</summary>
        internal abstract bool Bind(Roster roster, ulong key);

        /// <summary>Saves what the next join needs, and removes its counterpart unless that is another's.</summary>
        internal abstract void Leave(Roster roster);

        private protected void RequireWorld()
        {
            if (!TryJoin())
            {
                throw new InvalidOperationException(problem ?? "Carom: " + WhyAbsent());
            }
        }

        /// <summary>A copy of an object in the scene has its key, and so is given another.</summary>
        private protected ulong ChooseKey(Roster roster)
        {
            if (!Keys.IsAllowed(m_Key))
            {
                throw new NotSupportedException($"Its key is {m_Key}; {Keys.Rule}");
            }
            ulong wanted = JoinedKey != 0 ? JoinedKey : m_Key;
            CaromMember holder = wanted == 0 ? null : roster.HolderOf(this, wanted);
            if (holder && wanted == m_Key)
            {
                Lobby.WarnOnce("shared key", this,
                    $"'{this.Path()}' has the key of '{holder.Path()}', so the world chose another, which may "
                    + "differ between machines. Set its key after Instantiate, or save its scene in the editor.");
            }
            return wanted == 0 || holder ? Library.KeyAuto : wanted;
        }

        private protected virtual string WhatIsAwaited => "The world that it follows has nothing with its key yet.";

        private protected virtual void OnEnable()
        {
            isLive = true;
            Rejoin(keepKey: true); // It has one only if a restore is bringing it back.
        }

        private protected void OnDisable()
        {
            (isLive, IsWaiting) = (false, false);
            Roster?.Remove(this);
            JoinedKey = 0;
        }

        private protected void Start()
        {
            // A world may come with another scene in the same frame, so this is only a warning.
            if (IsWaiting && !Lobby.WorldOf(this))
            {
                Lobby.WarnOnce("no world", this, WhyAbsent());
            }
        }

        // Unity may call this while it loads, on another thread, so it only leaves a note.
        private protected void OnValidate() => WasInspected = Roster != null;

        private string WhyAbsent()
        {
            if (!this)
            {
                return $"this {GetType().Name} has been destroyed. Compare it with null before you use it.";
            }
            CaromWorld home = Lobby.WorldOf(this);
            string reason = !Application.isPlaying ? "Worlds exist only in play mode."
                : !isLive ? "It is disabled or inactive, or is a prefab. Enable it, or instantiate it, first."
                : !home || !home.IsLive ? "Add a CaromWorld to the scene, or enable the one that is there."
                : home.problem ?? WhatIsAwaited;
            return $"the {GetType().Name} on '{this.Path()}' is in no world. {reason}";
        }
    }
}
