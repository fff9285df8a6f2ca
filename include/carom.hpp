// Carom for C++17: objects that free themselves, definitions that start from their defaults, and errors as exceptions.
// SPDX-License-Identifier: MIT OR Apache-2.0
//
// 3D is in `carom`, and 2D in `carom::planar`. Each method is the C call of the same name, which carom.h describes.
// Each object converts to its C handle, so any other call is `carom::check(carom_world_mark_level(world))`.
#ifndef CAROM_HPP
#define CAROM_HPP

#include "carom/common.hpp"
#include "carom_2d.h"

// The .inl files are written once for both dimensions, in terms of these two macros.

namespace carom {
#define CAROM_CALL(name) carom_##name
#define CAROM_TYPE(name) Carom##name

using Vec3 = CaromVec3;
using Quat = CaromQuat;
using Vector = Vec3;
using Spin = Vec3;
using MeshDef = Defaulted<CaromMeshDef, carom_mesh_def_default>;
using MeshOptions = Defaulted<CaromMeshOptions, carom_mesh_options_default>;
using HeightFieldDef = Defaulted<CaromHeightFieldDef, carom_height_field_def_default>;

#include "carom/shape.inl"

inline Shape sphere(float radius) { return Shape::from(carom_shape_create_sphere, radius); }
inline Shape cylinder(float radius, float half_height) {
    return Shape::from(carom_shape_create_cylinder, radius, half_height);
}
inline Shape hull(const std::vector<Vec3> &points) {
    return Shape::from(carom_shape_create_hull, points.data(), points.size());
}
inline Shape mesh(const MeshDef &def) { return Shape::from(carom_shape_create_mesh, &def); }
inline Shape load_mesh(const std::string &path, const MeshOptions &options = {}) {
    return Shape::from(carom_shape_load_mesh, path.c_str(), &options);
}
inline Shape height_field(const HeightFieldDef &def) { return Shape::from(carom_shape_create_height_field, &def); }

#include "carom/body.inl"
#include "carom/world.inl"
#include "carom/net.inl"
#undef CAROM_CALL
#undef CAROM_TYPE
} // namespace carom

namespace carom::planar {
#define CAROM_CALL(name) carom_2d_##name
#define CAROM_TYPE(name) Carom2d##name

using Vec2 = Carom2dVec2;
using Rot2 = Carom2dRot2;
using Vector = Vec2;
using Spin = float;
using ChainDef = Defaulted<Carom2dChainDef, carom_2d_chain_def_default>;
using OneWay = Defaulted<Carom2dOneWay, carom_2d_one_way_default>;

inline Rot2 rotation_from_angle(float angle) { return detail::get<Rot2>(carom_2d_rotation_from_angle, angle); }
inline float angle_of(Rot2 rotation) { return detail::get<float>(carom_2d_rotation_get_angle, rotation); }

#include "carom/shape.inl"

inline Shape circle(float radius) { return Shape::from(carom_2d_shape_create_circle, radius); }
inline Shape segment(Vec2 a, Vec2 b) { return Shape::from(carom_2d_shape_create_segment, a, b); }
inline Shape polygon(const std::vector<Vec2> &points) {
    return Shape::from(carom_2d_shape_create_polygon, points.data(), points.size());
}
inline Shape outline(const std::vector<Vec2> &points) {
    return Shape::from(carom_2d_shape_create_outline, points.data(), points.size());
}
inline Shape chain(const ChainDef &def) { return Shape::from(carom_2d_shape_create_chain, &def); }
inline Shape one_way(const Shape &original, const OneWay &rule = {}) {
    return Shape::from(carom_2d_shape_create_one_way, original.handle(), &rule);
}

#include "carom/body.inl"
#include "carom/world.inl"
#include "carom/net.inl"
#undef CAROM_CALL
#undef CAROM_TYPE
} // namespace carom::planar

#endif
