using UnityEngine;

namespace Carom.Unity
{
    /// <summary>Holds two bodies together.</summary>
    [AddComponentMenu("Carom/Joints/Carom Fixed Joint")]
    public sealed class CaromFixedJoint : CaromJoint
    {
        private protected override JointKind Kind => JointKind.Fixed;
    }
}
