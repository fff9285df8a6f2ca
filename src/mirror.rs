//! Copies that use the memory that their target already has, for snapshots.

use std::sync::Arc;

pub trait Mirror {
    /// Makes this equal to `source`. It allocates only to grow.
    fn mirror(&mut self, source: &Self);

    /// The bytes of its arrays, without what it shares.
    fn owned_bytes(&self) -> usize;
}

impl<T: Clone> Mirror for Vec<T> {
    #[inline]
    fn mirror(&mut self, source: &Self) {
        self.clear();
        self.extend_from_slice(source);
    }

    fn owned_bytes(&self) -> usize {
        size_of_val(self.as_slice())
    }
}

impl<T> Mirror for Arc<T> {
    #[inline]
    fn mirror(&mut self, source: &Self) {
        if !Self::ptr_eq(self, source) {
            *self = Self::clone(source);
        }
    }

    fn owned_bytes(&self) -> usize {
        0
    }
}

/// An array whose items are shared with its copies, until one of them is edited.
#[derive(Clone)]
pub struct Sharing<T>(pub Vec<Arc<T>>);

impl<T> Default for Sharing<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Mirror for Sharing<T> {
    /// Most items are the same as last time, and comparing them is far quicker than counting references.
    fn mirror(&mut self, source: &Self) {
        self.0.truncate(source.0.len());
        let (common, rest) = source.0.split_at(self.0.len());
        self.0.iter_mut().zip(common).for_each(|(own, other)| own.mirror(other));
        self.0.extend_from_slice(rest);
    }

    fn owned_bytes(&self) -> usize {
        self.0.owned_bytes()
    }
}

/// Implements [`Mirror`]. Every field must be listed, so a new one cannot be forgotten.
macro_rules! mirror_struct {
    ([$($generics:tt)*] $type:ty {
        $(cloned: $($cloned:ident),+;)? mirrored: $($mirrored:ident),+; $(scratch: $($scratch:ident),+;)?
    }) => {
        impl<$($generics)*> $crate::mirror::Mirror for $type {
            #[allow(clippy::clone_on_copy, reason = "only some fields are `Copy`")]
            fn mirror(&mut self, source: &Self) {
                let Self { $($($cloned,)+)? $($mirrored,)+ $($($scratch: _,)+)? } = source;
                $($(self.$cloned = $cloned.clone();)+)?
                $($crate::mirror::Mirror::mirror(&mut self.$mirrored, $mirrored);)+
            }

            fn owned_bytes(&self) -> usize {
                0 $(+ $crate::mirror::Mirror::owned_bytes(&self.$mirrored))+
            }
        }
    };
}

pub(crate) use mirror_struct;
