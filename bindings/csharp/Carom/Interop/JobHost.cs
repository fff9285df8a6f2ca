#nullable enable

using System;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;

namespace Carom.Interop
{
    /// <summary>
    /// The way from a native step to the host's job system. Worlds may keep their workers after those are disposed, so
    /// the host's delegate is kept alive until the library releases it.
    /// </summary>
    internal static unsafe class JobHost
    {
        private const string Refusal = "while a job is submitted, in the middle of a step. Only queue the job there";

        private static readonly SubmitSignature SubmitKeptAlive = Submit;
        private static readonly ReleaseSignature ReleaseKeptAlive = Release;

        public static CaromWorkers Create(uint threads, Action<WorkerJob> submit)
        {
            CaromJobSystem system = CaromJobSystem.Default;
            var kept = GCHandle.Alloc(submit ?? throw new ArgumentNullException(nameof(submit)));
            system.Threads = threads;
            system.Context = (void*)GCHandle.ToIntPtr(kept);
            system.Submit = Marshal.GetFunctionPointerForDelegate(SubmitKeptAlive);
            system.Release = Marshal.GetFunctionPointerForDelegate(ReleaseKeptAlive);
            CaromWorkers made;
            ResultCode result = NativeMethods.carom_workers_create_hosted(&system, &made);
            if (result != ResultCode.Ok)
            {
                kept.Free();
            }

            Errors.Check(result);
            return made;
        }

        [MonoPInvokeCallback(typeof(SubmitSignature))]
        private static void Submit(IntPtr context, JobId job)
        {
            try
            {
                var submit = (Action<WorkerJob>)GCHandle.FromIntPtr(context).Target;
                using Callback callback = Callback.Begin(submit, Refusal, null);
                submit(new WorkerJob(job));
            }
            catch (Exception exception)
            {
                // On this thread the job does nothing but give its place back.
                _ = NativeMethods.carom_job_run(job);
                Errors.Defer(ExceptionDispatchInfo.Capture(exception));
            }
        }

        [MonoPInvokeCallback(typeof(ReleaseSignature))]
        private static void Release(IntPtr context) => GCHandle.FromIntPtr(context).Free();
    }
}
