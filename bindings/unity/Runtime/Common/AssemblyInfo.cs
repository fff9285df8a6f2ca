using System.Runtime.CompilerServices;

[assembly: InternalsVisibleTo("Carom.Unity.Editor")]
