// A bad network on top of a good one. Messages go over loopback UDP, late, out of order or not at all.
//
// Time is counted in frames, one for each tick. Each frame, the two ends swap one datagram with the messages that are
// then due, so a run is the same however busy the machine is. A real game has a clock and a plain socket in place of
// this file.
#pragma once

#include <arpa/inet.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <unistd.h>

#include <cerrno>
#include <cmath>
#include <map>
#include <random>
#include <system_error>

#include "game.hpp"
#include "message.hpp"

struct Conditions {
    double round_trip_ms = 150;
    // Each way, a message is up to this much early or late.
    double jitter_ms = 20;
    double loss_percent = 10;
    unsigned seed = 1;

    // From the arguments that follow a program's own.
    static Conditions parse(int count, char **words) {
        Conditions given;
        if (count > 0) given.round_trip_ms = std::stod(words[0]);
        if (count > 1) given.jitter_ms = std::stod(words[1]);
        if (count > 2) given.loss_percent = std::stod(words[2]);
        if (count > 3) given.seed = std::stoul(words[3]);
        auto within = [](double value, double most) { return value >= 0 && value <= most; };
        if (!within(given.round_trip_ms, 500) || !within(given.jitter_ms, 100) || !within(given.loss_percent, 50)) {
            throw std::invalid_argument("the limits are 500 ms of round trip, 100 ms of jitter and 50% loss");
        }
        return given;
    }
};

// A UDP socket on 127.0.0.1, at a port that the system chooses.
class Socket {
  public:
    Socket() : handle(checked(socket(AF_INET, SOCK_DGRAM, 0))) {
        sockaddr_in address = loopback(0);
        timeval patience{120, 0};
        checked(bind(handle, reinterpret_cast<sockaddr *>(&address), sizeof address));
        checked(setsockopt(handle, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience));
    }
    Socket(const Socket &) = delete;
    Socket &operator=(const Socket &) = delete;
    ~Socket() { close(handle); }

    uint16_t port() const {
        sockaddr_in address{};
        socklen_t size = sizeof address;
        checked(getsockname(handle, reinterpret_cast<sockaddr *>(&address), &size));
        return ntohs(address.sin_port);
    }

    void send(uint16_t to, const Bytes &bytes) const {
        sockaddr_in address = loopback(to);
        checked(sendto(handle, bytes.data(), bytes.size(), 0, reinterpret_cast<sockaddr *>(&address), sizeof address));
    }

    // Waits for a datagram, and gives it with its sender's port.
    std::pair<uint16_t, Bytes> receive() const {
        Bytes bytes(65536);
        sockaddr_in address{};
        socklen_t size = sizeof address;
        auto *from = reinterpret_cast<sockaddr *>(&address);
        bytes.resize(checked(recvfrom(handle, bytes.data(), bytes.size(), 0, from, &size)));
        return {ntohs(address.sin_port), bytes};
    }

  private:
    int handle;

    static sockaddr_in loopback(uint16_t port) {
        sockaddr_in address{};
        address.sin_family = AF_INET;
        address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
        address.sin_port = htons(port);
        return address;
    }

    static int checked(ssize_t result) {
        if (result < 0) throw std::system_error(errno, std::generic_category(), "UDP");
        return static_cast<int>(result);
    }
};

// One direction of the network.
class Link {
  public:
    int sent = 0, lost = 0;

    // `direction` tells the links of a run apart, so that each has its own luck.
    Link(const Conditions &conditions, unsigned direction)
        : conditions(conditions), random(conditions.seed * 16 + direction) {}

    // Sends this frame's message, and gives this frame's datagram.
    Bytes pass(const Bytes &message) {
        double delay_ms = conditions.round_trip_ms / 2 + conditions.jitter_ms * (2 * chance() - 1);
        sent++;
        if (100 * chance() < conditions.loss_percent) {
            lost++;
        } else {
            in_flight.emplace(frame + std::lround(delay_ms * TICK_RATE / 1000), message);
        }
        std::vector<Bytes> due;
        for (; !in_flight.empty() && in_flight.begin()->first <= frame; in_flight.erase(in_flight.begin())) {
            due.push_back(in_flight.begin()->second);
        }
        frame++;
        return Writer().put(due).bytes;
    }

    static std::vector<Bytes> messages_in(const Bytes &datagram) {
        std::vector<Bytes> messages;
        Reader(datagram).get(messages);
        return messages;
    }

  private:
    Conditions conditions;
    std::mt19937 random;
    std::multimap<long, Bytes> in_flight;
    long frame = 0;

    double chance() { return random() / 4294967296.0; }
};
