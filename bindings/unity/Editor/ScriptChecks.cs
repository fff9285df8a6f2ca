using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEngine;

namespace Carom.Unity.Editor
{
    /// <summary>Finds what the game's own scripts expect of PhysX. The converter does not change code.</summary>
    internal static partial class ScriptChecks
    {
        private const BindingFlags Declared =
            BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;

        private static readonly Dictionary<string, string> Messages = new Dictionary<string, string>
        {
            ["OnCollisionEnter"] = "implement " + nameof(ICaromCollisionEnter),
            ["OnCollisionStay"] = "implement " + nameof(ICaromCollisionStay),
            ["OnCollisionExit"] = "implement " + nameof(ICaromCollisionExit),
            ["OnTriggerEnter"] = "implement " + nameof(ICaromTriggerEnter),
            ["OnTriggerStay"] = "implement " + nameof(ICaromTriggerStay),
            ["OnTriggerExit"] = "implement " + nameof(ICaromTriggerExit),
            ["OnJointBreak"] = "implement " + nameof(ICaromJointBreak),
        };

        static ScriptChecks() => AddMessages();

        /// <summary>The PhysX component that a script's RequireComponent keeps from being removed, or null.</summary>
        public static Type Requirement(MonoBehaviour script) =>
            script.GetType().GetCustomAttributes<RequireComponent>(true)
                .SelectMany(need => new[] { need.m_Type0, need.m_Type1, need.m_Type2 }).FirstOrDefault(IsReplaced);

        /// <summary>Lists one script of each type, since it is the code that must change.</summary>
        public static void Check(IEnumerable<MonoBehaviour> scripts, CaromReport report)
        {
            foreach (IGrouping<Type, MonoBehaviour> kind in scripts.GroupBy(script => script.GetType()))
            {
                if (kind.Key.Assembly == typeof(CaromBody).Assembly)
                {
                    continue;
                }
                for (Type type = kind.Key; type != typeof(MonoBehaviour); type = type.BaseType)
                {
                    foreach (string message in type.GetMethods(Declared).Select(method => method.Name)
                        .Where(Messages.ContainsKey))
                    {
                        report.Add(kind.First(), $"Carom does not call {message}; {Messages[message]} instead");
                    }
                    foreach (FieldInfo field in type.GetFields(Declared).Where(field => Mentions(field.FieldType)))
                    {
                        report.Add(kind.First(), $"its field {field.Name} is for a PhysX component, which converted "
                            + "objects no longer have. Change its type to Carom's, and assign it again");
                    }
                }
            }
        }

        static partial void AddMessages();

        private static bool Mentions(Type type) =>
            IsReplaced(type) || IsReplaced(type.GetElementType()) || type.GenericTypeArguments.Any(IsReplaced);

        private static bool IsReplaced(Type type) =>
            BodyConverter.IsReplaced(type) || type == typeof(ConstantForce) || typeof(Joint).IsAssignableFrom(type);
    }
}
