//! Macros that give each operator all the forms that it has for floats.

/// `left op right`, by value and by reference.
macro_rules! operator {
    ($Trait:ident::$method:ident, |$a:ident: $Left:ty, $b:ident: $Right:ty| -> $Output:ty $body:block) => {
        impl std::ops::$Trait<$Right> for $Left {
            type Output = $Output;

            #[inline(always)]
            fn $method(self, $b: $Right) -> $Output {
                let $a = self;
                $body
            }
        }
        operator!(@borrowed $Trait::$method, &$Left, $Right, $Left, $Right, $Output);
        operator!(@borrowed $Trait::$method, $Left, &$Right, $Left, $Right, $Output);
        operator!(@borrowed $Trait::$method, &$Left, &$Right, $Left, $Right, $Output);
    };
    (@borrowed $Trait:ident::$method:ident, $A:ty, $B:ty, $Left:ty, $Right:ty, $Output:ty) => {
        impl std::ops::$Trait<$B> for $A {
            type Output = $Output;

            #[inline(always)]
            fn $method(self, other: $B) -> $Output {
                use std::borrow::Borrow;
                std::ops::$Trait::$method(*Borrow::<$Left>::borrow(&self), *Borrow::<$Right>::borrow(&other))
            }
        }
    };
}

/// `left op= right`, from `left op right`.
macro_rules! assignment {
    ($Left:ty: $($Trait:ident::$method:ident $op:tt $Right:ty),+) => {$(
        impl std::ops::$Trait<$Right> for $Left {
            #[inline(always)]
            fn $method(&mut self, other: $Right) {
                *self = *self $op other;
            }
        }
    )+};
}

/// Negation, and the sum of an iterator.
macro_rules! additive {
    ($Type:ty, $zero:expr, |$a:ident| $negated:expr) => {
        impl std::ops::Neg for $Type {
            type Output = $Type;

            #[inline(always)]
            fn neg(self) -> $Type {
                let $a = self;
                $negated
            }
        }

        impl std::ops::Neg for &$Type {
            type Output = $Type;

            #[inline(always)]
            fn neg(self) -> $Type {
                -*self
            }
        }

        impl<T: std::borrow::Borrow<$Type>> std::iter::Sum<T> for $Type {
            fn sum<I: Iterator<Item = T>>(terms: I) -> Self {
                terms.fold($zero, |sum, term| sum + *term.borrow())
            }
        }
    };
}
