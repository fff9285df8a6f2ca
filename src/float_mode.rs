//! The processor's floating-point mode.
//!
//! Hosts switch on flush-to-zero, other rounding or traps, and each would change the simulation's bits. Rust
//! assumes the standard mode everywhere, so the compiler must be kept from moving arithmetic across the switch.

/// Runs `work` with round-to-nearest, subnormal numbers and no traps, and then restores the caller's mode, even if
/// it panics. If the mode is already standard, this costs one register read and a call.
#[inline]
pub fn standard<T>(work: impl FnOnce() -> T) -> T {
    let _restore = Restore::switch_to(register::STANDARD);
    apart(work)
}

/// Hides where the inputs come from and where the result goes. The barriers keep their order with the register
/// writes, and all the arithmetic hangs between them.
#[inline(never)]
fn apart<T>(mut work: impl FnOnce() -> T) -> T {
    register::barrier(&raw mut work);
    let mut result = work();
    register::barrier(&raw mut result);
    result
}

/// The register's earlier value, if it was changed.
struct Restore(Option<usize>);

impl Restore {
    #[inline]
    fn switch_to(mode: usize) -> Self {
        let before = register::read();
        if before & register::CONTROLS == mode {
            return Self(None);
        }
        register::write(before & !register::CONTROLS | mode);
        Self(Some(before))
    }
}

impl Drop for Restore {
    #[inline]
    fn drop(&mut self) {
        if let Some(before) = self.0 {
            register::write(before);
        }
    }
}

/// Defines the access to a control register, from the instructions that read and write it through `$operand`.
#[allow(unused_macros, reason = "some targets have no such register")]
macro_rules! control_register {
    ($value:ident, read($($read:tt)+), write($($write:tt)+)) => {
        use std::arch::asm;

        #[inline]
        pub fn read() -> usize {
            #[allow(unused_assignments, reason = "only some instructions store through a pointer")]
            let mut $value = 0_usize;
            // SAFETY: any program may read this register, and only the local is written.
            unsafe { asm!($($read)+, options(nostack, preserves_flags)) };
            $value
        }

        #[inline]
        pub fn write($value: usize) {
            // SAFETY: the value came from the register, with at most its control bits changed. The mode is either
            // the one that Rust assumes or the one that the caller was already in.
            unsafe { asm!($($write)+, options(nostack)) };
        }

        /// The compiler must assume that this reads and writes all that `data` leads to.
        #[inline(always)]
        pub fn barrier<T>(data: *mut T) {
            // SAFETY: there is no instruction.
            unsafe { asm!("/* {} */", in(reg) data, options(nostack, preserves_flags)) };
        }
    };
}

std::cfg_select! {
    all(any(target_arch = "x86_64", target_arch = "x86"), target_feature = "sse2", not(miri)) => {
        /// MXCSR.
        mod register {
            /// Denormals-are-zero, the exception masks, rounding and flush-to-zero.
            pub const CONTROLS: usize = 0xFFC0;
            pub const STANDARD: usize = 0x1F80;
            control_register!(
                value,
                read("stmxcsr [{}]", in(reg) &raw mut value),
                write("ldmxcsr [{}]", in(reg) &raw const value)
            );
        }
    }
    all(target_arch = "aarch64", not(miri)) => {
        /// FPCR.
        mod register {
            /// Default NaN, flush-to-zero, rounding, the traps, and the alternate behaviours of Armv8.7.
            pub const CONTROLS: usize = 0x03C0_9F07;
            pub const STANDARD: usize = 0;
            control_register!(value, read("mrs {}, fpcr", out(reg) value), write("msr fpcr, {}", in(reg) value));
        }
    }
    all(target_arch = "arm", any(target_abi = "eabihf", target_os = "android"), not(miri)) => {
        /// FPSCR.
        mod register {
            /// Default NaN, flush-to-zero, rounding and the traps.
            pub const CONTROLS: usize = 0x03C0_9F00;
            pub const STANDARD: usize = 0;
            control_register!(value, read("vmrs {}, fpscr", out(reg) value), write("vmsr fpscr, {}", in(reg) value));
        }
    }
    _ => {
        /// WebAssembly has only the standard mode. On any other processor the caller must keep to it.
        mod register {
            pub const CONTROLS: usize = 0;
            pub const STANDARD: usize = 0;

            pub fn read() -> usize {
                STANDARD
            }

            pub fn write(_value: usize) {}

            pub fn barrier<T>(_data: *mut T) {}
        }
    }
}

/// Runs `work` as a host would that has switched on flush-to-zero and rounds towards zero.
#[cfg(test)]
pub fn unusual<T>(work: impl FnOnce() -> T) -> T {
    let mode = if cfg!(any(target_arch = "x86_64", target_arch = "x86")) { 0xFFC0 } else { 0x01C0_0000 };
    let _restore = Restore::switch_to(mode & register::CONTROLS);
    apart(work)
}

#[cfg(test)]
mod tests {
    use std::hint::black_box;
    use std::panic::{catch_unwind, resume_unwind};

    use super::{register, standard, unusual};

    /// By IEEE 754: a third rounded up, a subnormal result, and the result of a subnormal input.
    const STANDARD_BITS: [u32; 3] = [0x3EAA_AAAB, 0x0040_0000, 0x0080_0000];
    const INPUTS: [f32; 3] = [1.0, f32::MIN_POSITIVE, f32::MIN_POSITIVE / 2.0];

    fn probe([one, least, subnormal]: [f32; 3]) -> [u32; 3] {
        [one / 3.0, least * 0.5, subnormal * 2.0].map(f32::to_bits)
    }

    #[test]
    fn work_is_standard_whatever_the_host_set() {
        // The same arithmetic on both sides of the switch invites the optimiser to share it.
        let (outside, inside) = unusual(|| {
            let inputs = black_box(INPUTS);
            (black_box(probe(inputs)), standard(move || probe(inputs)))
        });
        assert_eq!(inside, STANDARD_BITS);
        assert!(register::CONTROLS == 0 || (0..3).all(|i| outside[i] != inside[i]));
    }

    #[test]
    fn the_hosts_mode_comes_back_even_after_a_panic() {
        let mode = || register::read() & register::CONTROLS;
        let (before, after_return, after_panic) = unusual(|| {
            let before = mode();
            standard(|| standard(|| ()));
            let after_return = mode();
            if cfg!(panic = "unwind") {
                assert!(catch_unwind(|| standard(|| resume_unwind(Box::new(())))).is_err());
            }
            (before, after_return, mode())
        });
        assert_eq!((after_return, after_panic, mode()), (before, before, register::STANDARD));
    }
}
