namespace UnityEngine;

public class Collider : Component
{
    private bool isEnabled = true;

    public bool enabled { get => ((Collider)Alive()).isEnabled; set => ((Collider)Alive()).isEnabled = value; }
    public bool isTrigger { get; set; }
#if UNITY_6000_0_OR_NEWER
    public PhysicsMaterial sharedMaterial { get; set; }
    public LayerMask includeLayers { get; set; }
    public LayerMask excludeLayers { get; set; }
#else
    public PhysicMaterial sharedMaterial { get; set; }
#endif
}

public class BoxCollider : Collider
{
    public Vector3 center { get; set; }
    public Vector3 size { get; set; } = Vector3.one;
}

public class SphereCollider : Collider
{
    public Vector3 center { get; set; }
    public float radius { get; set; } = 0.5f;
}

public class CapsuleCollider : Collider
{
    public Vector3 center { get; set; }
    public float radius { get; set; } = 0.5f;
    public float height { get; set; } = 2;
    public int direction { get; set; } = 1;
}

public class MeshCollider : Collider
{
    public Mesh sharedMesh { get; set; }
    public bool convex { get; set; }
}

public class CharacterController : Collider
{
    public Vector3 center { get; set; }
    public float radius { get; set; } = 0.5f;
    public float height { get; set; } = 2;
    public float slopeLimit { get; set; } = 45;
    public float stepOffset { get; set; } = 0.3f;
    public float skinWidth { get; set; } = 0.08f;
}

public class WheelCollider : Collider;

public class TerrainCollider : Collider
{
    public TerrainData terrainData { get; set; }
}

public sealed class TerrainData : Object
{
    private float[,] heights;
    private bool[,] surface;

    public int heightmapResolution { get; set; }
    public int holesResolution => heightmapResolution - 1;
    public int treeInstanceCount => 0;
    public Vector3 size { get; set; }

    // These take the whole terrain only. The arrays are indexed by Z and then X, and false is a hole.
    public float[,] GetHeights(int xBase, int yBase, int width, int height) => heights;
    public void SetHeights(int xBase, int yBase, float[,] heights) => this.heights = heights;
    public bool[,] GetHoles(int xBase, int yBase, int width, int height) => surface;
    public void SetHoles(int xBase, int yBase, bool[,] holes) => surface = holes;
}
