//! A class whose instances hold only an RID, registered through Godot's C interface.
//!
//! The godot crate guards each call of an instance with a borrow that costs a system call. A node makes six calls of
//! its body's state in each tick, and those borrows took several times as long as the simulation of 500 projectiles.

use std::ffi::c_void;
use std::panic::{AssertUnwindSafe, catch_unwind};

use godot::prelude::*;
use godot::sys::{self, GodotFfi, interface_fn};

use crate::fallback::Fallback;

/// A virtual method, as Godot calls it: the instance, the arguments, and the place for the result.
pub type Method = unsafe extern "C" fn(
    sys::GDExtensionClassInstancePtr,
    *const sys::GDExtensionConstTypePtr,
    sys::GDExtensionTypePtr,
);

pub struct BareClass {
    pub name: &'static str,
    pub parent: &'static str,
    /// Finds a virtual method by its name, without the leading underscore.
    pub method: fn(&str) -> Option<Method>,
}

impl BareClass {
    pub fn register(&'static self) {
        let (name, parent) = (StringName::from(self.name), StringName::from(self.parent));
        // SAFETY: zero is a valid value of each field, and means that the class does without it. Godot copies the
        // names.
        unsafe {
            let info = sys::GDExtensionClassCreationInfo4 {
                is_abstract: 1,
                free_instance_func: Some(free_instance),
                get_virtual_func: Some(find_method),
                class_userdata: std::ptr::from_ref(self).cast_mut().cast(),
                ..std::mem::zeroed()
            };
            let register = interface_fn!(classdb_register_extension_class5);
            register(sys::get_library(), name.string_sys(), parent.string_sys(), &raw const info);
        }
    }

    /// No instance may be left.
    pub fn unregister(&self) {
        let name = StringName::from(self.name);
        // SAFETY: this library registered the class.
        unsafe { interface_fn!(classdb_unregister_extension_class)(sys::get_library(), name.string_sys()) };
    }

    pub fn instantiate(&self, rid: Rid) -> Gd<Object> {
        let (name, parent) = (StringName::from(self.name), StringName::from(self.parent));
        // SAFETY: the class is registered, and the object is of its parent class. `free_instance` takes the box back.
        let id = unsafe {
            let object = interface_fn!(classdb_construct_object2)(parent.string_sys());
            interface_fn!(object_set_instance)(object, name.string_sys(), Box::into_raw(Box::new(rid)).cast());
            interface_fn!(object_get_instance_id)(object)
        };
        let mut object = Gd::<Object>::from_instance_id(InstanceId::from_i64(id as i64));
        object.notify(godot::classes::notify::ObjectNotification::POSTINITIALIZE);
        object
    }
}

unsafe extern "C" fn free_instance(_class: *mut c_void, instance: sys::GDExtensionClassInstancePtr) {
    // SAFETY: it is the box from `instantiate`, and Godot frees an instance once.
    drop(unsafe { Box::from_raw(instance.cast::<Rid>()) });
}

unsafe extern "C" fn find_method(
    class: *mut c_void,
    name: sys::GDExtensionConstStringNamePtr,
    _hash: u32,
) -> sys::GDExtensionClassCallVirtual {
    // SAFETY: they are the class that was registered, and a name that lasts through this call.
    let (class, name) = unsafe { (&*class.cast::<BareClass>(), StringName::new_from_sys(name.cast())) };
    (class.method)(name.to_string().strip_prefix('_')?)
}

/// Runs the body of a [`Method`], and stores its result. A panic has been printed by the time that it is caught.
///
/// # Safety
/// `instance` and `result` are those that Godot passed, to a method that returns a `T`.
#[inline]
pub unsafe fn answer<T: Passed + Fallback>(
    instance: sys::GDExtensionClassInstancePtr,
    result: sys::GDExtensionTypePtr,
    work: impl FnOnce(Rid) -> T,
) {
    // SAFETY: the instance is the box from `instantiate`.
    let rid = unsafe { *instance.cast::<Rid>() };
    let value = catch_unwind(AssertUnwindSafe(|| work(rid))).unwrap_or_else(|_| T::fallback());
    if size_of::<T>() > 0 {
        // SAFETY: Godot has made room for the result, which needs no destructor.
        unsafe { result.cast::<T::Raw>().write(value.into_raw()) };
    }
}

/// Takes the next of a method's arguments.
///
/// # Safety
/// There is one, and it is a `T`.
#[inline]
pub unsafe fn next_argument<T: Taken>(arguments: &mut *const sys::GDExtensionConstTypePtr) -> T {
    // SAFETY: as the caller promises.
    unsafe {
        let raw = arguments.read().cast::<T::Raw>().read();
        *arguments = arguments.add(1);
        T::from_raw(raw)
    }
}

/// A value that a method can return. Godot passes every number in 64 bits.
pub trait Passed {
    type Raw: Copy;

    fn into_raw(self) -> Self::Raw;
}

/// A value that a method can be given.
pub trait Taken: Passed {
    fn from_raw(raw: Self::Raw) -> Self;
}

macro_rules! passed {
    ($($kind:ty as $raw:ty: $into:expr, $from:expr;)*) => {$(
        impl Passed for $kind {
            type Raw = $raw;

            #[inline]
            fn into_raw(self) -> $raw {
                $into(self)
            }
        }

        impl Taken for $kind {
            #[inline]
            fn from_raw(raw: $raw) -> Self {
                $from(raw)
            }
        }
    )*};
}

passed! {
    () as (): std::convert::identity, std::convert::identity;
    bool as u8: u8::from, |raw| raw != 0;
    i32 as i64: i64::from, |raw| raw as i32;
    u32 as i64: i64::from, |raw| raw as u32;
    u64 as u64: std::convert::identity, std::convert::identity;
    f32 as f64: f64::from, |raw| raw as f32;
    Rid as u64: Rid::to_u64, Rid::new;
    Vector2 as Vector2: std::convert::identity, std::convert::identity;
    Vector3 as Vector3: std::convert::identity, std::convert::identity;
    Basis as Basis: std::convert::identity, std::convert::identity;
    Transform2D as Transform2D: std::convert::identity, std::convert::identity;
    Transform3D as Transform3D: std::convert::identity, std::convert::identity;
}

/// Godot takes no reference, so something else must keep the object alive.
impl<T: GodotClass> Passed for Option<Gd<T>> {
    type Raw = sys::GDExtensionObjectPtr;

    fn into_raw(self) -> Self::Raw {
        self.map_or(std::ptr::null_mut(), |object| object.obj_sys())
    }
}
