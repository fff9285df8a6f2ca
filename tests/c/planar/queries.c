/* Queries, previews and characters in 2D. */
#include "planar.h"

static void casts_and_probes_find_the_segment(Carom2dWorld world) {
    CaromBody floor = add_2d(world, ground_2d());
    Carom2dRay rays[] = {{{-7, 4}, {3, -4}, 10}, {{5, -1}, {0, 1}, 10}};
    Carom2dShapeCast cast = {disc(vec2(0, 0), vec2(0, 0)).shape, {{20, 3}, {1, 0}}, {0, -1}, 10, 0};
    Carom2dProbe probe = {.pose = {.position = {5, 2}}, .margin = 3};
    Carom2dHit hits[2];
    OK(carom_2d_world_cast_rays(world, rays, 2, NULL, hits, sizeof *hits));
    CHECK(hits[0].body == floor && hits[0].segment == 1 && hits[1].body == CAROM_BODY_NONE);
    NEAR(hits[0].distance, 5, 1e-4);
    NEAR(hits[0].point.x, -4, 1e-4);
    OK(carom_2d_world_cast_shapes(world, &cast, 1, NULL, hits, sizeof *hits));
    CHECK(hits[0].segment == 3);
    NEAR(hits[0].distance, 2.5, 1e-3);
    OK(carom_2d_world_find_closest(world, &probe, 1, NULL, hits, sizeof *hits));
    CHECK(hits[0].segment == 2);
    NEAR(hits[0].distance, 2, 1e-4);
}

static void an_aimed_throw_lands_as_its_preview_does(Carom2dWorld world) {
    Carom2dBodyDef def = disc(vec2(0, 0.5f + 5), vec2(0, 0));
    Carom2dPreview preview = {0};
    CaromPreviewOptions options;
    Carom2dPreviewSummary summary;
    Carom2dLaunch launch;
    Carom2dEvent foreseen;
    size_t count = 0;
    add_2d(world, ground_2d());
    OK(carom_2d_world_aim_in_time(world, &def, vec2(7, 0.5f), 0.9f, &launch, sizeof launch));
    NEAR(launch.velocity.y, (-5 + 5 * 0.81) / 0.9, 1e-3);
    def.velocity = launch.velocity;
    OK(carom_preview_options_default(&options, sizeof options));
    options.max_impacts = 1;
    OK(carom_2d_preview_create(&preview));
    OK(carom_2d_preview_run(preview, world, &def, &options));
    OK(carom_2d_preview_get_summary(preview, 0, &summary, sizeof summary));
    CHECK(summary.end == CAROM_END_IMPACT_LIMIT && summary.event_count == 1);
    NEAR(summary.end_point.x, 7, 2e-3);
    OK(carom_2d_preview_read_events(preview, 0, &foreseen, sizeof foreseen, 1, &count));
    add_2d(world, def);
    Carom2dEvent impact = await_impact_2d(world);
    CHECK(impact.point.x == foreseen.point.x && impact.impulse.y == foreseen.impulse.y);
    OK(carom_2d_preview_destroy(preview));
}

static void a_character_walks_up_to_a_wall(Carom2dWorld world) {
    Carom2dCharacterState state;
    Carom2dCharacterHit hits[8];
    Carom2dHitList list = {0};
    Carom2dShape capsule = {0};
    size_t count = 0;
    int has_met_the_wall = 0;
    add_2d(world, ground_2d());
    CaromBody wall = add_2d(world, box_2d(CAROM_STATIC, vec2(1, 5), vec2(2, 0)));
    OK(carom_2d_shape_create_capsule(0.25f, 0.5f, &capsule));
    CaromBody walker = add_2d(world, body_2d(CAROM_KINEMATIC, capsule, vec2(-1, 0.8f)));
    OK(carom_2d_hit_list_create(&list));
    OK(carom_2d_character_state_default(&state, sizeof state));
    for (int tick = 0; tick < 40; tick++) {
        state.velocity = vec2(4, state.velocity.y - 10.0f / 64);
        OK(carom_2d_character_move(world, walker, NULL, &state, &state, sizeof state, list));
        step_2d(world, 1);
    }
    CHECK(state.footing == CAROM_FOOTING_GROUND);
    NEAR(state_2d(world, walker).position.x, 1 - 0.25 - 0.01, 2e-3);
    NEAR(state.position.y, 0.75 + 0.01, 2e-3);
    OK(carom_2d_hit_list_read_move(list, hits, sizeof *hits, COUNT(hits), &count));
    for (size_t i = 0; i < count; i++) has_met_the_wall |= hits[i].body == wall && hits[i].normal.x < -0.99f;
    CHECK(has_met_the_wall);
    OK(carom_2d_hit_list_destroy(list));
}

void test_queries_2d(void) {
    in_a_2d_world(casts_and_probes_find_the_segment);
    in_a_2d_world(an_aimed_throw_lands_as_its_preview_does);
    in_a_2d_world(a_character_walks_up_to_a_wall);
}
