using System;
using System.IO;
using System.Linq;
using UnityEditor;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace Carom.Unity.Editor
{
    /// <summary>
    /// Writes a scene's static colliders to one file, with their keys, layers and materials. The game and its server
    /// both load that, so they have the same level bit for bit, and its meshes need not be readable.
    /// </summary>
    public static class LevelBaker
    {
        /// <summary>Colliders with no component have keys from here, in the order of the hierarchy.</summary>
        private const ulong FirstLooseKey = 1ul << 60;

        /// <summary>Bakes to SCENE.carom.bytes beside the scene, and gives that to the world.</summary>
        public static CaromReport Bake(Scene scene) => Bake(scene, addProxies: false);

        /// <summary>Bakes the level, and gives a proxy to all that PhysX or an Animator moves.</summary>
        public static CaromReport SetUpBesidePhysX(Scene scene) => Bake(scene, addProxies: true);

        private static CaromReport Bake(Scene scene, bool addProxies)
        {
            if (string.IsNullOrEmpty(scene.path))
            {
                throw new InvalidOperationException("Save the scene first: its level is written beside it.");
            }
            Library.Require();
            var report = new CaromReport();
            Edits.AsOneStep("Bake Carom Level", scene, () =>
            {
                GameObject[] roots = scene.GetRootGameObjects();
                int proxies = addProxies ? AddProxies(roots, report) : 0;
                KeyAssigner.AssignKeys();
                string path = Path.ChangeExtension(scene.path, ".carom.bytes");
                CaromWorld world = Owners.FindOrAddWorld(scene);
                File.WriteAllBytes(path, Build(roots, world, report, out int bodies));
                AssetDatabase.ImportAsset(path);
                TextAsset level = AssetDatabase.LoadAssetAtPath<TextAsset>(path);
                report.AddIf(world.level && world.level != level, world,
                    "this level takes the place of the one that it had");
                Edits.Change(world, () => world.level = level);
                report.summary =
                    $"Baked {bodies} static bodies to {path}." + (addProxies ? $" Added {proxies} proxies." : "");
            });
            return report;
        }

        private static int AddProxies(GameObject[] roots, CaromReport report)
        {
            GameObject[] movers = roots.All<Collider>()
                .Where(collider => !Owners.IsIgnored(collider)).Select(Owners.OwnerOf)
                .Concat(Owners.Loose(roots).Where(Edits.IsAnimated))
                .Where(owner => owner && !owner.GetComponent<CaromObject>()).Distinct().ToArray();
            foreach (CaromProxy proxy in movers.Select(mover => Edits.Add<CaromProxy>(mover)).ToArray())
            {
                ColliderChecks.Check(proxy, report);
            }
            return movers.Length;
        }

        private static byte[] Build(GameObject[] roots, CaromWorld world, CaromReport report, out int bodies)
        {
            using var roster = new Roster(null, new World(world.DefaultDef), isFollowing: false);
            foreach (CaromBody body in roots.All<CaromBody>().Where(body => body.LiveType == BodyType.Static))
            {
                if (body.enabled && body.gameObject.activeInHierarchy)
                {
                    Attempt(body.transform, new ColliderSet(body.transform), report, () =>
                        body.Create(roster, body.key));
                }
            }
            ulong key = FirstLooseKey;
            foreach (GameObject part in Owners.Loose(roots).Where(part => part.activeInHierarchy))
            {
                if (Edits.IsAnimated(part))
                {
                    report.Add(part.transform,
                        "it is left out, since an Animator may move it. Add a CaromProxy, or mark it Static");
                    continue;
                }
                var parts = new ColliderSet(part.transform, withChildren: false);
                Attempt(part.transform, parts, report, () =>
                {
                    AddLoose(roster, part, parts, false, key++);
                    AddLoose(roster, part, parts, true, key++);
                });
            }
            bodies = roster.Native.BodyCount;
            using BakedLevel level = BakedLevel.Bake(roster.Native, Handedness.Left);
            return level.Bytes.ToArray();
        }

        private static void AddLoose(Roster roster, GameObject part, ColliderSet parts, bool isTrigger, ulong key)
        {
            if ((isTrigger ? parts.Triggers : parts.Solids) is { Count: > 0 } colliders)
            {
                using Shape shape = parts.Build(colliders, roster, out MaterialId material);
                RigidPose pose = Dimension.PoseOf(part.transform);
                roster.Native.CreateBody(new BodyDef(BodyType.Static, shape)
                {
                    Key = key,
                    Position = pose.Position,
                    Rotation = pose.Rotation,
                    Material = material,
                    Flags = isTrigger ? BodyFlags.Sensor : BodyFlags.None,
                    Layers = 1u << part.layer,
                    Mask = roster.Layers.MaskOf(part.layer),
                });
            }
        }

        private static void Attempt(Transform part, ColliderSet parts, CaromReport report, Action add)
        {
            try
            {
                add();
                parts.Solids.ForEach(collider => ColliderChecks.CheckLosses(collider, report));
                foreach (string warning in parts.Warnings())
                {
                    report.Add(part, warning.TrimEnd('.'));
                }
            }
            catch (Exception error) when (error is CaromException || error is NotSupportedException)
            {
                report.Add(part, "it is left out. " + error.Message.TrimEnd('.'));
            }
        }
    }
}
