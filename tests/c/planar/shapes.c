/* 2D shapes have the measures that geometry gives them, and bad ones are refused. */
#include "planar.h"

static Carom2dShapeInfo measure(Carom2dShape shape) {
    Carom2dShapeInfo info = {0};
    OK(carom_2d_shape_get_info(shape, &info, sizeof info));
    OK(carom_2d_shape_destroy(shape));
    return info;
}

static void solids_have_the_inertia_of_their_area(void) {
    const Carom2dVec2 triangle[] = {{0, 0}, {1, 1}, {0, 3}, {3, 0}};
    const Carom2dVec2 ell[] = {{0, 0}, {0, 2}, {1, 2}, {1, 1}, {2, 1}, {2, 0}};
    Carom2dShape shape = {0};
    Carom2dVec2 corners[4];
    size_t count = 0;
    OK(carom_2d_shape_create_circle(2, &shape));
    Carom2dShapeInfo info = measure(shape);
    CHECK(info.kind == CAROM_2D_SHAPE_CIRCLE && info.radius == 2);
    NEAR(info.moment, 2, 1e-5);
    OK(carom_2d_shape_create_box(vec2(1, 2), &shape));
    NEAR(measure(shape).moment, (1 + 4) / 3.0, 1e-5);
    OK(carom_2d_shape_create_capsule(0.25f, 1, &shape));
    info = measure(shape);
    CHECK(info.kind == CAROM_2D_SHAPE_CAPSULE && info.radius == 0.25f && info.half_height == 1);

    OK(carom_2d_shape_create_polygon(triangle, COUNT(triangle), &shape));
    OK(carom_2d_shape_read_vertices(shape, corners, COUNT(corners), &count));
    info = measure(shape);
    CHECK(info.kind == CAROM_2D_SHAPE_POLYGON && count == 3);
    NEAR(info.center_of_mass.x, 1, 1e-5);
    NEAR(info.moment, (9 + 9 + 18) / 36.0, 1e-5);

    /* Three unit squares, of which one is at (1.5, 0.5) and the others at x = 0.5. */
    OK(carom_2d_shape_create_outline(ell, COUNT(ell), &shape));
    info = measure(shape);
    CHECK(info.kind == CAROM_2D_SHAPE_COMPOUND && info.child_count >= 2);
    NEAR(info.center_of_mass.x, 2.5 / 3, 1e-5);
}

static void a_compound_shares_its_mass_by_density(void) {
    Carom2dChild children[2];
    Carom2dShape shape = {0};
    for (int i = 0; i < 2; i++) {
        OK(carom_2d_child_default(&children[i], sizeof *children));
        children[i].shape = disc(vec2(0, 0), vec2(0, 0)).shape;
    }
    children[1].pose.position.x = 4;
    children[1].density = 3;
    OK(carom_2d_shape_create_compound(children, 2, &shape));
    NEAR(measure(shape).center_of_mass.x, 3, 1e-5);
    children[1].spare = 1;
    FAILS(carom_2d_shape_create_compound(children, 2, &shape), INVALID_ARGUMENT, "children[1].spare");
}

static void a_closed_chain_has_a_material_for_each_segment(Carom2dWorld world) {
    const Carom2dVec2 room[] = {{-2, -2}, {2, -2}, {2, 2}, {-2, 2}};
    CaromSurface slippery = surface(0, 0);
    CaromMaterial ice = CAROM_MATERIAL_NONE;
    Carom2dChainDef def;
    Carom2dShape shape = {0};
    Carom2dShapeInfo info;
    OK(carom_2d_material_create(world, "ice", &slippery, &ice));
    const uint16_t materials[] = {0, 0, 0, (uint16_t)ice};
    OK(carom_2d_chain_def_default(&def, sizeof def));
    def.points = room;
    def.point_count = COUNT(room);
    def.materials = materials;
    def.closed = 1;
    OK(carom_2d_shape_create_chain(&def, &shape));
    OK(carom_2d_shape_get_info(shape, &info, sizeof info));
    CHECK(info.kind == CAROM_2D_SHAPE_CHAIN && info.closed && !info.two_sided);
    Carom2dBodyDef walls = body_2d(CAROM_STATIC, shape, vec2(0, 0));
    add_2d(world, walls);
    add_2d(world, disc(vec2(0, 0), vec2(-50, 0)));
    Carom2dEvent impact = await_impact_2d(world);
    CHECK(impact.segment == 3 && impact.other_material == ice);
    walls.body_type = CAROM_DYNAMIC;
    FAILS(carom_2d_body_create(world, &walls, NULL), INVALID_ARGUMENT, "chain");
}

static void bad_shapes_are_refused(void) {
    const Carom2dVec2 bow_tie[] = {{0, 0}, {2, 2}, {2, 0}, {0, 3}}, line[] = {{0, 0}, {1, 1}, {2, 2}};
    Carom2dChainDef chain;
    Carom2dShape shape = {0};
    FAILS(carom_2d_shape_create_circle(-1, &shape), INVALID_ARGUMENT, "radius");
    FAILS(carom_2d_shape_create_outline(bow_tie, COUNT(bow_tie), &shape), INVALID_ARGUMENT, "cross");
    FAILS(carom_2d_shape_create_outline(line, COUNT(line), &shape), INVALID_ARGUMENT, "area");
    FAILS(carom_2d_shape_create_outline(NULL, 3, &shape), NULL_POINTER, "points");
    FAILS(carom_2d_shape_create_outline(line, SIZE_MAX, &shape), LIMIT_EXCEEDED, "4096");
    FAILS(carom_2d_shape_create_polygon(line, COUNT(line), &shape), INVALID_ARGUMENT, "area");
    FAILS(carom_2d_shape_create_polygon(NULL, 0, &shape), INVALID_ARGUMENT, "at least 3");
    FAILS(carom_2d_shape_create_segment(line[1], line[1], &shape), INVALID_ARGUMENT, "too near");
    FAILS(carom_2d_shape_create_segment(vec2(NAN, 0), line[1], &shape), INVALID_ARGUMENT, "a");
    OK(carom_2d_chain_def_default(&chain, sizeof chain));
    FAILS(carom_2d_shape_create_chain(&chain, &shape), INVALID_ARGUMENT, "points");
    chain.closed = 2;
    FAILS(carom_2d_shape_create_chain(&chain, &shape), INVALID_ARGUMENT, "closed");
    chain.size = 0;
    FAILS(carom_2d_shape_create_chain(&chain, &shape), VERSION_MISMATCH, "size");
    CHECK(shape.id == 0);
}

void test_shapes_2d(void) {
    solids_have_the_inertia_of_their_area();
    a_compound_shares_its_mass_by_density();
    in_a_2d_world(a_closed_chain_has_a_material_for_each_segment);
    bad_shapes_are_refused();
}
