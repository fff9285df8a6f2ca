using UnityEngine;

namespace Carom.Unity
{
    internal static class Hierarchy
    {
        /// <summary>Where an object is in the hierarchy, for messages.</summary>
        public static string Path(this Component component) =>
            component.transform.parent ? $"{component.transform.parent.Path()}/{component.name}" : component.name;
    }
}
