using System;
using UnityDouble;

namespace UnityEngine;

public class Application
{
    public static bool isPlaying { get; internal set; }
    public static bool isBatchMode => false;
    public static bool isEditor => true;
}

public sealed class SystemInfo
{
    public static int processorCount => 4;
}

public class Time
{
    public static float fixedDeltaTime { get; set; }
    public static float deltaTime { get; internal set; }
    public static double timeAsDouble { get; internal set; }
    public static double fixedTimeAsDouble { get; internal set; }
}

public class Debug
{
    public static void Log(object message) => Player.Notes.Add(message.ToString());
    public static void LogWarning(object message, Object context) => Player.Warnings.Add(message.ToString());
    public static void LogError(object message, Object context) => Player.Errors.Add(message.ToString());
    public static void LogException(Exception exception, Object context) => Player.Errors.Add(exception.ToString());
}

public enum KeyCode { R = 114 }

public class Input
{
    public static Vector3 mousePosition => Player.MousePosition;
    public static Vector2 mouseScrollDelta => default;

    public static bool GetKey(KeyCode key) => Player.HeldKeys.Contains(key);
    public static bool GetMouseButtonDown(int button) => button == 0 && Player.Click;
}

public sealed class Screen
{
    public static int width => 1280;
    public static int height => 720;
}
