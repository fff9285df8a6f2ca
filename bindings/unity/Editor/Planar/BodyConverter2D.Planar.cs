using System;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace Carom.Unity.Editor
{
    internal static partial class BodyConverter2D
    {
        /// <summary>Whether a component moves the colliders below it.</summary>
        public static bool IsBody(Component part) => part is Rigidbody2D;

        public static bool IsReplaced(Type type) => type == typeof(Rigidbody2D);

        /// <summary>The components that give way to a body, but not those that were left for a composite.</summary>
        public static Component[] Find(GameObject[] roots) => roots.All<Rigidbody2D>()
            .Where(body => !(HasComposite(body) && Dimension2D.IsStatic(body) && body.GetComponent<CaromBody2D>()))
            .ToArray<Component>();

        public static void Convert(Component from, CaromReport report)
        {
            if (MakeRoom(from, report))
            {
                Convert((Rigidbody2D)from, report);
            }
        }

        /// <summary>A composite cannot do without its Rigidbody2D. A static one never writes the transform.</summary>
        public static void Remove(Component from, CaromReport report)
        {
            var body = (Rigidbody2D)from;
            if (!HasComposite(body))
            {
                Undo.DestroyObjectImmediate(body);
            }
            else if (!Dimension2D.IsStatic(body))
            {
                Edits.Change(body, () => body.bodyType = RigidbodyType2D.Static);
                report.Add(body, "its composite collider needs it, so it stays, and is now static. Leave it so");
            }
        }

        private static bool HasComposite(Rigidbody2D body) => body.GetComponent<CompositeCollider2D>();

        private static void Convert(Rigidbody2D from, CaromReport report)
        {
            Edits.Add<CaromBody2D>(from.gameObject, to =>
            {
                (to.bodyType, to.gravityScale, to.simulated) = (from.bodyType, from.gravityScale, from.simulated);
                to.sharedMaterial = from.sharedMaterial;
                to.neverSleep = from.sleepMode == RigidbodySleepMode2D.NeverSleep;
                to.watchTransform = !(Dimension2D.IsStatic(from) && from.gameObject.isStatic);
                CopyMotion(from, to, report);
            });
            if (Dimension2D.IsDynamic(from) && from.useAutoMass)
            {
                CopyDensities(from);
                report.Add(from, $"its mass is now fixed at {from.mass}, and no longer follows its colliders");
            }
            report.AddIf(from.sleepMode == RigidbodySleepMode2D.StartAsleep, from,
                "it now starts awake. Call Sleep from a script's Start");
            report.AddIf(from.bodyType == RigidbodyType2D.Kinematic && from.useFullKinematicContacts, from,
                "it no longer reports static and kinematic bodies that it touches. Use a query");
        }

        /// <summary>Unity lets a density be set only with Use Auto Mass, which goes with the Rigidbody2D.</summary>
        private static void CopyDensities(Rigidbody2D body)
        {
            foreach (Collider2D collider in new ColliderSet2D(body.transform).Solids)
            {
                if (collider.density != 1 && !collider.GetComponent<CaromCollider2D>())
                {
                    Edits.Add<CaromCollider2D>(
                        collider.gameObject, to => to.density = Math.Max(collider.density, 0.001f));
                }
            }
        }
    }
}
