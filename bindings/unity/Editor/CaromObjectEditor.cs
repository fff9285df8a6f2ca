using UnityEditor;
using UnityEngine;

namespace Carom.Unity.Editor
{
    /// <summary>The default inspector, with what is wrong and, in play mode, what the body is doing.</summary>
    [CustomEditor(typeof(CaromObject), true)]
    [CanEditMultipleObjects]
    public sealed class CaromObjectEditor : UnityEditor.Editor
    {
        /// <inheritdoc/>
        public override void OnInspectorGUI()
        {
            DrawDefaultInspector();
            var body = (CaromObject)target;
            if (!(body is CaromProxy) && body.TryGetComponent(out Rigidbody rival) && !Dimension.IsStatic(rival))
            {
                EditorGUILayout.HelpBox("A Rigidbody moves this too. Remove it, or use a CaromProxy.",
                    MessageType.Warning);
            }
            if (body.problem != null)
            {
                EditorGUILayout.HelpBox(body.problem, MessageType.Error);
            }
            else if (body.Roster != null && body.Roster.Owner.isRunning && body.native.Exists)
            {
                BodyState state = body.native.State;
                string status = state.Status == BodyStatus.None ? "Awake" : state.Status.ToString();
                EditorGUILayout.HelpBox($"Key {state.Key}. {status}, at {state.Velocity.ToUnity().magnitude:0.00} m/s.",
                    MessageType.Info);
            }
            else if (!Application.isPlaying)
            {
                var report = new CaromReport();
                ColliderChecks.Check(body, report);
                foreach (CaromReport.Note note in report.notes)
                {
                    EditorGUILayout.HelpBox(note.text, MessageType.Warning);
                }
            }
        }
    }
}
