using System;
using System.Collections.Generic;
using System.Linq;
using UnityDouble;

namespace UnityEngine;

public enum CapsuleDirection2D { Vertical = 0, Horizontal = 1 }
public enum PhysicsShapeType2D { Circle = 0, Capsule = 1, Polygon = 2, Edges = 3 }

public struct PhysicsShape2D
{
    public PhysicsShapeType2D shapeType { get; set; }
    public float radius { get; set; }
}

public class PhysicsShapeGroup2D
{
    internal (PhysicsShape2D Shape, Vector2[] Vertices)[] Shapes = [];

    public PhysicsShapeGroup2D(int shapeCapacity = 1, int vertexCapacity = 8) { }

    public int shapeCount => Shapes.Length;
    public Matrix4x4 localToWorldMatrix { get; set; }

    public PhysicsShape2D GetShape(int shapeIndex) => Shapes[shapeIndex].Shape;

    public void GetShapeVertices(int shapeIndex, List<Vector2> vertices)
    {
        vertices.Clear();
        vertices.AddRange(Shapes[shapeIndex].Vertices);
    }
}

public class Collider2D : Behaviour
{
    internal (PhysicsShape2D Shape, Vector2[] Vertices)[] Generated = [];

    public bool isTrigger { get; set; }
    public bool usedByEffector { get; set; }
    public float density { get; set; } = 1;
    public Vector2 offset { get; set; }
    public PhysicsMaterial2D sharedMaterial { get; set; }
    public float friction => Material ? Material.friction : 0.4f;
    public float bounciness => Material ? Material.bounciness : 0;
    public int shapeCount => isActiveAndEnabled ? Generated.Length : 0;
    public Rigidbody2D attachedRigidbody => gameObject.GetComponentInParent<Rigidbody2D>(false);
    public CompositeCollider2D composite => attachedRigidbody?.GetComponent<CompositeCollider2D>();
#if UNITY_6000_0_OR_NEWER
    public enum CompositeOperation { None = 0, Merge = 1 }

    public CompositeOperation compositeOperation { get; set; }
    public LayerMask includeLayers { get; set; }
    public LayerMask excludeLayers { get; set; }
#else
    public bool usedByComposite { get; set; }
#endif

    private PhysicsMaterial2D Material =>
        sharedMaterial ?? attachedRigidbody?.sharedMaterial ?? Player.DefaultMaterial2D;

    // By the manual, the vertices are in the space of the Rigidbody2D's pose, or else of the world.
    public int GetShapes(PhysicsShapeGroup2D physicsShapeGroup)
    {
        (Vector3 shift, float degrees) = (attachedRigidbody?.position ?? default, attachedRigidbody?.rotation ?? 0);
        Vector2 Place(Vector2 vertex) =>
            Quaternion.Euler(0, 0, -degrees) * (transform.TransformPoint(vertex + offset) - shift);
        physicsShapeGroup.localToWorldMatrix = new Matrix4x4 { Shift = shift, Degrees = degrees };
        physicsShapeGroup.Shapes =
            [.. Generated.Take(shapeCount).Select(it => (it.Shape, Array.ConvertAll(it.Vertices, Place)))];
        return shapeCount;
    }
}

public sealed class CircleCollider2D : Collider2D
{
    public float radius { get; set; } = 0.5f;
}

public sealed class BoxCollider2D : Collider2D
{
    public Vector2 size { get; set; } = Vector2.one;
    public float edgeRadius { get; set; }
}

public sealed class CapsuleCollider2D : Collider2D
{
    public Vector2 size { get; set; } = new(0.5f, 1);
    public CapsuleDirection2D direction { get; set; }
}

public sealed class EdgeCollider2D : Collider2D
{
    public Vector2[] points { get; set; } = [new(-0.5f, 0), new(0.5f, 0)];
    public float edgeRadius { get; set; }
}

public sealed class PolygonCollider2D : Collider2D
{
    private Vector2[][] paths = [[new(0, 1), new(-1, -1), new(1, -1)]];

    public int pathCount { get => paths.Length; set => Array.Resize(ref paths, value); }

    public Vector2[] GetPath(int index) => [.. paths[index] ?? []];
    public void SetPath(int index, Vector2[] points) => paths[index] = [.. points];
}

[RequireComponent(typeof(Rigidbody2D))]
public sealed class CompositeCollider2D : Collider2D
{
    public enum GeometryType { Outlines = 0, Polygons = 1 }

    public GeometryType geometryType { get; set; }
    public float edgeRadius { get; set; }
}

public sealed class CustomCollider2D : Collider2D;
