using System;
using System.Collections.Generic;
using UnityEngine;

namespace Carom.Unity
{
    public sealed partial class CaromWorld
    {
        [NonSerialized] internal int Restores;
        [NonSerialized] private readonly List<CaromMember> lost = new List<CaromMember>();
        [NonSerialized] private readonly List<ulong> unclaimed = new List<ulong>();

        /// <summary>
        /// After a restore or a refresh, this component's body or joint is no longer in the world. Its GameObject has
        /// been deactivated, or the joint disabled. Destroy it or pool it, unless a later snapshot may bring it back.
        /// </summary>
        public event Action<CaromMember> memberLost;

        /// <summary>
        /// After a restore or a refresh, no component stands for the moving body with this key. Instantiate one and
        /// give it the key, and it takes the body as it is. Otherwise the body is simulated unseen.
        /// </summary>
        public event Action<ulong> bodyUnclaimed;

        /// <summary>Changes where each moving body is drawn, given its key, such as to hide a correction.</summary>
        public Func<ulong, RigidPose, RigidPose> poseFilter { get; set; }

        /// <summary>Saves the state between two ticks.</summary>
        public void Save(CaromSnapshot snapshot)
        {
            if (snapshot.native == null)
            {
                snapshot.native = new Snapshot(native);
            }
            else
            {
                native.Save(snapshot.native);
            }
            snapshot.tick = Roster.Native.Tick;
            snapshot.Members.Clear();
            snapshot.Characters.Clear();
            foreach (CaromObject body in Roster.Ordered)
            {
                snapshot.Members.Add((body, body.JoinedKey));
                if (body is CaromCharacter it)
                {
                    snapshot.Characters.Add(
                        new CaromSnapshot.Walker { Character = it, Memory = it.Memory, Intent = it.Intent });
                }
            }
            foreach (CaromJoint joint in Roster.Joints.Values)
            {
                snapshot.Members.Add((joint, joint.JoinedKey));
            }
            snapshot.Touching.Clear();
            foreach (KeyPair pair in router.Touching)
            {
                snapshot.Touching.Add(pair);
            }
        }

        /// <summary>
        /// Goes back, or forward, to a saved state. Components that were in it are enabled again, and others are lost.
        /// </summary>
        public void Restore(CaromSnapshot snapshot)
        {
            if (snapshot.native == null)
            {
                throw new ArgumentException("Carom: nothing has been saved in this snapshot. Call Save first.");
            }
            RequireOwnWorld("restored").Native.Restore(snapshot.native);
            lost.Clear();
            Rebind(snapshot.Members);
            bool hasRunScripts = lost.Count > 0;
            foreach ((CaromMember member, ulong key) in snapshot.Members)
            {
                hasRunScripts |= Revive(member, key);
            }
            if (hasRunScripts)
            {
                // Their OnEnable and OnDisable may have changed the world, and so may their children's.
                native.Restore(snapshot.native);
                Rebind(snapshot.Members);
            }
            foreach (CaromSnapshot.Walker saved in snapshot.Characters)
            {
                (saved.Character.Memory, saved.Character.Intent) = (saved.Memory, saved.Intent);
            }
            router.Touching.Clear();
            foreach (KeyPair pair in snapshot.Touching)
            {
                router.Touching.Add(pair);
            }
            Settle();
        }

        /// <summary>
        /// Shows a world that the game owns and steps, such as a predicted client's, in place of its own. Components
        /// then stand for the bodies that have their keys, and neither add nor remove any. Null goes back to its own.
        /// </summary>
        public void Follow(World other)
        {
            if (!IsLive || isInTick)
            {
                throw new InvalidOperationException("Carom: call Follow on an enabled CaromWorld, between its ticks.");
            }
            End();
            if (other != null)
            {
                Begin(new Roster(this, other, isFollowing: true));
                Refresh();
            }
        }

        /// <summary>
        /// Makes the components match the library's world, after the game has stepped, restored or edited that itself.
        /// </summary>
        /// <param name="afterTick">
        /// Whether one tick has passed since the last call. Bodies are then interpolated from where they were, and the
        /// tick's messages are sent.
        /// </param>
        public void Refresh(bool afterTick = false)
        {
            if (isInTick || !TryStart())
            {
                throw new InvalidOperationException("Carom: call Refresh on a running CaromWorld, between its ticks.");
            }
            lost.Clear();
            Rebind(null);
            Settle(afterTick);
        }

        internal RigidPose Filter(ulong key, in RigidPose pose) => poseFilter?.Invoke(key, pose) ?? pose;

        /// <summary>Finds each member's counterpart again, and takes out those that have none.</summary>
        private void Rebind(List<(CaromMember Member, ulong Key)> saved)
        {
            Restores++;
            foreach (CaromMember member in Roster.Select(_ => true))
            {
                member.IsExpected = saved == null;
            }
            for (int index = 0; index < (saved?.Count ?? 0); index++)
            {
                // A key may have passed to another component since. If the first has gone, the second keeps it.
                (CaromMember member, ulong key) = saved[index];
                CaromMember holder = member ? member : Roster.HolderOf(member, key);
                if (holder && holder.Roster == Roster && holder.JoinedKey == key)
                {
                    holder.IsExpected = true;
                }
            }
            // Bodies go first. A joint that goes with one only waits for it, and so can come out of a pool with it.
            int first = lost.Count;
            List<CaromMember> members = Roster.Select(_ => true);
            for (int index = members.Count - 1; index >= 0; index--)
            {
                CaromMember member = members[index];
                if (member.Roster == Roster && !(member.IsExpected && member.Bind(Roster, member.JoinedKey)))
                {
                    Roster.Release(member);
                    lost.Add(member);
                }
            }
            for (int index = first; index < lost.Count; index++)
            {
                SetPresent(lost[index], false);
            }
        }

        private bool Revive(CaromMember member, ulong key)
        {
            if (!member || member.Roster != null)
            {
                return false;
            }
            lost.Remove(member);
            member.JoinedKey = key;
            SetPresent(member, true);
            return true;
        }

        private static void SetPresent(CaromMember member, bool isPresent)
        {
            if (member && (isPresent || member is CaromJoint))
            {
                member.enabled = isPresent;
            }
            if (member && member is CaromObject)
            {
                member.gameObject.SetActive(isPresent);
            }
        }

        private void Settle(bool isAfterTick = false)
        {
            foreach (CaromMember member in lost)
            {
                Raise(memberLost, member);
            }
            Lobby.HasNews = true;
            _ = native;
            unclaimed.Clear();
            foreach (ref BodyState state in Roster.ReadStates())
            {
                if (!Roster.Find(state.Key) && Keys.IsAllowed(state.Key))
                {
                    unclaimed.Add(state.Key);
                }
            }
            foreach (ulong key in unclaimed)
            {
                Raise(bodyUnclaimed, key);
            }
            _ = native;
            if (isAfterTick)
            {
                isInTick = true;
                try
                {
                    Finish(quietly: false);
                }
                finally
                {
                    isInTick = false;
                }
                return;
            }
            foreach (CaromObject body in Roster.Ordered)
            {
                body.Snap();
            }
        }
    }
}
