//! Times whole scenes: in floats at the widest SIMD width and on one lane, and in fixed point.

#![allow(clippy::duplicate_mod, reason = "the scenes are mounted once for each number type")]
#![allow(missing_docs, reason = "criterion's macros make public items")]

#[path = "../../src/random.rs"]
mod random;

#[path = "."]
mod float {
    use carom as api;
    pub mod scenes;
}

#[path = "."]
mod fixed {
    use carom::fixed as api;
    pub mod scenes;
}

use carom::Simd;
use criterion::{BatchSize, Criterion, SamplingMode, criterion_group, criterion_main};

fn scenes(criterion: &mut Criterion) {
    for ((name, floats), (_, fixed)) in float::scenes::ALL.into_iter().zip(fixed::scenes::ALL) {
        let mut group = criterion.benchmark_group(name);
        group.sample_size(10).sampling_mode(SamplingMode::Flat);
        for (label, simd) in [("f32", Simd::widest()), ("f32-scalar", Simd::Scalar)] {
            group.bench_function(label, |bencher| {
                bencher.iter_batched_ref(floats, |world| float::scenes::run(world, simd), BatchSize::PerIteration);
            });
        }
        group.bench_function("fixed", |bencher| {
            bencher.iter_batched_ref(fixed, |world| fixed::scenes::run(world, Simd::Scalar), BatchSize::PerIteration);
        });
        group.finish();
    }
}

criterion_group!(benches, scenes);
criterion_main!(benches);
