using System;
using System.Linq;
using Carom.Unity;
using UnityEngine;

namespace Carom.Sample
{
    /// <summary>Shows a <see cref="Match"/> as its client predicts it. No rule of the game is here.</summary>
    public sealed class PredictedRange : MonoBehaviour
    {
        private const float TickLength = 1f / Rules.TickRate;

        public Material solid;
        public Material line;

        [Range(0, Match.MaxRoundTrip)]
        public float roundTripMilliseconds = 120;

        [NonSerialized] private Stage stage;
        [NonSerialized] private float owedSeconds;

        public Match Match { get; private set; }

        private void OnEnable()
        {
            Match = new Match();
            stage = new Stage(solid, line);
            foreach (Piece piece in Layout.Pieces.Where(piece => piece.Type == BodyType.Static))
            {
                stage.Box(piece);
            }
            Match.Client.Exploded += point => stage.Props.Flash(point.ToUnity());
            stage.World.bodyUnclaimed += Claim;
            stage.World.memberLost += member => Destroy(member.gameObject);
            stage.World.poseFilter = Match.Client.Smooth;
            stage.World.Follow(Match.Client.World);
        }

        private void OnDisable()
        {
            stage?.Dispose();
            Match?.Dispose();
            (stage, Match) = (null, null);
        }

        private void Update()
        {
            if (stage == null)
            {
                return; // The native library did not load, as the Console says.
            }
            stage.Update();
            Match.RoundTrip = roundTripMilliseconds;
            Vec3 velocity = stage.AimLine.aim.velocity.ToCarom();
            if (Props.WantsThrow && !Props.WantsRewind)
            {
                Match.Client.Throw(velocity);
            }
            for (owedSeconds += Time.deltaTime; owedSeconds >= TickLength; owedSeconds -= TickLength)
            {
                if (Props.WantsRewind)
                {
                    Match.Rewind();
                }
                else
                {
                    Match.Tick();
                }
                stage.World.Refresh(afterTick: !Props.WantsRewind);
            }
            Match.Client.Fade(Time.deltaTime);
            stage.World.interpolationFraction = owedSeconds / TickLength;
            stage.World.Interpolate();
            stage.AimLine.Show(Match.Client.World, Match.Client.NextGrenade(velocity));
        }

        private void OnGUI()
        {
            if (stage != null)
            {
                stage.DrawPanel(
                    $"{Match.Lead} ticks ahead of the server, with {Match.Client.Corrections} corrections.\n"
                    + $"Round trip: {roundTripMilliseconds:0} ms");
                roundTripMilliseconds =
                    GUI.HorizontalSlider(new Rect(20, 114, 310, 20), roundTripMilliseconds, 0, Match.MaxRoundTrip);
            }
        }

        /// <summary>Makes something to look at for a body that has come into the client's world.</summary>
        private void Claim(ulong key)
        {
            GameObject view = key < Rules.FirstPlayerKey ? stage.Box(Layout.Pieces.First(piece => piece.Key == key))
                : stage.Ball(key < Rules.FirstRivalKey ? Look.Grenade : Look.RivalGrenade);
            CaromBody body = view.AddComponent<CaromBody>();
            (body.key, body.interpolation) = (key, RigidbodyInterpolation.Interpolate);
        }
    }
}
