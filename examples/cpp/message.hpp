// What the server and the clients say to each other. Each message repeats all that has not been acknowledged, so none
// needs to arrive, and their order does not matter.
#pragma once

#include <cstdint>
#include <cstring>
#include <stdexcept>
#include <type_traits>
#include <vector>

#include "game.hpp"

// Plain values are copied as they lie in memory, which will do between two processes on one machine.
struct Writer {
    Bytes bytes;

    template <class T> Writer &put(const T &value) {
        static_assert(std::is_trivially_copyable_v<T>);
        bytes.resize(bytes.size() + sizeof value);
        std::memcpy(bytes.data() + bytes.size() - sizeof value, &value, sizeof value);
        return *this;
    }

    template <class T> Writer &put(const std::vector<T> &items) {
        put(static_cast<uint16_t>(items.size()));
        for (const T &item : items) put(item);
        return *this;
    }
};

class Reader {
  public:
    explicit Reader(const Bytes &bytes) : bytes(bytes) {}

    template <class T> Reader &get(T &value) {
        if (bytes.size() - next < sizeof value) throw std::runtime_error("a message is cut short");
        std::memcpy(&value, bytes.data() + next, sizeof value);
        next += sizeof value;
        return *this;
    }

    template <class T> Reader &get(std::vector<T> &items) {
        uint16_t count;
        for (get(count); count > 0; count--) get(items.emplace_back());
        return *this;
    }

  private:
    const Bytes &bytes;
    size_t next = 0;
};

struct ToServer {
    // The client has the server's commands for every tick before this.
    uint64_t acknowledged = 0;
    // Those that the server has not acknowledged.
    std::vector<Throw> throws;

    Bytes write() const { return Writer().put(acknowledged).put(throws).bytes; }

    static ToServer read(const Bytes &bytes) {
        ToServer message;
        Reader(bytes).get(message.acknowledged).get(message.throws);
        return message;
    }
};

struct ToClient {
    uint64_t level_hash = 0;
    // The server's tick, and its state hash then.
    uint64_t tick = 0, state_hash = 0;
    // The key of the last of this client's throws that the server has made.
    uint64_t last_throw = 0;
    // All that the server did to its world, for each of the ticks just before `tick`.
    std::vector<Bytes> commands;

    Bytes write() const {
        return Writer().put(level_hash).put(tick).put(state_hash).put(last_throw).put(commands).bytes;
    }

    static ToClient read(const Bytes &bytes) {
        ToClient m;
        Reader(bytes).get(m.level_hash).get(m.tick).get(m.state_hash).get(m.last_throw).get(m.commands);
        return m;
    }
};
