/* Loads a level, throws a grenade at 80 m/s, and prints where it bounces until its fuse runs out. */
#include <stdio.h>
#include <stdlib.h>

#include "carom.h"

static void check(CaromResult result) {
    if (result != CAROM_OK) {
        fprintf(stderr, "carom: %s\n", carom_last_error());
        exit(1);
    }
}

static void add_level(CaromWorld world, const char *path) {
    CaromBodyDef level;
    check(carom_body_def_default(&level, sizeof level, CAROM_STATIC));
    check(carom_shape_load_mesh(path, NULL, &level.shape));
    check(carom_body_create(world, &level, NULL));
    check(carom_shape_destroy(level.shape)); /* The body keeps it. */
}

static void throw_grenade(CaromWorld world) {
    CaromSurface steel;
    check(carom_surface_default(&steel, sizeof steel, CAROM_DYNAMIC));
    steel.restitution = 0.45f;
    steel.friction = 0.4f;

    CaromBodyDef grenade;
    check(carom_body_def_default(&grenade, sizeof grenade, CAROM_DYNAMIC));
    check(carom_shape_create_capsule(0.03f, 0.04f, &grenade.shape));
    grenade.flags = CAROM_BODY_PROJECTILE;
    grenade.surface = &steel;
    grenade.mass = 0.4f;
    grenade.position = (CaromVec3){-18.0f, 1.7f, -3.0f};
    grenade.velocity = (CaromVec3){76.8f, 0.0f, 22.4f};
    grenade.fuse = 3.0f;
    check(carom_body_create(world, &grenade, NULL));
    check(carom_shape_destroy(grenade.shape));
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fprintf(stderr, "usage: %s LEVEL.obj\n", argv[0]);
        return 2;
    }
    CaromWorldDef settings;
    CaromWorld world;
    check(carom_world_def_default(&settings, sizeof settings));
    check(carom_world_create(CAROM_ABI_VERSION, &settings, &world));
    add_level(world, argv[1]);
    throw_grenade(world);

    for (int tick = 0; tick <= 3 * settings.tick_rate; tick++) {
        CaromEvent events[128];
        size_t count;
        check(carom_world_step(world));
        check(carom_world_read_events(world, events, sizeof *events, 128, &count));
        for (const CaromEvent *event = events; event < events + count; event++) {
            double time = tick / settings.tick_rate + event->time;
            CaromVec3 at = event->point;
            if (event->kind == CAROM_EVENT_IMPACT) {
                printf("%.4f s  bounces at (%.3f, %.3f, %.3f), closing at %.1f m/s\n", time, at.x, at.y, at.z,
                       event->speed);
            } else if (event->kind == CAROM_EVENT_FUSE) {
                printf("%.4f s  explodes at (%.3f, %.3f, %.3f)\n", time, at.x, at.y, at.z);
            }
        }
    }
    check(carom_world_destroy(world));
    return 0;
}
