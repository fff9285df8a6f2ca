// Bodies and joints. carom.hpp includes this once for each dimension.

/// The C definition, but it holds the three things that that points to.
struct BodyDef : CAROM_TYPE(BodyDef) {
    using Plain = CAROM_TYPE(BodyDef);

    Shape shape;
    Surface surface;
    Flight flight;

    BodyDef(CaromBodyType type, Shape form) : Plain{}, shape(std::move(form)), surface(type) {
        check(CAROM_CALL(body_def_default)(this, sizeof(Plain), type));
    }

    static BodyDef projectile(Shape form, Vector from, Vector launch_velocity) {
        BodyDef def(CAROM_DYNAMIC, std::move(form));
        def.flags = CAROM_BODY_PROJECTILE;
        def.position = from;
        def.velocity = launch_velocity;
        return def;
    }

    /// For a C call. It points into this.
    Plain plain() const {
        Plain def = *this;
        def.shape = shape;
        def.surface = &surface;
        def.flight = &flight;
        return def;
    }
};

/// Names a body, which its world owns. Once either is gone, its calls are refused.
class Body {
  public:
    Body() = default;
    Body(CAROM_TYPE(World) world, CaromBody body) noexcept : world_(world), body_(body) {}
    operator CaromBody() const noexcept { return body_; }

    BodyState state() const { return detail::get_sized<BodyState>(CAROM_CALL(body_get_state), world_, body_); }
    CaromBodyInfo info() const { return detail::get_sized<CaromBodyInfo>(CAROM_CALL(body_get_info), world_, body_); }
    Surface surface() const { return detail::get_sized<CaromSurface>(CAROM_CALL(body_get_surface), world_, body_); }
    Flight flight() const { return detail::get_sized<CaromFlight>(CAROM_CALL(body_get_flight), world_, body_); }
    float mass() const { return detail::get<float>(CAROM_CALL(body_get_mass), world_, body_); }
    Shape shape() const { return Shape::from(CAROM_CALL(body_share_shape), world_, body_); }
    auto contacts() const { return detail::all_sized<Contact>(CAROM_CALL(body_read_contacts), world_, body_); }
    Motion sample(float share) const { return detail::get<Motion>(CAROM_CALL(body_sample), world_, body_, share); }

    void set_pose(Pose pose) const { call(CAROM_CALL(body_set_pose), pose); }
    void move_to(Pose target) const { call(CAROM_CALL(body_move_to), target); }
    void set_velocity(Vector velocity) const { call(CAROM_CALL(body_set_velocity), velocity); }
    void set_angular_velocity(Spin velocity) const { call(CAROM_CALL(body_set_angular_velocity), velocity); }
    void set_type(CaromBodyType type) const { call(CAROM_CALL(body_set_type), type); }
    void set_shape(const Shape &shape) const { call(CAROM_CALL(body_set_shape), shape.handle()); }
    void set_mass(float mass) const { call(CAROM_CALL(body_set_mass), mass); }
    void set_surface(const Surface &surface) const { call(CAROM_CALL(body_set_surface), &surface); }
    void set_material(CaromMaterial material) const { call(CAROM_CALL(body_set_material), material); }
    void set_flight(const Flight &flight) const { call(CAROM_CALL(body_set_flight), &flight); }
    void set_gravity(std::optional<Vector> own) const { call(CAROM_CALL(body_set_gravity), own ? &*own : nullptr); }
    void set_fuse(std::optional<float> seconds) const { call(CAROM_CALL(body_set_fuse), seconds.value_or(UNSET)); }
    void set_filter(uint32_t layers, uint32_t mask) const { call(CAROM_CALL(body_set_filter), layers, mask); }
    void set_user_data(uint64_t user_data) const { call(CAROM_CALL(body_set_user_data), user_data); }
    void set_enabled(bool is_on) const { call(CAROM_CALL(body_set_enabled), CaromBool{is_on}); }

    void apply_force(Vector force) const { call(CAROM_CALL(body_apply_force), force); }
    void apply_force_at(Vector force, Vector at) const { call(CAROM_CALL(body_apply_force_at), force, at); }
    void apply_torque(Spin torque) const { call(CAROM_CALL(body_apply_torque), torque); }
    void apply_impulse(Vector impulse) const { call(CAROM_CALL(body_apply_impulse), impulse); }
    void apply_impulse_at(Vector impulse, Vector at) const { call(CAROM_CALL(body_apply_impulse_at), impulse, at); }
    void apply_angular_impulse(Spin impulse) const { call(CAROM_CALL(body_apply_angular_impulse), impulse); }
    void wake() const { call(CAROM_CALL(body_wake)); }
    void destroy() const { call(CAROM_CALL(body_destroy)); }

  private:
    static constexpr float UNSET = CAROM_UNSET;

    template <class Call, class... Args> void call(Call edit, Args... args) const {
        check(edit(world_, body_, args...));
    }

    CAROM_TYPE(World) world_{};
    CaromBody body_ = CAROM_BODY_NONE;
};

/// Names a joint, in the same way.
class Joint {
  public:
    using Kind = CAROM_TYPE(JointKind);
    using State = CAROM_TYPE(JointState);

    Joint() = default;
    Joint(CAROM_TYPE(World) world, CaromJoint joint) noexcept : world_(world), joint_(joint) {}
    operator CaromJoint() const noexcept { return joint_; }

    State state() const { return detail::get_sized<State>(CAROM_CALL(joint_get_state), world_, joint_); }
    Kind kind() const { return detail::get<Kind>(CAROM_CALL(joint_get_kind), world_, joint_); }
    void set_kind(const Kind &kind) const { check(CAROM_CALL(joint_set_kind)(world_, joint_, kind)); }
    void destroy() const { check(CAROM_CALL(joint_destroy)(world_, joint_)); }

  private:
    CAROM_TYPE(World) world_{};
    CaromJoint joint_ = CAROM_JOINT_NONE;
};
