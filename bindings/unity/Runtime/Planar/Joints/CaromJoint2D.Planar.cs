using System;
using UnityEngine;

namespace Carom.Unity
{
    using Carom.Planar;

    // As in Box2D, a joint's angles and travel measure the connected body from its own. The library measures a body
    // from its base, which is the other way round unless the joint is on the base.
    public abstract partial class CaromJoint2D
    {
        // Unity keeps these through a script reload, and does not save them. The axes are a cosine and a sine.
        private Vector2 baseOrigin, bodyOrigin, baseAxes, bodyAxes;

        /// <summary>The force that it put on its body in the last tick.</summary>
        public Vector2 reactionForce => native.State.Force.ToUnity() * -Sign;

        /// <summary>The torque that it put on its body in the last tick.</summary>
        public float reactionTorque => native.State.Torque * -Sign;

        /// <summary>From Unity's measure to the library's.</summary>
        private protected float Sign => IsOnBase ? 1 : -1;

        /// <summary>The direction of its travel, in degrees from its body's X axis.</summary>
        private protected virtual float AxisAngle => 0;

        private protected virtual string AxisSettings => $"{AxisAngle:R}";

        /// <summary>From its anchor to the connected one.</summary>
        private protected Double3 Span => (Double3)WorldConnectedAnchor + -WorldAnchor;

        private Vector2 WorldAxis => Dimension2D.Turn(
            Dimension2D.Ahead(Dimension2D.PoseOf(transform).Rotation, AxisAngle, 1), Vector2.right);

        private (RigidPose Base, RigidPose Body) Frames
        {
            get => (new RigidPose(baseOrigin.ToCarom(), new Rot2(baseAxes.x, baseAxes.y)),
                new RigidPose(bodyOrigin.ToCarom(), new Rot2(bodyAxes.x, bodyAxes.y)));
            set
            {
                (baseOrigin, bodyOrigin) = (value.Base.Position.ToUnity(), value.Body.Position.ToUnity());
                baseAxes = new Vector2(value.Base.Rotation.Cos, value.Base.Rotation.Sin);
                bodyAxes = new Vector2(value.Body.Rotation.Cos, value.Body.Rotation.Sin);
            }
        }

        /// <summary>Takes what depends on where the bodies are when it first joins.</summary>
        private protected virtual void Aim(ref JointDef def)
        {
            Vector2 local = Dimension2D.Turn(Conversions2D.Rotation(AxisAngle), Vector2.right);
            def.Axis = (Dimension2D.Turn(Dimension2D.PoseOf(transform).Rotation, local) * Sign).ToCarom();
        }

        /// <summary>Unity writes "no limit" as the greatest float.</summary>
        private protected static float Capped(double force) => (float)Math.Min(force, Library.Limits.MaxForce);

        /// <summary>A turn that a motor may drive, at degrees a second.</summary>
        private protected Freedom Turning(bool useMotor, float speed, float maxTorque) =>
            useMotor ? Freedom.Free.WithMotor(Dimension2D.SpinToCarom(speed) * Sign, Capped(maxTorque)) : Freedom.Free;

        /// <summary>
        /// A spring of a frequency and a damping ratio. With the two bodies' reduced mass or inertia m, its stiffness
        /// is m w^2 and its damping 2 m w times the ratio.
        /// </summary>
        private protected Freedom Sprung(float target, float frequency, float dampingRatio, bool isAngular = false)
        {
            double Give(CaromObject2D it) => it is CaromBody2D { LiveType: BodyType.Dynamic } moved && it
                ? 1.0 / (isAngular ? moved.inertia : moved.mass) : 0;
            double give = Give(GetComponent<CaromObject2D>()) + Give(m_ConnectedBody);
            (double mass, double rate) = (give > 0 ? 1 / give : 1, 2 * Math.PI * frequency);
            return Freedom.Free.WithSpring(target, Capped(mass * rate * rate), Capped(2 * mass * rate * dampingRatio));
        }
    }
}
