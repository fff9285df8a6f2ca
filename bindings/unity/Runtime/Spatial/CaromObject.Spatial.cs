using System;
using UnityEngine;

namespace Carom.Unity
{
    public abstract partial class CaromObject
    {
        partial void ForgetMeshes()
        {
            MeshCollider[] meshes = gameObject.GetComponentsInChildren<MeshCollider>(true);
            Roster.Meshes.Forget(mesh => Array.Exists(meshes, collider => collider.sharedMesh == mesh));
        }
    }
}
