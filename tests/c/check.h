/* What the C tests share. A check that fails prints its place, and the tests go on. */
#ifndef CHECK_H
#define CHECK_H

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "carom.h"

#define CHECK(condition) check((condition), #condition, __FILE__, __LINE__)
#define NEAR(value, expected, within) check_near((value), (expected), (within), #value, __FILE__, __LINE__)
#define OK(call) check_result((call), CAROM_OK, "", #call, __FILE__, __LINE__)
/* The call must fail with this code, and with these words in its message. */
#define FAILS(call, code, words) check_result((call), CAROM_ERROR_##code, (words), #call, __FILE__, __LINE__)
#define COUNT(array) (sizeof(array) / sizeof *(array))

void check(int holds, const char *text, const char *file, int line);
void check_near(double value, double expected, double within, const char *text, const char *file, int line);
void check_result(CaromResult result, CaromResult expected, const char *words, const char *text, const char *file,
                  int line);

CaromVec3 vec(float x, float y, float z);
/* A world of 64 ticks a second, with this much gravity down the Y axis. */
CaromWorld new_world(float gravity);
/* Runs a test in a world with a gravity of 10. */
void in_a_new_world(void (*test)(CaromWorld));
/* A projectile of 1 kg and radius 0.5. Its shape lasts until the tests end. */
CaromBodyDef ball(CaromVec3 position, CaromVec3 velocity);
/* A static box whose top is at y = 0. Its shape lasts until the tests end. */
CaromBodyDef ground(void);
CaromSurface surface(float restitution, float friction);
CaromBody add(CaromWorld world, CaromBodyDef def);
/* Adds enough balls, in columns on y = 0, that a step has work for several threads. */
void add_heap(CaromWorld world);
void step(CaromWorld world, int ticks);
/* Steps, for 10 s at most, until there is an event of this kind. Its time is then counted from tick 0. */
CaromEvent await_event(CaromWorld world, CaromEventKind kind);
CaromBodyState state_of(CaromWorld world, CaromBody body);
CaromBodyInfo info_of(CaromWorld world, CaromBody body);
uint64_t hash_of(CaromWorld world);

void test_bad_input(void);
void test_determinism(void);
void test_edits(void);
void test_files(void);
void test_float_mode(void);
void test_growth(void);
void test_handles(void);
void test_joints(void);
void test_levels(void);
void test_mechanics(void);
void test_netcode(void);
void test_planar(void);
void test_preview(void);
void test_queries(void);
void test_raw(void);
void test_reading(void);
void test_threads(void);
void test_workers(void);

#endif
