using System;
using System.Collections.Generic;
using Carom.Unity;
using UnityEngine;

namespace Carom.Sample
{
    /// <summary>Blows the crates away when its fuse runs out.</summary>
    public sealed class Shell : MonoBehaviour, ICaromFuse2D
    {
        private static readonly List<CaromHit2D> Near = new List<CaromHit2D>();

        public event Action<Shell, Vector2> Exploded;

        public void OnCaromFuse2D(Vector2 point)
        {
            GetComponent<CaromProjectile2D>().world.OverlapCircle(point, Siege.BlastRadius, Near);
            foreach (CaromHit2D hit in Near)
            {
                if (hit.body is CaromBody2D body && !(body is CaromProjectile2D))
                {
                    body.AddExplosionForce(Siege.BlastImpulse, point, Siege.BlastRadius, 1, ForceMode2D.Impulse);
                }
            }
            // It is not destroyed yet, so that a rewind can bring it back.
            gameObject.SetActive(false);
            Exploded?.Invoke(this, point);
        }
    }
}
