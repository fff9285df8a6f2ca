// A client runs ahead of the server, so that its own throws appear at once and still reach the server in time. When the
// server's commands for a tick are not what the client did, the predictor goes back and steps to the present again.
#include <algorithm>
#include <set>

#include "link.hpp"

class Client {
  public:
    Game game;

    Client(const char *level_path, int player, uint64_t lead) : game(level_path), player(player), lead(lead) {
        CaromPredictorDef def;
        check(carom_predictor_def_default(&def, sizeof def));
        def.window = WINDOW;
        check(carom_predictor_create(game.world, &def, &predictor));
        check(carom_smoother_create(nullptr, &smoother));
    }
    ~Client() {
        carom_smoother_destroy(smoother);
        carom_predictor_destroy(predictor);
    }

    void hear(const ToClient &message) {
        if (message.level_hash != game.level_hash) throw std::runtime_error("the server has another level");
        if (message.tick <= outbox.acknowledged) return; // A later one overtook it.
        for (const Bytes &commands : message.commands) {
            check(carom_predictor_receive(predictor, game.world, commands.data(), commands.size(), nullptr));
        }
        outbox.acknowledged = message.tick;
        servers_hash = message.state_hash;
        servers_clock = std::max(servers_clock, message.tick);
        auto &throws = outbox.throws;
        while (!throws.empty() && throws.front().key <= message.last_throw) throws.erase(throws.begin());
    }

    void play_frame() {
        if (servers_clock == 0) return;
        // Usually this is one tick. The client never gets further from the server's word than it can go back.
        uint64_t goal = std::min({servers_clock++ + lead, outbox.acknowledged + WINDOW, MATCH_TICKS});
        while (game.tick() < goal) {
            throw_if_pressed();
            check(carom_predictor_step(predictor, game.world));
            play_sounds();
        }
        reconcile();
        draw();
    }

    const ToServer &message() const { return outbox; }

    bool is_finished() const { return outbox.acknowledged == MATCH_TICKS; }

    void report() const {
        for (auto [key, count] : corrections) {
            const char *fate = disturbed.count(key) ? "; it was predicted to hit a moving body" : "";
            std::printf("client %d: grenade %" PRIu64 " needed %d corrections%s\n", player, key, count, fate);
        }
        std::printf("client %d: %d rollbacks, whose smoothing hid up to %.2f m\n", player, rollbacks, most_hidden);
        std::printf("client %d: %d bounces heard, %d confirmed and %d cancelled\n", player,
                    bounces[CAROM_PREDICTED_NEW], bounces[CAROM_PREDICTED_CONFIRMED],
                    bounces[CAROM_PREDICTED_CANCELLED]);
        std::printf("client %d: ends on hash %016" PRIx64 "\n", player, game.state_hash());
        if (game.state_hash() != servers_hash) throw std::runtime_error("that is not the server's hash");
    }

  private:
    static constexpr uint64_t WINDOW = 128;
    int player;
    // In ticks: how far it runs ahead of what it hears.
    uint64_t lead;
    CaromPredictor predictor;
    CaromSmoother smoother;
    ToServer outbox;
    // The tick that a message from the server would have, if one came now.
    uint64_t servers_clock = 0;
    uint64_t servers_hash = 0;

    // For the report. The corrections are of its own grenades, by key.
    std::map<uint64_t, int> corrections;
    std::set<uint64_t> disturbed;
    int rollbacks = 0, bounces[3] = {};
    float most_hidden = 0;

    // This stands in for a player: two throws at the wall behind, and then five at the crates.
    void throw_if_pressed() {
        int count = static_cast<int>(corrections.size());
        if (count == 7 || game.tick() != 64u + 56 * count + 9 * player) return;
        float side = player == 0 ? -1 : 1, aim = 0.3f * (count % 3 - 1);
        CaromVec3 velocity = count < 2 ? CaromVec3{25 * side, 3, 12.0f * count - 6} : CaromVec3{-9 * side, 2.5f, aim};
        Throw thrown{first_key_of(player) + count, game.tick(), {8 * side, 1.7f, 0}, velocity};
        game.add_grenade(thrown);
        outbox.throws.push_back(thrown);
        corrections[thrown.key] = 0;
    }

    void reconcile() {
        CaromReconciliation done;
        check(carom_predictor_reconcile(predictor, game.world, &done, sizeof done));
        rollbacks += done.has_rewound;
        auto read = [&](auto... array) { return carom_predictor_read_corrections(predictor, array...); };
        for (const CaromCorrection &moved : read_all<CaromCorrection>(read)) {
            check(carom_smoother_correct(smoother, &moved.before, &moved.after));
            if (corrections.count(moved.after.key)) corrections[moved.after.key]++;
        }
        play_sounds();
    }

    // However often a tick is stepped, each bounce in it is new once. A game would play its sound then.
    void play_sounds() {
        auto events = read_all<CaromEvent>([&](CaromEvent *array, auto... rest) {
            return carom_predictor_read_events(predictor, array, sizeof *array, rest...);
        });
        auto read = [&](auto... array) { return carom_predictor_read_statuses(predictor, array...); };
        auto statuses = read_all<CaromEventStatus>(read);
        for (size_t index = 0; index < events.size(); index++) {
            const CaromEvent &event = events[index];
            if (event.kind != CAROM_EVENT_IMPACT) continue;
            bounces[statuses[index]]++;
            if (statuses[index] == CAROM_PREDICTED_NEW && !game.is_level(event.other)) {
                disturbed.insert({event.key, event.other_key});
            }
        }
    }

    // A game would draw `shown`, in which each correction fades out. The world itself is never smoothed.
    void draw() {
        std::vector<CaromMotion> real = game.motions(), shown = real;
        check(carom_smoother_advance(smoother, 1.0f / TICK_RATE));
        check(carom_smoother_apply(smoother, shown.data(), shown.size()));
        for (size_t index = 0; index < real.size(); index++) {
            CaromVec3 a = real[index].center, b = shown[index].center;
            most_hidden = std::max(most_hidden, std::hypot(a.x - b.x, a.y - b.y, a.z - b.z));
        }
    }
};

static void join(const char *level_path, uint16_t port, int player, const Conditions &conditions) {
    // What it hears is half a round trip old, and a throw takes the other half. Spare ticks allow for lost ones.
    constexpr uint64_t SPARE_TICKS = 5;
    double worst_ms = conditions.round_trip_ms + 2 * conditions.jitter_ms;
    Client client(level_path, player, std::lround(worst_ms * TICK_RATE / 1000) + SPARE_TICKS);
    Link link(conditions, player);
    Socket socket;

    socket.send(port, {static_cast<uint8_t>(player)});
    while (true) {
        for (const Bytes &message : Link::messages_in(socket.receive().second)) client.hear(ToClient::read(message));
        client.play_frame();
        if (client.is_finished()) break;
        socket.send(port, link.pass(client.message().write()));
    }
    socket.send(port, {});
    std::printf("client %d: %d of its %d messages were lost\n", player, link.lost, link.sent);
    client.game.save_recording("client-" + std::to_string(player) + ".rec");
    client.report();
}

int main(int count, char **words) try {
    const char *usage = "usage: client LEVEL PORT PLAYER [ROUND_TRIP_MS JITTER_MS LOSS_PERCENT SEED]";
    if (count < 4) throw std::invalid_argument(usage);
    int port = std::stoi(words[2]), player = std::stoi(words[3]);
    if (port < 1 || port > 65535) throw std::invalid_argument("the port must be the one that the server printed");
    if (player < 0 || player >= PLAYERS) throw std::invalid_argument("the player must be 0 or 1");
    join(words[1], static_cast<uint16_t>(port), player, Conditions::parse(count - 4, words + 4));
} catch (const std::exception &error) {
    std::fprintf(stderr, "client: %s\n", error.what());
    return 1;
}
