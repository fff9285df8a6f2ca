using System;
using System.Linq;
using UnityEngine;

namespace Carom.Unity.Editor
{
    /// <summary>
    /// Adds Carom's counterpart of one PhysX joint. Character and configurable joints measure the connected body from
    /// their own, which is why Unity's ragdoll wizard bends a knee from -80 to 0, so their ranges and targets change
    /// sign.
    /// </summary>
    internal static partial class JointConverter
    {
        private const float UnlimitedForce = 1e30f;

        public static void Convert(Joint from, CaromReport report)
        {
            report.AddIf(from.massScale != 1 || from.connectedMassScale != 1, from, "its mass scales are dropped");
            switch (from)
            {
                case HingeJoint hinge:
                    Hinge(hinge, report);
                    break;
                case SpringJoint spring:
                    Spring(spring, report);
                    break;
                case CharacterJoint limb:
                    Limb(limb, report);
                    break;
                case ConfigurableJoint general:
                    Configurable(general, report);
                    break;
                default:
                    Add<CaromFixedJoint>(from, to => to.autoConfigureConnectedAnchor = true);
                    break;
            }
        }

        private static void CopyPlacement(Joint from, CaromJoint to)
        {
            (to.anchor, to.axis, to.connectedAnchor) = (from.anchor, from.axis, from.connectedAnchor);
            to.autoConfigureConnectedAnchor = from.autoConfigureConnectedAnchor;
        }

        private static void Hinge(HingeJoint from, CaromReport report)
        {
            Add<CaromHingeJoint>(from, to =>
            {
                (to.limits, to.motor, to.spring) = (from.limits, from.motor, from.spring);
                (to.useLimits, to.useMotor, to.useSpring) = (from.useLimits, from.useMotor, from.useSpring);
            });
            NoteSoftLimits(from, from.useLimits ? from.limits.bounciness : 0, report);
            report.AddIf(from.useLimits && (from.limits.min < -180 || from.limits.max > 180), from,
                "its limits are cut to 180 degrees either way");
            report.AddIf(from.useMotor && from.motor.freeSpin, from, "its motor now brakes as well as drives");
        }

        private static void Spring(SpringJoint from, CaromReport report)
        {
            bool hasSlack = from.maxDistance > from.minDistance;
            CaromFreedom rule = hasSlack ? CaromFreedom.Between(from.minDistance, from.maxDistance) : CaromFreedom.Free;
            (rule.useSpring, rule.targetPosition, rule.spring, rule.damper) =
                (!hasSlack, from.maxDistance, from.spring, from.damper);
            Add<CaromSpringJoint>(from, to => to.length = rule);
            report.AddIf(hasSlack, from,
                "Carom's springs have no slack, so its distances are now hard limits. For a spring, tick Use Spring");
        }

        private static void Limb(CharacterJoint from, CaromReport report)
        {
            CaromFreedom twist = CaromFreedom.Between(-from.highTwistLimit.limit, -from.lowTwistLimit.limit);
            (float first, float second) = (from.swing1Limit.limit, from.swing2Limit.limit);
            if (first == second && first > 0)
            {
                Add<CaromCharacterJoint>(from, to =>
                    (to.secondaryAxis, to.swingLimit, to.twist) = (from.swingAxis, first, twist));
            }
            else
            {
                Add<CaromConfigurableJoint>(from, to =>
                {
                    to.linearX = to.linearY = to.linearZ = new CaromFreedom { motion = ConfigurableJointMotion.Locked };
                    (to.secondaryAxis, to.angularX) = (from.swingAxis, twist);
                    (to.angularY, to.angularZ) =
                        (CaromFreedom.Between(-first, first), CaromFreedom.Between(-second, second));
                });
            }
            NoteSoftLimits(from, from.twistLimitSpring.spring + from.swingLimitSpring.spring
                + Bounciness(from.lowTwistLimit, from.highTwistLimit, from.swing1Limit, from.swing2Limit), report);
        }

        private static void Configurable(ConfigurableJoint from, CaromReport report)
        {
            float sign = from.swapBodies ? 1 : -1, reach = from.linearLimit.limit;
            (float low, float high) = (sign * from.lowAngularXLimit.limit, sign * from.highAngularXLimit.limit);
            (float yaw, float pitch) = (from.angularYLimit.limit, from.angularZLimit.limit);
            (Vector3 goal, Vector3 speed) = (from.targetPosition * sign, from.targetVelocity * sign);
            bool isSlerp = from.rotationDriveMode == RotationDriveMode.Slerp;
            JointDrive twist = isSlerp ? from.slerpDrive : from.angularXDrive;
            JointDrive swing = isSlerp ? from.slerpDrive : from.angularYZDrive;
            Quaternion toOwn =
                from.configuredInWorldSpace ? Quaternion.Inverse(from.transform.rotation) : Quaternion.identity;
            Add<CaromConfigurableJoint>(from, to =>
            {
                (to.axis, to.secondaryAxis) = (toOwn * from.axis, toOwn * from.secondaryAxis);
                to.linearX = Rule(from.xMotion, -reach, reach, from.xDrive, goal.x, speed.x);
                to.linearY = Rule(from.yMotion, -reach, reach, from.yDrive, goal.y, speed.y);
                to.linearZ = Rule(from.zMotion, -reach, reach, from.zDrive, goal.z, speed.z);
                to.angularX = Rule(from.angularXMotion, Math.Min(low, high), Math.Max(low, high), twist, 0, 0);
                to.angularY = Rule(from.angularYMotion, -yaw, yaw, swing, 0, 0);
                to.angularZ = Rule(from.angularZMotion, -pitch, pitch, swing, 0, 0);
            });
            NoteLosses(from, new[] { from.xDrive, from.yDrive, from.zDrive, twist, swing }, report);
        }

        private static void NoteLosses(ConfigurableJoint from, JointDrive[] drives, CaromReport report)
        {
            SoftJointLimitSpring[] springs =
                { from.linearLimitSpring, from.angularXLimitSpring, from.angularYZLimitSpring };
            float bounce = Bounciness(from.linearLimit, from.lowAngularXLimit, from.highAngularXLimit)
                + Bounciness(from.angularYLimit, from.angularZLimit);
            NoteSoftLimits(from, springs.Sum(it => it.spring) + bounce, report);

            ConfigurableJointMotion[] slides = { from.xMotion, from.yMotion, from.zMotion };
            bool isRound = slides.Count(it => it == ConfigurableJointMotion.Limited) > 1 && from.linearLimit.limit > 0;
            report.AddIf(isRound, from, "its linear limit is now a box, and not a ball. A rope is a CaromSpringJoint");
            report.AddIf(from.targetVelocity != Vector3.zero, from,
                "its target velocity is now a motor, which is not softened by the damper");
            bool isTurned = Quaternion.Angle(from.targetRotation, Quaternion.identity) > 0.01f;
            report.AddIf(isTurned || from.targetAngularVelocity != Vector3.zero, from,
                "its target rotation and angular velocity are dropped. Set a spring or a motor on each angular axis");
            report.AddIf(drives.Any(it => it.positionSpring > 0 && it.maximumForce < UnlimitedForce), from,
                "its springs no longer have a maximum force");
        }

        private static CaromFreedom Rule(ConfigurableJointMotion motion, float min, float max, JointDrive drive,
            float goal, float speed)
        {
            bool isMotor = speed != 0 && drive.positionDamper > 0;
            CaromFreedom rule = CaromFreedom.Between(min, max);
            (rule.motion, rule.useMotor, rule.targetVelocity, rule.force) =
                (motion, isMotor, speed, drive.maximumForce);
            (rule.targetPosition, rule.spring, rule.damper) =
                (goal, drive.positionSpring, isMotor ? 0 : drive.positionDamper);
            rule.useSpring = rule.spring > 0 || rule.damper > 0;
            return rule;
        }

        private static float Bounciness(params SoftJointLimit[] limits) => limits.Sum(limit => limit.bounciness);

        private static void NoteSoftLimits(Joint from, float softness, CaromReport report) =>
            report.AddIf(softness > 0, from, "its limits are now hard stops, with no spring or bounce");
    }
}
