namespace UnityEngine.Rendering;

public enum AmbientMode { Flat = 3 }
