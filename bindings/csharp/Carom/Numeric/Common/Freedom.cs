#nullable enable

namespace Carom
{
    public partial struct Freedom
    {
        /// <summary>No limits, motor or spring.</summary>
        public static Freedom Free => default;

        /// <summary>Held at a position of zero.</summary>
        public static Freedom Locked => Free.WithLimits(default, default);

        /// <summary>A copy that stays between two positions. Equal ones lock it there.</summary>
        public readonly Freedom WithLimits(float lower, float upper)
        {
            Freedom copy = this;
            (copy.Flags, copy.Lower, copy.Upper) = (Flags | FreedomFlags.Limits, lower, upper);
            return copy;
        }

        /// <summary>A copy that is driven towards a speed. With a speed of zero, that is friction.</summary>
        public readonly Freedom WithMotor(float speed, float maxForce)
        {
            Freedom copy = this;
            (copy.Flags, copy.Motor) = (Flags | FreedomFlags.Motor, new(speed, maxForce));
            return copy;
        }

        /// <summary>A copy that is pulled towards a position.</summary>
        public readonly Freedom WithSpring(float target, float stiffness, float damping)
        {
            Freedom copy = this;
            (copy.Flags, copy.Spring) = (Flags | FreedomFlags.Spring, new(target, stiffness, damping));
            return copy;
        }
    }
}
