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

    /// <summary>The library's <see cref="DrawFlags"/>, in a type that the inspector can show as a mask.</summary>
    [Flags]
    public enum CaromGizmos
    {
        /// <summary>Nothing.</summary>
        None = 0,

        /// <summary>The outlines of static bodies.</summary>
        StaticShapes = (int)DrawFlags.StaticShapes,

        /// <summary>The outlines of the others.</summary>
        MovingShapes = (int)DrawFlags.MovingShapes,

        /// <summary>Lasting contacts.</summary>
        Contacts = (int)DrawFlags.Contacts,

        /// <summary>The last tick's paths and impacts.</summary>
        Sweeps = (int)DrawFlags.Sweeps,

        /// <summary>Joints.</summary>
        Joints = (int)DrawFlags.Joints,
    }
}
