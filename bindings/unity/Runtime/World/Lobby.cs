using System;
using System.Collections.Generic;
using UnityEngine;

namespace Carom.Unity
{
    /// <summary>Matches enabled members with worlds, so that the order of Awake and OnEnable does not matter.</summary>
    internal static class Lobby
    {
        public static readonly List<CaromWorld> Worlds = new List<CaromWorld>();

        private static readonly List<(CaromMember Member, int Arrival)> Waiting = new List<(CaromMember, int)>();
        private static readonly HashSet<string> Topics = new HashSet<string>();
        private static int arrivals;
        private static bool isAdmitting;

        /// <summary>Whether something has happened that could let a waiting member in.</summary>
        public static bool HasNews { get; set; }

        public static void Add(CaromMember member)
        {
            HasNews = true;
            if (!member.IsWaiting)
            {
                member.IsWaiting = true;
                Waiting.Add((member, arrivals++));
            }
        }

        /// <summary>The world above a component in the hierarchy, or else one in its scene, or else any.</summary>
        public static CaromWorld WorldOf(Component member)
        {
            CaromWorld above = member.gameObject.GetComponentInParent<CaromWorld>(true);
            if (above)
            {
                return above;
            }
            foreach (CaromWorld world in Worlds)
            {
                if (world.gameObject.scene == member.gameObject.scene)
                {
                    return world;
                }
            }
            return Worlds.Count > 0 ? Worlds[0] : null;
        }

        public static void AdmitAll()
        {
            if (!HasNews || isAdmitting)
            {
                return;
            }
            // Bodies come before joints, and chosen keys in order, so that materials get the same numbers every time.
            Waiting.RemoveAll(entry => !entry.Member.IsWaiting);
            Waiting.Sort((a, b) => Rank(a).CompareTo(Rank(b)));
            isAdmitting = true;
            try
            {
                for (int index = 0; index < Waiting.Count; index++)
                {
                    if (Waiting[index].Member.IsWaiting)
                    {
                        Admit(Waiting[index].Member);
                    }
                }
            }
            finally
            {
                Waiting.RemoveAll(entry => !entry.Member.IsWaiting);
                (HasNews, isAdmitting) = (false, false);
            }
        }

        public static void Admit(CaromMember member)
        {
            CaromWorld world = WorldOf(member);
            if (!world || !world.TryStart())
            {
                return;
            }
            try
            {
                if (member.Enter(world.Roster))
                {
                    world.Roster.Add(member);
                }
            }
            catch (Exception error) when (error is CaromException || error is NotSupportedException)
            {
                member.IsWaiting = false;
                member.Refuse(error.Message);
            }
        }

        /// <summary>For a mistake that a whole scene is likely to share.</summary>
        public static void WarnOnce(string topic, UnityEngine.Object context, string message)
        {
            if (Topics.Add(topic))
            {
                Debug.LogWarning("Carom: " + message, context);
            }
        }

        private static (bool, ulong, int) Rank((CaromMember Member, int Arrival) entry) =>
            (entry.Member is CaromJoint, unchecked(entry.Member.SavedKey - 1), entry.Arrival);

        /// <summary>Static fields outlive play mode when domain reload is off.</summary>
        [RuntimeInitializeOnLoadMethod(RuntimeInitializeLoadType.SubsystemRegistration)]
        private static void Clear()
        {
            Worlds.Clear();
            Waiting.Clear();
            Topics.Clear();
        }
    }
}
