/* Snapshots, prediction, packets, smoothing, the past and recordings. */
#include "check.h"

static CaromBuffer buffer;
static uint8_t bytes[1 << 16];
static size_t length;

static void take_bytes(void) {
    OK(carom_buffer_read_bytes(buffer, bytes, sizeof bytes, &length));
}

static CaromWorld on_the_ground(void) {
    CaromWorld world = new_world(10);
    add(world, ground());
    return world;
}

/* A ball that lands after this many seconds. */
static CaromBody drop(CaromWorld world, float seconds) {
    CaromBodyDef def = ball(vec(0, 0.5f + 5 * seconds * seconds, 0), vec(1, 0, 0));
    CaromSurface bouncy = surface(0.9f, 0);
    def.surface = &bouncy;
    return add(world, def);
}

static CaromMotion motion_of(CaromWorld world, CaromBody body, float fraction) {
    CaromMotion motion = {0};
    OK(carom_body_sample(world, body, fraction, &motion));
    return motion;
}

static void snapshots(void) {
    CaromWorld world = on_the_ground(), fresh = on_the_ground(), other_level = new_world(10), copy = {0};
    CaromSnapshot snapshot = {0};
    CaromRing ring = {0};
    CaromDataInfo info;
    uint64_t oldest = 0, newest = 0;
    CaromBody body = drop(world, 0.2f);

    OK(carom_ring_create(4, &ring));
    FAILS(carom_ring_get_span(ring, &oldest, &newest), NOT_FOUND, "no tick");
    for (int tick = 0; tick < 10; tick++) {
        step(world, 1);
        OK(carom_ring_save(ring, world));
    }
    OK(carom_snapshot_create(world, &snapshot));
    OK(carom_world_clone(world, &copy));
    OK(carom_world_save_portable(world, buffer));
    take_bytes();
    step(world, 20);
    uint64_t hash = hash_of(world);
    OK(carom_body_destroy(world, body));

    OK(carom_snapshot_restore(snapshot, world));
    NEAR(motion_of(world, body, 1).center.x, 10.0 / 64, 1e-5);
    OK(carom_world_restore_portable(fresh, bytes, length));
    step(world, 20);
    step(fresh, 20);
    step(copy, 20);
    CHECK(hash_of(world) == hash && hash_of(fresh) == hash && hash_of(copy) == hash);
    OK(carom_ring_get_span(ring, &oldest, &newest));
    CHECK(oldest == 7 && newest == 10);
    FAILS(carom_ring_restore(ring, 6, world), INVALID_ARGUMENT, "not held");
    OK(carom_ring_restore(ring, 7, world));
    step(world, 23);
    CHECK(hash_of(world) == hash);

    OK(carom_data_get_info(bytes, length, &info, sizeof info));
    CHECK(info.format == CAROM_FORMAT_SNAPSHOT && info.tick == 10 && !info.replay_may_differ);
    FAILS(carom_world_restore_portable(other_level, bytes, length), MISMATCH, "another level");
    FAILS(carom_world_restore_portable(world, bytes, length - 1), CORRUPT, "truncated");
    FAILS(carom_world_restore_portable(world, NULL, length), NULL_POINTER, "bytes");
    FAILS(carom_world_restore_bodies(world, bytes, length), MISMATCH, "is a snapshot");
    FAILS(carom_snapshot_restore((CaromSnapshot){ring.id}, world), INVALID_HANDLE, "not a snapshot");
    CHECK(hash_of(world) == hash);

    OK(carom_snapshot_destroy(snapshot));
    OK(carom_ring_destroy(ring));
    CaromWorld all[] = {world, fresh, other_level, copy};
    for (size_t i = 0; i < COUNT(all); i++) OK(carom_world_destroy(all[i]));
}

/* Counts the predictor's impacts by what is known of them. */
static void listen(CaromPredictor predictor, int *heard) {
    CaromEvent events[8];
    CaromEventStatus statuses[8];
    size_t count = 0;
    OK(carom_predictor_read_events(predictor, events, sizeof *events, COUNT(events), &count));
    OK(carom_predictor_read_statuses(predictor, statuses, COUNT(statuses), &count));
    for (size_t i = 0; i < count; i++) heard[statuses[i]] += events[i].kind == CAROM_EVENT_IMPACT;
}

static void prediction(void) {
    CaromWorld server = on_the_ground(), client = on_the_ground();
    CaromPredictor predictor = {0};
    CaromSmoother smoother = {0};
    CaromReconciliation report;
    CaromCorrection correction;
    size_t count = 0;
    int heard[3] = {0};

    OK(carom_predictor_create(client, NULL, &predictor));
    OK(carom_smoother_create(NULL, &smoother));
    CaromBody truth = drop(server, 0.52f), guess = drop(client, 0.5f);
    for (int tick = 0; tick < 40; tick++) {
        OK(carom_predictor_step(predictor, client));
        listen(predictor, heard);
    }
    for (int round = 0; round < 2; round++) {
        step(server, 20);
        OK(carom_world_save_bodies(server, &truth, 1, buffer));
        take_bytes();
        OK(carom_predictor_receive(predictor, client, bytes, length, NULL));
        OK(carom_predictor_reconcile(predictor, client, &report, sizeof report));
        listen(predictor, heard);
        if (round == 1) break;
        CHECK(report.has_rewound && report.rewound_to == 20 && report.replayed_ticks == 20 && report.corrections == 1);
        OK(carom_predictor_read_corrections(predictor, &correction, 1, &count));
        OK(carom_smoother_take_corrections(smoother, predictor));
    }
    CHECK(!report.has_rewound && hash_of(client) == hash_of(server));
    CHECK(heard[CAROM_PREDICTED_NEW] == 1 && heard[CAROM_PREDICTED_CONFIRMED] == 1);
    CHECK(heard[CAROM_PREDICTED_CANCELLED] == 0);

    CaromMotion shown = motion_of(client, guess, 1);
    OK(carom_smoother_apply(smoother, &shown, 1));
    NEAR(shown.center.y, correction.before.center.y, 1e-5);
    OK(carom_smoother_advance(smoother, 1));
    shown = motion_of(client, guess, 1);
    OK(carom_smoother_apply(smoother, &shown, 1));
    CHECK(shown.center.y == correction.after.center.y);

    OK(carom_smoother_destroy(smoother));
    OK(carom_predictor_destroy(predictor));
    OK(carom_world_destroy(server));
    OK(carom_world_destroy(client));
}

/* The game's own rule, which depends on the state: from tick 5, the ball is made to fly at its height for each second. */
static CaromBool steer(void *context, uint64_t tick) {
    CaromWorld world = *(CaromWorld *)context;
    CaromBody body = CAROM_BODY_NONE;
    if (tick < 5) return 0;
    OK(carom_world_find_body(world, 9, &body));
    OK(carom_body_set_velocity(world, body, vec(state_of(world, body).position.y, 0, 0)));
    return 1;
}

static void replayed_calls_are_worked_out_again(void) {
    CaromWorld server = new_world(0), client = new_world(0);
    CaromPredictor predictor = {0};
    CaromReconciliation report;
    CaromBodyDef def = ball(vec(0, 8, 0), vec(0, 0, 0));
    def.key = 9;
    CaromBody truth = add(server, def);
    def.position.y = 1;
    CaromBody guess = add(client, def);
    OK(carom_predictor_create(client, NULL, &predictor));
    for (uint64_t tick = 0; tick < 13; tick++) {
        steer(&client, tick);
        OK(carom_predictor_step(predictor, client));
    }
    step(server, 2);
    OK(carom_world_save_bodies(server, &truth, 1, buffer));
    take_bytes();
    OK(carom_predictor_receive(predictor, client, bytes, length, NULL));
    OK(carom_predictor_reconcile_with(predictor, client, steer, &client, &report, sizeof report));
    CHECK(report.replayed_ticks == 11);
    NEAR(state_of(client, guess).position.x, 8 * 8.0 / 64, 1e-5);
    OK(carom_predictor_destroy(predictor));
    OK(carom_world_destroy(server));
    OK(carom_world_destroy(client));
}

static void remote_and_past_bodies(CaromWorld server) {
    CaromWorld past = new_world(0);
    CaromPacketWriter writer = {0};
    CaromPacketReader reader = {0};
    CaromInterpolator remote = {0};
    CaromInterpolatorDef def;
    CaromHistory history = {0};
    CaromArrival arrival = 0;
    CaromMotion motion;
    uint64_t tick = 0;
    size_t count = 0;

    CaromBody body = add(server, ball(vec(0, 0, 0), vec(64, 0, 0)));
    OK(carom_packet_writer_create(NULL, &writer));
    OK(carom_packet_reader_create(&reader));
    OK(carom_interpolator_def_default(&def, sizeof def));
    OK(carom_interpolator_create(&def, &remote));
    OK(carom_history_create(16, &history));
    for (uint64_t now = 1; now <= 12; now++) {
        step(server, 1);
        OK(carom_history_record(history, server));
        if (now % 4) continue;
        OK(carom_world_read_motions(server, 1, &motion, 1, &count));
        OK(carom_packet_writer_write(writer, now, &motion, count, buffer));
        take_bytes();
        OK(carom_packet_reader_take(reader, bytes, length, &tick, &arrival));
        OK(carom_packet_reader_read_motions(reader, &motion, 1, &count));
        OK(carom_interpolator_push(remote, tick, &motion, count));
        OK(carom_packet_reader_get_acknowledgement(reader, &tick));
        OK(carom_packet_writer_acknowledge(writer, tick));
        CHECK(arrival == CAROM_ARRIVAL_NEWEST && tick == now);
    }
    OK(carom_packet_reader_take(reader, bytes, length, NULL, &arrival));
    CHECK(arrival == CAROM_ARRIVAL_REPEATED);

    double fallen = 5 * (6.5 / 64) * (6.5 / 64);
    OK(carom_interpolator_sample(remote, motion.key, 6, 0.5f, &motion));
    NEAR(motion.center.x, 6.5, 2e-3);
    NEAR(motion.center.y, -fallen, 2e-3);
    FAILS(carom_interpolator_sample(remote, motion.key, 2, 0, &motion), NOT_FOUND, "no motion");
    OK(carom_history_rewind(history, 6, 0.5f, past));
    NEAR(motion_of(past, body, 1).center.y, -fallen, 1e-5);
    NEAR(motion_of(server, body, 0.25f).center.x, 11.25, 1e-4);
    FAILS(carom_history_rewind(history, 6, 1, past), INVALID_ARGUMENT, "fraction");

    OK(carom_history_destroy(history));
    OK(carom_interpolator_destroy(remote));
    OK(carom_packet_reader_destroy(reader));
    OK(carom_packet_writer_destroy(writer));
    OK(carom_world_destroy(past));
}

static void commands_and_recordings(CaromWorld world) {
    static uint8_t recording[1 << 16];
    CaromWorld follower = new_world(10);
    CaromPlayer player = {0};
    CaromPlayed played;
    CaromDifference difference;
    size_t recorded = 0;
    int steps = 0;

    OK(carom_world_start_recording(world));
    OK(carom_world_capture_commands(world, 1));
    add(world, ground());
    CaromBody body = drop(world, 0.1f);
    OK(carom_world_take_commands(world, buffer));
    take_bytes();
    OK(carom_world_apply_commands(follower, bytes, length));
    FAILS(carom_world_apply_commands(follower, bytes, length), DUPLICATE, "commands[0].key");
    step(world, 20);
    step(follower, 20);
    CHECK(hash_of(follower) == hash_of(world));

    OK(carom_world_save_recording(world, buffer));
    OK(carom_buffer_read_bytes(buffer, recording, sizeof recording, &recorded));
    OK(carom_player_create(recording, recorded, &player));
    do {
        OK(carom_player_step(player, follower, &played, sizeof played));
        CHECK(played.hash == played.recorded_hash);
    } while (played.has_stepped && ++steps < 100);
    CHECK(steps == 20);

    OK(carom_body_apply_impulse(world, body, vec(0, 0, 1)));
    OK(carom_world_save_portable(world, buffer));
    take_bytes();
    OK(carom_data_diff(recording, recorded, bytes, length, buffer, &difference, sizeof difference));
    take_bytes();
    bytes[length] = 0;
    CHECK(difference.is_found && difference.tick == 20 && difference.key == motion_of(world, body, 1).key);
    CHECK(strstr((const char *)bytes, "velocity.z") != NULL);

    OK(carom_player_destroy(player));
    OK(carom_world_destroy(follower));
}

void test_netcode(void) {
    OK(carom_buffer_create(&buffer));
    snapshots();
    prediction();
    replayed_calls_are_worked_out_again();
    in_a_new_world(remote_and_past_bodies);
    in_a_new_world(commands_and_recordings);
    OK(carom_buffer_destroy(buffer));
}
