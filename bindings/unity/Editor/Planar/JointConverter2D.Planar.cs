using System;
using UnityEngine;

namespace Carom.Unity.Editor
{
    /// <summary>Adds Carom's counterpart of one of Unity's 2D joints. Names, units and signs stay the same.</summary>
    internal static partial class JointConverter2D
    {
        public static bool CanConvert(Joint2D joint)
        {
#if UNITY_2023_1_OR_NEWER
            if (joint is HingeJoint2D { useConnectedAnchor: false })
            {
                return false;
            }
#endif
            return joint is HingeJoint2D or SliderJoint2D or WheelJoint2D or DistanceJoint2D or SpringJoint2D
                or FixedJoint2D;
        }

        public static void Convert(Joint2D from, CaromReport report)
        {
            switch (from)
            {
                case HingeJoint2D hinge:
                    Add<CaromHingeJoint2D>(from, to => (to.motor, to.useMotor, to.limits, to.useLimits) =
                        (hinge.motor, hinge.useMotor, hinge.limits, hinge.useLimits));
                    report.AddIf(hinge.useLimits && (hinge.limits.min < -180 || hinge.limits.max > 180), from,
                        "its limits are cut to 180 degrees either way");
                    break;
                case SliderJoint2D slider:
                    Add<CaromSliderJoint2D>(from, to =>
                    {
                        (to.angle, to.autoConfigureAngle) = (slider.angle, slider.autoConfigureAngle);
                        (to.motor, to.useMotor) = (slider.motor, slider.useMotor);
                        (to.limits, to.useLimits) = (slider.limits, slider.useLimits);
                    });
                    break;
                case WheelJoint2D wheel:
                    Add<CaromWheelJoint2D>(from, to =>
                        (to.suspension, to.motor, to.useMotor) = (wheel.suspension, wheel.motor, wheel.useMotor));
                    break;
                case DistanceJoint2D rod:
                    Add<CaromDistanceJoint2D>(from, to => (to.distance, to.autoConfigureDistance, to.maxDistanceOnly) =
                        (rod.distance, rod.autoConfigureDistance, rod.maxDistanceOnly));
                    break;
                case SpringJoint2D spring:
                    Add<CaromSpringJoint2D>(from, to =>
                    {
                        (to.distance, to.autoConfigureDistance) = (spring.distance, spring.autoConfigureDistance);
                        (to.frequency, to.dampingRatio) = (spring.frequency, spring.dampingRatio);
                    });
                    break;
                case FixedJoint2D weld:
                    Add<CaromFixedJoint2D>(from, to =>
                        (to.frequency, to.dampingRatio) = (weld.frequency, weld.dampingRatio));
                    break;
            }
            report.AddIf(!Breaks(from) && Math.Min(from.breakForce, from.breakTorque) < float.MaxValue, from,
                "its Break Action did not break it, so it now has no limit and sends no message. Read reactionForce");
        }

        private static void CopyPlacement(Joint2D from, CaromJoint2D to)
        {
            var anchored = (AnchoredJoint2D)from;
            (to.anchor, to.connectedAnchor, to.enabled) = (anchored.anchor, anchored.connectedAnchor, from.enabled);
            to.autoConfigureConnectedAnchor = anchored.autoConfigureConnectedAnchor;
            if (!Breaks(from))
            {
                to.breakForce = to.breakTorque = Mathf.Infinity;
            }
        }

#if UNITY_2022_2_OR_NEWER
        private static bool Breaks(Joint2D joint) =>
            joint.breakAction is JointBreakAction2D.Disable or JointBreakAction2D.Destroy;
#else
        private static bool Breaks(Joint2D joint) => true;
#endif
    }
}
