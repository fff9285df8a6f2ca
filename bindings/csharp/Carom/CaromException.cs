#nullable enable

using System;

namespace Carom
{
    /// <summary>A call that Carom refused. The message names the value at fault, and what is allowed.</summary>
    public sealed class CaromException : Exception
    {
        /// <summary>Makes one.</summary>
        public CaromException(ResultCode code, string message, Exception? inner = null)
            : base(message, inner) => Code = code;

        /// <summary>The kind of fault. Later versions may add kinds.</summary>
        public ResultCode Code { get; }
    }
}
