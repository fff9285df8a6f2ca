using System;
using System.Linq;
using Carom.Unity;
using UnityEngine;

namespace Carom.Sample
{
    /// <summary>A <see cref="Siege"/>, made of Unity's 2D colliders and Carom's 2D components.</summary>
    public sealed class Artillery : MonoBehaviour
    {
        public Material solid;
        public Material line;

        [NonSerialized] private Timeline<CaromSnapshot2D> history;
        [NonSerialized] private Props props;
        [NonSerialized] private CaromWorld2D world;
        [NonSerialized] private CaromAimLine2D cannon;
        [NonSerialized] private CaromMaterial steel;

        private void OnEnable()
        {
            world = new GameObject("Carom World 2D").AddComponent<CaromWorld2D>();
            (world.tickRate, world.stepMode) = (Rules.TickRate, CaromStepMode.Update);
            (props, history) =
                (new Props(world.transform, solid, line, Siege.BlastRadius), new Timeline<CaromSnapshot2D>());
            (props.Camera.orthographic, props.Camera.orthographicSize) = (true, 9);
            props.Camera.transform.position = new Vector3(0, 6.5f, -10);

            AddGround();
            CaromBody2D ledge = AddBox(Siege.LedgeKey, Look.Door, Siege.Ledge.ToUnity(), Siege.LedgeSize.ToUnity());
            (ledge.bodyType, ledge.GetComponent<BoxCollider2D>().usedByEffector) = (RigidbodyType2D.Static, true);
            ledge.gameObject.AddComponent<PlatformEffector2D>().surfaceArc = 160;
            for (int index = 0; index < Siege.Crates.Count; index++)
            {
                CaromBody2D crate = AddBox(Siege.FirstCrateKey + (ulong)index, Look.Crate,
                    Siege.Crates[index].ToUnity(), Vector2.one * Layout.CrateSize);
                (crate.mass, crate.interpolation) = (Siege.CrateMass, RigidbodyInterpolation2D.Interpolate);
            }
            AddCannon();
            world.beforeTick += _ => world.Save(history.Add(world.tick));
            world.memberLost += member => Destroy(member.gameObject);
        }

        private void OnDisable()
        {
            props.Dispose();
            history.Dispose();
            Destroy(steel);
        }

        private void Update()
        {
            props.Update();
            Vector2 mouse = props.Camera.ScreenToWorldPoint(Input.mousePosition);
            (float degrees, float speed) = Siege.Aim(mouse.ToCarom());
            (cannon.transform.rotation, cannon.speed) = (Quaternion.Euler(0, 0, degrees), speed);
            world.stepMode = Props.WantsRewind ? CaromStepMode.Script : CaromStepMode.Update;
            if (Props.WantsRewind)
            {
                history.Rewind(Time.deltaTime, world.Restore);
            }
            else if (Props.WantsThrow)
            {
                CaromProjectile2D shell = cannon.Throw();
                shell.transform.SetParent(world.transform, true);
                shell.GetComponent<Shell>().Exploded += OnExploded;
            }
        }

        private void OnGUI()
        {
            if (world.isRunning)
            {
                int standing = Siege.CratesStanding(world.native);
                Props.DrawPanel("Carom artillery", "Point further away to fire harder. Click to fire.",
                    standing > 0 ? $"{standing} of {Siege.Crates.Count} crates are standing" : "You win");
            }
        }

        private void OnExploded(Shell shell, Vector2 point)
        {
            props.Flash(point);
            history.Defer(world.tick, () => Destroy(shell.gameObject));
        }

        private void AddGround()
        {
            GameObject ground = props.Add("Ground", Vector3.zero);
            Vector2[] outline = Siege.Ground.Select(point => point.ToUnity()).ToArray();
            ground.AddComponent<PolygonCollider2D>().SetPath(0, outline);
            CaromBody2D body = ground.AddComponent<CaromBody2D>();
            (body.key, body.bodyType) = (Siege.GroundKey, RigidbodyType2D.Static);

            LineRenderer drawn = ground.AddComponent<LineRenderer>();
            props.Style(drawn, Look.Ground, 0.12f);
            drawn.positionCount = outline.Length + 1;
            for (int index = 0; index <= outline.Length; index++)
            {
                drawn.SetPosition(index, outline[index % outline.Length]);
            }
        }

        private CaromBody2D AddBox(ulong key, Look look, Vector2 position, Vector2 size)
        {
            GameObject made = props.Add(look.ToString(), position);
            props.Decoration(PrimitiveType.Cube, look, new Vector3(size.x, size.y, 1), made);
            made.AddComponent<BoxCollider2D>().size = size;
            CaromBody2D body = made.AddComponent<CaromBody2D>();
            body.key = key;
            return body;
        }

        private void AddCannon()
        {
            cannon = props.Add("Cannon", Siege.Cannon.ToUnity()).AddComponent<CaromAimLine2D>();
            props.Decoration(PrimitiveType.Cube, Look.Wall, new Vector3(1.4f, 0.5f, 0.5f), cannon.gameObject);
            props.Style(cannon.GetComponent<LineRenderer>(), Look.Grenade, 0.06f);
            cannon.endMarker = props.Decoration(PrimitiveType.Sphere, Look.Grenade, Vector3.one * 0.3f);

            // In a game, these would be a material asset and a prefab.
            steel = ScriptableObject.CreateInstance<CaromMaterial>();
            (steel.name, steel.bounciness, steel.rollingResistance) = ("Steel", 0.3f, Rules.RollingResistance);
            GameObject template = props.Add("Shell", Vector3.zero);
            template.SetActive(false);
            props.Decoration(PrimitiveType.Sphere, Look.Grenade, Vector3.one * (2 * Siege.ShellRadius), template);
            template.AddComponent<CircleCollider2D>().radius = Siege.ShellRadius;
            template.AddComponent<CaromCollider2D>().material = steel;
            cannon.projectile = template.AddComponent<CaromProjectile2D>();
            (cannon.projectile.mass, cannon.projectile.fuse) = (Siege.ShellMass, Siege.Fuse);
            (template.layer, cannon.projectile.excludeLayers) = (Rules.GrenadeLayer, 1 << Rules.GrenadeLayer);
            template.AddComponent<Shell>();
        }
    }
}
