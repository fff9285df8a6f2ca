/* Makes the throw of throw.json through the baked level that is named, and prints the hash after 192 ticks. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "carom.h"

static void check(CaromResult result) {
    if (result == CAROM_OK) return;
    fprintf(stderr, "throw: %s\n", carom_last_error());
    exit(1);
}

int main(int argc, char **argv) {
    CaromWorldDef settings;
    CaromWorld world;
    CaromLevel level;
    CaromSurface surface;
    CaromBodyDef grenade;
    uint64_t hash;
    if (argc != 2) return 2;
    check(carom_world_def_default(&settings, sizeof settings));
    settings.gravity.y = -10;
    check(carom_world_create(CAROM_ABI_VERSION, &settings, &world));
    check(carom_level_load(argv[1], &level));
    check(carom_level_add_to_world(level, world));

    check(carom_surface_default(&surface, sizeof surface, CAROM_DYNAMIC));
    surface.restitution = 0.625f;
    surface.friction = 0.25f;
    check(carom_body_def_default(&grenade, sizeof grenade, CAROM_DYNAMIC));
    check(carom_shape_create_capsule(0.03125f, 0.0625f, &grenade.shape));
    grenade.key = 1000;
    grenade.flags = CAROM_BODY_PROJECTILE;
    grenade.mass = 0.5f;
    grenade.surface = &surface;
    grenade.position = (CaromVec3){-18, 1.75f, -3};
    grenade.velocity = (CaromVec3){60, 4, 22};
    grenade.angular_velocity = (CaromVec3){3, 0, -12};
    check(carom_body_create(world, &grenade, NULL));

    for (int tick = 0; tick < 192; tick++) check(carom_world_step(world));
    check(carom_world_get_state_hash(world, &hash));
    printf("%016" PRIx64 "\n", hash);
    return 0;
}
