#nullable enable

using System;

namespace Carom
{
    public partial struct MassOverride
    {
        /// <summary>Makes one. What is null stays the shape's, and the moments are about the shape's axes.</summary>
        public MassOverride(Vec3? center, Vec3? inertia = null)
        {
            this = default;
            (Center, Inertia, InertiaAxes) = (center, inertia, Quat.Identity);
        }
    }

    public partial struct Contact
    {
        /// <summary>One of its <see cref="PointCount"/> points.</summary>
        public readonly PatchPoint GetPoint(int index) => ((uint)index < PointCount ? index : -1) switch
        {
            0 => Point0,
            1 => Point1,
            2 => Point2,
            3 => Point3,
            _ => throw new ArgumentOutOfRangeException(nameof(index), $"It must be from 0 to below {PointCount}."),
        };
    }
}
