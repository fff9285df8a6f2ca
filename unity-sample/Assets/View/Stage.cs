using System;
using Carom.Unity;
using UnityEngine;

namespace Carom.Sample
{
    /// <summary>What both ranges share: the world, the hand and its aim.</summary>
    public sealed class Stage : IDisposable
    {
        private float speed = 11;

        public Stage(Material solid, Material line)
        {
            World = new GameObject("Carom World").AddComponent<CaromWorld>();
            Props = new Props(World.transform, solid, line, Rules.BlastRadius);
            Props.Camera.transform.SetPositionAndRotation(new Vector3(0, 2.6f, -2.5f), Quaternion.Euler(6, 0, 0));

            AimLine = Props.Add("Hand", Layout.Hand.ToUnity()).AddComponent<CaromAimLine>();
            AimLine.endMarker = Props.Decoration(PrimitiveType.Sphere, Look.Grenade, Vector3.one * 0.25f);
            Props.Style(AimLine.GetComponent<LineRenderer>(), Look.Grenade, 0.03f);
        }

        /// <summary>Everything else is below it.</summary>
        public CaromWorld World { get; }
        public CaromAimLine AimLine { get; }
        public Props Props { get; }

        /// <summary>Points the hand a little above the mouse, and fades the flashes.</summary>
        public void Update()
        {
            Vector3 pointing = Props.Camera.ScreenPointToRay(Input.mousePosition).direction;
            float pitch = -MathF.Asin(Mathf.Clamp(pointing.y, -1, 1)) * Mathf.Rad2Deg - 20;
            AimLine.transform.rotation =
                Quaternion.Euler(pitch, MathF.Atan2(pointing.x, pointing.z) * Mathf.Rad2Deg, 0);
            AimLine.speed = speed = Mathf.Clamp(speed + Input.mouseScrollDelta.y, 4, 80);
            Props.Update();
        }

        /// <summary>A box with a collider.</summary>
        public GameObject Box(in Piece piece) =>
            Props.Primitive(PrimitiveType.Cube, piece.Look, piece.Center.ToUnity(), piece.Size.ToUnity());

        /// <summary>A grenade with a collider.</summary>
        public GameObject Ball(Look look) =>
            Props.Primitive(PrimitiveType.Sphere, look, Vector3.zero, Vector3.one * (2 * Rules.GrenadeRadius));

        public void DrawPanel(string status) =>
            Props.DrawPanel("Carom grenade range", $"Click to throw. The wheel sets the speed: {speed:0} m/s.", status);

        public void Dispose() => Props.Dispose();
    }
}
