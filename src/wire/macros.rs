//! Implementations of `Wire` from lists of fields. Each names every field, so a new one cannot be forgotten.

/// `wire_struct!(Type { a, b via module })`, where `module` has its own `put` and `get` for that field.
macro_rules! wire_struct {
    ($type:ty { $($field:ident $(via $module:ident)?),* $(,)? }) => {
        impl $crate::wire::Wire for $type {
            fn put(&self, to: &mut $crate::wire::Writer) {
                let Self { $($field),* } = self;
                $($crate::wire::wire_struct!(@put to, $field $(, $module)?);)*
            }

            fn get(from: &mut $crate::wire::Reader<'_>) -> $crate::Result<Self> {
                Ok(Self { $($field: $crate::wire::wire_struct!(@get from $(, $module)?)),* })
            }
        }
    };
    (@put $to:ident, $field:ident) => { $to.field(stringify!($field), $field) };
    (@put $to:ident, $field:ident, $module:ident) => {{
        let outer = $to.enter(&stringify!($field));
        $module::put($field, $to);
        $to.leave(outer);
    }};
    (@get $from:ident) => { $from.get()? };
    (@get $from:ident, $module:ident) => { $module::get($from)? };
}

/// `wire_enum!(Type { 0 => Plain, 1 => Named { a, b via module }, 2 => Tuple(a) })`. A tag is never used again.
macro_rules! wire_enum {
    ($type:ty { $(
        $tag:literal => $variant:ident $({ $($field:ident $(via $module:ident)?),* })? $(($($item:ident),*))?
    ),* $(,)? }) => {
        impl $crate::wire::Wire for $type {
            fn put(&self, to: &mut $crate::wire::Writer) {
                match self {$(
                    Self::$variant $({ $($field),* })? $(($($item),*))? => {
                        to.leaf(&[$tag], &stringify!($variant));
                        $($($crate::wire::wire_struct!(@put to, $field $(, $module)?);)*)?
                        $($(to.field(stringify!($item), $item);)*)?
                    }
                )*}
            }

            fn get(from: &mut $crate::wire::Reader<'_>) -> $crate::Result<Self> {
                Ok(match from.get::<u8>()? {
                    $($tag => Self::$variant
                        $({ $($field: $crate::wire::wire_struct!(@get from $(, $module)?)),* })?
                        $(($({ let $item = from.get()?; $item }),*))?,)*
                    tag => return Err($crate::wire::malformed(format_args!("{tag} is no {}", stringify!($type)))),
                })
            }
        }
    };
}

pub(crate) use {wire_enum, wire_struct};
