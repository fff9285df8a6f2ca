using UnityEngine;

namespace Carom.Unity
{
    /// <summary>The project's layer collision matrix, as masks. Each row is read when it is first needed.</summary>
    internal sealed class LayerMatrix
    {
        private readonly uint?[] masks = new uint?[32];

        public uint MaskOf(int layer) => masks[layer] ??= Read(layer);

        private static uint Read(int layer)
        {
            uint mask = 0;
            for (int other = 0; other < 32; other++)
            {
                mask |= Physics.GetIgnoreLayerCollision(layer, other) ? 0 : 1u << other;
            }
            return mask;
        }
    }
}
