#nullable enable

using Carom.Interop;

namespace Carom
{
    /// <summary>A shape that is moved along a line without turning.</summary>
    public struct ShapeCast
    {
        /// <summary>A convex shape, or a compound of them. A mesh is cast as its convex hull.</summary>
        public Shape Shape;

        /// <summary>Where it starts.</summary>
        public RigidPose Pose;

        /// <summary>Of any length but zero.</summary>
        public Vec3 Direction;

        /// <summary>How far it goes, in metres.</summary>
        public float MaxDistance;

        /// <summary>It stops this many metres short of a surface.</summary>
        public float Skin;

        /// <summary>Makes one with no skin.</summary>
        public ShapeCast(Shape shape, RigidPose pose, Vec3 direction, float maxDistance) =>
            (Shape, Pose, Direction, MaxDistance, Skin) = (shape, pose, direction, maxDistance, default);

        internal readonly CaromShapeCast ToNative() => new()
        {
            Shape = NativeObject.HandleOf(Shape, nameof(Shape)),
            Pose = Pose,
            Direction = Direction,
            MaxDistance = MaxDistance,
            Skin = Skin,
        };
    }

    /// <summary>A point, box or shape that stays where it is.</summary>
    public struct Probe
    {
        /// <summary>A convex shape, or a compound of them; or null, for a point or an axis-aligned box.</summary>
        public Shape? Shape;

        /// <summary>Where it is. The rotation is used only with a shape.</summary>
        public RigidPose Pose;

        /// <summary>Without a shape, half the size of the box. Zeros make a point.</summary>
        public Vec3 HalfExtents;

        /// <summary>It also finds what is up to this many metres away.</summary>
        public float Margin;

        /// <summary>Makes one from a shape.</summary>
        public Probe(Shape shape, RigidPose pose, float margin = default) =>
            (Shape, Pose, HalfExtents, Margin) = (shape, pose, default, margin);

        /// <summary>Makes a point. With a margin, it finds what a ball would.</summary>
        public static Probe Point(Vec3 position, float margin = default) => Box(position, default, margin);

        /// <summary>Makes an axis-aligned box.</summary>
        public static Probe Box(Vec3 center, Vec3 halfExtents, float margin = default) =>
            new() { Pose = new(center), HalfExtents = halfExtents, Margin = margin };

        internal readonly CaromProbe ToNative() =>
            new() { Shape = Shape?.Handle ?? 0, Pose = Pose, HalfExtents = HalfExtents, Margin = Margin };
    }

    public partial struct Hit
    {
        /// <summary>Whether anything was found. A batch gives a hit for each query, found or not.</summary>
        public readonly bool IsFound => Body != BodyId.None;
    }

    public sealed unsafe partial class HitList
    {
        /// <summary>The hits of the last query that filled it.</summary>
        public Readout<Hit> Hits => new(this, 0, static (list, _, items, room, count) =>
            NativeMethods.carom_hit_list_read(list, (Hit*)items, Hit.Bytes, room, count));
    }

    public readonly unsafe partial struct Body
    {
        /// <summary>
        /// Finds the part of this body that a probe overlaps most deeply, or else the nearest within its margin,
        /// whatever the body's layers or type.
        /// </summary>
        public bool FindClosest(in Probe probe, out Hit hit)
        {
            CaromProbe query = probe.ToNative();
            Hit found;
            World.Check(NativeMethods.carom_body_find_closest(Owner, Id, &query, &found, Hit.Bytes), probe.Shape);
            hit = found;
            return found.IsFound;
        }
    }
}
