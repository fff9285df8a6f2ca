namespace UnityEngine.Tilemaps;

public sealed class TilemapCollider2D : Collider2D;
