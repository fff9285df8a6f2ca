using System.Collections.Generic;

namespace Carom.Sample
{
    public enum Look { Ground, Wall, Crate, Door, Grenade, RivalGrenade }

    /// <summary>A box in the range.</summary>
    public readonly struct Piece
    {
        public readonly ulong Key;
        public readonly Look Look;
        public readonly Vec3 Center, Size;

        public Piece(ulong key, Look look, Vec3 center, Vec3 size) =>
            (Key, Look, Center, Size) = (key, look, center, size);

        public BodyType Type =>
            Look == Look.Crate ? BodyType.Dynamic : Look == Look.Door ? BodyType.Kinematic : BodyType.Static;
    }

    /// <summary>What is in the range, and where. The player stands at the origin and looks along Z.</summary>
    public static class Layout
    {
        public const ulong DoorKey = 1;
        public const float CrateMass = 8, CrateSize = 0.75f;

        public static readonly Vec3 Hand = new Vec3(0.4f, 1.5f, 0.5f);
        public static readonly IReadOnlyList<Piece> Pieces = Make();

        /// <summary>The door slides to and fro at 2 m/s. Its place is exact in a float at each tick.</summary>
        public static Vec3 DoorAt(ulong tick)
        {
            int phase = (int)(tick % 256);
            return new Vec3((phase < 128 ? phase : 256 - phase) / 32f - 2, 1.5f, 9);
        }

        /// <summary>The middle of each crate of a pile, from the middle of its foot.</summary>
        public static IEnumerable<(float Across, float Up)> Pyramid(int rows)
        {
            for (int row = 0; row < rows; row++)
            {
                for (int place = 0; place < rows - row; place++)
                {
                    yield return ((place - (rows - row - 1) / 2f) * 0.875f, CrateSize * (row + 0.5f));
                }
            }
        }

        private static List<Piece> Make()
        {
            var pieces = new List<Piece>();
            void Add(Look look, Vec3 center, Vec3 size) =>
                pieces.Add(new Piece(DoorKey + (ulong)pieces.Count, look, center, size));

            Add(Look.Door, DoorAt(0), new Vec3(2, 3, 0.2f));
            Add(Look.Ground, new Vec3(0, -0.5f, 10), new Vec3(400, 1, 400));
            Add(Look.Wall, new Vec3(0, 3, 22), new Vec3(21, 6, 1));
            Add(Look.Wall, new Vec3(-10, 2, 9), new Vec3(1, 4, 25));
            Add(Look.Wall, new Vec3(10, 2, 9), new Vec3(1, 4, 25));
            Add(Look.Wall, new Vec3(-6, 0.5f, 11), new Vec3(4, 1, 0.4f));
            Add(Look.Wall, new Vec3(6, 2, 10), new Vec3(1, 4, 1));
            foreach ((float x, float z, int rows) in new[] { (0f, 16f, 4), (-6f, 14f, 3), (6f, 14f, 3) })
            {
                foreach ((float across, float up) in Pyramid(rows))
                {
                    Add(Look.Crate, new Vec3(x + across, up, z), new Vec3(CrateSize, CrateSize, CrateSize));
                }
            }
            return pieces;
        }
    }
}
