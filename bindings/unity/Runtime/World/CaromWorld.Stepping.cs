using System;
using System.Collections;
using UnityEngine;

namespace Carom.Unity
{
    public sealed partial class CaromWorld
    {
        /// <summary>
        /// Unity rounds its fixed step, so a step this near to a whole number of ticks counts as that.
        /// </summary>
        private const double WholeTickTolerance = 1e-4;

        /// <summary>What steps the world.</summary>
        public CaromStepMode stepMode;

        [NonSerialized] private Coroutine afterFixedUpdate;
        [NonSerialized] private double owedTicks;
        [NonSerialized] private bool isInTick, hasWarnedOfRate;

        /// <summary>Comes before each tick, resimulated or not. Apply the inputs for <see cref="tick"/> here.</summary>
        public event Action<CaromWorld> beforeTick;

        /// <summary>Comes after each tick, once the transforms are written and the messages are sent.</summary>
        public event Action<CaromWorld> afterTick;

        /// <summary>Each of the library's events, even those of bodies with no component.</summary>
        public event Action<WorldEvent> eventRaised;

        /// <summary>Whether this tick is one of <see cref="Resimulate"/>'s.</summary>
        [field: NonSerialized]
        public bool isResimulating { get; private set; }

        /// <summary>
        /// Where interpolated bodies are drawn, from 0 at the last tick but one to 1 at the last. Set it yourself in
        /// <see cref="CaromStepMode.Script"/>.
        /// </summary>
        [field: NonSerialized]
        public float interpolationFraction { get; set; } = 1;

        /// <summary>Steps one tick, writes the transforms, and sends the messages.</summary>
        public void Simulate() => Tick(quietly: false);

        /// <summary>Steps ticks that have been seen before, as after a restore. No messages are sent.</summary>
        public void Resimulate(int ticks)
        {
            for (int done = 0; done < ticks; done++)
            {
                Tick(quietly: true);
            }
        }

        internal void Publish(in WorldEvent e) => Raise(eventRaised, e);

        internal void NoteForce()
        {
            if (!isInTick && !hasWarnedOfRate && stepMode == CaromStepMode.FixedUpdate
                && TicksIn(Time.fixedDeltaTime) != 1)
            {
                hasWarnedOfRate = true;
                Debug.LogWarning(
                    $"Carom: a force lasts one tick, but the tick rate of {tickRate} does not match the fixed timestep "
                    + $"of {Time.fixedDeltaTime} s. Make them match, or add forces in CaromWorld.beforeTick.", this);
            }
        }

        private void Tick(bool quietly)
        {
            Roster roster = RequireOwnWorld("stepped");
            (isInTick, isResimulating) = (true, quietly);
            try
            {
                Raise(beforeTick, this);
                if (Roster == roster)
                {
                    Prepare();
                    Step();
                    Finish(quietly);
                }
            }
            finally
            {
                (isInTick, isResimulating) = (false, false);
            }
        }

        private Roster RequireOwnWorld(string verb)
        {
            _ = native;
            if (isInTick || Roster.IsFollowing)
            {
                throw new InvalidOperationException(isInTick
                    ? $"Carom: a world cannot be {verb} from within its own tick. Do it in Update or FixedUpdate."
                    : $"Carom: a world that follows another cannot be {verb}. Do that to the other, and call Refresh.");
            }
            return Roster;
        }

        private void Prepare()
        {
            if (Application.isEditor)
            {
                if (wasInspected)
                {
                    wasInspected = false;
                    Configure(Roster.Native);
                }
                Roster.TakeInspectorEdits();
            }
            Lobby.AdmitAll();
            SyncTransforms();
            // Characters ride on platforms, so they go last.
            foreach (CaromObject body in Roster.Ordered)
            {
                body.Drive(isLastRound: false);
            }
            foreach (CaromObject body in Roster.Ordered)
            {
                body.Drive(isLastRound: true);
            }
        }

        private void Step()
        {
            try
            {
                Roster.Native.Step();
            }
            catch (CaromException error) when (error.Code == ResultCode.Overflow)
            {
                Debug.LogException(error, this); // The tick was finished, so its results are still shown.
            }
        }

        private void Finish(bool quietly)
        {
            foreach (ref BodyState state in Roster.ReadStates())
            {
                if (Roster.Bodies.TryGetValue(state.Key, out CaromObject body))
                {
                    body.Arrive(state);
                }
            }
            foreach (CaromObject body in Roster.Ordered)
            {
                body.Show(1, 0);
            }
            router.Route(Roster.Native, quietly);
            Raise(afterTick, this);
        }

        /// <summary>
        /// Takes in what scripts have done to transforms and colliders, so that a query sees it. Each tick does so.
        /// </summary>
        public void SyncTransforms()
        {
            _ = native;
            if (!Roster.IsFollowing)
            {
                foreach (CaromObject body in Roster.Ordered)
                {
                    body.Watch();
                }
                foreach (CaromMember member in Roster.Select(member => member is CaromObject { HasNewColliders: true }))
                {
                    ((CaromObject)member).Reshape();
                }
                Lobby.AdmitAll();
            }
        }

        private double TicksIn(double seconds)
        {
            double ticks = seconds * tickRate, whole = Math.Round(ticks);
            return Math.Abs(ticks - whole) < WholeTickTolerance ? whole : ticks;
        }

        private bool StepsIn(CaromStepMode mode) => stepMode == mode && TryStart() && isRunning && !Roster.IsFollowing;

        private void Advance(CaromStepMode mode, double seconds)
        {
            owedTicks += StepsIn(mode) ? TicksIn(seconds) : 0;
            while (owedTicks >= 1 - WholeTickTolerance && StepsIn(mode))
            {
                owedTicks--;
                try
                {
                    Tick(quietly: false);
                }
                catch (Exception error)
                {
                    Debug.LogException(error, this); // Otherwise it would end the coroutine.
                }
            }
        }

        private IEnumerator AfterEachFixedUpdate()
        {
            var wait = new WaitForFixedUpdate();
            while (IsLive)
            {
                yield return wait;
                Advance(CaromStepMode.FixedUpdate, Time.fixedDeltaTime);
            }
        }

        private void Update()
        {
            Advance(CaromStepMode.Update, Time.deltaTime);
            if (!isRunning)
            {
                return;
            }
            if (stepMode != CaromStepMode.Script && !Roster.IsFollowing)
            {
                double ahead = stepMode == CaromStepMode.FixedUpdate ? Time.timeAsDouble - Time.fixedTimeAsDouble : 0;
                interpolationFraction = Mathf.Clamp01((float)(owedTicks + ahead * tickRate));
            }
            Interpolate();
        }

        /// <summary>Draws interpolated bodies at <see cref="interpolationFraction"/>. Each Update does so.</summary>
        public void Interpolate()
        {
            float tickLength = 1 / native.Settings.TickRate;
            foreach (CaromObject body in Roster.Ordered)
            {
                if (body.IsDrawnEachFrame && !Roster.IsFollowing)
                {
                    body.WatchTransform();
                }
            }
            foreach (CaromObject body in Roster.Ordered)
            {
                if (body.IsDrawnEachFrame)
                {
                    body.Show(interpolationFraction, tickLength);
                }
            }
        }

        private void Raise<T>(Action<T> handlers, T argument)
        {
            try
            {
                handlers?.Invoke(argument);
            }
            catch (Exception error)
            {
                Debug.LogException(error, this);
            }
        }
    }
}
