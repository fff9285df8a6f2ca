//! Sequences of C calls.
#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| carom_fuzz::calls::make(input));
