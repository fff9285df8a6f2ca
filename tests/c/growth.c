/* A caller whose structs end early, as an old binary's do, works. Its structs are on the heap, where Valgrind sees any
 * access beyond them. */
#include "check.h"

/* A heap copy of the start of a definition, as if the rest had never been declared. */
static void *cut(const void *def, size_t size) {
    uint32_t *old = malloc(size);
    memcpy(old, def, size);
    *old = (uint32_t)size;
    return old;
}

static void a_default_stays_within_the_callers_size(void) {
    CaromBodyDef def;
    const unsigned char *bytes = (const unsigned char *)&def;
    size_t size = offsetof(CaromBodyDef, layers);
    memset(&def, 0xAB, sizeof def);
    OK(carom_body_def_default(&def, size, CAROM_DYNAMIC));
    CHECK(def.size == size && def.mass == 1);
    for (size_t i = size; i < sizeof def; i++) CHECK(bytes[i] == 0xAB);
}

static void missing_fields_get_their_defaults(CaromWorld world) {
    CaromSurface full = surface(0.25f, 0.75f), seen;
    CaromBodyDef def = ground();
    CaromBody body;
    full.tangential_restitution = 0.5f;
    def.mask = 0;
    CaromSurface *nested = cut(&full, offsetof(CaromSurface, static_friction));
    def.surface = nested;
    CaromBodyDef *old = cut(&def, offsetof(CaromBodyDef, layers));
    OK(carom_body_create(world, old, &body));
    OK(carom_body_get_surface(world, body, &seen, sizeof seen));
    CHECK(info_of(world, body).mask == UINT32_MAX);
    CHECK(seen.restitution == 0.25f && seen.friction == 0.75f && seen.tangential_restitution == 1);
    free(nested);
    free(old);
}

static void an_edit_keeps_what_the_caller_does_not_know_of(CaromWorld world) {
    CaromWorldDef def;
    OK(carom_world_get_settings(world, &def, sizeof def));
    def.impact_budget = 7;
    OK(carom_world_set_settings(world, &def));
    def.gravity.y = -2;
    CaromWorldDef *old = cut(&def, offsetof(CaromWorldDef, wind));
    OK(carom_world_set_settings(world, old));
    OK(carom_world_get_settings(world, &def, sizeof def));
    CHECK(def.gravity.y == -2 && def.impact_budget == 7);
    free(old);
}

static void arrays_keep_the_callers_spacing(CaromWorld world) {
    size_t size = offsetof(CaromBodyState, body_type), count = 0;
    char *states = malloc(3 * size);
    for (int i = 0; i < 3; i++) add(world, ball(vec(2.0f * (float)i, 5, 0), vec(0, 0, 0)));
    OK(carom_world_read_states(world, (CaromBodyState *)states, size, 3, &count));
    CHECK(count == 3);
    for (size_t i = 0; i < 3; i++) {
        CaromBodyState state;
        memcpy(&state, states + i * size, size);
        CHECK(state.position.x == 2.0f * (float)i && state.position.y == 5);
    }
    free(states);

    CaromPreview preview;
    CaromPreviewSummary summary;
    size = offsetof(CaromBodyDef, layers);
    char *throws = malloc(2 * size);
    for (size_t i = 0; i < 2; i++) {
        CaromBodyDef def = ball(vec(0, 50, 10.0f * (float)i), vec(0, 0, 0));
        def.size = (uint32_t)size;
        memcpy(throws + i * size, &def, size);
    }
    OK(carom_preview_create(&preview));
    OK(carom_preview_run_batch(preview, world, (CaromBodyDef *)throws, 2, NULL));
    OK(carom_preview_get_summary(preview, 1, &summary, sizeof summary));
    CHECK(summary.end_point.z == 10);
    OK(carom_preview_destroy(preview));
    free(throws);
}

static void a_header_that_does_not_match_is_refused(CaromWorld world) {
    CaromWorldDef def = {0};
    CaromWorld made;
    CaromStepReport reports[2];
    FAILS(carom_world_create(CAROM_ABI_VERSION, &def, &made), VERSION_MISMATCH, "size of 0");
    FAILS(carom_world_def_default(&def, sizeof &def), VERSION_MISMATCH, "sizeof");
    FAILS(carom_world_def_default(&def, sizeof def - 1), VERSION_MISMATCH, "multiple");
    FAILS(carom_world_get_report(world, reports, sizeof reports), VERSION_MISMATCH, "newer");
    OK(carom_world_def_default(&def, sizeof def));
    FAILS(carom_world_create(CAROM_ABI_VERSION + 1, &def, &made), VERSION_MISMATCH, "ABI");
    FAILS(carom_check_abi(CAROM_ABI_VERSION + 0x10000), VERSION_MISMATCH, "ABI");
    FAILS(carom_check_abi(CAROM_ABI_VERSION - 0x10000), VERSION_MISMATCH, "ABI");
    OK(carom_check_abi(CAROM_ABI_VERSION));
    CHECK(carom_abi_version() == CAROM_ABI_VERSION && carom_simulation_version() >= 1);
    CHECK(strchr(carom_version(), '.') != NULL);
}

void test_growth(void) {
    CaromWorld world = new_world(0);
    a_default_stays_within_the_callers_size();
    missing_fields_get_their_defaults(world);
    an_edit_keeps_what_the_caller_does_not_know_of(world);
    arrays_keep_the_callers_spacing(world);
    a_header_that_does_not_match_is_refused(world);
    OK(carom_world_destroy(world));
}
