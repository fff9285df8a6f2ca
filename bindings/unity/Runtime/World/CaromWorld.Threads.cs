using System;
using UnityEngine;

namespace Carom.Unity
{
    public sealed partial class CaromWorld
    {
        [SerializeField, Range(1, Library.MaxThreads)]
        [Tooltip("The most threads that step it, with Unity's main one. Any number gives the same bits.")]
        private int m_ThreadCount = 1;

        [NonSerialized] private int startedThreads;

        /// <summary>
        /// The most threads that step it, with the one that calls. It uses no more than the device has processors. Any
        /// number gives the same bits, so it may change at any time.
        /// </summary>
        public int threadCount
        {
            get => m_ThreadCount;
            set
            {
                m_ThreadCount = value >= 1 && value <= Library.MaxThreads ? value
                    : throw new ArgumentOutOfRangeException(
                        nameof(threadCount), $"Carom: it is {value}; it must be from 1 to {Library.MaxThreads}.");
                if (isRunning && !Roster.IsFollowing)
                {
                    StartThreads(Roster.Native);
                }
            }
        }

        /// <summary>Until the count changes, it leaves alone any workers that a script has given the world.</summary>
        private void StartThreads(World target)
        {
            int wanted = Math.Min(m_ThreadCount, SystemInfo.processorCount);
            if (wanted == startedThreads)
            {
                return;
            }
            try
            {
                using var workers = new Workers(wanted);
                target.SetWorkers(workers);
            }
            catch (CaromException error) when (error.Code == ResultCode.LimitExceeded)
            {
                // WebGL has no threads, and a game must still run there.
                Debug.LogWarning($"Carom: '{this.Path()}' gets no more threads: {error.Message}.", this);
            }
            startedThreads = wanted;
        }
    }
}
