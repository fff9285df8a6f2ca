/* Queries find what geometry says they should, and a character walks, steps and obeys its rules. */
#include "check.h"

static void casts_and_probes_find_a_ball_over_the_ground(CaromWorld world, CaromHitList list, CaromBody floor) {
    CaromBodyDef def = ball(vec(0, 2, 0), vec(0, 0, 0));
    CaromBody target = add(world, def);
    CaromRay rays[2] = {{{0, 5, 0}, {0, -2, 0}, 100}, {{0, 5, 0}, {0, 1, 0}, 100}};
    CaromShapeCast cast = {def.shape, {{0, 5, 0}, {0, 0, 0, 1}}, {0, -1, 0}, 100, 0.25f};
    CaromProbe probe = {0};
    CaromQueryFilter filter;
    CaromHit hits[3];
    CaromBool found = 0;
    size_t count = 0;

    OK(carom_world_cast_rays(world, rays, 2, NULL, hits, sizeof *hits));
    CHECK(hits[0].body == target && hits[0].triangle == CAROM_INDEX_NONE && hits[1].body == CAROM_BODY_NONE);
    NEAR(hits[0].distance, 2.5, 1e-5);
    OK(carom_world_cast_ray_any(world, &rays[1], NULL, &found));
    CHECK(!found);
    OK(carom_query_filter_default(&filter, sizeof filter));
    filter.flags |= CAROM_QUERY_BACK_FACES;
    filter.exclude = &floor;
    filter.exclude_count = 1;
    OK(carom_world_cast_ray_all(world, rays, &filter, list));
    OK(carom_hit_list_read(list, hits, sizeof *hits, COUNT(hits), &count));
    CHECK(count == 2 && hits[1].flags == CAROM_HIT_BACK_FACE);
    NEAR(hits[1].point.y, 1.5, 1e-5);

    OK(carom_world_cast_shapes(world, &cast, 1, NULL, hits, sizeof *hits));
    NEAR(hits[0].distance, 1.75, 1e-4);
    OK(carom_world_cast_shape_any(world, &cast, NULL, &found));
    OK(carom_world_cast_shape_all(world, &cast, NULL, list));
    OK(carom_hit_list_read(list, NULL, 0, 0, &count));
    CHECK(found && count == 2);

    probe.pose.position.y = 1;
    OK(carom_world_overlap_any(world, &probe, NULL, &found));
    CHECK(!found);
    probe.margin = 9;
    OK(carom_world_find_closest(world, &probe, 1, NULL, &hits[0], sizeof *hits));
    OK(carom_body_find_closest(world, floor, &probe, &hits[1], sizeof *hits));
    NEAR(hits[0].distance, 0.5, 1e-5);
    NEAR(hits[1].distance, 1, 1e-5);
    probe.half_extents = vec(3, 0.75f, 3);
    OK(carom_world_overlap_all(world, &probe, NULL, list));
    OK(carom_hit_list_read(list, hits, sizeof *hits, COUNT(hits), &count));
    NEAR(hits[0].distance, -0.25, 1e-5);

    rays[1].direction.y = 0;
    FAILS(carom_world_cast_rays(world, rays, 2, NULL, hits, sizeof *hits), INVALID_ARGUMENT, "rays[1].direction");
    FAILS(carom_world_cast_rays(world, rays, 1, NULL, NULL, sizeof *hits), NULL_POINTER, "hits");
    FAILS(carom_world_cast_ray_any(world, NULL, NULL, &found), NULL_POINTER, "query");
    cast.shape.id = 0;
    FAILS(carom_world_cast_shapes(world, &cast, 1, NULL, hits, sizeof *hits), INVALID_HANDLE, "casts[0].shape");
    filter.flags = 128;
    FAILS(carom_world_overlap_any(world, &probe, &filter, &found), INVALID_ARGUMENT, "flags");
    OK(carom_body_destroy(world, target));
}

static void respond_to_walls(void *response, CaromCharacterHit *hit) {
    if (hit->response == CAROM_RESPONSE_SLIDE) hit->response = *(CaromResponse *)response;
}

/* Walks a ball for one second at 4 m/s, towards a step of 0.25 m at x = 2. */
static CaromVec3 walk(CaromWorld world, CaromHitList list, const CaromCharacterDef *def) {
    CaromBodyDef figure = ground();
    CaromCharacterState state;
    CaromBody body;
    figure.shape = ball(vec(0, 0, 0), vec(0, 0, 0)).shape;
    figure.position.y = 0.51f;
    figure.body_type = CAROM_KINEMATIC;
    body = add(world, figure);
    OK(carom_character_state_default(&state, sizeof state));
    for (int tick = 0; tick < 64; tick++) {
        state.velocity = vec(4, state.velocity.y - 10.0f / 64, 0);
        OK(carom_character_move(world, body, def, &state, &state, sizeof state, list));
        step(world, 1);
        CHECK(state.footing == CAROM_FOOTING_GROUND);
    }
    state.footing = 7;
    FAILS(carom_character_move(world, body, def, &state, &state, sizeof state, list), INVALID_ARGUMENT, "footing");
    OK(carom_body_destroy(world, body));
    return state.position;
}

static void a_character_takes_a_step_unless_it_is_told_otherwise(CaromWorld world, CaromHitList list) {
    CaromBodyDef stair = ground();
    CaromCharacterDef def;
    CaromCharacterRule rule;
    CaromCharacterHit hits[4];
    CaromResponse response = CAROM_RESPONSE_WALL;
    size_t count = 0;
    stair.position = vec(102, -0.75f, 0);
    stair.key = 9;
    add(world, stair);
    NEAR(walk(world, list, NULL).y, 0.76, 1e-3);
    OK(carom_hit_list_read_move(list, hits, sizeof *hits, COUNT(hits), &count));
    CHECK(count == 1 && hits[0].key == 9 && hits[0].response == CAROM_RESPONSE_STAND);

    OK(carom_character_def_default(&def, sizeof def));
    def.respond = respond_to_walls;
    def.context = &response;
    NEAR(walk(world, list, &def).x, 2 - sqrt(0.51 * 0.51 - 0.26 * 0.26), 1e-3);

    OK(carom_character_rule_default(&rule, sizeof rule));
    rule.key = 9;
    rule.response = CAROM_RESPONSE_IGNORE;
    def.rules = &rule;
    def.rule_count = 1;
    NEAR(walk(world, list, &def).x, 4, 1e-3);
}

static void a_plan_changes_nothing_until_it_is_driven(CaromWorld world, CaromHitList list) {
    CaromBodyDef figure = ball(vec(0, 50, 0), vec(0, 0, 0));
    CaromCharacterState before, after;
    figure.body_type = CAROM_KINEMATIC, figure.flags = 0;
    CaromBody body = add(world, figure);
    uint64_t hash = hash_of(world);
    OK(carom_character_state_default(&before, sizeof before));
    before.velocity = vec(8, 0, 0);
    OK(carom_character_plan(world, body, NULL, &before, &after, sizeof after, list));
    NEAR(after.position.x, 8.0 / 64, 1e-5);
    CHECK(hash_of(world) == hash);
    OK(carom_character_drive(world, list));
    FAILS(carom_character_drive(world, list), INVALID_ARGUMENT, "no plan");
    step(world, 1);
    NEAR(state_of(world, body).position.x, 8.0 / 64, 1e-5);

    OK(carom_character_plan(world, body, NULL, &before, &after, sizeof after, list));
    step(world, 1);
    FAILS(carom_character_drive(world, list), INVALID_ARGUMENT, "tick");
    OK(carom_character_plan(world, body, NULL, &before, &after, sizeof after, list));
    FAILS(carom_character_plan(world, 0, NULL, &before, &after, sizeof after, list), INVALID_HANDLE, "body");
    FAILS(carom_character_drive(world, list), INVALID_ARGUMENT, "no plan");
}

void test_queries(void) {
    CaromWorld world = new_world(10);
    CaromHitList list = {0};
    OK(carom_hit_list_create(&list));
    casts_and_probes_find_a_ball_over_the_ground(world, list, add(world, ground()));
    a_character_takes_a_step_unless_it_is_told_otherwise(world, list);
    a_plan_changes_nothing_until_it_is_driven(world, list);
    OK(carom_hit_list_destroy(list));
    FAILS(carom_hit_list_destroy(list), INVALID_HANDLE, "list");
    OK(carom_world_destroy(world));
}
