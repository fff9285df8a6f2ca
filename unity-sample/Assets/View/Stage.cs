using System;
using System.Collections.Generic;
using Carom.Unity;
using UnityEngine;
using UnityEngine.Rendering;
using Object = UnityEngine.Object;

namespace Carom.Sample
{
    /// <summary>What both scenes share: the camera, the light, the looks of things, and the mouse.</summary>
    public sealed class Stage : IDisposable
    {
        private const float FlashSeconds = 0.2f;

        private static readonly Color Orange = new Color(1, 0.62f, 0.15f);
        private static readonly Rect Panel = new Rect(10, 10, 330, 130);

        private static readonly Dictionary<Look, Color> Colors = new Dictionary<Look, Color>
        {
            [Look.Ground] = new Color(0.36f, 0.4f, 0.38f),
            [Look.Wall] = new Color(0.62f, 0.63f, 0.66f),
            [Look.Crate] = new Color(0.72f, 0.5f, 0.26f),
            [Look.Door] = new Color(0.2f, 0.45f, 0.75f),
            [Look.Grenade] = Orange,
            [Look.RivalGrenade] = new Color(0.85f, 0.15f, 0.2f),
        };

        private readonly Dictionary<Look, Material> materials = new Dictionary<Look, Material>();
        private readonly List<Transform> flashes = new List<Transform>();
        private readonly Camera camera;
        private float speed = 11;

        public Stage(Material solid, Material line)
        {
            foreach (KeyValuePair<Look, Color> entry in Colors)
            {
                materials[entry.Key] = new Material(solid) { color = entry.Value };
            }
            World = new GameObject("Carom World").AddComponent<CaromWorld>();

            camera = Add("Camera", new Vector3(0, 2.6f, -2.5f), Quaternion.Euler(6, 0, 0)).AddComponent<Camera>();
            (camera.clearFlags, camera.backgroundColor) = (CameraClearFlags.SolidColor, new Color(0.55f, 0.7f, 0.85f));
            Light sun = Add("Sun", Vector3.zero, Quaternion.Euler(50, -30, 0)).AddComponent<Light>();
            (sun.type, sun.shadows) = (LightType.Directional, LightShadows.Soft);
            (RenderSettings.ambientMode, RenderSettings.ambientLight) =
                (AmbientMode.Flat, new Color(0.4f, 0.42f, 0.48f));

            AimLine = Add("Hand", Layout.Hand.ToUnity(), Quaternion.identity).AddComponent<CaromAimLine>();
            AimLine.endMarker = Decoration(0.25f);
            LineRenderer drawn = AimLine.GetComponent<LineRenderer>();
            (drawn.sharedMaterial, drawn.widthMultiplier, drawn.startColor, drawn.endColor) =
                (line, 0.03f, Orange, Orange);
        }

        /// <summary>Everything else is below it.</summary>
        public CaromWorld World { get; }
        public CaromAimLine AimLine { get; }

        public static bool WantsRewind => Input.GetKey(KeyCode.R);

        public static bool WantsThrow => Input.GetMouseButtonDown(0)
            && !Panel.Contains(new Vector2(Input.mousePosition.x, Screen.height - Input.mousePosition.y));

        /// <summary>Points the hand a little above the mouse, and fades the flashes.</summary>
        public void Update()
        {
            Vector3 pointing = camera.ScreenPointToRay(Input.mousePosition).direction;
            float pitch = -MathF.Asin(Mathf.Clamp(pointing.y, -1, 1)) * Mathf.Rad2Deg - 20;
            AimLine.transform.rotation =
                Quaternion.Euler(pitch, MathF.Atan2(pointing.x, pointing.z) * Mathf.Rad2Deg, 0);
            AimLine.speed = speed = Mathf.Clamp(speed + Input.mouseScrollDelta.y, 4, 80);
            foreach (Transform flash in flashes)
            {
                if (flash)
                {
                    flash.localScale += Vector3.one * (Rules.BlastRadius * Time.deltaTime / FlashSeconds);
                }
            }
            flashes.RemoveAll(flash => !flash);
        }

        /// <summary>A box with a collider.</summary>
        public GameObject Box(in Piece piece) =>
            Primitive(PrimitiveType.Cube, piece.Look, piece.Center.ToUnity(), piece.Size.ToUnity());

        /// <summary>A grenade with a collider.</summary>
        public GameObject Ball(Look look) =>
            Primitive(PrimitiveType.Sphere, look, Vector3.zero, Vector3.one * (2 * Rules.GrenadeRadius));

        public void Flash(Vector3 point)
        {
            Transform flash = Decoration(0.3f);
            flash.position = point;
            flashes.Add(flash);
            Object.Destroy(flash.gameObject, FlashSeconds);
        }

        public void DrawPanel(string status)
        {
            GUI.Box(Panel, "Carom grenade range");
            GUI.Label(new Rect(20, 32, 310, 40),
                $"Click to throw. The wheel sets the speed: {speed:0} m/s.\nHold R to rewind.");
            GUI.Label(new Rect(20, 70, 310, 40), status);
        }

        public void Dispose()
        {
            if (World)
            {
                World.gameObject.SetActive(false);
                Object.Destroy(World.gameObject);
            }
            foreach (Material material in materials.Values)
            {
                Object.Destroy(material);
            }
        }

        private Transform Decoration(float size)
        {
            GameObject made = Primitive(PrimitiveType.Sphere, Look.Grenade, Vector3.zero, Vector3.one * size);
            made.GetComponent<SphereCollider>().enabled = false;
            return made.transform;
        }

        private GameObject Primitive(PrimitiveType type, Look look, Vector3 position, Vector3 size)
        {
            GameObject made = GameObject.CreatePrimitive(type);
            made.transform.SetParent(World.transform, false);
            (made.name, made.transform.localPosition, made.transform.localScale) = (look.ToString(), position, size);
            made.GetComponent<MeshRenderer>().sharedMaterial = materials[look];
            return made;
        }

        private GameObject Add(string name, Vector3 position, Quaternion rotation)
        {
            var made = new GameObject(name);
            made.transform.SetParent(World.transform, false);
            made.transform.SetPositionAndRotation(position, rotation);
            return made;
        }
    }
}
