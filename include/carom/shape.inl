// Shapes, and the structs that need no wrapping. carom.hpp includes this once for each dimension.

using BodyState = CAROM_TYPE(BodyState);
using Contact = CAROM_TYPE(Contact);
using Event = CAROM_TYPE(Event);
using Hit = CAROM_TYPE(Hit);
using Launch = CAROM_TYPE(Launch);
using Motion = CAROM_TYPE(Motion);
using Pose = CAROM_TYPE(Pose);
using Probe = CAROM_TYPE(Probe);
using Ray = CAROM_TYPE(Ray);
using ShapeCast = CAROM_TYPE(ShapeCast);
using Transform = CAROM_TYPE(Transform);

using CharacterDef = Defaulted<CAROM_TYPE(CharacterDef), CAROM_CALL(character_def_default)>;
using CharacterState = Defaulted<CAROM_TYPE(CharacterState), CAROM_CALL(character_state_default)>;
using Child = Defaulted<CAROM_TYPE(Child), CAROM_CALL(child_default)>;
using JointDef = Defaulted<CAROM_TYPE(JointDef), CAROM_CALL(joint_def_default)>;
using WorldDef = Defaulted<CAROM_TYPE(WorldDef), CAROM_CALL(world_def_default)>;

/// A shape never changes, so copies share one handle.
class Shape {
  public:
    using Handle = CAROM_TYPE(Shape);

    /// Takes over a handle that a C call has made.
    explicit Shape(Handle handle) : owner_(std::make_shared<Owner>(Owner(handle))) {}
    /// The shape that a C call makes.
    template <class Call, class... Args> static Shape from(Call call, Args... args) {
        return Shape(detail::get<Handle>(call, args...));
    }

    Handle handle() const noexcept { return owner_ ? owner_->handle() : Handle{}; }
    operator Handle() const & noexcept { return handle(); }
    /// The handle could be stale at the end of the statement.
    operator Handle() const && = delete;

    Shape scaled(Vector scale) const { return from(CAROM_CALL(shape_create_scaled), handle(), scale); }
    auto info() const { return detail::get_sized<CAROM_TYPE(ShapeInfo)>(CAROM_CALL(shape_get_info), handle()); }
    uint64_t content_hash() const { return detail::get<uint64_t>(CAROM_CALL(shape_get_content_hash), handle()); }

  private:
    using Owner = Owned<Handle, CAROM_CALL(shape_destroy)>;
    std::shared_ptr<const Owner> owner_;
};

inline Shape plane() { return Shape::from(CAROM_CALL(shape_create_plane)); }
inline Shape box(Vector half_extents) { return Shape::from(CAROM_CALL(shape_create_box), half_extents); }
inline Shape capsule(float radius, float half_height) {
    return Shape::from(CAROM_CALL(shape_create_capsule), radius, half_height);
}
inline Shape compound(const std::vector<Child> &children) {
    std::vector<CAROM_TYPE(Child)> plain(children.begin(), children.end());
    return Shape::from(CAROM_CALL(shape_create_compound), plain.data(), plain.size());
}
