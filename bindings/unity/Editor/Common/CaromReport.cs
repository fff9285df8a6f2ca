using System.Collections.Generic;
using UnityEngine;

namespace Carom.Unity.Editor
{
    /// <summary>What a conversion or a bake did, and what it could not do.</summary>
    public sealed class CaromReport
    {
        // A scene may have thousands of colliders that share a mesh, so these are looked into once.
        internal readonly HashSet<Mesh> ListedMeshes = new HashSet<Mesh>();
        internal bool? HasLevel;

        private readonly List<Note> found = new List<Note>();

        /// <summary>What was done, in a sentence or two.</summary>
        public string summary { get; internal set; }

        /// <summary>Each thing that was left out or changed, with what to do about it.</summary>
        public IReadOnlyList<Note> notes => found;

        // The note names the GameObject, since the component may be about to go.
        internal void Add(Component subject, string text) =>
            found.Add(new Note(subject.gameObject, $"'{subject.Path()}' ({subject.GetType().Name}): {text}."));

        internal void AddIf(bool applies, Component subject, string text)
        {
            if (applies)
            {
                Add(subject, text);
            }
        }

        /// <summary>One thing that needs attention.</summary>
        public readonly struct Note
        {
            /// <summary>The object that it is about.</summary>
            public readonly GameObject subject;

            /// <summary>The object's path, the trouble, and the cure.</summary>
            public readonly string text;

            internal Note(GameObject subject, string text) => (this.subject, this.text) = (subject, text);
        }
    }
}
