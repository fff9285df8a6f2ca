#nullable enable

using System;
using Carom.Interop;

namespace Carom
{
    /// <summary>
    /// Threads that help worlds of either dimension to step. Any number of them gives the same bits. They serve one
    /// step at a time: a world that finds them busy steps alone, and does not wait. A world keeps those that
    /// <see cref="World.SetWorkers"/> gave it, so this may be disposed at once.
    /// </summary>
    public sealed unsafe class Workers : NativeObject
    {
        /// <summary>Starts Carom's own threads, which sleep while there is no work.</summary>
        /// <param name="threads">
        /// From 1 to <see cref="Library.MaxThreads"/>. It counts the thread that steps, so 1 starts none.
        /// </param>
        public Workers(int threads)
            : this(Start(Errors.Count(threads, nameof(threads))))
        {
        }

        /// <summary>Borrows the threads of the host's job system, and starts none.</summary>
        /// <param name="threads">From 1 to <see cref="Library.MaxThreads"/>, with the thread that steps.</param>
        /// <param name="submit">
        /// Has another thread run the job, and returns without waiting. The thread that steps calls it in the middle of
        /// the step, so it is refused Carom's objects. An exception in it comes out of the step, once that is finished.
        /// </param>
        public Workers(int threads, Action<WorkerJob> submit)
            : this(JobHost.Create(Errors.Count(threads, nameof(threads)), submit))
        {
        }

        private Workers(CaromWorkers made)
            : base(made.Id, static id => NativeMethods.carom_workers_destroy(id))
        {
        }

        private static CaromWorkers Start(uint threads)
        {
            Library.Require();
            CaromWorkers made;
            Errors.Check(NativeMethods.carom_workers_create(threads, &made));
            return made;
        }
    }

    /// <summary>One helper's turn in a step. Run each once: until then, its place in later steps stays empty.</summary>
    public readonly struct WorkerJob
    {
        private readonly JobId id;

        internal WorkerJob(JobId id) => this.id = id;

        /// <summary>
        /// Helps with the step for as long as that has tasks, and never waits for another job. If it comes late, even
        /// after the workers have gone, it returns at once.
        /// </summary>
        public void Run() => Errors.Succeeded(NativeMethods.carom_job_run(id), ResultCode.InvalidHandle);
    }
}
