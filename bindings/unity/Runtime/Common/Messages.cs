using System;
using System.Collections.Generic;
using UnityEngine;

namespace Carom.Unity
{
    /// <summary>Calls the scripts on a GameObject that have an interface, with no reflection or allocation.</summary>
    internal static class Messages<TListener>
    {
        // A tick cannot begin within another, so one list serves.
        private static readonly List<TListener> Found = new List<TListener>();

        public static void Send<T>(Component receiver, Action<TListener, T> message, T argument)
        {
            if (!receiver)
            {
                return;
            }
            receiver.GetComponents(Found);
            foreach (TListener listener in Found)
            {
                try
                {
                    if (listener as Component)
                    {
                        message(listener, argument);
                    }
                }
                catch (Exception error)
                {
                    Debug.LogException(error, receiver);
                }
            }
            Found.Clear();
        }
    }
}
