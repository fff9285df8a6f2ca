/* Makes the throw of throw_2d.json, and prints the hash after 192 ticks. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "carom_2d.h"

static void check(CaromResult result) {
    if (result == CAROM_OK) return;
    fprintf(stderr, "throw_2d: %s\n", carom_last_error());
    exit(1);
}

int main(void) {
    const Carom2dVec2 corners[] = {{-20, 0}, {14, 0}, {20, 3}, {20, 12}, {-20, 12}};
    Carom2dWorldDef settings;
    Carom2dWorld world;
    Carom2dChainDef chain;
    CaromSurface surface;
    Carom2dBodyDef room, grenade;
    uint64_t hash;
    check(carom_2d_world_def_default(&settings, sizeof settings));
    settings.gravity.y = -10;
    check(carom_2d_world_create(CAROM_ABI_VERSION, &settings, &world));
    check(carom_2d_chain_def_default(&chain, sizeof chain));
    chain.points = corners;
    chain.point_count = sizeof corners / sizeof *corners;
    chain.closed = 1;
    check(carom_2d_body_def_default(&room, sizeof room, CAROM_STATIC));
    check(carom_2d_shape_create_chain(&chain, &room.shape));
    room.key = 1;
    check(carom_2d_body_create(world, &room, NULL));

    check(carom_surface_default(&surface, sizeof surface, CAROM_DYNAMIC));
    surface.restitution = 0.625f;
    surface.friction = 0.25f;
    check(carom_2d_body_def_default(&grenade, sizeof grenade, CAROM_DYNAMIC));
    check(carom_2d_shape_create_capsule(0.03125f, 0.0625f, &grenade.shape));
    grenade.key = 1000;
    grenade.flags = CAROM_BODY_PROJECTILE;
    grenade.mass = 0.5f;
    grenade.surface = &surface;
    grenade.position = (Carom2dVec2){-18, 1.75f};
    grenade.velocity = (Carom2dVec2){60, 4};
    grenade.angular_velocity = -12;
    check(carom_2d_body_create(world, &grenade, NULL));

    for (int tick = 0; tick < 192; tick++) check(carom_2d_world_step(world));
    check(carom_2d_world_get_state_hash(world, &hash));
    printf("%016" PRIx64 "\n", hash);
    return 0;
}
