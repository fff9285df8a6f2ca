using System;

namespace Carom.Unity
{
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
