namespace Carom.Unity.Editor
{
    internal static partial class ScriptChecks
    {
        static partial void AddMessages() => Messages["OnControllerColliderHit"] = "read CaromCharacter.hits";
    }
}
