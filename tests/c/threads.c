/* Calls from several threads: on a world for each, and on one world. */
#include <pthread.h>

#include "check.h"

enum { THREADS = 4, MATCH_TICKS = 2, SHARED_TICKS = 200 };

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t has_come = PTHREAD_COND_INITIALIZER;
static int arrivals;

/* Returns once every thread has called it. */
static void meet(void) {
    pthread_mutex_lock(&lock);
    int everyone = (arrivals++ / THREADS + 1) * THREADS;
    pthread_cond_broadcast(&has_come);
    while (arrivals < everyone) pthread_cond_wait(&has_come, &lock);
    pthread_mutex_unlock(&lock);
}

typedef struct Match {
    CaromLevel level;
    int is_alone, has_met;
    uint64_t hash;
} Match;

/* The job is never run, so this is called once. */
static void meet_within_the_step(void *context, CaromJob job) {
    (void)job;
    meet();
    ((Match *)context)->has_met = 1;
}

static void *play_match(void *context) {
    Match *match = context;
    CaromWorld world = new_world(10);
    CaromJobSystem system;
    CaromWorkers workers = {0};
    OK(carom_job_system_default(&system, sizeof system));
    system.threads = match->is_alone ? 1 : 2;
    system.context = match;
    system.submit = meet_within_the_step;
    OK(carom_workers_create_hosted(&system, &workers));
    OK(carom_world_set_workers(world, workers));
    OK(carom_workers_destroy(workers));
    OK(carom_level_add_to_world(match->level, world));
    add_heap(world);
    step(world, MATCH_TICKS);
    match->hash = hash_of(world);
    OK(carom_world_destroy(world));
    return NULL;
}

/* Each world waits in the middle of a step until all are there. With any lock in common, this would never end. */
static void worlds_on_one_level_step_at_once(void) {
    Match alone = {.is_alone = 1}, matches[THREADS];
    pthread_t threads[THREADS];
    OK(carom_level_bake_file("examples/c/hall.obj", NULL, &alone.level));
    play_match(&alone);
    for (int i = 0; i < THREADS; i++) {
        matches[i] = (Match){.level = alone.level};
        CHECK(pthread_create(&threads[i], NULL, play_match, &matches[i]) == 0);
    }
    for (int i = 0; i < THREADS; i++) {
        pthread_join(threads[i], NULL);
        CHECK(matches[i].has_met && matches[i].hash == alone.hash);
    }
    OK(carom_level_destroy(alone.level));
}

static CaromWorld shared;
static uint64_t hashes[2 * SHARED_TICKS + 1];

static CaromWorld bouncing(void) {
    CaromWorld world = new_world(10);
    CaromSurface bouncy = surface(0.9f, 0.2f);
    add(world, ground());
    for (int i = 0; i < 4; i++) {
        CaromBodyDef def = ball(vec(2 * (float)i, 1 + (float)i, 0), vec(0.5f, 0, 0));
        def.surface = &bouncy;
        add(world, def);
    }
    return world;
}

static void *step_on(void *unused) {
    meet();
    step(shared, SHARED_TICKS);
    return unused;
}

/* Whenever it looks, the world is at the end of some tick. */
static void *watch(void *unused) {
    const CaromRay down = {{-50, 3, 0}, {0, -1, 0}, 10};
    size_t tick = 0;
    meet();
    for (int round = 0; round < SHARED_TICKS; round++) {
        CaromHit hit;
        uint64_t hash = hash_of(shared);
        while (tick < COUNT(hashes) && hashes[tick] != hash) tick++;
        OK(carom_world_cast_rays(shared, &down, 1, NULL, &hit, sizeof hit));
        NEAR(hit.distance, 3, 1e-4);
    }
    CHECK(tick < COUNT(hashes));
    return unused;
}

static void *edit(void *unused) {
    CaromBodyDef far = ground();
    far.position.y = -50;
    meet();
    for (int round = 0; round < SHARED_TICKS; round++) OK(carom_body_destroy(shared, add(shared, far)));
    return unused;
}

static void calls_on_one_world_take_turns(void) {
    void *(*const roles[THREADS])(void *) = {step_on, step_on, watch, edit};
    pthread_t threads[THREADS];
    CaromWorld alone = bouncing();
    for (size_t tick = 0; tick < COUNT(hashes); tick++) {
        hashes[tick] = hash_of(alone);
        step(alone, 1);
    }
    shared = bouncing();
    for (int i = 0; i < THREADS; i++) CHECK(pthread_create(&threads[i], NULL, roles[i], NULL) == 0);
    for (int i = 0; i < THREADS; i++) pthread_join(threads[i], NULL);
    CHECK(hash_of(shared) == hashes[2 * SHARED_TICKS]);
    OK(carom_world_destroy(alone));
    OK(carom_world_destroy(shared));
}

static void *step_until_refused(void *unused) {
    step(shared, 1);
    meet();
    while (carom_world_step(shared) == CAROM_OK) continue;
    CHECK(strstr(carom_last_error(), "world is a stale handle") != NULL);
    return unused;
}

static void a_world_may_be_destroyed_while_it_is_in_use(void) {
    pthread_t threads[THREADS - 1];
    shared = bouncing();
    for (size_t i = 0; i < COUNT(threads); i++) CHECK(pthread_create(&threads[i], NULL, step_until_refused, NULL) == 0);
    meet();
    OK(carom_world_destroy(shared));
    for (size_t i = 0; i < COUNT(threads); i++) pthread_join(threads[i], NULL);
}

void test_threads(void) {
    worlds_on_one_level_step_at_once();
    calls_on_one_world_take_turns();
    a_world_may_be_destroyed_while_it_is_in_use();
}
