using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Rendering;
using Object = UnityEngine.Object;

namespace Carom.Sample
{
    /// <summary>What every scene shares: the camera, the light, the looks of things, and the controls.</summary>
    public sealed class Props : IDisposable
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
        private readonly Transform root;
        private readonly Material line;
        private readonly float blastRadius;

        /// <summary>All that it makes is below <paramref name="root"/>, which it destroys with itself.</summary>
        public Props(Transform root, Material solid, Material line, float blastRadius)
        {
            (this.root, this.line, this.blastRadius) = (root, line, blastRadius);
            foreach (KeyValuePair<Look, Color> entry in Colors)
            {
                materials[entry.Key] = new Material(solid) { color = entry.Value };
            }
            Camera = Add("Camera", Vector3.zero).AddComponent<Camera>();
            (Camera.clearFlags, Camera.backgroundColor) = (CameraClearFlags.SolidColor, new Color(0.55f, 0.7f, 0.85f));
            Light sun = Add("Sun", Vector3.zero).AddComponent<Light>();
            (sun.type, sun.shadows) = (LightType.Directional, LightShadows.Soft);
            sun.transform.rotation = Quaternion.Euler(50, -30, 0);
            (RenderSettings.ambientMode, RenderSettings.ambientLight) =
                (AmbientMode.Flat, new Color(0.4f, 0.42f, 0.48f));
        }

        public Camera Camera { get; }

        public static bool WantsRewind => Input.GetKey(KeyCode.R);

        public static bool WantsThrow => Input.GetMouseButtonDown(0)
            && !Panel.Contains(new Vector2(Input.mousePosition.x, Screen.height - Input.mousePosition.y));

        /// <summary>Swells the flashes.</summary>
        public void Update()
        {
            foreach (Transform flash in flashes)
            {
                if (flash)
                {
                    flash.localScale += Vector3.one * (blastRadius * Time.deltaTime / FlashSeconds);
                }
            }
            flashes.RemoveAll(flash => !flash);
        }

        public GameObject Add(string name, Vector3 position)
        {
            var made = new GameObject(name);
            made.transform.SetParent(root, false);
            made.transform.localPosition = position;
            return made;
        }

        /// <summary>It has a 3D collider.</summary>
        public GameObject Primitive(PrimitiveType type, Look look, Vector3 position, Vector3 size)
        {
            GameObject made = GameObject.CreatePrimitive(type);
            made.transform.SetParent(root, false);
            (made.name, made.transform.localPosition, made.transform.localScale) = (look.ToString(), position, size);
            made.GetComponent<MeshRenderer>().sharedMaterial = materials[look];
            return made;
        }

        /// <summary>It is only drawn. With a parent, it goes where that does.</summary>
        public Transform Decoration(PrimitiveType type, Look look, Vector3 size, GameObject parent = null)
        {
            GameObject made = Primitive(type, look, Vector3.zero, size);
            made.GetComponent<Collider>().enabled = false;
            made.transform.SetParent(parent ? parent.transform : root, false);
            return made.transform;
        }

        public void Style(LineRenderer drawn, Look look, float width) =>
            (drawn.sharedMaterial, drawn.widthMultiplier, drawn.startColor, drawn.endColor) =
                (line, width, Colors[look], Colors[look]);

        public void Flash(Vector3 point)
        {
            Transform flash = Decoration(PrimitiveType.Sphere, Look.Grenade, Vector3.one * 0.3f);
            flash.position = point;
            flashes.Add(flash);
            Object.Destroy(flash.gameObject, FlashSeconds);
        }

        public static void DrawPanel(string title, string help, string status)
        {
            GUI.Box(Panel, title);
            GUI.Label(new Rect(20, 32, 310, 40), help + "\nHold R to rewind.");
            GUI.Label(new Rect(20, 70, 310, 40), status);
        }

        public void Dispose()
        {
            if (root)
            {
                root.gameObject.SetActive(false);
                Object.Destroy(root.gameObject);
            }
            foreach (Material material in materials.Values)
            {
                Object.Destroy(material);
            }
        }
    }
}
