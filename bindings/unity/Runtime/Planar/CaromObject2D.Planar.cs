using System;
using UnityEngine;

namespace Carom.Unity
{
    public abstract partial class CaromObject2D
    {
        partial void RequireBulk(ColliderSet2D parts)
        {
            foreach (Collider2D collider in parts.Main)
            {
                if (Type == BodyType.Dynamic && ColliderShapes2D.WhyItCannotFall(collider) is string advice)
                {
                    throw new NotSupportedException($"{ColliderSet2D.Name(collider)} cannot be used: {advice}.");
                }
            }
        }
    }
}
