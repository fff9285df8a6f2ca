using System;
using System.Collections.Generic;
using UnityEngine;

namespace Carom.Unity
{
    /// <summary>Turns a tick's events into the enter, stay and exit messages that Unity's users know.</summary>
    internal sealed class EventRouter
    {
        /// <summary>The keys of the pairs that have had an enter and no exit. Snapshots copy it.</summary>
        public readonly HashSet<KeyPair> Touching = new HashSet<KeyPair>();

        private readonly Dictionary<KeyPair, int> bounces = new Dictionary<KeyPair, int>();
        private readonly HashSet<EventKind> warned = new HashSet<EventKind>();
        private readonly CaromWorld world;
        private WorldEvent[] events = new WorldEvent[64];
        private bool isQuiet;

        public EventRouter(CaromWorld world) => this.world = world;

        /// <summary>Keeps track of contacts and joints even when it is quiet.</summary>
        public void Route(World native, bool quietly)
        {
            isQuiet = quietly;
            int count = native.Events.Read(ref events).Length;
            bounces.Clear();
            for (int index = 0; index < count && world.isRunning; index++)
            {
                Route(events[index], index);
            }
            for (int index = 0; index < count && world.isRunning; index++)
            {
                if (bounces.TryGetValue(new KeyPair(events[index]), out int last) && last == index)
                {
                    Exit(events[index]);
                }
            }
        }

        private void Route(in WorldEvent e, int index)
        {
            var pair = new KeyPair(e);
            switch (e.Kind)
            {
                case EventKind.Impact:
                    if (!Touching.Contains(pair))
                    {
                        if (!bounces.ContainsKey(pair))
                        {
                            Enter(e);
                        }
                        bounces[pair] = index;
                    }
                    TellBoth<ICaromImpact>(e, (to, what) => to.OnCaromImpact(what));
                    break;
                case EventKind.ContactBegin when Touching.Add(pair) && !bounces.Remove(pair):
                    Enter(e);
                    break;
                case EventKind.ContactPersist:
                    TellBoth<ICaromCollisionStay>(e, (to, what) => to.OnCaromCollisionStay(what));
                    break;
                case EventKind.ContactEnd when Touching.Remove(pair):
                    Exit(e);
                    break;
                case EventKind.SensorEnter:
                    TellBoth<ICaromTriggerEnter>(e, (to, what) => to.OnCaromTriggerEnter(what));
                    break;
                case EventKind.SensorPersist:
                    TellBoth<ICaromTriggerStay>(e, (to, what) => to.OnCaromTriggerStay(what));
                    break;
                case EventKind.SensorExit:
                    TellBoth<ICaromTriggerExit>(e, (to, what) => to.OnCaromTriggerExit(what));
                    break;
                case EventKind.Stick when !isQuiet:
                    var stick = new CaromCollision(e, world.Roster.Find(e.OtherKey), false);
                    Messages<ICaromStick>.Send(world.Roster.Find(e.Key), (to, what) => to.OnCaromStick(what), stick);
                    break;
                case EventKind.Fuse when !isQuiet:
                    Vector3 point = e.Point.ToUnity();
                    Messages<ICaromFuse>.Send(world.Roster.Find(e.Key), (to, at) => to.OnCaromFuse(at), point);
                    break;
                case EventKind.JointBroken when world.Roster.Joints.TryGetValue(e.JointKey, out CaromJoint joint):
                    joint.enabled = false;
                    if (!isQuiet)
                    {
                        Messages<ICaromJointBreak>.Send(joint, (to, it) => to.OnCaromJointBreak(it), joint);
                    }
                    break;
                case EventKind.OutOfRange:
                    WarnOnce(e,
                        "reached the edge of the world, and was stopped. Destroy bodies that fall out of the level");
                    break;
                case EventKind.BudgetExhausted:
                    WarnOnce(e,
                        "used up its impacts for a tick, and waited. Widen the gap, or raise the Impact Budget");
                    break;
            }
            if (!isQuiet)
            {
                world.Publish(e);
            }
        }

        private void Enter(in WorldEvent e) =>
            TellBoth<ICaromCollisionEnter>(e, (to, what) => to.OnCaromCollisionEnter(what));

        private void Exit(in WorldEvent e) =>
            TellBoth<ICaromCollisionExit>(e, (to, what) => to.OnCaromCollisionExit(what));

        private void TellBoth<T>(in WorldEvent e, Action<T, CaromCollision> message)
        {
            if (isQuiet)
            {
                return;
            }
            CaromObject body = world.Roster.Find(e.Key), other = world.Roster.Find(e.OtherKey);
            Messages<T>.Send(body, message, new CaromCollision(e, other, false));
            Messages<T>.Send(other, message, new CaromCollision(e, body, true));
        }

        private void WarnOnce(in WorldEvent e, string advice)
        {
            if (warned.Add(e.Kind))
            {
                CaromObject body = world.Roster.Find(e.Key);
                Debug.LogWarning($"Carom: {(body ? $"'{body.Path()}'" : $"body {e.Key}")} {advice}.", body);
            }
        }
    }

    /// <summary>Two bodies, in either order.</summary>
    internal readonly struct KeyPair : IEquatable<KeyPair>
    {
        private readonly ulong low, high;

        public KeyPair(in WorldEvent e) => (low, high) = (Math.Min(e.Key, e.OtherKey), Math.Max(e.Key, e.OtherKey));

        public bool Equals(KeyPair other) => low == other.low && high == other.high;
        public override bool Equals(object other) => other is KeyPair pair && Equals(pair);
        public override int GetHashCode() => HashCode.Combine(low, high);
    }
}
