using System;
using Numerics = System.Numerics;

namespace UnityEngine;

public struct Vector2(float x, float y)
{
    public float x = x, y = y;

    public static Vector2 zero => default;
    public static Vector2 one => new(1, 1);
    public static Vector2 right => new(1, 0);
    public static Vector2 up => new(0, 1);
    public static Vector2 down => new(0, -1);

    public float magnitude => ((Vector3)this).magnitude;
    public Vector2 normalized => ((Vector3)this).normalized;

    public static implicit operator Vector2(Vector3 v) => new(v.x, v.y);
    public static implicit operator Vector3(Vector2 v) => new(v.x, v.y, 0);

    public static Vector2 operator +(Vector2 a, Vector2 b) => new(a.x + b.x, a.y + b.y);
    public static Vector2 operator -(Vector2 a, Vector2 b) => new(a.x - b.x, a.y - b.y);
    public static Vector2 operator -(Vector2 a) => new(-a.x, -a.y);
    public static Vector2 operator *(Vector2 a, float d) => new(a.x * d, a.y * d);
    public static Vector2 operator /(Vector2 a, float d) => new(a.x / d, a.y / d);

    public static bool operator ==(Vector2 a, Vector2 b) => (a - b).magnitude < 1e-5f;
    public static bool operator !=(Vector2 a, Vector2 b) => !(a == b);
    public bool Equals(Vector2 other) => x == other.x && y == other.y;
    public override bool Equals(object other) => other is Vector2 vector && Equals(vector);
    public override int GetHashCode() => HashCode.Combine(x, y);
    public override string ToString() => $"({x}, {y})";

    public static Vector2 Scale(Vector2 a, Vector2 b) => new(a.x * b.x, a.y * b.y);
    public static float Distance(Vector2 a, Vector2 b) => (a - b).magnitude;
    public static Vector2 LerpUnclamped(Vector2 a, Vector2 b, float t) => a + (b - a) * t;
}

public struct Vector3(float x, float y, float z)
{
    public float x = x, y = y, z = z;

    public static Vector3 zero => default;
    public static Vector3 one => new(1, 1, 1);
    public static Vector3 right => new(1, 0, 0);
    public static Vector3 up => new(0, 1, 0);
    public static Vector3 down => new(0, -1, 0);
    public static Vector3 forward => new(0, 0, 1);

    public float sqrMagnitude => Dot(this, this);
    public float magnitude => MathF.Sqrt(sqrMagnitude);
    public Vector3 normalized => magnitude > 1e-5f ? this / magnitude : zero;
    public float this[int index] => index switch { 0 => x, 1 => y, 2 => z, _ => throw new IndexOutOfRangeException() };

    public static Vector3 operator +(Vector3 a, Vector3 b) => new(a.x + b.x, a.y + b.y, a.z + b.z);
    public static Vector3 operator -(Vector3 a, Vector3 b) => new(a.x - b.x, a.y - b.y, a.z - b.z);
    public static Vector3 operator -(Vector3 a) => new(-a.x, -a.y, -a.z);
    public static Vector3 operator *(Vector3 a, float d) => new(a.x * d, a.y * d, a.z * d);
    public static Vector3 operator /(Vector3 a, float d) => new(a.x / d, a.y / d, a.z / d);

    // Unity's == allows for rounding, and its Equals does not.
    public static bool operator ==(Vector3 a, Vector3 b) => (a - b).magnitude < 1e-5f;
    public static bool operator !=(Vector3 a, Vector3 b) => !(a == b);
    public bool Equals(Vector3 other) => x == other.x && y == other.y && z == other.z;
    public override bool Equals(object other) => other is Vector3 vector && Equals(vector);
    public override int GetHashCode() => HashCode.Combine(x, y, z);
    public override string ToString() => $"({x}, {y}, {z})";

    public static float Dot(Vector3 a, Vector3 b) => Numerics.Vector3.Dot(a.Inner, b.Inner);
    public static Vector3 Cross(Vector3 a, Vector3 b) => From(Numerics.Vector3.Cross(a.Inner, b.Inner));
    public static Vector3 Scale(Vector3 a, Vector3 b) => From(a.Inner * b.Inner);
    public static float Distance(Vector3 a, Vector3 b) => (a - b).magnitude;
    public static Vector3 LerpUnclamped(Vector3 a, Vector3 b, float t) => a + (b - a) * t;

    internal Numerics.Vector3 Inner => new(x, y, z);
    internal static Vector3 From(Numerics.Vector3 v) => new(v.X, v.Y, v.Z);
}

public struct Quaternion(float x, float y, float z, float w)
{
    public float x = x, y = y, z = z, w = w;

    public static Quaternion identity => new(0, 0, 0, 1);
    public Quaternion normalized => From(Numerics.Quaternion.Normalize(Inner));

    public static Quaternion operator *(Quaternion a, Quaternion b) => From(a.Inner * b.Inner);
    public static Vector3 operator *(Quaternion a, Vector3 v) =>
        Vector3.From(Numerics.Vector3.Transform(v.Inner, a.Inner));

    public bool Equals(Quaternion other) => Inner == other.Inner;
    public override string ToString() => $"({x}, {y}, {z}, {w})";

    public static Quaternion Inverse(Quaternion rotation) => From(Numerics.Quaternion.Conjugate(rotation.Inner));

    public static Quaternion AngleAxis(float angle, Vector3 axis) =>
        From(Numerics.Quaternion.CreateFromAxisAngle(axis.normalized.Inner, angle * Mathf.Deg2Rad));

    public static Quaternion Euler(float x, float y, float z) =>
        AngleAxis(y, Vector3.up) * AngleAxis(x, Vector3.right) * AngleAxis(z, Vector3.forward);

    public static Quaternion SlerpUnclamped(Quaternion a, Quaternion b, float t) =>
        From(Numerics.Quaternion.Slerp(a.Inner, b.Inner, t)).normalized;

    public static float Angle(Quaternion a, Quaternion b)
    {
        Quaternion turn = Inverse(a) * b;
        return 2 * MathF.Atan2(new Vector3(turn.x, turn.y, turn.z).magnitude, MathF.Abs(turn.w)) * Mathf.Rad2Deg;
    }

    internal Numerics.Quaternion Inner => new(x, y, z, w);
    private static Quaternion From(Numerics.Quaternion q) => new(q.X, q.Y, q.Z, q.W);
}

// It holds only what Unity's 2D physics puts in one: a turn and a shift.
public struct Matrix4x4
{
    internal Vector3 Shift;
    internal float Degrees;

    public Vector3 MultiplyPoint3x4(Vector3 point) => Shift + Quaternion.Euler(0, 0, Degrees) * point;
}

public struct Mathf
{
    public const float Infinity = float.PositiveInfinity;
    public const float Deg2Rad = MathF.PI / 180;
    public const float Rad2Deg = 1 / Deg2Rad;

    public static float Clamp(float value, float min, float max) => Math.Clamp(value, min, max);
    public static float Clamp01(float value) => Clamp(value, 0, 1);
}

public struct Ray(Vector3 origin, Vector3 direction)
{
    public Vector3 origin { get; } = origin;
    public Vector3 direction { get; } = direction.normalized;
}

public struct Color(float r, float g, float b, float a)
{
    public float r = r, g = g, b = b, a = a;

    public Color(float r, float g, float b) : this(r, g, b, 1) { }
}

public struct Rect(float x, float y, float width, float height)
{
    public bool Contains(Vector2 point) => point.x >= x && point.x < x + width && point.y >= y && point.y < y + height;
}

public struct LayerMask
{
    public int value { get; set; }

    public static implicit operator int(LayerMask mask) => mask.value;
    public static implicit operator LayerMask(int value) => new() { value = value };
}
