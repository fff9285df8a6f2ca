using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEngine;
using Object = UnityEngine.Object;

namespace UnityDouble;

/// <summary>Copies objects by the rules of Unity's serializer, so that a field which it would drop is lost.</summary>
internal static class Serializer
{
    private static readonly Type[] BuiltIn =
        [typeof(Vector2), typeof(Vector3), typeof(Quaternion), typeof(Color), typeof(LayerMask)];

    /// <summary>The fields that the type and its bases declare, down to those that all objects have.</summary>
    public static IEnumerable<FieldInfo> Fields(Type type) =>
        type == null || type.IsAssignableFrom(typeof(MonoBehaviour))
            ? []
            : type.GetFields(Lifecycle.Declared).Concat(Fields(type.BaseType));

    /// <summary>A script reload also keeps private fields that are not marked.</summary>
    public static bool IsKept(FieldInfo field, bool isReload) =>
        field.DeclaringType.Assembly == typeof(Object).Assembly
        || (!field.IsNotSerialized && !field.IsInitOnly && CanHold(field.FieldType)
            && (isReload || field.IsPublic || field.IsDefined(typeof(SerializeField))));

    public static T Instantiate<T>(T original, Vector3 position, Quaternion rotation) where T : Object
    {
        var copies = new Dictionary<Object, Object>();
        GameObject root = CopyHierarchy((original as Component)?.gameObject ?? (GameObject)(Object)original, copies);
        foreach ((Object from, Object to) in copies.Where(pair => pair.Key is Component and not Transform))
        {
            (to as Behaviour)?.CopyEnabled((Behaviour)from);
            CopyFields(from, to, copies, false);
        }
        root.name += "(Clone)";
        root.transform.SetPositionAndRotation(position, rotation);
        Lifecycle.Refresh(root);
        return (T)copies[original];
    }

    public static void CopyFields(object from, object to, Dictionary<Object, Object> copies, bool isReload)
    {
        foreach (FieldInfo field in Fields(from.GetType()).Where(field => IsKept(field, isReload)))
        {
            field.SetValue(to, Copy(field.GetValue(from), copies, isReload));
        }
    }

    private static bool CanHold(Type type) =>
        type.IsArray ? CanHold(type.GetElementType())
        : type.IsGenericType
        ? type.GetGenericTypeDefinition() == typeof(List<>) && CanHold(type.GenericTypeArguments[0])
        : type.IsPrimitive || type.IsEnum || type == typeof(string) || BuiltIn.Contains(type) || IsCustom(type)
            || typeof(Object).IsAssignableFrom(type);

    private static bool IsCustom(Type type) =>
        type.IsSerializable && !type.IsEnum && type.Assembly != typeof(object).Assembly
            && !type.IsSubclassOf(typeof(Delegate));

    private static object Copy(object value, Dictionary<Object, Object> copies, bool isReload)
    {
        if (value is Object reference)
        {
            return copies.GetValueOrDefault(reference, reference);
        }
        if (value is Array array)
        {
            var result = (Array)array.Clone();
            Array.Copy(array.Cast<object>().Select(item => Copy(item, copies, isReload)).ToArray(), result,
                array.Length);
            return result;
        }
        if (value is IList list)
        {
            return Activator.CreateInstance(value.GetType(), list);
        }
        if (value == null || !IsCustom(value.GetType()))
        {
            return value;
        }
        object copy = Activator.CreateInstance(value.GetType());
        CopyFields(value, copy, copies, isReload);
        return copy;
    }

    private static GameObject CopyHierarchy(GameObject from, Dictionary<Object, Object> copies)
    {
        var to = new GameObject(from.name) { layer = from.layer, activeSelf = from.activeSelf };
        (copies[from], copies[from.transform]) = (to, to.transform);
        to.transform.SetPositionAndRotation(from.transform.localPosition, from.transform.localRotation);
        to.transform.localScale = from.transform.localScale;
        foreach (Component part in from.Components.Skip(1))
        {
            var copy = (Component)Activator.CreateInstance(part.GetType());
            copy.Owner = to;
            to.Components.Add(copy);
            copies[part] = copy;
        }
        foreach (Transform child in from.transform.Children)
        {
            Transform copy = CopyHierarchy(child.gameObject, copies).transform;
            copy.Detach();
            copy.parent = to.transform;
            to.transform.Children.Add(copy);
        }
        return to;
    }
}
