using System;
using System.Collections;
using System.Collections.Generic;
using UnityDouble;

namespace UnityEngine;

public class Object
{
    internal bool IsDestroyed;
    private string ownName = "";

    public string name
    {
        get => Alive() is Component component ? component.gameObject.name : ownName;
        set => (Alive() is Component component ? component.gameObject : this).ownName = value;
    }

    // A destroyed object equals null, and throws when it is used.
    public static bool operator ==(Object a, Object b) =>
        a is null ? b is null || b.IsDestroyed : b is null ? a.IsDestroyed : ReferenceEquals(a, b);
    public static bool operator !=(Object a, Object b) => !(a == b);
    public static implicit operator bool(Object exists) => exists != null;
    public override bool Equals(object other) => other is null or Object && this == (Object)other;
    public override int GetHashCode() => base.GetHashCode();

    public static void Destroy(Object obj) => Destroy(obj, 0);
    public static void Destroy(Object obj, float t) => Lifecycle.DestroyLater(obj, t);
    public static void DestroyImmediate(Object obj) => Lifecycle.Destroy(obj);

    public static T Instantiate<T>(T original, Vector3 position, Quaternion rotation) where T : Object =>
        Serializer.Instantiate(original, position, rotation);

    internal Object Alive() =>
        IsDestroyed ? throw new MissingReferenceException($"The {GetType().Name} has been destroyed.") : this;
}

public class MissingReferenceException(string message) : SystemException(message);

public class ScriptableObject : Object
{
    public static T CreateInstance<T>() where T : ScriptableObject => Activator.CreateInstance<T>();
}

public class TextAsset : Object
{
    internal TextAsset(byte[] contents) => Contents = contents;

    internal byte[] Contents { get; set; }
    public byte[] bytes => (byte[])Contents.Clone();
}

public class Component : Object
{
    internal GameObject Owner;

    public GameObject gameObject => ((Component)Alive()).Owner;
    public Transform transform => gameObject.transform;

    public T GetComponent<T>() => gameObject.GetComponent<T>();
    public bool TryGetComponent<T>(out T component) => gameObject.TryGetComponent(out component);
    public T[] GetComponents<T>() => gameObject.GetComponents<T>();
    public void GetComponents<T>(List<T> results) => gameObject.GetComponents(results);
}

public class Behaviour : Component
{
    private bool isEnabled = true;

    public bool enabled
    {
        get => ((Behaviour)Alive()).isEnabled;
        set
        {
            ((Behaviour)Alive()).isEnabled = value;
            if (this is MonoBehaviour)
            {
                Lifecycle.Refresh(gameObject);
            }
        }
    }

    public bool isActiveAndEnabled => enabled && gameObject.activeInHierarchy;

    internal void CopyEnabled(Behaviour other) => isEnabled = other.isEnabled;
}

public class MonoBehaviour : Behaviour
{
    internal bool IsAwake, IsRunning, HasStarted;
    internal readonly List<Coroutine> Coroutines = [];

    public Coroutine StartCoroutine(IEnumerator routine)
    {
        var coroutine = new Coroutine(routine);
        Coroutines.Add(coroutine);
        coroutine.Resume();
        return coroutine;
    }

    public void StopCoroutine(Coroutine routine) => Coroutines.Remove(routine);
}

public class YieldInstruction;
public sealed class WaitForFixedUpdate : YieldInstruction;

public sealed class Coroutine : YieldInstruction
{
    private readonly IEnumerator routine;
    internal bool AwaitsFixedUpdate;

    internal Coroutine(IEnumerator routine) => this.routine = routine;

    internal void Resume()
    {
        AwaitsFixedUpdate = false;
        try
        {
            AwaitsFixedUpdate = routine.MoveNext() && routine.Current is WaitForFixedUpdate;
        }
        catch (Exception exception)
        {
            Debug.LogException(exception, null);
        }
    }
}
