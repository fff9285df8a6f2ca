using System;
using System.Linq;
using UnityDouble;

namespace UnityEngine;

public sealed class Mesh : Object
{
    private Vector3[] corners = [];
    private int[] indices = [];

    public bool isReadable { get; private set; } = true;
    public Vector3[] vertices { get => Read(corners); set => corners = value; }
    public int[] triangles { get => Read(indices); set => indices = value; }

    public void UploadMeshData(bool markNoLongerReadable) => isReadable = !markNoLongerReadable;

    // The editor can read any mesh, outside the game loop.
    private T[] Read<T>(T[] data)
    {
        if (isReadable || !Application.isPlaying)
        {
            return data.ToArray();
        }
        Debug.LogError($"The mesh {name} is not readable.", this);
        return [];
    }
}

public class Material : Object
{
    public Material(Material source) => color = source.color;

    internal Material() { }

    public Color color { get; set; }
}

public class Renderer : Component
{
    public bool enabled { get; set; } = true;
    public Material sharedMaterial { get; set; }
}

public class MeshRenderer : Renderer;

public sealed class LineRenderer : Renderer
{
    private Vector3[] points = [];

    public int positionCount { get => points.Length; set => Array.Resize(ref points, value); }
    public bool useWorldSpace { get; set; }
    public float widthMultiplier { get; set; }
    public Color startColor { get; set; }
    public Color endColor { get; set; }

    public Vector3 GetPosition(int index) => points[index];
    public void SetPosition(int index, Vector3 position) => points[index] = position;
}

public enum CameraClearFlags { SolidColor = 2 }

public sealed class Camera : Behaviour
{
    public CameraClearFlags clearFlags { get; set; }
    public Color backgroundColor { get; set; }
    public bool orthographic { get; set; }
    public float orthographicSize { get; set; } = 5;

    // For an orthographic camera that looks along Z.
    public Vector3 ScreenToWorldPoint(Vector3 position) => transform.position
        + (position - new Vector3(Screen.width, Screen.height, 0) / 2) * (2 * orthographicSize / Screen.height);

    public Ray ScreenPointToRay(Vector3 pos)
    {
        float depth = Screen.height / 2f / MathF.Tan(30 * Mathf.Deg2Rad);
        var direction = new Vector3(pos.x - Screen.width / 2f, pos.y - Screen.height / 2f, depth);
        return new Ray(transform.position, transform.rotation * direction);
    }
}

public enum LightType { Directional = 1 }
public enum LightShadows { Soft = 2 }

public sealed class Light : Behaviour
{
    public LightType type { get; set; }
    public LightShadows shadows { get; set; }
}

public sealed class RenderSettings : Object
{
    private RenderSettings() { }

    public static Rendering.AmbientMode ambientMode { get; set; }
    public static Color ambientLight { get; set; }
}

public sealed class Gizmos
{
    public static Color color { get; set; }

    public static void DrawLine(Vector3 from, Vector3 to) => Player.GizmoLines.Add((from, to));
    public static void DrawWireSphere(Vector3 center, float radius) => Player.GizmoSpheres.Add((center, radius));
}

public class GUI
{
    public static void Box(Rect position, string text) => Player.Labels.Add(text);
    public static void Label(Rect position, string text) => Player.Labels.Add(text);

    public static float HorizontalSlider(Rect position, float value, float leftValue, float rightValue) =>
        Mathf.Clamp(Player.Slider ?? value, leftValue, rightValue);
}
