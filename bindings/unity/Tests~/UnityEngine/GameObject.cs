using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityDouble;
using UnityEngine.SceneManagement;

namespace UnityEngine;

public enum PrimitiveType { Sphere = 0, Capsule = 1, Cube = 3 }

public sealed class GameObject : Object
{
    internal readonly List<Component> Components = [];
    internal SceneData Home;

    public GameObject(string name)
    {
        this.name = name;
        Components.Add(new Transform { Owner = this });
        Home = SceneManager.Active;
        Home.Roots.Add(this);
    }

    public Transform transform => (Transform)((GameObject)Alive()).Components[0];
    public Scene scene => new(transform.parent ? transform.parent.gameObject.scene.Data : Home);
    public int layer { get; set; }
    public bool isStatic { get; set; }
    public bool activeSelf { get; internal set; } = true;

    // The objects of a prefab asset are in no scene, and are never active.
    public bool activeInHierarchy =>
        activeSelf && (transform.parent ? transform.parent.gameObject.activeInHierarchy : Home != null);

    public void SetActive(bool value)
    {
        ((GameObject)Alive()).activeSelf = value;
        Lifecycle.Refresh(this);
    }

    public T AddComponent<T>() where T : Component => (T)AddComponent(typeof(T));

    public Component AddComponent(Type componentType)
    {
        for (Type type = componentType; type != null; type = type.BaseType)
        {
            if (type.IsDefined(typeof(DisallowMultipleComponent), false) && Components.Any(type.IsInstanceOfType))
            {
                Debug.LogError($"{name} already has a {type.Name}.", this);
                return null;
            }
        }
        if (Components.Find(other => Is3D(other.GetType()) ? Is2D(componentType)
            : Is2D(other.GetType()) && Is3D(componentType)) is Component rival)
        {
            Debug.LogError($"A {componentType.Name} conflicts with the {rival.GetType().Name} on {name}.", this);
            return null;
        }
        foreach (RequireComponent need in componentType.GetCustomAttributes<RequireComponent>())
        {
            if (!Components.Any(need.m_Type0.IsInstanceOfType))
            {
                AddComponent(need.m_Type0);
            }
        }
        var component = (Component)Activator.CreateInstance(componentType);
        component.Owner = this;
        Components.Add(component);
        if (!Application.isPlaying)
        {
            Lifecycle.Send(component, "Reset");
        }
        Lifecycle.Refresh(this);
        return component;
    }

    public T GetComponent<T>() => TryGetComponent(out T component) ? component : default;
    public T[] GetComponents<T>() => ((GameObject)Alive()).Components.OfType<T>().ToArray();

    public bool TryGetComponent<T>(out T component)
    {
        foreach (Component candidate in ((GameObject)Alive()).Components)
        {
            if (candidate is T found)
            {
                component = found;
                return true;
            }
        }
        component = default;
        return false;
    }

    public void GetComponents<T>(List<T> results)
    {
        results.Clear();
        foreach (Component candidate in ((GameObject)Alive()).Components)
        {
            if (candidate is T found)
            {
                results.Add(found);
            }
        }
    }

    public T[] GetComponentsInChildren<T>(bool includeInactive) =>
        Family().Where(each => includeInactive || each.activeInHierarchy)
            .SelectMany(each => each.GetComponents<T>()).ToArray();

    public T GetComponentInParent<T>(bool includeInactive)
    {
        if ((includeInactive || activeInHierarchy) && TryGetComponent(out T component))
        {
            return component;
        }
        return transform.parent ? transform.parent.gameObject.GetComponentInParent<T>(includeInactive) : default;
    }

    public static GameObject CreatePrimitive(PrimitiveType type)
    {
        var made = new GameObject(type.ToString());
        made.AddComponent<MeshRenderer>();
        _ = type switch
        {
            PrimitiveType.Sphere => made.AddComponent<SphereCollider>(),
            PrimitiveType.Capsule => made.AddComponent<CapsuleCollider>(),
            _ => (Collider)made.AddComponent<BoxCollider>(),
        };
        return made;
    }

    private static bool Is3D(Type type) => type == typeof(Rigidbody) || type.IsSubclassOf(typeof(Collider));
    private static bool Is2D(Type type) => type == typeof(Rigidbody2D) || type.IsSubclassOf(typeof(Collider2D));

    internal IEnumerable<GameObject> Family() =>
        transform.Children.SelectMany(child => child.gameObject.Family()).Prepend(this);
}

public class Transform : Component
{
    internal readonly List<Transform> Children = [];
    private Quaternion turn = Quaternion.identity;

    internal Transform() { }

    public Transform parent { get; internal set; }
    public int childCount => Children.Count;
    public Vector3 localPosition { get; set; }
    public Vector3 localScale { get; set; } = Vector3.one;
    public Vector3 forward => rotation * Vector3.forward;

    // Unity normalises what it is given, so a rotation does not always read back with the same bits.
    public Quaternion localRotation { get => turn; set => turn = value.normalized; }

    public Vector3 position
    {
        get => ((Transform)Alive()).parent ? parent.TransformPoint(localPosition) : localPosition;
        set => localPosition = ((Transform)Alive()).parent ? parent.InverseTransformPoint(value) : value;
    }

    public Quaternion rotation
    {
        get => parent ? parent.rotation * localRotation : localRotation;
        set => localRotation = parent ? Quaternion.Inverse(parent.rotation) * value : value;
    }

    public Vector3 lossyScale => parent ? Vector3.Scale(parent.lossyScale, localScale) : localScale;

    public Transform GetChild(int index) => Children[index];

    public void SetPositionAndRotation(Vector3 position, Quaternion rotation) =>
        (this.position, this.rotation) = (position, rotation);

    public Vector3 TransformPoint(Vector3 position)
    {
        Vector3 inParent = localPosition + localRotation * Vector3.Scale(localScale, position);
        return parent ? parent.TransformPoint(inParent) : inParent;
    }

    public Vector3 TransformVector(Vector3 vector)
    {
        Vector3 inParent = localRotation * Vector3.Scale(localScale, vector);
        return parent ? parent.TransformVector(inParent) : inParent;
    }

    public Vector3 InverseTransformPoint(Vector3 position)
    {
        Vector3 inParent = parent ? parent.InverseTransformPoint(position) : position;
        return Vector3.From((Quaternion.Inverse(localRotation) * (inParent - localPosition)).Inner / localScale.Inner);
    }

    public void SetParent(Transform parent, bool worldPositionStays)
    {
        (Vector3 place, Quaternion facing, SceneData home) = (position, rotation, gameObject.scene.Data);
        Detach();
        (this.parent, gameObject.Home) = (parent, home);
        if (parent)
        {
            parent.Children.Add(this);
        }
        else
        {
            home?.Roots.Add(gameObject);
        }
        if (worldPositionStays)
        {
            SetPositionAndRotation(place, facing);
        }
        Lifecycle.Refresh(gameObject);
        foreach (MonoBehaviour script in gameObject.GetComponentsInChildren<MonoBehaviour>(false))
        {
            if (script.IsAwake)
            {
                Lifecycle.Send(script, "OnTransformParentChanged");
            }
        }
    }

    internal void Detach()
    {
        parent?.Children.Remove(this);
        Owner.Home?.Roots.Remove(Owner);
    }
}
