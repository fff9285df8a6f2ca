#nullable enable

using System;

namespace Carom.Planar
{
    public partial struct MassOverride
    {
        /// <summary>Makes one. What is null stays the shape's.</summary>
        public MassOverride(Vec2? center, float? inertia = null)
        {
            this = default;
            (Center, Inertia) = (center, inertia);
        }
    }

    public partial struct Contact
    {
        /// <summary>One of its <see cref="PointCount"/> points.</summary>
        public readonly PatchPoint GetPoint(int index) => ((uint)index < PointCount ? index : -1) switch
        {
            0 => Point0,
            1 => Point1,
            _ => throw new ArgumentOutOfRangeException(nameof(index), $"It must be from 0 to below {PointCount}."),
        };
    }
}
