using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEditor.SceneManagement;

namespace Carom.Unity.Editor
{
    /// <summary>
    /// Gives each body and joint in the open scenes a key of its own, before they are saved, played or baked. Keys are
    /// random, so that scenes which are loaded together, and edits which are merged, do not share any.
    /// </summary>
    public static class KeyAssigner
    {
        /// <summary>Who had each key last time, so that a duplicate is the one to change, wherever it is put.</summary>
        private static readonly Dictionary<(bool IsJoint, ulong Key), CaromMember> Holders =
            new Dictionary<(bool, ulong), CaromMember>();

        /// <summary>Changes only keys that are 0, or that another has.</summary>
        public static void AssignKeys()
        {
            foreach (CaromMember member in NoteHolders())
            {
                ulong key;
                do
                {
                    // These bits of a GUID are random, and 53 of them pass unharmed through JSON.
                    byte[] random = Guid.NewGuid().ToByteArray();
                    key = BitConverter.ToUInt64(random, 0) & ((1ul << 53) - 1);
                }
                while (key < Keys.FirstSaved || !Holders.TryAdd((member is CaromJoint, key), member));
                Edits.Change(member, () => member.key = key);
            }
        }

        /// <summary>Gives the members that need a key.</summary>
        private static List<CaromMember> NoteHolders()
        {
            bool IsHolder(CaromMember it) => Holders.TryGetValue(SlotOf(it), out CaromMember last) && last == it;
            CaromMember[] members = Edits.OpenRoots().All<CaromMember>().OrderByDescending(IsHolder).ToArray();
            Holders.Clear();
            return members.Where(member => member.key == 0 || !Holders.TryAdd(SlotOf(member), member)).ToList();
        }

        private static (bool, ulong) SlotOf(CaromMember member) => (member is CaromJoint, member.key);

        [InitializeOnLoadMethod]
        private static void Listen()
        {
            EditorApplication.delayCall += () => NoteHolders();
            EditorSceneManager.sceneOpened += (scene, mode) => NoteHolders();
            EditorSceneManager.sceneSaving += (scene, path) => AssignKeys();
            EditorApplication.playModeStateChanged += change =>
            {
                if (change == PlayModeStateChange.ExitingEditMode)
                {
                    AssignKeys();
                }
                else if (change == PlayModeStateChange.EnteredEditMode)
                {
                    NoteHolders();
                }
            };
        }
    }
}
