using UnityEngine;

namespace Carom.Unity
{
    /// <summary>Reads the effector that a collider is used by.</summary>
    internal static class Effectors2D
    {
        /// <summary>Whether a collider is a one-way platform. The direction is in its body's frame.</summary>
        public static bool TryFindSolidSide(
            Collider2D collider, in Frame frame, out Vector2 direction, out float maxAngle)
        {
            (direction, maxAngle) = (default, 0);
            if (collider.isTrigger || !(Of(collider) is PlatformEffector2D { useOneWay: true, surfaceArc: < 360 } it))
            {
                return false;
            }
            Vector2 up = Dimension2D.Turn(Conversions2D.Rotation(it.rotationalOffset), Vector2.up);
            Double3 side = frame.X * up.x + frame.Y * up.y;
            direction = Dimension2D.Round(side * (1 / side.Length));
            maxAngle = Dimension2D.SpinToCarom(Mathf.Clamp(it.surfaceArc, 0, 360) / 2);
            return true;
        }

        /// <summary>What Carom leaves out of a collider's effector, with the cure; or null.</summary>
        public static string Loss(Collider2D collider) => Of(collider) switch
        {
            null => null,
            PlatformEffector2D { useColliderMask: true, colliderMask: not ~0 } =>
                "its platform effector's Collider Mask is not used. Use the layer collision matrix, or Exclude Layers",
            PlatformEffector2D _ => null,
            SurfaceEffector2D _ => "its surface effector does nothing. Set its body's native.SurfaceVelocity",
            Effector2D other =>
                $"its {other.GetType().Name} does nothing. Add forces from {nameof(ICaromTriggerStay2D)}",
        };

        private static Effector2D Of(Collider2D collider) =>
            collider.usedByEffector && collider.TryGetComponent(out Effector2D found) && found.enabled ? found : null;
    }
}
