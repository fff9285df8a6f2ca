#nullable enable

using System;
using Carom.Interop;

namespace Carom
{
    /// <summary>An event, and what is known of it.</summary>
    public struct PredictedEvent
    {
        /// <summary>Its <see cref="WorldEvent.Id"/> is the same each time that it is given.</summary>
        public WorldEvent Event;

        /// <summary>Each event is given as new once, and later as confirmed or cancelled.</summary>
        public EventStatus Status;
    }

    public sealed unsafe partial class Predictor
    {
        /// <summary>Starts from a world as it is, and takes over its capture of commands.</summary>
        public Predictor(World world, PredictorDef def)
            : this(world, Create(world, &def))
        {
        }

        /// <summary>The events that the last step or reconciliation has something to say of.</summary>
        public Readout<PredictedEvent> Events => new(this, 0, static (predictor, _, items, room, count) =>
        {
            using var events = new Scratch<WorldEvent>((int)room);
            using var statuses = new Scratch<EventStatus>((int)room);
            fixed (WorldEvent* happened = events.Items.AsSpan(0, (int)room))
            fixed (EventStatus* status = statuses.Items.AsSpan(0, (int)room))
            {
                ResultCode result = NativeMethods.carom_predictor_read_statuses(predictor, status, room, count);
                if (result != ResultCode.Ok && result != ResultCode.Incomplete)
                {
                    return result;
                }

                result = NativeMethods.carom_predictor_read_events(predictor, happened, WorldEvent.Bytes, room, count);
                for (nuint index = 0; index < room && index < *count; index++)
                {
                    ((PredictedEvent*)items)[index] = new() { Event = happened[index], Status = status[index] };
                }

                return result;
            }
        });

        /// <summary>The bodies that the last reconciliation moved, in key order.</summary>
        public Readout<Correction> Corrections => new(this, 0, static (predictor, _, items, room, count) =>
            NativeMethods.carom_predictor_read_corrections(predictor, (Correction*)items, room, count));

        /// <summary>Takes the server's motions of some bodies at a tick.</summary>
        public Receipt ReceiveMotions(ulong tick, ReadOnlySpan<BodyMotion> motions)
        {
            Receipt receipt;
            fixed (BodyMotion* first = motions.Open())
            {
                nuint count = (nuint)motions.Length;
                Check(NativeMethods.carom_predictor_receive_motions(Handle, tick, first, count, &receipt));
            }

            return receipt;
        }

        private static CaromPredictor Create(World world, PredictorDef* def)
        {
            CaromPredictor made;
            Errors.Check(NativeMethods.carom_predictor_create(HandleOf(world, nameof(world)), def, &made));
            return made;
        }
    }
}
