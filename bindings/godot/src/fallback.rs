//! The answer to a call that was refused.

use godot::classes::{physics_server_2d, physics_server_3d};
use godot::prelude::*;

pub trait Fallback {
    fn fallback() -> Self;
}

macro_rules! fallbacks {
    ($($kind:ty = $value:expr;)*) => {$(
        impl Fallback for $kind {
            fn fallback() -> Self {
                $value
            }
        }
    )*};
}

fallbacks! {
    () = ();
    bool = false;
    i32 = 0;
    u32 = 0;
    u64 = 0;
    f32 = 0.0;
    Rid = Rid::Invalid;
    Vector2 = Self::ZERO;
    Vector3 = Self::ZERO;
    Basis = Self::IDENTITY;
    Transform2D = Self::IDENTITY;
    Transform3D = Self::IDENTITY;
    Aabb = Self::default();
    Variant = Self::nil();
    Array<Rid> = Self::new();
    PackedVector2Array = Self::new();
    PackedVector3Array = Self::new();
    physics_server_2d::ShapeType = Self::CUSTOM;
    physics_server_2d::BodyMode = Self::STATIC;
    physics_server_2d::JointType = Self::MAX;
    physics_server_2d::CcdMode = Self::DISABLED;
    physics_server_3d::ShapeType = Self::CUSTOM;
    physics_server_3d::BodyMode = Self::STATIC;
    physics_server_3d::JointType = Self::MAX;
}

impl<T> Fallback for Option<T> {
    fn fallback() -> Self {
        None
    }
}
