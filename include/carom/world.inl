// Worlds, and what is made from or asked of one. carom.hpp includes this once for each dimension.

/// Holds the hits of the last query or character's move that was given it.
class HitList : public Owned<CAROM_TYPE(HitList), CAROM_CALL(hit_list_destroy)> {
  public:
    HitList() : Owned(detail::get<CAROM_TYPE(HitList)>(CAROM_CALL(hit_list_create))) {}
    auto hits() const { return detail::all_sized<Hit>(CAROM_CALL(hit_list_read), handle()); }
    auto move_hits() const {
        return detail::all_sized<CAROM_TYPE(CharacterHit)>(CAROM_CALL(hit_list_read_move), handle());
    }
};

class World : public Owned<CAROM_TYPE(World), CAROM_CALL(world_destroy)> {
  public:
    using Handle = CAROM_TYPE(World);

    explicit World(const WorldDef &def = {})
        : Owned(detail::get<Handle>(CAROM_CALL(world_create), uint32_t{CAROM_ABI_VERSION}, &def)) {}
    /// Takes over a handle that a C call has made.
    explicit World(Handle handle) noexcept : Owned(handle) {}
    World clone() const { return World(detail::get<Handle>(CAROM_CALL(world_clone), handle())); }

    void step() { check(CAROM_CALL(world_step)(handle())); }
    uint64_t tick() const { return detail::get<uint64_t>(CAROM_CALL(world_get_tick), handle()); }
    uint64_t state_hash() const { return detail::get<uint64_t>(CAROM_CALL(world_get_state_hash), handle()); }
    auto report() const { return detail::get_sized<CaromStepReport>(CAROM_CALL(world_get_report), handle()); }

    WorldDef settings() const {
        return detail::get_sized<CAROM_TYPE(WorldDef)>(CAROM_CALL(world_get_settings), handle());
    }
    void set_settings(const WorldDef &def) { check(CAROM_CALL(world_set_settings)(handle(), &def)); }
    /// The world keeps them.
    void set_workers(const Workers &workers) { check(CAROM_CALL(world_set_workers)(handle(), workers)); }
    uint32_t thread_count() const { return detail::get<uint32_t>(CAROM_CALL(world_get_thread_count), handle()); }

    Body add(const BodyDef &def) {
        auto plain = def.plain();
        return body(detail::get<CaromBody>(CAROM_CALL(body_create), handle(), &plain));
    }
    Joint add(const JointDef &def) {
        return {handle(), detail::get<CaromJoint>(CAROM_CALL(joint_create), handle(), &def)};
    }
    CaromMaterial add_material(const std::string &name, const Surface &surface) {
        return detail::get<CaromMaterial>(CAROM_CALL(material_create), handle(), name.c_str(), &surface);
    }

    /// For the number in an event or a hit.
    Body body(CaromBody id) const noexcept { return {handle(), id}; }
    size_t body_count() const { return detail::get<size_t>(CAROM_CALL(world_get_body_count), handle()); }
    std::optional<Body> find_body(uint64_t key) const {
        auto id = detail::find<CaromBody>(CAROM_CALL(world_find_body), handle(), key);
        return id ? std::optional(body(*id)) : std::nullopt;
    }

    auto events() const { return detail::all_sized<Event>(CAROM_CALL(world_read_events), handle()); }
    auto transforms() const { return detail::all_sized<Transform>(CAROM_CALL(world_read_transforms), handle()); }
    auto motions(float share = 1) const { return detail::all<Motion>(CAROM_CALL(world_read_motions), handle(), share); }
    /// These three use a vector again, and so do not allocate in each frame.
    std::vector<Event> &events(std::vector<Event> &into) const {
        return detail::read(into, detail::sized<Event>(CAROM_CALL(world_read_events), handle()));
    }
    std::vector<Transform> &transforms(std::vector<Transform> &into) const {
        return detail::read(into, detail::sized<Transform>(CAROM_CALL(world_read_transforms), handle()));
    }
    std::vector<Motion> &motions(std::vector<Motion> &into, float share = 1) const {
        return detail::read(into, CAROM_CALL(world_read_motions), handle(), share);
    }

    std::optional<Hit> cast_ray(const Ray &ray, const QueryFilter &filter = {}) const {
        return first(CAROM_CALL(world_cast_rays), ray, filter);
    }
    std::optional<Hit> cast_shape(const ShapeCast &cast, const QueryFilter &filter = {}) const {
        return first(CAROM_CALL(world_cast_shapes), cast, filter);
    }
    std::optional<Hit> find_closest(const Probe &probe, const QueryFilter &filter = {}) const {
        return first(CAROM_CALL(world_find_closest), probe, filter);
    }
    std::vector<Hit> overlap_all(const Probe &probe, const QueryFilter &filter = {}) const {
        HitList list;
        check(CAROM_CALL(world_overlap_all)(handle(), &probe, &filter, list));
        return list.hits();
    }

    Launch aim_in_time(const BodyDef &def, Vector target, float time) const {
        auto plain = def.plain();
        return detail::get_sized<Launch>(CAROM_CALL(world_aim_in_time), handle(), &plain, target, time);
    }

    /// Moves a character, and brings its state up to date.
    void move_character(CaromBody character, const CharacterDef &def, CharacterState &state, HitList &hits) {
        check(CAROM_CALL(character_move)(handle(), character, &def, &state, &state, sizeof state, hits));
    }

    Bytes save_portable() const { return Buffer::from(CAROM_CALL(world_save_portable), handle()); }
    void restore_portable(const Bytes &bytes) {
        check(CAROM_CALL(world_restore_portable)(handle(), bytes.data(), bytes.size()));
    }
    void start_recording() { check(CAROM_CALL(world_start_recording)(handle())); }
    Bytes save_recording() const { return Buffer::from(CAROM_CALL(world_save_recording), handle()); }

  private:
    template <class Call, class Query>
    std::optional<Hit> first(Call call, const Query &query, const QueryFilter &filter) const {
        Hit hit = detail::get_sized<Hit>(call, handle(), &query, size_t{1}, &filter);
        return hit.body != CAROM_BODY_NONE ? std::optional(hit) : std::nullopt;
    }
};

/// A scene file's world, and its names.
class Scene : public Owned<CAROM_TYPE(Scene), CAROM_CALL(scene_destroy)> {
  public:
    World world;

    static Scene load(const std::string &path) {
        World::Handle made{};
        auto names = detail::get<Handle>(CAROM_CALL(scene_load), uint32_t{CAROM_ABI_VERSION}, path.c_str(), &made);
        return Scene(names, made);
    }
    std::optional<Body> find_body(const std::string &name) const {
        auto id = detail::find<CaromBody>(CAROM_CALL(scene_find_body), handle(), name.c_str());
        return id ? std::optional(world.body(*id)) : std::nullopt;
    }

  private:
    using Handle = CAROM_TYPE(Scene);
    Scene(Handle names, World::Handle made) noexcept : Owned(names), world(made) {}
};

/// Static bodies, which any number of worlds share.
class Level : public Owned<CAROM_TYPE(Level), CAROM_CALL(level_destroy)> {
  public:
    using Handle = CAROM_TYPE(Level);
    using Owned::Owned;

    /// The path may be that of a baked level, a scene or a mesh.
    static Level bake_file(const std::string &path, const BakeOptions &options = {}) {
        return Level(detail::get<Handle>(CAROM_CALL(level_bake_file), path.c_str(), &options));
    }
    static Level bake_world(const World &world, CaromHandedness handedness = CAROM_HANDEDNESS_RIGHT) {
        return Level(detail::get<Handle>(CAROM_CALL(level_bake_world), world.handle(), handedness));
    }
    static Level from_bytes(const Bytes &bytes) {
        return Level(detail::get<Handle>(CAROM_CALL(level_from_bytes), bytes.data(), bytes.size()));
    }

    void add_to(World &world) const { check(CAROM_CALL(level_add_to_world)(handle(), world)); }
    Bytes bytes() const { return detail::all<uint8_t>(CAROM_CALL(level_read_bytes), handle()); }
    uint64_t hash() const { return detail::get<uint64_t>(CAROM_CALL(level_get_hash), handle()); }
};

/// What a throw would do. Keep one for each thread.
class Preview : public Owned<CAROM_TYPE(Preview), CAROM_CALL(preview_destroy)> {
  public:
    using Summary = CAROM_TYPE(PreviewSummary);

    Preview() : Owned(detail::get<CAROM_TYPE(Preview)>(CAROM_CALL(preview_create))) {}

    Summary run(const World &world, const BodyDef &def, const PreviewOptions &options = {}) {
        auto plain = def.plain();
        check(CAROM_CALL(preview_run)(handle(), world, &plain, &options));
        return detail::get_sized<Summary>(CAROM_CALL(preview_get_summary), handle(), size_t{0});
    }
    auto path() const { return detail::all<Pose>(CAROM_CALL(preview_read_path), handle(), size_t{0}); }
    auto events() const { return detail::all_sized<Event>(CAROM_CALL(preview_read_events), handle(), size_t{0}); }
};
