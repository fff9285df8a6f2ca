// The server decides what happens. It makes the throws that clients ask for, sets off the grenades, and sends each
// client the commands of every tick. The same commands give the same bits, so it need send no positions.
#include <algorithm>
#include <set>

#include "link.hpp"

struct Player {
    Link link;
    uint64_t last_throw;
    uint64_t acknowledged = 0;
    // Those that wait for their tick, by key.
    std::map<uint64_t, Throw> throws{};
};

class Server {
  public:
    Game game;

    explicit Server(const char *level_path) : game(level_path) {
        check(carom_world_capture_commands(game.world, 1));
        stack_crates();
    }

    static void hear(Player &player, const ToServer &message) {
        player.acknowledged = std::max(player.acknowledged, message.acknowledged);
        for (const Throw &thrown : message.throws) {
            if (thrown.key > player.last_throw) player.throws.emplace(thrown.key, thrown);
        }
    }

    // Makes the throws whose time has come. One that came late is made now, and its thrower will be corrected.
    void make_throws(Player &player) {
        auto &throws = player.throws;
        for (; !throws.empty() && throws.begin()->second.tick <= game.tick(); throws.erase(throws.begin())) {
            const Throw &thrown = throws.begin()->second;
            if (thrown.tick < game.tick()) disturbed.insert(thrown.key);
            game.add_grenade(thrown);
            player.last_throw = thrown.key;
        }
    }

    void step() {
        commands.push_back(game.bytes_of(carom_world_take_commands));
        check(carom_world_step(game.world));
        auto read = [&](CaromEvent *events, auto... rest) {
            return carom_world_read_events(game.world, events, sizeof(CaromEvent), rest...);
        };
        for (const CaromEvent &event : read_all<CaromEvent>(read)) {
            if (event.kind == CAROM_EVENT_IMPACT && !game.is_level(event.other)) {
                disturbed.insert({event.key, event.other_key});
            }
            // What is done after the last step would be in no tick's commands.
            if (event.kind == CAROM_EVENT_FUSE && game.tick() < MATCH_TICKS) explode(event);
        }
    }

    ToClient message_for(const Player &player) const {
        auto unacknowledged = commands.begin() + std::min(player.acknowledged, game.tick());
        return {game.level_hash, game.tick(), game.state_hash(), player.last_throw, {unacknowledged, commands.end()}};
    }

  private:
    // For each tick.
    std::vector<Bytes> commands;
    // For the report: the grenades that came late, or met a blast or a moving body.
    std::set<uint64_t> disturbed;

    void stack_crates() {
        CaromBodyDef crate;
        check(carom_body_def_default(&crate, sizeof crate, CAROM_DYNAMIC));
        check(carom_shape_create_box({0.4f, 0.4f, 0.4f}, &crate.shape));
        crate.mass = 4;
        for (int index = 0; index < 6; index++) {
            crate.key = first_key_of(PLAYERS) + index;
            crate.position = {0, 0.4f + 0.8f * (index / 3), 0.9f * (index % 3 - 1)};
            check(carom_body_create(game.world, &crate, nullptr));
        }
        check(carom_shape_destroy(crate.shape));
    }

    // Only the server does this. Its calls reach the clients among the commands.
    void explode(const CaromEvent &fuse) {
        constexpr float RADIUS = 3, KICK = 7;
        const char *fate = disturbed.count(fuse.key) ? "disturbed" : "undisturbed";
        std::printf("server: grenade %" PRIu64 " explodes in tick %" PRIu64 ", %s\n", fuse.key, fuse.tick, fate);
        check(carom_body_destroy(game.world, fuse.body));
        for (CaromMotion near : game.motions()) {
            CaromVec3 away{near.center.x - fuse.point.x, near.center.y - fuse.point.y, near.center.z - fuse.point.z};
            float distance = std::hypot(away.x, away.y, away.z);
            if (distance >= RADIUS || distance == 0) continue;
            float push = KICK * (1 - distance / RADIUS) / distance;
            near.velocity = {near.velocity.x + push * away.x, near.velocity.y + push * away.y + 1,
                             near.velocity.z + push * away.z};
            near.is_asleep = 0;
            CaromBody body;
            check(carom_world_find_body(game.world, near.key, &body));
            check(carom_body_set_motion(game.world, body, &near));
            disturbed.insert(near.key);
        }
    }
};

static void serve(const char *level_path, const Conditions &conditions) {
    Server server(level_path);
    Socket socket;
    std::printf("server: port %d\n", socket.port());
    std::fflush(stdout);

    // By port. A client's first datagram is its number, and its last is empty.
    std::map<uint16_t, Player> players;
    while (players.size() < PLAYERS) {
        auto [port, hello] = socket.receive();
        players.emplace(port, Player{Link(conditions, PLAYERS + hello.at(0)), first_key_of(hello.at(0)) - 1});
    }
    while (!players.empty()) {
        for (auto &[port, player] : players) socket.send(port, player.link.pass(server.message_for(player).write()));
        for (size_t awaited = players.size(); awaited > 0; awaited--) {
            auto [port, datagram] = socket.receive();
            if (datagram.empty()) {
                players.erase(port);
                continue;
            }
            for (const Bytes &message : Link::messages_in(datagram)) {
                Server::hear(players.at(port), ToServer::read(message));
            }
        }
        if (server.game.tick() < MATCH_TICKS) {
            for (auto &[port, player] : players) server.make_throws(player);
            server.step();
        }
    }
    std::printf("server: ends on hash %016" PRIx64 "\n", server.game.state_hash());
    server.game.save_recording("server.rec");
}

int main(int count, char **words) try {
    if (count < 2) throw std::invalid_argument("usage: server LEVEL [ROUND_TRIP_MS JITTER_MS LOSS_PERCENT SEED]");
    serve(words[1], Conditions::parse(count - 2, words + 2));
} catch (const std::exception &error) {
    std::fprintf(stderr, "server: %s\n", error.what());
    return 1;
}
