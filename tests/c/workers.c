/* One step on several threads: Carom's own, or a job system's. */
#include "planar/planar.h"
#include "pool.h"

/* Enough bodies that a step has work to share. */
enum { COLUMNS = 200, ROWS = 3, TICKS = 3 };

static const CaromWorkers ALONE = {0};

void add_heap(CaromWorld world) {
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        int column = i / ROWS;
        float height = 0.5f + (float)(i % ROWS), lean = 0.01f * (float)(i % 7);
        CaromBodyDef def = ball(vec((float)(column % 20) + lean, height, (float)(column / 20)), vec(0, 0, 0));
        def.flags = 0;
        add(world, def);
    }
}

static uint64_t play(CaromWorkers workers, uint32_t threads) {
    CaromWorld world = new_world(10);
    uint32_t found = 0;
    add(world, ground());
    add_heap(world);
    OK(carom_world_set_workers(world, workers));
    OK(carom_world_get_thread_count(world, &found));
    CHECK(found == threads);
    step(world, TICKS);
    uint64_t hash = hash_of(world);
    OK(carom_world_destroy(world));
    return hash;
}

static uint64_t play_2d(CaromWorkers workers, uint32_t threads) {
    Carom2dWorld world = new_world_2d(1);
    Carom2dBodyDef def = box_2d(CAROM_DYNAMIC, vec2(0.4f, 0.5f), vec2(0, 0));
    uint32_t found = 0;
    add_2d(world, ground_2d());
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        def.position = vec2(0.9f * (float)(i / ROWS - COLUMNS / 2) + 0.01f * (float)(i % 7), 0.5f + (float)(i % ROWS));
        add_2d(world, def);
    }
    OK(carom_2d_world_set_workers(world, workers));
    OK(carom_2d_world_get_thread_count(world, &found));
    CHECK(found == threads);
    step_2d(world, TICKS);
    uint64_t hash = hash_2d(world);
    OK(carom_2d_world_destroy(world));
    return hash;
}

static void run_at_once(void *context, CaromJob job) {
    ++*(int *)context;
    OK(carom_job_run(job));
}

static void any_threads_give_the_same_hash(uint64_t (*run)(CaromWorkers, uint32_t)) {
    const uint32_t counts[] = {1, 2, 3, 8};
    const uint64_t expected = run(ALONE, 1);
    CaromWorkers workers = {0};
    for (size_t i = 0; i < COUNT(counts); i++) {
        OK(carom_workers_create(counts[i], &workers));
        CHECK(run(workers, counts[i]) == expected);
        OK(carom_workers_destroy(workers));
    }

    Pool pool = NEW_POOL;
    CaromJobSystem system = system_of(&pool, POOL_THREADS + 1);
    start_pool(&pool);
    OK(carom_workers_create_hosted(&system, &workers));
    CHECK(run(workers, system.threads) == expected);
    OK(carom_workers_destroy(workers));
    stop_pool(&pool);
    CHECK(pool.submitted > 0 && pool.releases == 1);

    /* A pool that is too busy to come is asked only once for each thread. */
    Pool busy = NEW_POOL;
    system = system_of(&busy, 2);
    OK(carom_workers_create_hosted(&system, &workers));
    CHECK(run(workers, 2) == expected && busy.submitted == 1);
    OK(carom_workers_destroy(workers));
    FAILS(carom_job_run(busy.queue[0]), INVALID_HANDLE, "job is a stale handle");

    /* One that has no room is asked again. */
    int refusals = 0;
    system.context = &refusals;
    system.submit = run_at_once;
    system.release = NULL;
    OK(carom_workers_create_hosted(&system, &workers));
    CHECK(run(workers, 2) == expected && refusals > 1);
    OK(carom_workers_destroy(workers));
}

static void a_job_system_is_released_by_its_last_user(CaromWorld world) {
    Pool pool = NEW_POOL;
    CaromJobSystem system = system_of(&pool, 2);
    CaromWorkers workers = {0};
    CaromWorld copy = {0};
    OK(carom_workers_create_hosted(&system, &workers));
    OK(carom_world_set_workers(world, workers));
    OK(carom_world_clone(world, &copy));
    OK(carom_workers_destroy(workers));
    FAILS(carom_world_set_workers(world, workers), INVALID_HANDLE, "stale");
    OK(carom_world_destroy(copy));
    CHECK(pool.releases == 0);
    OK(carom_world_set_workers(world, ALONE));
    CHECK(pool.releases == 1);
}

static void bad_workers_are_refused(CaromWorld world) {
    Pool pool = NEW_POOL;
    CaromJobSystem system = system_of(&pool, UINT32_MAX);
    CaromWorkers workers = {0};
    FAILS(carom_workers_create(0, &workers), INVALID_ARGUMENT, "threads is 0; it must be from 1 to 64");
    FAILS(carom_workers_create(CAROM_MAX_THREADS + 1, &workers), INVALID_ARGUMENT, "threads");
    FAILS(carom_workers_create(2, NULL), NULL_POINTER, "workers");
    FAILS(carom_workers_create_hosted(NULL, &workers), NULL_POINTER, "system");
    FAILS(carom_workers_create_hosted(&system, &workers), INVALID_ARGUMENT, "threads");
    system.threads = 2;
    FAILS(carom_workers_create_hosted(&system, NULL), NULL_POINTER, "workers");
    system.submit = NULL;
    FAILS(carom_workers_create_hosted(&system, &workers), NULL_POINTER, "submit");
    system.size = 8;
    FAILS(carom_workers_create_hosted(&system, &workers), VERSION_MISMATCH, "size");
    FAILS(carom_world_set_workers(world, (CaromWorkers){world.id}), INVALID_HANDLE, "not a set of workers");
    FAILS(carom_job_run(world.id), INVALID_HANDLE, "not a job");
    CHECK(workers.id == 0 && pool.releases == 0);
}

void test_workers(void) {
    any_threads_give_the_same_hash(play);
    in_a_new_world(a_job_system_is_released_by_its_last_user);
    in_a_new_world(bad_workers_are_refused);
}

void test_workers_2d(void) {
    any_threads_give_the_same_hash(play_2d);
}
