using System;
using System.Collections.Generic;
using Carom.Unity;
using UnityEngine;

namespace Carom.Sample
{
    /// <summary>Blows the crates away when its fuse runs out.</summary>
    public sealed class Grenade : MonoBehaviour, ICaromFuse
    {
        private static readonly List<CaromHit> Near = new List<CaromHit>();

        public static event Action<Grenade, Vector3> Exploded;

        public void OnCaromFuse(Vector3 point)
        {
            GetComponent<CaromProjectile>().world.OverlapSphere(point, Rules.BlastRadius, Near);
            foreach (CaromHit hit in Near)
            {
                if (hit.body is CaromBody body && !(body is CaromProjectile))
                {
                    body.AddExplosionForce(Rules.BlastImpulse, point, Rules.BlastRadius, 1, ForceMode.Impulse);
                }
            }
            // It is not destroyed yet, so that a rewind can bring it back.
            gameObject.SetActive(false);
            Exploded?.Invoke(this, point);
        }
    }
}
