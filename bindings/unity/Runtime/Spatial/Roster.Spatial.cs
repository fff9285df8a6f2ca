namespace Carom.Unity
{
    internal sealed partial class Roster
    {
        public readonly MeshShapes Meshes = new MeshShapes();

        partial void DisposeMeshes() => Meshes.Dispose();
    }
}
