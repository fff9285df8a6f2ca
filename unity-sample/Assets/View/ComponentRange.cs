using System;
using Carom.Unity;
using UnityEngine;

namespace Carom.Sample
{
    /// <summary>
    /// The same range with no server, made as a single-player game would be: of Unity colliders and components.
    /// </summary>
    public sealed class ComponentRange : MonoBehaviour
    {
        public Material solid;
        public Material line;

        [NonSerialized] private Timeline<CaromSnapshot> history;
        [NonSerialized] private Stage stage;
        [NonSerialized] private CaromBody door;
        [NonSerialized] private CaromMaterial steel;

        private void OnEnable()
        {
            (stage, history) = (new Stage(solid, line), new Timeline<CaromSnapshot>());
            (stage.World.tickRate, stage.World.stepMode) = (Rules.TickRate, CaromStepMode.Update);
            foreach (Piece piece in Layout.Pieces)
            {
                CaromBody body = stage.Box(piece).AddComponent<CaromBody>();
                (body.key, body.bodyType, body.mass) = (piece.Key, piece.Type, Layout.CrateMass);
                body.interpolation = RigidbodyInterpolation.Interpolate;
                door = piece.Key == Layout.DoorKey ? body : door;
            }
            stage.AimLine.projectile = MakeTemplate();
            stage.World.beforeTick += BeforeTick;
            stage.World.memberLost += member => Destroy(member.gameObject);
            Grenade.Exploded += OnExploded;
        }

        private void OnDisable()
        {
            Grenade.Exploded -= OnExploded;
            stage.Dispose();
            Destroy(steel);
            history.Dispose();
        }

        private void Update()
        {
            stage.Update();
            stage.World.stepMode = Props.WantsRewind ? CaromStepMode.Script : CaromStepMode.Update;
            if (Props.WantsRewind)
            {
                history.Rewind(Time.deltaTime, stage.World.Restore);
            }
            else if (Props.WantsThrow)
            {
                stage.AimLine.Throw().transform.SetParent(stage.World.transform, true);
            }
        }

        private void OnGUI() => stage.DrawPanel(stage.World.isRunning ? $"Tick {stage.World.tick}" : "");

        private void BeforeTick(CaromWorld world)
        {
            world.Save(history.Add(world.tick));
            door.MovePosition(Layout.DoorAt(world.tick + 1).ToUnity());
        }

        private void OnExploded(Grenade grenade, Vector3 point)
        {
            stage.Props.Flash(point);
            history.Defer(stage.World.tick, () => Destroy(grenade.gameObject));
        }

        /// <summary>In a game, this would be a prefab and a material asset.</summary>
        private CaromProjectile MakeTemplate()
        {
            steel = ScriptableObject.CreateInstance<CaromMaterial>();
            (steel.name, steel.bounciness, steel.bounceCombine) = ("Steel", Rules.Bounciness, CombineRule.Max);
            steel.rollingResistance = Rules.RollingResistance;

            GameObject template = stage.Ball(Look.Grenade);
            template.SetActive(false);
            template.AddComponent<CaromCollider>().material = steel;
            CaromProjectile projectile = template.AddComponent<CaromProjectile>();
            (projectile.mass, projectile.fuse) = (Rules.GrenadeMass, Rules.Fuse);
            (template.layer, projectile.excludeLayers) = (Rules.GrenadeLayer, 1 << Rules.GrenadeLayer);
            template.AddComponent<Grenade>();
            return projectile;
        }
    }
}
