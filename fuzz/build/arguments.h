/* What the generated callers take their arguments from. src/calls/arguments.rs has each one. */
#include "carom_2d.h"

uint8_t take_byte(void);
float take_float(void);
int64_t take_raw(void);
uint64_t take_whole(void);
size_t take_size(size_t right);
const char *take_name(void);
const char *take_scene(size_t *length);
const uint8_t *take_bytes(size_t *length);
uint64_t take_handle(const char *kind);
void keep_handle(const char *kind, uint64_t handle, void (*destroy)(uint64_t));
void *take_room(size_t size);

typedef struct Caller {
    const char *name;
    /* `n` is the length of every array. */
    CaromResult (*call)(size_t n);
} Caller;
