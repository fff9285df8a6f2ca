/* Snapshots, prediction, packets and recordings in 2D. */
#include "planar.h"

static CaromBuffer buffer;
static uint8_t bytes[1 << 16];
static size_t length;

static void take_bytes(void) {
    OK(carom_buffer_read_bytes(buffer, bytes, sizeof bytes, &length));
}

/* Adds the ground, and a spinning disc over it. */
static CaromBody throw_from(Carom2dWorld world, float height) {
    Carom2dBodyDef def = disc(vec2(0, height), vec2(1, 0));
    CaromSurface bouncy = surface(0.9f, 0.25f);
    def.surface = &bouncy;
    def.angular_velocity = 3;
    add_2d(world, ground_2d());
    return add_2d(world, def);
}

static void snapshots_restore_in_2d_only(Carom2dWorld world) {
    Carom2dWorld fresh = new_world_2d(1);
    CaromWorld spatial = new_world(10);
    Carom2dSnapshot snapshot = {0};
    CaromDataInfo info;
    CaromDifference difference;
    static uint8_t other[sizeof bytes];
    size_t other_length = 0;
    CaromBody body = throw_from(world, 1);
    add_2d(fresh, ground_2d());
    step_2d(world, 10);
    OK(carom_2d_snapshot_create(world, &snapshot));
    OK(carom_2d_world_save_portable(world, buffer));
    take_bytes();
    step_2d(world, 30);
    uint64_t hash = hash_2d(world);
    OK(carom_2d_snapshot_restore(snapshot, world));
    OK(carom_2d_world_restore_portable(fresh, bytes, length));
    step_2d(world, 30);
    step_2d(fresh, 30);
    CHECK(hash_2d(world) == hash && hash_2d(fresh) == hash);

    OK(carom_data_get_info(bytes, length, &info, sizeof info));
    CHECK(info.is_planar && info.format == CAROM_FORMAT_SNAPSHOT && info.tick == 10);
    FAILS(carom_world_restore_portable(spatial, bytes, length), MISMATCH, "2D");
    OK(carom_2d_snapshot_restore(snapshot, world));
    OK(carom_2d_body_set_angular_velocity(world, body, 4));
    OK(carom_2d_world_save_portable(world, buffer));
    OK(carom_buffer_read_bytes(buffer, other, sizeof other, &other_length));
    OK(carom_data_diff(bytes, length, other, other_length, buffer, &difference, sizeof difference));
    CHECK(difference.is_found && difference.tick == 10 && difference.key == state_2d(world, body).key);

    OK(carom_world_save_portable(spatial, buffer));
    take_bytes();
    OK(carom_data_get_info(bytes, length, &info, sizeof info));
    CHECK(!info.is_planar);
    FAILS(carom_2d_world_restore_portable(world, bytes, length), MISMATCH, "3D");
    FAILS(carom_data_diff(bytes, length, other, other_length, buffer, &difference, sizeof difference), MISMATCH, "2D");
    OK(carom_2d_snapshot_destroy(snapshot));
    OK(carom_2d_world_destroy(fresh));
    OK(carom_world_destroy(spatial));
}

static void a_client_is_brought_to_the_servers_bits(Carom2dWorld server) {
    Carom2dWorld client = new_world_2d(1);
    Carom2dPredictor predictor = {0};
    CaromReconciliation report;
    CaromBody truth = throw_from(server, 1);
    throw_from(client, 1.25f);
    OK(carom_2d_predictor_create(client, NULL, &predictor));
    for (int tick = 0; tick < 40; tick++) OK(carom_2d_predictor_step(predictor, client));
    step_2d(server, 15);
    OK(carom_2d_world_save_bodies(server, &truth, 1, buffer));
    take_bytes();
    step_2d(server, 25);
    OK(carom_2d_predictor_receive(predictor, client, bytes, length, NULL));
    OK(carom_2d_predictor_reconcile(predictor, client, &report, sizeof report));
    CHECK(report.rewound_to == 15 && report.corrections == 1 && hash_2d(client) == hash_2d(server));
    OK(carom_2d_predictor_destroy(predictor));
    OK(carom_2d_world_destroy(client));
}

static void a_packet_keeps_within_its_errors(Carom2dWorld world) {
    Carom2dPacketWriter writer = {0};
    Carom2dPacketReader reader = {0};
    Carom2dMotion sent, come;
    size_t count = 0;
    throw_from(world, 5);
    step_2d(world, 16);
    OK(carom_2d_packet_writer_create(NULL, &writer));
    OK(carom_2d_packet_reader_create(&reader));
    OK(carom_2d_world_read_motions(world, 1, &sent, 1, &count));
    OK(carom_2d_packet_writer_write(writer, 16, &sent, 1, buffer));
    take_bytes();
    OK(carom_2d_packet_reader_take(reader, bytes, length, NULL, NULL));
    OK(carom_2d_packet_reader_read_motions(reader, &come, 1, &count));
    NEAR(come.center.y, 5 - 5.0 / 16, 0.001);
    NEAR(come.rotation.sin, sin(0.75), 0.002);
    NEAR(come.angular_velocity, 3, 0.02);
    OK(carom_2d_packet_writer_destroy(writer));
    OK(carom_2d_packet_reader_destroy(reader));
}

static void a_recording_replays(Carom2dWorld world) {
    Carom2dWorld stage = new_world_2d(1);
    Carom2dPlayer player = {0};
    CaromPlayed played;
    OK(carom_2d_world_start_recording(world));
    CaromBody body = throw_from(world, 1);
    step_2d(world, 10);
    OK(carom_2d_body_apply_angular_impulse(world, body, 1));
    step_2d(world, 20);
    OK(carom_2d_world_save_recording(world, buffer));
    take_bytes();
    OK(carom_2d_player_create(bytes, length, &player));
    for (int tick = 0; tick < 30; tick++) OK(carom_2d_player_step(player, stage, &played, sizeof played));
    CHECK(played.tick == 30 && played.hash == played.recorded_hash && played.hash == hash_2d(world));
    OK(carom_2d_player_destroy(player));
    OK(carom_2d_world_destroy(stage));
}

void test_netcode_2d(void) {
    OK(carom_buffer_create(&buffer));
    in_a_2d_world(snapshots_restore_in_2d_only);
    in_a_2d_world(a_client_is_brought_to_the_servers_bits);
    in_a_2d_world(a_packet_keeps_within_its_errors);
    in_a_2d_world(a_recording_replays);
    OK(carom_buffer_destroy(buffer));
}
