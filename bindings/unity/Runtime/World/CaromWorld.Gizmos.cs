using System;
using UnityEngine;

namespace Carom.Unity
{
    public sealed partial class CaromWorld
    {
        /// <summary>What to draw in the scene view while playing: the world as Carom has it.</summary>
        [Tooltip("What to draw in the scene view while playing. A large level's static shapes are slow to draw.")]
        public CaromGizmos gizmos = CaromGizmos.MovingShapes | CaromGizmos.Contacts | CaromGizmos.Joints;

        [NonSerialized] private DebugLine[] lines;

        private void OnDrawGizmos()
        {
            if (!isRunning || gizmos == CaromGizmos.None)
            {
                return;
            }
            DrawOptions options = DrawOptions.Default;
            options.Flags &= unchecked((DrawFlags)gizmos); // The inspector's "Everything" sets every bit.
            foreach (ref DebugLine line in Roster.Native.ReadDebugLines(options, ref lines))
            {
                uint rgb = line.Color;
                Gizmos.color = new Color((rgb >> 16 & 255) / 255f, (rgb >> 8 & 255) / 255f, (rgb & 255) / 255f);
                Gizmos.DrawLine(line.From.ToUnity(), line.To.ToUnity());
            }
        }
    }
}
