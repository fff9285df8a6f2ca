using System;
using System.Collections.Generic;
using Carom.Unity;
using UnityEngine;

namespace Carom.Sample
{
    /// <summary>
    /// The same range with no server, made as a single-player game would be: of Unity colliders and components.
    /// </summary>
    public sealed class ComponentRange : MonoBehaviour
    {
        private const int HistoryTicks = 10 * Rules.TickRate;

        public Material solid;
        public Material line;

        [NonSerialized] private readonly List<CaromSnapshot> history = new List<CaromSnapshot>();
        [NonSerialized] private readonly List<(Grenade Grenade, ulong Tick)> spent = new List<(Grenade, ulong)>();
        [NonSerialized] private Stage stage;
        [NonSerialized] private CaromBody door;
        [NonSerialized] private CaromMaterial steel;
        [NonSerialized] private float rewoundTicks;

        private void OnEnable()
        {
            stage = new Stage(solid, line);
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
            history.ForEach(snapshot => snapshot.Dispose());
            history.Clear();
            spent.Clear();
        }

        private void Update()
        {
            stage.Update();
            stage.World.stepMode = Stage.WantsRewind ? CaromStepMode.Script : CaromStepMode.Update;
            if (Stage.WantsRewind)
            {
                for (rewoundTicks += Time.deltaTime * Rules.TickRate; rewoundTicks >= 1; rewoundTicks--)
                {
                    StepBack();
                }
            }
            else if (Stage.WantsThrow)
            {
                stage.AimLine.Throw().transform.SetParent(stage.World.transform, true);
            }
        }

        private void OnGUI() => stage.DrawPanel(stage.World.isRunning ? $"Tick {stage.World.tick}" : "");

        private void BeforeTick(CaromWorld world)
        {
            CaromSnapshot snapshot = history.Count < HistoryTicks ? new CaromSnapshot() : history[0];
            history.Remove(snapshot);
            history.Add(snapshot);
            world.Save(snapshot);
            door.MovePosition(Layout.DoorAt(world.tick + 1).ToUnity());
            while (spent.Count > 0 && spent[0].Tick < history[0].tick)
            {
                Destroy(spent[0].Grenade.gameObject);
                spent.RemoveAt(0);
            }
        }

        private void OnExploded(Grenade grenade, Vector3 point)
        {
            stage.Flash(point);
            spent.Add((grenade, stage.World.tick));
        }

        private void StepBack()
        {
            if (history.Count > 0)
            {
                using CaromSnapshot last = history[history.Count - 1];
                history.Remove(last);
                stage.World.Restore(last);
                spent.RemoveAll(entry => entry.Tick > last.tick);
            }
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
