// Rollback, prediction, packets and recordings. carom.hpp includes this once for each dimension.

class Snapshot : public Owned<CAROM_TYPE(Snapshot), CAROM_CALL(snapshot_destroy)> {
  public:
    explicit Snapshot(const World &world)
        : Owned(detail::get<CAROM_TYPE(Snapshot)>(CAROM_CALL(snapshot_create), world.handle())) {}
    void save(const World &world) { check(CAROM_CALL(snapshot_save)(handle(), world)); }
    void restore(World &world) const { check(CAROM_CALL(snapshot_restore)(handle(), world)); }
};

class Ring : public Owned<CAROM_TYPE(Ring), CAROM_CALL(ring_destroy)> {
  public:
    explicit Ring(uint32_t capacity) : Owned(detail::get<CAROM_TYPE(Ring)>(CAROM_CALL(ring_create), capacity)) {}
    void save(const World &world) { check(CAROM_CALL(ring_save)(handle(), world)); }
    void restore(uint64_t tick, World &world) { check(CAROM_CALL(ring_restore)(handle(), tick, world)); }
};

class History : public Owned<CAROM_TYPE(History), CAROM_CALL(history_destroy)> {
  public:
    explicit History(uint32_t ticks) : Owned(detail::get<CAROM_TYPE(History)>(CAROM_CALL(history_create), ticks)) {}
    void record(const World &world) { check(CAROM_CALL(history_record)(handle(), world)); }
    void rewind(uint64_t tick, float share, World &past) {
        check(CAROM_CALL(history_rewind)(handle(), tick, share, past));
    }
};

class Predictor : public Owned<CAROM_TYPE(Predictor), CAROM_CALL(predictor_destroy)> {
  public:
    explicit Predictor(World &world, const PredictorDef &def = {})
        : Owned(detail::get<CAROM_TYPE(Predictor)>(CAROM_CALL(predictor_create), world.handle(), &def)) {}

    void step(World &world) { check(CAROM_CALL(predictor_step)(handle(), world)); }
    CaromReceipt receive(const World &world, const Bytes &bytes) {
        auto call = CAROM_CALL(predictor_receive);
        return detail::get<CaromReceipt>(call, handle(), world.handle(), bytes.data(), bytes.size());
    }
    CaromReconciliation reconcile(World &world) {
        return detail::get_sized<CaromReconciliation>(CAROM_CALL(predictor_reconcile), handle(), world.handle());
    }
    /// `play` takes a tick, and returns whether it has made that tick's calls. It must not throw.
    template <class Play> CaromReconciliation reconcile(World &world, Play play) {
        CaromBool (*ask)(void *, uint64_t) = [](void *context, uint64_t tick) noexcept -> CaromBool {
            return (*static_cast<Play *>(context))(tick) ? 1 : 0;
        };
        auto call = CAROM_CALL(predictor_reconcile_with);
        return detail::get_sized<CaromReconciliation>(call, handle(), world.handle(), ask, &play);
    }
    auto events() const { return detail::all_sized<Event>(CAROM_CALL(predictor_read_events), handle()); }
    auto statuses() const { return detail::all<CaromEventStatus>(CAROM_CALL(predictor_read_statuses), handle()); }
};

class PacketWriter : public Owned<CAROM_TYPE(PacketWriter), CAROM_CALL(packet_writer_destroy)> {
  public:
    explicit PacketWriter(const PacketWriterDef &def = {})
        : Owned(detail::get<CAROM_TYPE(PacketWriter)>(CAROM_CALL(packet_writer_create), &def)) {}
    Bytes write(uint64_t tick, const std::vector<Motion> &motions) {
        return Buffer::from(CAROM_CALL(packet_writer_write), handle(), tick, motions.data(), motions.size());
    }
    void acknowledge(uint64_t tick) { check(CAROM_CALL(packet_writer_acknowledge)(handle(), tick)); }
};

class PacketReader : public Owned<CAROM_TYPE(PacketReader), CAROM_CALL(packet_reader_destroy)> {
  public:
    struct Taken {
        uint64_t tick;
        CaromArrival arrival;
    };

    PacketReader() : Owned(detail::get<CAROM_TYPE(PacketReader)>(CAROM_CALL(packet_reader_create))) {}
    Taken take(const Bytes &bytes) {
        Taken taken{};
        check(CAROM_CALL(packet_reader_take)(handle(), bytes.data(), bytes.size(), &taken.tick, &taken.arrival));
        return taken;
    }
    auto motions() const { return detail::all<Motion>(CAROM_CALL(packet_reader_read_motions), handle()); }
    std::optional<uint64_t> acknowledgement() const {
        return detail::find<uint64_t>(CAROM_CALL(packet_reader_get_acknowledgement), handle());
    }
};

class Smoother : public Owned<CAROM_TYPE(Smoother), CAROM_CALL(smoother_destroy)> {
  public:
    explicit Smoother(const SmootherDef &def = {})
        : Owned(detail::get<CAROM_TYPE(Smoother)>(CAROM_CALL(smoother_create), &def)) {}
    void take_corrections(const Predictor &from) { check(CAROM_CALL(smoother_take_corrections)(handle(), from)); }
    void advance(float seconds) { check(CAROM_CALL(smoother_advance)(handle(), seconds)); }
    void apply(std::vector<Motion> &motions) const {
        check(CAROM_CALL(smoother_apply)(handle(), motions.data(), motions.size()));
    }
};

class Interpolator : public Owned<CAROM_TYPE(Interpolator), CAROM_CALL(interpolator_destroy)> {
  public:
    explicit Interpolator(const InterpolatorDef &def = {})
        : Owned(detail::get<CAROM_TYPE(Interpolator)>(CAROM_CALL(interpolator_create), &def)) {}
    void push(uint64_t tick, const std::vector<Motion> &motions) {
        check(CAROM_CALL(interpolator_push)(handle(), tick, motions.data(), motions.size()));
    }
    auto motions(uint64_t tick, float share) const {
        return detail::all<Motion>(CAROM_CALL(interpolator_read_motions), handle(), tick, share);
    }
};

/// Plays a recording.
class Player : public Owned<CAROM_TYPE(Player), CAROM_CALL(player_destroy)> {
  public:
    explicit Player(const Bytes &bytes)
        : Owned(detail::get<CAROM_TYPE(Player)>(CAROM_CALL(player_create), bytes.data(), bytes.size())) {}
    CaromPlayed step(World &world) {
        return detail::get_sized<CaromPlayed>(CAROM_CALL(player_step), handle(), world.handle());
    }
};
