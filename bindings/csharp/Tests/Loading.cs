using System;

namespace Carom.Tests
{
    /// <summary>Runs in a process of its own, which .ci/csharp gives no native library, or a wrong one.</summary>
    internal static class Loading
    {
        public static void Refuses(string fault)
        {
            Action[] waysIn =
            {
                Library.Require,
                () => _ = new World(),
                () => _ = new World(default(WorldDef)),
                () => Shape.Sphere(1),
                () => _ = new Preview(),
                () => _ = new HitList(),
                () => _ = new SnapshotRing(1),
                () => _ = new Smoother(),
                () => _ = new Workers(1),
                () => _ = new Workers(1, job => job.Run()),
                () => _ = new Planar.World(),
                () => BakedLevel.FromBytes(default),
                () => SavedData.Diff(default, default, out _),
                () => _ = Flight.Default,
                () => _ = new Surface(0, 0),
                () => SceneFile.Parse("{}"),
                () => _ = Library.Version,
            };
            foreach (Action wayIn in waysIn)
            {
                if (fault == "missing")
                {
                    Check.Throws<DllNotFoundException>(wayIn, "libcarom.so|beside the program|Plugins");
                }
                else
                {
                    string cause = fault == "old" ? "has ABI 0.7, and this assembly needs 1." : "is not Carom's";
                    Check.Fails(wayIn, ResultCode.VersionMismatch, cause + "|same release");
                }
            }

            Library.DisposeAll();
        }
    }
}
