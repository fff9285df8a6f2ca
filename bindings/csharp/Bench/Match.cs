using System.Text.Json;

namespace Carom.Bench;

/// <summary>The `match` scene: 32 grenades and 200 loose bodies, in a walled level of 20,000 triangles.</summary>
internal sealed class Match
{
    private const int Cells = 100;

    private readonly Random random = new(1);

    public static string Json()
    {
        var match = new Match();
        return JsonSerializer.Serialize(new { bodies = Level().Concat(match.Grenades()).Concat(match.Debris()) });
    }

    private static object Box(params double[] half) => new { box = new { half_extents = half } };

    private static object Ball(double radius) => new { sphere = new { radius } };

    private static object Capsule(double radius, double half) => new { capsule = new { radius, half_height = half } };

    private static object Wall(object shape, params double[] position) =>
        new { type = "static", shape, position, restitution = 0.5, friction = 0.4 };

    private static IEnumerable<object> Level()
    {
        foreach (int side in new[] { -1, 1 })
        {
            yield return Wall(Box(0.5, 16, 51), 50.5 * side, 15, 0);
            yield return Wall(Box(51, 0.5, 51), 0, 15 + 15.5 * side, 0);
            yield return Wall(Box(51, 16, 0.5), 0, 15, 50.5 * side);
        }

        var vertices =
            from x in Enumerable.Range(-Cells / 2, Cells + 1)
            from z in Enumerable.Range(-Cells / 2, Cells + 1)
            select new[] { x, 1.2 + Math.Sin(0.3 * x) * Math.Cos(0.23 * z), z };
        var triangles =
            from cell in Enumerable.Range(0, Cells * Cells)
            let a = cell / Cells * (Cells + 1) + cell % Cells
            let b = a + Cells + 1
            from triangle in new int[][] { [a, a + 1, b], [b, a + 1, b + 1] }
            select triangle;
        yield return Wall(new { mesh = new { vertices, triangles } }, 0, 0, 0);
        for (int pillar = 0; pillar < 100; pillar++)
        {
            yield return Wall(Box(0.5, 4, 0.5), pillar / 10 * 10 - 45, 4, pillar % 10 * 10 - 45);
        }
    }

    private IEnumerable<object> Grenades() => Enumerable.Range(0, 32).Select(index => new
    {
        shape = index % 2 == 0 ? Ball(0.04) : Capsule(0.03, 0.04),
        position = new[] { Between(-48, 48), Between(9, 25), Between(-48, 48) },
        velocity = Direction(Between(30, 80)),
        angular_velocity = Direction(10),
        projectile = true,
        mass = 0.4,
        restitution = 0.5,
        friction = 0.4,
    });

    private IEnumerable<object> Debris()
    {
        object[] shapes = [Ball(0.35), Box(0.3, 0.25, 0.2), Capsule(0.2, 0.25), Rock(16), Rock(24)];
        return Enumerable.Range(0, 200).Select(index => new
        {
            shape = shapes[random.Next(shapes.Length)],
            position = new[] { index % 10 * 2 - 10, 9 + index / 100, index / 10 % 10 * 2 - 10 },
            rotation = Direction(1, dimensions: 4),
            friction = 0.5,
        });
    }

    private object Rock(int corners) =>
        new { hull = new { points = Enumerable.Range(0, corners).Select(_ => Direction(0.45)).ToArray() } };

    private double Between(double low, double high) => low + (high - low) * random.NextDouble();

    private double[] Direction(double length, int dimensions = 3)
    {
        double[] parts = [.. Enumerable.Range(0, dimensions).Select(_ => Between(-1, 1))];
        double scale = length / Math.Sqrt(parts.Sum(part => part * part));
        return [.. parts.Select(part => part * scale)];
    }
}
