#nullable enable

using Carom.Interop;

namespace Carom
{
    public unsafe partial struct Surface
    {
        /// <summary>Makes one that is otherwise a dynamic body's default.</summary>
        public Surface(float restitution, float friction)
        {
            this = DefaultFor(BodyType.Dynamic);
            Restitution = restitution;
            Friction = friction;
        }

        /// <summary>
        /// The default for a type of body. Both restitutions are 0 for a dynamic one, and 1 for any other, so that the
        /// moving body decides.
        /// </summary>
        public static Surface DefaultFor(BodyType type)
        {
            Library.Require();
            Surface surface;
            Errors.Check(NativeMethods.carom_surface_default(&surface, Bytes, type));
            return surface;
        }
    }
}
