using UnityEngine;

namespace Carom.Unity
{
    /// <summary>For a script beside a Carom component.</summary>
    public interface ICaromImpact
    {
        /// <summary>Each impact, at its true time, even one against a body that is already being touched.</summary>
        void OnCaromImpact(CaromCollision collision);
    }

    /// <summary>For a script beside a Carom component.</summary>
    public interface ICaromCollisionEnter
    {
        /// <summary>Two bodies have begun to touch, or have bounced.</summary>
        void OnCaromCollisionEnter(CaromCollision collision);
    }

    /// <summary>For a script beside a Carom component.</summary>
    public interface ICaromCollisionStay
    {
        /// <summary>They went on touching through a tick, and are awake.</summary>
        void OnCaromCollisionStay(CaromCollision collision);
    }

    /// <summary>For a script beside a Carom component.</summary>
    public interface ICaromCollisionExit
    {
        /// <summary>They have parted. After a bounce it comes at the end of the same tick.</summary>
        void OnCaromCollisionExit(CaromCollision collision);
    }

    /// <summary>For a script beside a Carom component.</summary>
    public interface ICaromTriggerEnter
    {
        /// <summary>A body entered a trigger. Both are told.</summary>
        void OnCaromTriggerEnter(CaromCollision collision);
    }

    /// <summary>For a script beside a Carom component.</summary>
    public interface ICaromTriggerStay
    {
        /// <summary>It was inside for the whole of a tick.</summary>
        void OnCaromTriggerStay(CaromCollision collision);
    }

    /// <summary>For a script beside a Carom component.</summary>
    public interface ICaromTriggerExit
    {
        /// <summary>It left, or one of the two has gone.</summary>
        void OnCaromTriggerExit(CaromCollision collision);
    }

    /// <summary>For a script beside a Carom component.</summary>
    public interface ICaromStick
    {
        /// <summary>This sticky projectile stuck to the other body.</summary>
        void OnCaromStick(CaromCollision collision);
    }

    /// <summary>For a script beside a Carom component.</summary>
    public interface ICaromFuse
    {
        /// <summary>This body's fuse ran out, with its centre of mass at <paramref name="point"/>.</summary>
        void OnCaromFuse(Vector3 point);
    }

    /// <summary>For a script beside a Carom component.</summary>
    public interface ICaromJointBreak
    {
        /// <summary>A joint on this GameObject broke, and has been disabled.</summary>
        void OnCaromJointBreak(CaromJoint joint);
    }
}
