/* A job system such as a game has: some threads, and a queue. */
#ifndef POOL_H
#define POOL_H

#include <pthread.h>

#include "check.h"

enum { POOL_THREADS = 3 };

typedef struct Pool {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    pthread_t threads[POOL_THREADS];
    CaromJob queue[CAROM_MAX_THREADS];
    int queued, submitted, releases, is_closing;
} Pool;

/* Until this, a pool only queues. */
void start_pool(Pool *pool);
/* Runs what is left, and ends the threads. */
void stop_pool(Pool *pool);
CaromJobSystem system_of(Pool *pool, uint32_t threads);

#define NEW_POOL {.lock = PTHREAD_MUTEX_INITIALIZER, .changed = PTHREAD_COND_INITIALIZER}

#endif
