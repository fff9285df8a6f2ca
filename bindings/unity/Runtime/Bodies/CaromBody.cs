using UnityEngine;
using Spin = UnityEngine.Vector3;

namespace Carom.Unity
{
    /// <summary>Takes the place of a Rigidbody. Its shape is that of the Unity colliders on it and below it.</summary>
    [AddComponentMenu("Carom/Carom Body")]
    public partial class CaromBody : CaromObject
    {
        [SerializeField] private protected BodyType m_BodyType = BodyType.Dynamic;
        [SerializeField, Min(0.0001f)] private protected float m_Mass = 1;
        [SerializeField, Min(0)] private float m_LinearDamping;
        [SerializeField, Min(0)] private protected float m_AngularDamping = 0.05f;

        [SerializeField, Tooltip("Multiplies the world's gravity. 0 turns it off.")]
        private float m_GravityScale = 1;

        [SerializeField, Tooltip("Sweeps it against everything, so that each impact happens at its true time.")]
        private protected bool m_Continuous;

        [SerializeField] private bool m_AutomaticCenterOfMass = true;
        [SerializeField] private Vector3 m_CenterOfMass;

        [SerializeField, Tooltip("Its velocity when it joins the world.")]
        private protected Vector3 m_LinearVelocity;

        [SerializeField, Tooltip("Its angular velocity when it joins the world, in radians a second.")]
        private protected Spin m_AngularVelocity;

        /// <summary>How it is drawn between ticks.</summary>
        public RigidbodyInterpolation interpolation;

        /// <summary>Whether each tick looks for changes to its transform and colliders.</summary>
        [Tooltip("Looks for changes to its transform and colliders before each tick. Scenery needs none.")]
        public bool watchTransform = true;

        /// <summary>Disables its colliders while it is simulated, so that PhysX's bodies and rays miss them.</summary>
        [Tooltip("Disables its colliders while it is simulated, so that PhysX's bodies and rays miss them.")]
        public bool hideFromPhysX;

        /// <summary>Whether only scripts and its transform move it.</summary>
        public bool isKinematic
        {
            get => LiveType == BodyType.Kinematic;
            set => LiveType = value ? BodyType.Kinematic : BodyType.Dynamic;
        }

        /// <summary>In kilograms.</summary>
        public float mass
        {
            get => IsJoined ? Handle.Mass : m_Mass;
            set => m_Mass = IsJoined ? Handle.Mass = value : value;
        }

        /// <summary>The rate at which its velocity decays, for each second. Unity 2021 calls it drag.</summary>
        public float linearDamping
        {
            get => Flight.LinearDamping;
            set => SetFlight(value, angularDamping, gravityScale);
        }

        /// <summary>The rate at which its spin decays, for each second. Unity 2021 calls it angularDrag.</summary>
        public float angularDamping
        {
            get => Flight.AngularDamping;
            set => SetFlight(linearDamping, value, gravityScale);
        }

        /// <summary>Multiplies the world's gravity.</summary>
        public float gravityScale
        {
            get => Flight.GravityScale;
            set => SetFlight(linearDamping, angularDamping, value);
        }

        /// <summary>
        /// Any mode but Discrete sweeps it against everything. No mode lets it pass through the level.
        /// </summary>
        public CollisionDetectionMode collisionDetectionMode
        {
            get => m_Continuous ? CollisionDetectionMode.ContinuousDynamic : CollisionDetectionMode.Discrete;
            set
            {
                m_Continuous = value != CollisionDetectionMode.Discrete;
                Reconfigure();
            }
        }

        /// <summary>Whether contacts cannot turn it.</summary>
        public bool freezeRotation
        {
            get => (constraints & RigidbodyConstraints.FreezeRotation) == RigidbodyConstraints.FreezeRotation;
            set => constraints = value ? constraints | RigidbodyConstraints.FreezeRotation
                : constraints & ~RigidbodyConstraints.FreezeRotation;
        }

        /// <summary>
        /// From its origin, in its own axes, unscaled. It must be within the box around its colliders.
        /// </summary>
        public Vector3 centerOfMass
        {
            get => m_AutomaticCenterOfMass ? Dimension.TurnBack(Pose.Rotation, worldCenterOfMass - position)
                : m_CenterOfMass;
            set => SetCenterOfMass(value.ToCarom());
        }

        /// <summary>The point that it turns about.</summary>
        public Vector3 worldCenterOfMass => native.State.CenterOfMass.ToUnity();

        internal BodyType LiveType
        {
            get => IsJoined ? Handle.Type : m_BodyType;
            set
            {
                if (IsJoined && value != Handle.Type)
                {
                    Handle.Type = value;
                    Handle.Reports |= value == BodyType.Dynamic ? Reports.Contacts : Reports.None;
                    (m_BodyType, target, isLed) = (value, null, false);
                    Reconfigure();
                }
                m_BodyType = value;
            }
        }

        internal override BodyType Type => m_BodyType;
        private protected override RigidbodyInterpolation Interpolation => interpolation;
        private protected override bool IsWatched => watchTransform;
        private protected override bool HidesColliders => hideFromPhysX;

        // It needs no native library until it has joined, so that the editor can convert a scene without one.
        private (float LinearDamping, float AngularDamping, float GravityScale) Flight =>
            IsJoined ? (Handle.Flight.LinearDamping, Handle.Flight.AngularDamping, Handle.Flight.GravityScale)
                : (m_LinearDamping, m_AngularDamping, m_GravityScale);

        /// <summary>Takes the centre of mass from the colliders again.</summary>
        public void ResetCenterOfMass() => SetCenterOfMass(null);

        private protected override void Complete(ref BodyDef def)
        {
            def.Mass = m_Mass;
            def.Flight.LinearDamping = m_LinearDamping;
            (def.Flight.AngularDamping, def.Flight.GravityScale) = (m_AngularDamping, m_GravityScale);
            if (m_BodyType == BodyType.Dynamic)
            {
                def.Flags |= m_Continuous && (def.Flags & BodyFlags.Sensor) == 0 ? BodyFlags.Projectile : 0;
                (def.LinearLocks, def.AngularLocks) = (m_FreezePosition.Axes, AngularLocks);
                def.MassOverride = new MassOverride(m_AutomaticCenterOfMass ? (Vec3?)null : m_CenterOfMass.ToCarom());
                SetSleepFlag(ref def);
            }
        }

        partial void SetSleepFlag(ref BodyDef def);

        partial void PassOnSleepMode();

        /// <summary>Passes on the settings that only a dynamic body has.</summary>
        private void Reconfigure()
        {
            if (IsJoined && Handle.Type == BodyType.Dynamic)
            {
                Handle.IsProjectile = m_Continuous && (Handle.Info.Flags & BodyFlags.Sensor) == 0;
                Handle.SetLocks(m_FreezePosition.Axes, AngularLocks);
                PassOnSleepMode();
                SetCenterOfMass(m_AutomaticCenterOfMass ? (Vec3?)null : m_CenterOfMass.ToCarom());
            }
        }

        private void SetCenterOfMass(Vec3? center)
        {
            if (IsJoined && Handle.Type == BodyType.Dynamic && Handle.MassOverride.Center != center)
            {
                MassOverride changed = Handle.MassOverride;
                changed.Center = center;
                Handle.MassOverride = changed;
            }
            (m_AutomaticCenterOfMass, m_CenterOfMass) = (center == null, center.GetValueOrDefault().ToUnity());
        }

        private void SetFlight(float linear, float angular, float gravity)
        {
            if (IsJoined)
            {
                Flight changed = Handle.Flight;
                (changed.LinearDamping, changed.AngularDamping, changed.GravityScale) = (linear, angular, gravity);
                Handle.Flight = changed;
            }
            (m_LinearDamping, m_AngularDamping, m_GravityScale) = (linear, angular, gravity);
        }
    }
}
