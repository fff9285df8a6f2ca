#nullable enable

using Carom.Interop;

namespace Carom
{
    /// <summary>
    /// A set of bodies that move and collide, one tick at a time. Any thread may use it: calls that only read it run
    /// side by side, and one that changes it waits for its turn. A call that is refused throws a
    /// <see cref="CaromException"/>, and changes nothing.
    /// </summary>
    public sealed unsafe partial class World : NativeObject
    {
        /// <summary>Makes an empty world with the default settings.</summary>
        public World()
            : this(WorldDef.Default)
        {
        }

        internal World(CaromWorld made)
            : base(made.Id, static id => NativeMethods.carom_world_destroy(id))
        {
        }

        /// <summary>The number of ticks that have been stepped.</summary>
        public ulong Tick
        {
            get
            {
                ulong tick;
                Check(NativeMethods.carom_world_get_tick(Handle, &tick));
                return tick;
            }
        }

        /// <summary>A hash of the key, pose and velocities of every kinematic and dynamic body, in key order.</summary>
        public ulong StateHash
        {
            get
            {
                ulong hash;
                Check(NativeMethods.carom_world_get_state_hash(Handle, &hash));
                return hash;
            }
        }

        /// <summary>The number of bodies of all types.</summary>
        public int BodyCount
        {
            get
            {
                nuint count;
                Check(NativeMethods.carom_world_get_body_count(Handle, &count));
                return (int)count;
            }
        }

        /// <summary>The solver's instruction set. It changes the speed, and no result.</summary>
        public Simd Simd
        {
            get
            {
                Simd simd;
                Check(NativeMethods.carom_world_get_simd(Handle, &simd));
                return simd;
            }
            set => Check(NativeMethods.carom_world_set_simd(Handle, value));
        }

        /// <summary>The most threads that a step uses, with the one that calls. See <see cref="SetWorkers"/>.</summary>
        public int ThreadCount
        {
            get
            {
                uint threads;
                Check(NativeMethods.carom_world_get_thread_count(Handle, &threads));
                return (int)threads;
            }
        }

        /// <summary>The counts for the last tick, with any budget or limit that it hit.</summary>
        public StepReport Report
        {
            get
            {
                StepReport report;
                Check(NativeMethods.carom_world_get_report(Handle, &report, StepReport.Bytes));
                return report;
            }
        }

        /// <summary>The times of the last tick, which are zero until <see cref="SetTiming"/> starts them.</summary>
        public StageTimes StageTimes
        {
            get
            {
                StageTimes times;
                Check(NativeMethods.carom_world_get_stage_times(Handle, &times, StageTimes.Bytes));
                return times;
            }
        }

        /// <summary>The joints, in key order.</summary>
        public Readout<JointId> Joints => new(this, 0, static (world, _, items, room, count) =>
            NativeMethods.carom_world_read_joints(world, (JointId*)items, room, count));

        /// <summary>Each body that was inside a sensor when the last tick ended, in key order.</summary>
        public Readout<SensorOverlap> SensorOverlaps => new(this, 0, static (world, _, items, room, count) =>
            NativeMethods.carom_world_read_sensor_overlaps(
                world, (SensorOverlap*)items, SensorOverlap.Bytes, room, count));

        /// <summary>The body with a handle, such as an event's. The handle is checked when the body is used.</summary>
        public Body this[BodyId id] => new(this, id);

        /// <summary>The joint with a handle. The handle is checked when the joint is used.</summary>
        public WorldJoint this[JointId id] => new(this, id);

        /// <summary>
        /// Advances by one tick. <see cref="Events"/> and <see cref="Report"/> then tell what happened.
        /// </summary>
        /// <exception cref="CaromException">
        /// With <see cref="ResultCode.Overflow"/>, a fixed-point value passed its range. It was held at the limit, and
        /// the tick was finished with the same bits on every machine, but it is not to be trusted.
        /// </exception>
        public void Step() => Check(NativeMethods.carom_world_step(Handle));

        /// <summary>The bodies of one type, in key order.</summary>
        public Readout<BodyId> GetBodies(BodyType type) =>
            new(this, (ulong)type, static (world, type, items, room, count) =>
                NativeMethods.carom_world_read_bodies(world, (BodyType)type, (BodyId*)items, room, count));

        /// <summary>Finds the body with a key, if there is one.</summary>
        public bool TryFindBody(ulong key, out Body body)
        {
            BodyId id = BodyId.None;
            bool isFound = Succeeded(NativeMethods.carom_world_find_body(Handle, key, &id));
            body = this[id];
            return isFound;
        }

        /// <summary>Finds the joint with a key, if there is one.</summary>
        public bool TryFindJoint(ulong key, out WorldJoint joint)
        {
            JointId id = JointId.None;
            bool isFound = Succeeded(NativeMethods.carom_world_find_joint(Handle, key, &id));
            joint = this[id];
            return isFound;
        }

        /// <summary>Finds the material with a name, if there is one.</summary>
        public bool TryFindMaterial(string name, out MaterialId material)
        {
            material = MaterialId.None;
            fixed (byte* text = Utf8.Encode(name, nameof(name)))
            fixed (MaterialId* found = &material)
            {
                return Succeeded(NativeMethods.carom_material_find(Handle, text, found));
            }
        }

        /// <summary>A material's name.</summary>
        public string GetMaterialName(MaterialId material) =>
            Utf8.Decode(new Readout<byte>(this, (ulong)material, static (world, material, items, room, count) =>
                NativeMethods.carom_material_read_name(world, (MaterialId)material, (byte*)items, room, count)));

        /// <summary>Makes two bodies pass through each other until either is destroyed, or undoes that.</summary>
        public void SetPairIgnored(BodyId a, BodyId b, bool isIgnored) =>
            Check(NativeMethods.carom_world_set_pair_ignored(Handle, a, b, isIgnored ? 1u : 0u));

        /// <summary>Whether <see cref="SetPairIgnored"/> has made two bodies pass through each other.</summary>
        public bool IsPairIgnored(BodyId a, BodyId b)
        {
            uint isIgnored;
            Check(NativeMethods.carom_world_get_pair_ignored(Handle, a, b, &isIgnored));
            return isIgnored != 0;
        }

        /// <summary>Carries out the move that <see cref="Body.PlanCharacter"/> left in a list for this tick.</summary>
        public void DriveCharacter(HitList list) =>
            Check(NativeMethods.carom_character_drive(Handle, HandleOf(list, nameof(list))), list);

        /// <summary>Replaces all the solver's <see cref="Settings"/> with a preset.</summary>
        public void SetSolverPreset(SolverPreset preset) =>
            Check(NativeMethods.carom_world_set_solver_preset(Handle, preset));

        /// <summary>
        /// Chooses the threads that help it to step, which change the speed and no result. Null means none, as in a new
        /// world. A clone shares them.
        /// </summary>
        public void SetWorkers(Workers? workers) =>
            Check(NativeMethods.carom_world_set_workers(Handle, workers?.Handle ?? 0), workers);

        /// <summary>Starts or stops timing each step with the system's clock. It changes no result.</summary>
        public void SetTiming(bool isOn) => Check(NativeMethods.carom_world_set_timing(Handle, isOn ? 1u : 0u));
    }
}
