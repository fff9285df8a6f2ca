#include "pool.h"

static void submit(void *context, CaromJob job) {
    Pool *pool = context;
    pthread_mutex_lock(&pool->lock);
    CHECK(pool->releases == 0);
    if (pool->queued == CAROM_MAX_THREADS) abort();
    pool->queue[pool->queued++] = job;
    pool->submitted++;
    pthread_cond_signal(&pool->changed);
    pthread_mutex_unlock(&pool->lock);
}

static void release(void *context) {
    ((Pool *)context)->releases++;
}

static void *serve(void *context) {
    Pool *pool = context;
    pthread_mutex_lock(&pool->lock);
    while (pool->queued > 0 || !pool->is_closing) {
        if (pool->queued == 0) {
            pthread_cond_wait(&pool->changed, &pool->lock);
            continue;
        }
        CaromJob job = pool->queue[--pool->queued];
        pthread_mutex_unlock(&pool->lock);
        CaromResult result = carom_job_run(job);
        pthread_mutex_lock(&pool->lock);
        CHECK(result == CAROM_OK || result == CAROM_ERROR_INVALID_HANDLE);
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

void start_pool(Pool *pool) {
    for (int i = 0; i < POOL_THREADS; i++) CHECK(pthread_create(&pool->threads[i], NULL, serve, pool) == 0);
}

void stop_pool(Pool *pool) {
    pthread_mutex_lock(&pool->lock);
    pool->is_closing = 1;
    pthread_cond_broadcast(&pool->changed);
    pthread_mutex_unlock(&pool->lock);
    for (int i = 0; i < POOL_THREADS; i++) pthread_join(pool->threads[i], NULL);
}

CaromJobSystem system_of(Pool *pool, uint32_t threads) {
    CaromJobSystem system;
    OK(carom_job_system_default(&system, sizeof system));
    system.threads = threads;
    system.context = pool;
    system.submit = submit;
    system.release = release;
    return system;
}
