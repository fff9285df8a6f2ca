using System;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace Carom.Unity.Editor
{
    /// <summary>Runs a menu's command, and shows its report.</summary>
    internal static class Commands
    {
        private const int NotesInDialog = 5;

        public static void Run(Func<CaromReport> job)
        {
            string text;
            try
            {
                CaromReport report = job();
                foreach (CaromReport.Note note in report.notes)
                {
                    Debug.LogWarning("Carom: " + note.text, note.subject);
                }
                text = report.summary;
                if (report.notes.Count > 0)
                {
                    text += $"\n\n{report.notes.Count} need your attention. The Console lists them all; click one to "
                        + "find its object.\n\n"
                        + string.Join("\n\n", report.notes.Take(NotesInDialog).Select(note => note.text));
                }
            }
            catch (Exception error) when (error is CaromException || error is DllNotFoundException
                || error is InvalidOperationException || error is System.IO.IOException
                || error is UnauthorizedAccessException)
            {
                Debug.LogError("Carom: " + (text = error.Message), null);
            }
            EditorUtility.DisplayDialog("Carom", text, "OK");
        }

        /// <summary>
        /// The native library outlives the scripts, so whatever the game has not disposed of goes now.
        /// </summary>
        [InitializeOnLoadMethod]
        private static void FreeNativeObjectsOnReload() =>
            AssemblyReloadEvents.beforeAssemblyReload += Library.DisposeAll;
    }
}
