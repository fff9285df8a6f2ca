/* The same bits at every SIMD width, and whatever floating-point mode the host has set. */
#include "check.h"

#if defined(__x86_64__)
#include <xmmintrin.h>
/* Flush-to-zero, denormals-are-zero and rounding towards zero, in MXCSR. */
#define UNUSUAL_MODE 0xE040u
static uint64_t get_mode(void) { return _mm_getcsr() & 0xFFC0u; }
static void set_mode(uint64_t mode) { _mm_setcsr((unsigned)mode); }
#elif defined(__aarch64__)
/* Flush-to-zero and rounding towards zero, in FPCR. */
#define UNUSUAL_MODE 0x01C00000u
static uint64_t get_mode(void) {
    uint64_t mode;
    __asm__ volatile("mrs %0, fpcr" : "=r"(mode));
    return mode;
}
static void set_mode(uint64_t mode) { __asm__ volatile("msr fpcr, %0" : : "r"(mode)); }
#else
#error "the tests do not know how to set this processor's floating-point mode"
#endif

enum { TICKS = 90, BOXES = 6 };

typedef struct Trace {
    uint64_t hashes[TICKS];
    CaromBodyState last[BOXES];
    CaromPreviewSummary foreseen;
} Trace;

static uint64_t host_mode;

#define KEEPS_MODE(call) (OK(call), CHECK(get_mode() == host_mode))

/* Hulls that tumble onto one another. The host's own arithmetic here is exact, so its mode cannot change the input. */
static Trace run(CaromSimd simd) {
    const CaromVec3 points[] = {{0.6f, 0.1f, 0}, {-0.3f, 0, 0.5f}, {-0.3f, 0, -0.5f}, {0, 0.7f, 0.1f}, {0, -0.3f, 0}};
    Trace trace;
    CaromPreview preview;
    size_t count;
    host_mode = get_mode();
    CaromWorld world = new_world(9.81f);
    CaromBodyDef def = ball(vec(0, 0, 0), vec(0.3f, 0, 0));
    KEEPS_MODE(carom_world_set_simd(world, simd));
    KEEPS_MODE(carom_shape_create_hull(points, COUNT(points), &def.shape));
    add(world, ground());
    for (int i = 0; i < BOXES; i++) {
        CaromBody body;
        def.flags = i % 2 ? CAROM_BODY_PROJECTILE : 0;
        def.position.y = 1 + 1.5f * (float)i;
        def.rotation = (CaromQuat){0.1f, 0.2f, 0.3f, (float)(2 + i) / 4};
        KEEPS_MODE(carom_body_create(world, &def, &body));
        KEEPS_MODE(carom_body_apply_impulse_at(world, body, vec(0.1f, -3, 1e-39f), vec(0.1f, 1, 0.1f)));
    }
    for (int tick = 0; tick < TICKS; tick++) {
        KEEPS_MODE(carom_world_step(world));
        KEEPS_MODE(carom_world_get_state_hash(world, &trace.hashes[tick]));
    }
    KEEPS_MODE(carom_world_read_states(world, trace.last, sizeof *trace.last, BOXES, &count));
    for (int i = 0; i < BOXES; i++) trace.last[i].body = CAROM_BODY_NONE;
    def.position = vec(20, 1, 0);
    def.fuse = 0.75f;
    KEEPS_MODE(carom_preview_create(&preview));
    KEEPS_MODE(carom_preview_run(preview, world, &def, NULL));
    KEEPS_MODE(carom_preview_get_summary(preview, 0, &trace.foreseen, sizeof trace.foreseen));
    FAILS(carom_shape_create_sphere(-0.1f, &def.shape), INVALID_ARGUMENT, "radius");
    KEEPS_MODE(carom_preview_destroy(preview));
    KEEPS_MODE(carom_shape_destroy(def.shape));
    KEEPS_MODE(carom_world_destroy(world));
    return trace;
}

void test_determinism(void) {
    CaromWorld world = new_world(0);
    CaromSimd widest, chosen;
    Trace scalar = run(CAROM_SIMD_SCALAR);
    CHECK(scalar.hashes[0] != scalar.hashes[TICKS - 1]);
    OK(carom_world_get_simd(world, &widest));
    for (CaromSimd simd = CAROM_SIMD_SSE2; simd <= CAROM_SIMD_NEON; simd++) {
        if (carom_world_set_simd(world, simd) != CAROM_OK) {
            CHECK(simd != widest && strstr(carom_last_error(), "lacks"));
            continue;
        }
        Trace wide = run(simd);
        OK(carom_world_get_simd(world, &chosen));
        CHECK(chosen == simd && memcmp(&wide, &scalar, sizeof wide) == 0);
    }
    OK(carom_world_destroy(world));
}

void test_float_mode(void) {
    uint64_t standard = get_mode();
    Trace expected = run(CAROM_SIMD_SCALAR);
    set_mode(standard | UNUSUAL_MODE);
    CHECK(get_mode() == (standard | UNUSUAL_MODE));
    Trace found = run(CAROM_SIMD_SCALAR);
    KEEPS_MODE(carom_selftest());
    set_mode(standard);
    CHECK(memcmp(&found, &expected, sizeof found) == 0);
}
