using System;
using UnityEngine;

namespace Carom.Unity
{
    /// <summary>A JointMotor2D in a form that Unity saves.</summary>
    [Serializable]
    internal struct CaromMotor2D
    {
        public float speed;
        [Min(0)] public float maximumForce;

        public CaromMotor2D(JointMotor2D motor) => (speed, maximumForce) = (motor.motorSpeed, motor.maxMotorTorque);

        public static CaromMotor2D Default => new CaromMotor2D { maximumForce = 10000 };

        public JointMotor2D Value => new JointMotor2D { motorSpeed = speed, maxMotorTorque = maximumForce };
    }
}
