/* The C half of the benchmark: `match SCENE TICKS` prints each tick's milliseconds, a sum of heights, and the hash. */
#define _POSIX_C_SOURCE 199309L
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "carom.h"

static void check(CaromResult result) {
    if (result == CAROM_OK) return;
    fprintf(stderr, "match: %s\n", carom_last_error());
    exit(1);
}

static double milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

int main(int argc, char **argv) {
    CaromWorld world;
    size_t capacity, count;
    uint64_t hash;
    double heights = 0;
    if (argc != 3) return 2;
    check(carom_scene_load(CAROM_ABI_VERSION, argv[1], &world, NULL));
    check(carom_world_get_body_count(world, &capacity));
    CaromTransform *transforms = calloc(capacity, sizeof *transforms);
    for (int ticks = atoi(argv[2]); ticks > 0; ticks--) {
        double began = milliseconds();
        check(carom_world_step(world));
        check(carom_world_read_transforms(world, transforms, sizeof *transforms, capacity, &count));
        for (size_t i = 0; i < count; i++) heights += transforms[i].position.y;
        printf("%f ", milliseconds() - began);
    }
    check(carom_world_get_state_hash(world, &hash));
    printf("%.17g %016" PRIx64 "\n", heights, hash);
    free(transforms);
    return carom_world_destroy(world);
}
