/* In 2D and in pixels: fires a ball up through a one-way platform, and prints where it bounces. */
#include <stdio.h>
#include <stdlib.h>

#include "carom_2d.h"

static void check(CaromResult result) {
    if (result != CAROM_OK) {
        fprintf(stderr, "carom: %s\n", carom_last_error());
        exit(1);
    }
}

static void add_scenery(Carom2dWorld world) {
    static const Carom2dVec2 hills[] = {{0, 0}, {600, 0}, {800, 80}, {1000, 0}, {1600, 0}, {1600, 900}};
    Carom2dChainDef chain;
    Carom2dBodyDef def;
    Carom2dShape plank;
    check(carom_2d_chain_def_default(&chain, sizeof chain));
    chain.points = hills;
    chain.point_count = sizeof hills / sizeof *hills;
    check(carom_2d_body_def_default(&def, sizeof def, CAROM_STATIC));
    check(carom_2d_shape_create_chain(&chain, &def.shape));
    check(carom_2d_body_create(world, &def, NULL));
    check(carom_2d_shape_destroy(def.shape)); /* The body keeps it. */

    check(carom_2d_shape_create_box((Carom2dVec2){300, 5}, &plank));
    check(carom_2d_shape_create_one_way(plank, NULL, &def.shape));
    def.position = (Carom2dVec2){400, 195};
    check(carom_2d_body_create(world, &def, NULL));
    check(carom_2d_shape_destroy(def.shape));
    check(carom_2d_shape_destroy(plank));
}

static void fire(Carom2dWorld world) {
    CaromSurface rubber;
    Carom2dBodyDef ball;
    check(carom_surface_default(&rubber, sizeof rubber, CAROM_DYNAMIC));
    rubber.restitution = 0.6f;
    check(carom_2d_body_def_default(&ball, sizeof ball, CAROM_DYNAMIC));
    check(carom_2d_shape_create_circle(10, &ball.shape));
    ball.flags = CAROM_BODY_PROJECTILE;
    ball.surface = &rubber;
    ball.position = (Carom2dVec2){50, 10};
    ball.velocity = (Carom2dVec2){400, 900};
    check(carom_2d_body_create(world, &ball, NULL));
    check(carom_2d_shape_destroy(ball.shape));
}

int main(void) {
    Carom2dWorldDef settings;
    Carom2dWorld world;
    check(carom_2d_world_def_default(&settings, sizeof settings));
    settings.length_scale = 100;
    settings.gravity.y = -1000;
    check(carom_2d_world_create(CAROM_ABI_VERSION, &settings, &world));
    add_scenery(world);
    fire(world);

    for (int tick = 0; tick < 4 * settings.tick_rate; tick++) {
        Carom2dEvent events[128];
        size_t count;
        check(carom_2d_world_step(world));
        check(carom_2d_world_read_events(world, events, sizeof *events, 128, &count));
        for (const Carom2dEvent *event = events; event < events + count; event++) {
            if (event->kind != CAROM_EVENT_IMPACT) continue;
            double time = tick / settings.tick_rate + event->time;
            printf("%.3f s  bounces at (%.0f, %.0f)\n", time, event->point.x, event->point.y);
        }
    }
    check(carom_2d_world_destroy(world));
    return 0;
}
