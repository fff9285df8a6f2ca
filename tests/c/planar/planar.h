/* What the 2D tests share. */
#ifndef PLANAR_H
#define PLANAR_H

#include "../check.h"
#include "carom_2d.h"

Carom2dVec2 vec2(float x, float y);
/* A world of 64 ticks a second, with a gravity of 10 m/s^2, in units of which this many make a metre. */
Carom2dWorld new_world_2d(float length_scale);
/* Runs a test in such a world, in metres. */
void in_a_2d_world(void (*test)(Carom2dWorld));
/* It takes over the shape, which lasts until the 2D tests end. */
Carom2dBodyDef body_2d(CaromBodyType type, Carom2dShape shape, Carom2dVec2 position);
/* A projectile of 1 kg and radius 0.5. */
Carom2dBodyDef disc(Carom2dVec2 position, Carom2dVec2 velocity);
Carom2dBodyDef box_2d(CaromBodyType type, Carom2dVec2 half_extents, Carom2dVec2 position);
/* A static chain along y = 0, with joins at x = -10, 0 and 10. */
Carom2dBodyDef ground_2d(void);
CaromBody add_2d(Carom2dWorld world, Carom2dBodyDef def);
void step_2d(Carom2dWorld world, int ticks);
/* Steps, for 10 s at most, until there is an impact. Its time is then counted from tick 0. */
Carom2dEvent await_impact_2d(Carom2dWorld world);
Carom2dBodyState state_2d(Carom2dWorld world, CaromBody body);
uint64_t hash_2d(Carom2dWorld world);

void test_files_2d(void);
void test_joints_2d(void);
void test_mechanics_2d(void);
void test_mixed_handles(void);
void test_netcode_2d(void);
void test_queries_2d(void);
void test_raw_2d(void);
void test_shapes_2d(void);
void test_workers_2d(void);

#endif
