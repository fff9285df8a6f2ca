// Tests carom.hpp, from the root of the repository. Valgrind shows that each object is freed, once.
#include <cmath>
#include <cstring>
#include <thread>
#include <type_traits>

#include "carom.hpp"

static int failures;

static void expect(bool holds, const char *text, int line) {
    if (!holds) std::fprintf(stderr, "tests/cpp, line %d: failed: %s\n", line, text);
    failures += !holds;
}

template <class Call> static bool is_refused(CaromResult code, const char *words, Call call) {
    try {
        call();
    } catch (const carom::Error &error) {
        return error.code() == code && std::strstr(error.what(), words);
    }
    return false;
}

#define CHECK(condition) expect(static_cast<bool>(condition), #condition, __LINE__)
#define NEAR(value, expected) CHECK(std::abs((value) - (expected)) < 2e-3f)
#define FAILS(call, code, words) CHECK(is_refused(CAROM_ERROR_##code, words, [&] { call; }))

static_assert(!std::is_copy_constructible_v<carom::World> && std::is_nothrow_move_constructible_v<carom::World>);
static_assert(std::is_convertible_v<carom::World &, CaromWorld> && !std::is_convertible_v<carom::World, CaromWorld>);
static_assert(!std::is_convertible_v<carom::Shape, CaromShape>, "the handle of a temporary would be stale");
static_assert(!std::is_convertible_v<carom::planar::World &, CaromWorld>);
static_assert(!std::is_convertible_v<carom::planar::Shape, carom::Shape>);

namespace carom {
static Vector xy(float x, float y) { return {x, y, 0}; }
static Shape round() { return sphere(0.5f); }
static Pose at(float x, float y) { return {xy(x, y), {0, 0, 0, 1}}; }
#include "either.inl"

static void own_shapes_and_files() {
    CHECK(hull({{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}}).info().kind == CAROM_SHAPE_HULL);
    CHECK(cylinder(1, 2).info().kind == CAROM_SHAPE_CYLINDER);
    CHECK(load_mesh("examples/c/hall.obj").info().kind == CAROM_SHAPE_MESH);
    FAILS(load_mesh("absent.obj"), FILE, "absent.obj");
    CHECK(Level::bake_file("examples/c/hall.obj").hash() != 0);

    Scene scene = Scene::load("tests/c/drop.json");
    NEAR(scene.find_body("ball")->state().position.y, 2.3f);
    CHECK(!scene.find_body("bat") && scene.world.body_count() == 2);
}
} // namespace carom

namespace carom::planar {
static Vector xy(float x, float y) { return {x, y}; }
static Shape round() { return circle(0.5f); }
static Pose at(float x, float y) { return {xy(x, y), rotation_from_angle(0)}; }
#include "either.inl"

static void own_shapes() {
    NEAR(angle_of(rotation_from_angle(1)), 1);
    CHECK(polygon({{0, 0}, {1, 0}, {0, 1}}).info().kind == CAROM_2D_SHAPE_POLYGON);
    CHECK(outline({{0, 0}, {0, 2}, {1, 1}, {2, 2}, {2, 0}}).info().kind == CAROM_2D_SHAPE_COMPOUND);
    FAILS(outline({{0, 0}, {2, 2}, {2, 0}, {0, 3}}), INVALID_ARGUMENT, "cross");

    // It rises through the ledge, and comes down on it when 10 t - 5 t^2 is 2.5.
    World world = empty();
    world.add({CAROM_STATIC, one_way(segment({-5, 2}, {5, 2}))});
    world.add(BodyDef::projectile(round(), {0, 0}, {0, 10}));
    NEAR(next_impact(world), 1 + std::sqrt(0.5f));
}
} // namespace carom::planar

int main() {
    carom::test_either();
    carom::own_shapes_and_files();
    carom::planar::test_either();
    carom::planar::own_shapes();
    std::printf("C++ tests: %d failed\n", failures);
    return failures != 0;
}
