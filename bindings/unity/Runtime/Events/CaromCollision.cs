using UnityEngine;

namespace Carom.Unity
{
    /// <summary>A collision, or a crossing of a trigger, as one of its two bodies sees it.</summary>
    public readonly struct CaromCollision
    {
        /// <summary>The library's event, with its tick, its time within the tick, its id and its materials.</summary>
        public readonly WorldEvent source;

        /// <summary>The other body. It is null for a baked level's, and for one that has gone.</summary>
        public readonly CaromObject other;

        private readonly bool isFlipped;

        internal CaromCollision(in WorldEvent source, CaromObject other, bool isFlipped) =>
            (this.source, this.other, this.isFlipped) = (source, other, isFlipped);

        /// <summary>The key of the other body.</summary>
        public ulong otherKey => Keys.OfOwner(isFlipped ? source.Key : source.OtherKey);

        /// <summary>The GameObject of <see cref="other"/>, or null.</summary>
        public GameObject gameObject => other ? other.gameObject : null;

        /// <summary>The other body's collider that was touched, or null.</summary>
        public Collider collider => !other ? null
            : isFlipped ? other.ColliderOf(source.Key, source.Child)
            : other.ColliderOf(source.OtherKey, source.OtherChild);

        /// <summary>Where it happened.</summary>
        public Vector3 point => source.Point.ToUnity();

        /// <summary>The unit direction from the other body towards this one.</summary>
        public Vector3 normal => isFlipped ? -source.Normal.ToUnity() : source.Normal.ToUnity();

        /// <summary>The impulse on this body, friction included.</summary>
        public Vector3 impulse => isFlipped ? -source.Impulse.ToUnity() : source.Impulse.ToUnity();

        /// <summary>How fast the two were closing.</summary>
        public float speed => source.Speed;
    }
}
