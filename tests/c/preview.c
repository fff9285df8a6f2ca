/* A preview has the live throw's bits, and aiming gives the textbook arcs. */
#include "check.h"

static CaromPreviewSummary summary_of(CaromPreview preview, size_t index) {
    CaromPreviewSummary summary = {0};
    OK(carom_preview_get_summary(preview, index, &summary, sizeof summary));
    return summary;
}

static void a_batch_has_a_result_for_each_throw(CaromWorld world, CaromPreview preview) {
    CaromBodyDef throws[3];
    CaromPreviewOptions options;
    CaromPreviewSummary summary;
    OK(carom_preview_options_default(&options, sizeof options));
    options.max_impacts = 1;
    options.record_path = 0;
    for (int i = 0; i < 3; i++) throws[i] = ball(vec(0, 2.3f, 0), vec(10.0f * (float)i, 0, 0));
    OK(carom_preview_run_batch(preview, world, throws, 3, &options));
    for (size_t i = 0; i < 3; i++) {
        summary = summary_of(preview, i);
        CHECK(summary.end == CAROM_END_IMPACT_LIMIT && summary.impact_count == 1 && summary.pose_count == 0);
        NEAR(summary.end_time, 0.6, 1e-4);
        NEAR(summary.end_point.x, 6.0 * (double)i, 1e-3);
    }
    FAILS(carom_preview_get_summary(preview, 3, &summary, sizeof summary), INVALID_ARGUMENT, "index is 3");
    throws[2].mass = -1;
    FAILS(carom_preview_run_batch(preview, world, throws, 3, &options), INVALID_ARGUMENT, "throws[2].mass");
    FAILS(carom_preview_get_summary(preview, 0, &summary, sizeof summary), INVALID_ARGUMENT, "index is 0");
    throws[1].shape.id = 0;
    FAILS(carom_preview_run_batch(preview, world, throws, 3, &options), INVALID_HANDLE, "throws[1].shape");
    throws[1].size -= 8;
    FAILS(carom_preview_run_batch(preview, world, throws, 3, &options), INVALID_ARGUMENT, "throws[1].size");
    OK(carom_preview_run_batch(preview, world, NULL, 0, NULL));
}

static void aiming_gives_the_textbook_arcs(CaromWorld world) {
    CaromBodyDef def = ball(vec(0, 1, 0), vec(0, 0, 0));
    CaromLaunch arcs[2];
    /* A range of v^2 sin(2a) / g gives 15 and 75 degrees. */
    OK(carom_world_aim_at_speed(world, &def, vec(20, 1, 0), 20, arcs, sizeof *arcs));
    NEAR(atan2(arcs[0].velocity.y, arcs[0].velocity.x), atan(1) / 3, 1e-4);
    NEAR(atan2(arcs[1].velocity.y, arcs[1].velocity.x), atan(1) * 5 / 3, 1e-4);
    OK(carom_world_aim_at_speed(world, &def, vec(41, 1, 0), 20, arcs, sizeof *arcs));
    CHECK(arcs[0].time == CAROM_UNSET && arcs[1].time == CAROM_UNSET);
    OK(carom_world_aim_in_time(world, &def, vec(20, 1, 0), 2, arcs, sizeof *arcs));
    NEAR(arcs[0].velocity.x, 10, 1e-4);
    NEAR(arcs[0].velocity.y, 10, 1e-4);
}

static void a_preview_equals_the_live_throw(CaromWorld world, CaromPreview preview) {
    CaromSurface bouncy = surface(0.6f, 0.4f);
    CaromBodyDef def = ball(vec(0, 2.3f, 0), vec(7, 0, 1));
    CaromPose path[200], live;
    CaromEvent events[16];
    float times[16];
    size_t poses = 0, count = 0;
    def.surface = &bouncy;
    def.angular_velocity = vec(1, 2, 3);
    def.fuse = 1.5f;
    OK(carom_preview_run(preview, world, &def, NULL));
    OK(carom_preview_read_path(preview, 0, path, COUNT(path), &poses));
    OK(carom_preview_read_events(preview, 0, events, sizeof *events, COUNT(events), &count));
    OK(carom_preview_read_event_times(preview, 0, times, COUNT(times), &count));
    CaromPreviewSummary summary = summary_of(preview, 0);
    CHECK(summary.end == CAROM_END_FUSE && summary.uncertain_from == CAROM_UNSET && summary.tick_length == 1 / 64.0f);
    CHECK(poses == 98 && summary.pose_count == 98 && count == 3 && summary.event_count == 3);
    NEAR(times[0], 0.6, 1e-4);
    NEAR(times[1], 0.6 + 2 * 0.6 * 6 / 10, 1e-4);
    NEAR(times[2], 1.5, 1e-5);

    CaromBody body = add(world, def);
    for (size_t tick = 0; tick < poses; tick++) {
        OK(carom_world_get_poses(world, &body, 1, &live));
        CHECK(memcmp(&live, &path[tick], sizeof live) == 0);
        step(world, 1);
        if (tick == events[0].tick) {
            CaromEvent seen;
            OK(carom_world_read_events(world, &seen, sizeof seen, 1, &count));
            seen.body = CAROM_BODY_NONE;
            CHECK(memcmp(&seen, &events[0], sizeof seen) == 0);
        }
    }
}

void test_preview(void) {
    CaromWorld world = new_world(10);
    CaromPreview preview;
    add(world, ground());
    OK(carom_preview_create(&preview));
    a_batch_has_a_result_for_each_throw(world, preview);
    aiming_gives_the_textbook_arcs(world);
    a_preview_equals_the_live_throw(world, preview);
    OK(carom_preview_destroy(preview));
    OK(carom_world_destroy(world));
}
