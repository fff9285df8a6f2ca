using System;

namespace UnityEngine;

public sealed class SerializeField : Attribute;
public sealed class HideInInspector : Attribute;
public sealed class DisallowMultipleComponent : Attribute;
public abstract class PropertyAttribute : Attribute;

public class TooltipAttribute : PropertyAttribute
{
    public TooltipAttribute(string tooltip) { }
}

public class HeaderAttribute : PropertyAttribute
{
    public HeaderAttribute(string header) { }
}

public sealed class RangeAttribute : PropertyAttribute
{
    public RangeAttribute(float min, float max) { }
}

public sealed class MinAttribute : PropertyAttribute
{
    public MinAttribute(float min) { }
}

public sealed class AddComponentMenu : Attribute
{
    public AddComponentMenu(string menuName) { }
}

public sealed class CreateAssetMenuAttribute : Attribute
{
    public string menuName { get; set; }
    public string fileName { get; set; }
}

public class DefaultExecutionOrder(int order) : Attribute
{
    public int order { get; } = order;
}

[AttributeUsage(AttributeTargets.Class, AllowMultiple = true)]
public sealed class RequireComponent(Type requiredComponent) : Attribute
{
    public Type m_Type0 = requiredComponent, m_Type1, m_Type2;
}

public enum RuntimeInitializeLoadType { SubsystemRegistration = 4 }

public class RuntimeInitializeOnLoadMethodAttribute : Attribute
{
    public RuntimeInitializeOnLoadMethodAttribute(RuntimeInitializeLoadType loadType) { }
}
