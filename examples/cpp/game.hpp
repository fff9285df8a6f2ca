// What the server and the clients must do alike: load the level, and make a grenade.
#pragma once

#include <cinttypes>
#include <cstdio>
#include <fstream>
#include <stdexcept>
#include <string>
#include <vector>

#include "carom.h"

using Bytes = std::vector<uint8_t>;

constexpr int TICK_RATE = 64;
constexpr uint64_t MATCH_TICKS = 10 * TICK_RATE;
constexpr int PLAYERS = 2;

// A key names a body on every machine. Each player has a range of their own, so a client can make a grenade at once.
constexpr uint64_t first_key_of(int player) { return 1000 * (player + 1); }

struct Throw {
    uint64_t key, tick;
    CaromVec3 position, velocity;
};

inline void check(CaromResult result) {
    if (result != CAROM_OK) throw std::runtime_error(carom_last_error());
}

// Carom's arrays are read in two calls: one to count, and one to fill.
template <class T, class Read> std::vector<T> read_all(Read read) {
    size_t count;
    check(read(nullptr, 0, &count));
    std::vector<T> items(count);
    check(read(items.data(), items.size(), &count));
    return items;
}

class Game {
  public:
    CaromWorld world;
    uint64_t level_hash;

    // The path may be that of a baked level, a scene or a mesh.
    explicit Game(const char *level_path) {
        CaromWorldDef settings;
        check(carom_world_def_default(&settings, sizeof settings));
        settings.tick_rate = TICK_RATE;
        check(carom_world_create(CAROM_ABI_VERSION, &settings, &world));

        CaromLevel level;
        check(carom_level_bake_file(level_path, nullptr, &level));
        check(carom_level_add_to_world(level, world));
        check(carom_level_get_hash(level, &level_hash));
        check(carom_level_destroy(level));

        check(carom_shape_create_capsule(0.03f, 0.04f, &grenade_shape));
        check(carom_buffer_create(&buffer));
        check(carom_world_start_recording(world));
    }
    Game(const Game &) = delete;
    Game &operator=(const Game &) = delete;
    ~Game() {
        carom_buffer_destroy(buffer);
        carom_shape_destroy(grenade_shape);
        carom_world_destroy(world);
    }

    void add_grenade(const Throw &thrown) {
        CaromSurface steel;
        check(carom_surface_default(&steel, sizeof steel, CAROM_DYNAMIC));
        steel.restitution = 0.45f;

        CaromBodyDef def;
        check(carom_body_def_default(&def, sizeof def, CAROM_DYNAMIC));
        def.key = thrown.key;
        def.shape = grenade_shape;
        def.surface = &steel;
        def.flags = CAROM_BODY_PROJECTILE;
        def.mass = 0.4f;
        def.position = thrown.position;
        def.velocity = thrown.velocity;
        def.angular_velocity = {0, 0, 8};
        def.fuse = 2;
        check(carom_body_create(world, &def, nullptr));
    }

    bool is_level(CaromBody body) const {
        CaromBodyInfo info;
        return carom_body_get_info(world, body, &info, sizeof info) == CAROM_OK && info.body_type == CAROM_STATIC;
    }

    uint64_t tick() const { return get(carom_world_get_tick); }

    uint64_t state_hash() const { return get(carom_world_get_state_hash); }

    // Of every moving body, at a share of the last tick.
    std::vector<CaromMotion> motions(float share = 1) const {
        return read_all<CaromMotion>([&](auto... array) { return carom_world_read_motions(world, share, array...); });
    }

    // The bytes of a call such as `carom_world_take_commands`.
    Bytes bytes_of(CaromResult (*write)(CaromWorld, CaromBuffer)) const {
        check(write(world, buffer));
        return read_all<uint8_t>([&](auto... array) { return carom_buffer_read_bytes(buffer, array...); });
    }

    // For `carom view`, `carom replay` and `carom diff`.
    void save_recording(const std::string &path) const {
        Bytes bytes = bytes_of(carom_world_save_recording);
        std::ofstream file(path, std::ios::binary);
        file.write(reinterpret_cast<const char *>(bytes.data()), static_cast<std::streamsize>(bytes.size()));
        if (!file.flush()) throw std::runtime_error(path + " cannot be written");
    }

  private:
    CaromShape grenade_shape;
    CaromBuffer buffer;

    uint64_t get(CaromResult (*getter)(CaromWorld, uint64_t *)) const {
        uint64_t value;
        check(getter(world, &value));
        return value;
    }
};
