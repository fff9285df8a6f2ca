namespace Carom.Unity
{
    /// <summary>What steps a world.</summary>
    public enum CaromStepMode
    {
        /// <summary>It keeps up with the fixed time, after every script's FixedUpdate and after PhysX.</summary>
        FixedUpdate = 0,

        /// <summary>It keeps up with the frame time, before other scripts' Update.</summary>
        Update = 1,

        /// <summary>Only <see cref="CaromWorld.Simulate"/> steps it.</summary>
        Script = 2,
    }
}
