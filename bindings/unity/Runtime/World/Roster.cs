using System;
using System.Collections.Generic;

namespace Carom.Unity
{
    /// <summary>A running world: the library's, and the components that stand for what is in it, by key.</summary>
    internal sealed partial class Roster : IDisposable
    {
        public readonly Dictionary<ulong, CaromObject> Bodies = new Dictionary<ulong, CaromObject>();
        public readonly Dictionary<ulong, CaromJoint> Joints = new Dictionary<ulong, CaromJoint>();
        public readonly LayerMatrix Layers = new LayerMatrix();
        public readonly HitList Hits = new HitList();
        public readonly CaromWorld Owner;
        public readonly World Native;

        /// <summary>Parents come before their children, whose transforms they move, and then keys decide.</summary>
        public readonly List<CaromObject> Ordered = new List<CaromObject>();

        /// <summary>Whether the game owns the library's world. Components then only show what is in it.</summary>
        public readonly bool IsFollowing;

        private static readonly Comparer<CaromObject> Order = Comparer<CaromObject>.Create((a, b) =>
            a.Depth != b.Depth ? a.Depth - b.Depth : a.JoinedKey.CompareTo(b.JoinedKey));

        private readonly List<CaromMember> leaving = new List<CaromMember>();
        private BodyState[] states;
        private bool isReleasing;

        public Roster(CaromWorld owner, World native, bool isFollowing) =>
            (Owner, Native, IsFollowing) = (owner, native, isFollowing);

        /// <summary>Whether a member that leaves should take its counterpart out of the world.</summary>
        public bool CanEdit => !IsFollowing && !isReleasing && !Native.IsDisposed;

        public CaromObject Find(ulong key) => Bodies.TryGetValue(Keys.OfOwner(key), out CaromObject body) ? body : null;

        /// <summary>The member of the same kind as <paramref name="like"/> that has this key.</summary>
        public CaromMember HolderOf(CaromMember like, ulong key) =>
            like is CaromObject ? Find(key) : Joints.TryGetValue(key, out CaromJoint joint) ? joint : (CaromMember)null;

        public Span<BodyState> ReadStates() => Native.States.Read(ref states);

        public void Add(CaromMember member)
        {
            (member.Roster, member.IsWaiting, member.WasInspected) = (this, false, false);
            if (member is CaromObject body)
            {
                Bodies.Add(body.JoinedKey, body);
                Ordered.Insert(~Ordered.BinarySearch(body, Order), body);
                Lobby.HasNews = true;
            }
            else
            {
                Joints.Add(member.JoinedKey, (CaromJoint)member);
            }
        }

        public void Remove(CaromMember member)
        {
            if (member is CaromObject body)
            {
                while (body.Joints.Count > 0)
                {
                    body.Joints[0].Rejoin(keepKey: true);
                }
                Bodies.Remove(body.JoinedKey);
                Ordered.RemoveAt(Ordered.BinarySearch(body, Order));
            }
            else
            {
                Joints.Remove(member.JoinedKey);
            }
            member.Leave(this);
            member.Roster = null;
        }

        public void SetDepth(CaromObject body, int depth)
        {
            Ordered.RemoveAt(Ordered.BinarySearch(body, Order));
            body.Depth = depth;
            Ordered.Insert(~Ordered.BinarySearch(body, Order), body);
        }

        /// <summary>Takes a member out, and leaves the library's world as it is.</summary>
        public void Release(CaromMember member)
        {
            if (member.Roster == this)
            {
                isReleasing = true;
                Remove(member);
                isReleasing = false;
            }
        }

        /// <summary>Makes again whatever has been changed in the inspector.</summary>
        public void TakeInspectorEdits()
        {
            foreach (CaromMember member in Select(member => member.WasInspected))
            {
                member.Rejoin(keepKey: member.SavedKey == 0);
            }
        }

        /// <summary>A copy, so that members may leave while it is gone through. The next call overwrites it.</summary>
        public List<CaromMember> Select(Func<CaromMember, bool> isWanted)
        {
            leaving.Clear();
            foreach (CaromJoint joint in Joints.Values)
            {
                if (isWanted(joint))
                {
                    leaving.Add(joint);
                }
            }
            foreach (CaromObject body in Ordered)
            {
                if (isWanted(body))
                {
                    leaving.Add(body);
                }
            }
            return leaving;
        }

        public void Dispose()
        {
            isReleasing = true;
            List<CaromMember> members = Select(_ => true);
            for (int index = members.Count - 1; index >= 0; index--)
            {
                members[index].Rejoin(keepKey: false);
            }
            DisposeMeshes();
            Hits.Dispose();
            if (!IsFollowing)
            {
                Native.Dispose();
            }
        }

        partial void DisposeMeshes();
    }
}
