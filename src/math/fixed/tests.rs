//! The number type against whole-number arithmetic and against doubles.

use super::*;
use crate::random::Random;

const STEP: f64 = Fixed::EPSILON.to_f64();

/// A number of either sign, with each length up to `bits` equally likely.
fn any(random: &mut Random, bits: u32) -> Fixed {
    Fixed::from_raw(random.bits() as i64 >> (63 - random.below(bits as usize + 1)))
}

fn any_vector(random: &mut Random, bits: u32) -> Vec3 {
    let shift = 63 - random.below(bits as usize + 1);
    Vec3::ZERO.map(|_| Fixed::from_raw(random.bits() as i64 >> shift))
}

fn any_rotation(random: &mut Random) -> Quat {
    Quat::from_array([(); 4].map(|()| real(random.between(-1.0, 1.0)))).normalize()
}

/// Checks that `found` is `above / below` steps with ties away from zero, or else saturated and reported.
#[track_caller]
fn assert_nearest(found: Fixed, above: i128, below: i128) {
    let (whole, rest) = (above.abs() / below.abs(), above.abs() % below.abs());
    let nearest = (whole + i128::from(2 * rest >= below.abs())) * above.signum() * below.signum();
    let overflowed = take_overflow();
    if nearest != i64::MIN.into() {
        assert_eq!(i128::from(found.to_raw()), nearest.clamp((-i64::MAX).into(), i64::MAX.into()));
        assert_eq!(overflowed, nearest.abs() > i64::MAX.into());
    }
}

#[track_caller]
fn assert_root(found: Fixed, square: u128) {
    let floor = square.isqrt();
    let nearest = floor + u128::from(square - floor * floor > floor);
    assert_eq!(found.to_raw() as u128, nearest.min(i64::MAX as u128), "the root of {square}");
    assert_eq!(take_overflow(), nearest > i64::MAX as u128);
}

#[test]
fn arithmetic_rounds_to_nearest_or_saturates() {
    let mut random = Random::new(1);
    let edges =
        [0, 1, 2, 3, 1 << 31, 1 << 32, 1 << 33, 1 << 62, i64::MAX].map(Fixed::from_raw).map(|edge| [edge, -edge]);
    let edges = edges.as_flattened();
    let pairs = edges.iter().flat_map(|&a| edges.iter().map(move |&b| (a, b)));
    for (a, b) in pairs.chain((0..200_000).map(|_| (any(&mut random, 63), any(&mut random, 63)))) {
        let (wide_a, wide_b) = (i128::from(a.to_raw()), i128::from(b.to_raw()));
        assert_nearest(a + b, wide_a + wide_b, 1);
        assert_nearest(a - b, wide_a - wide_b, 1);
        assert_nearest(a * b, wide_a * wide_b, 1 << 32);
        if wide_b != 0 {
            assert_nearest(a / b, wide_a << 32, wide_b);
        }
    }
}

#[test]
fn undefined_results_are_reported() {
    let (zero, one) = (Fixed::ZERO, Fixed::ONE);
    let check = |found: Fixed, expected: Fixed| assert_eq!((found, take_overflow()), (expected, true));
    check(one / zero, Fixed::MAX);
    check(-one / zero, Fixed::MIN);
    check(zero / zero, zero);
    check((-one).sqrt(), zero);
    check(Vec3::ZERO.normalize().x, zero);
    check(exp(real(21.5)), Fixed::MAX);
    check(-Fixed::NAN, Fixed::MAX);
    check(Quat::from_array([Fixed::MAX; 4]).length_squared(), Fixed::MAX);
    check(Quat::from_array([Fixed::NAN; 4]).length(), Fixed::MAX);
    check(Vec3::splat(Fixed::MAX).dot(Vec3::splat(Fixed::MIN)), Fixed::MIN);
    assert!(!take_overflow());
}

#[test]
fn no_input_panics() {
    let mut random = Random::new(2);
    let edges = [Fixed::NAN, Fixed::MIN, Fixed::MAX, Fixed::ZERO, Fixed::EPSILON, Fixed::ONE];
    for _ in 0..20_000 {
        let [p, q] = [(); 2].map(|()| Quat::from_array([(); 4].map(|()| edges[random.below(edges.len())])));
        let (m, v) = (Mat3::from_quat(p), q.xyz());
        std::hint::black_box((p * q, p * v, p.normalize(), Quat::from_mat3(&m), m * m.inverse(), v.lerp(v, p.w)));
        std::hint::black_box((sin_cos(p.x), exp(p.x), atan2(p.x, p.y), unit_scale(p.x), p.x.ceil(), direction(v)));
    }
    // The next test may share this thread.
    assert!(take_overflow());
}

#[test]
fn roots_and_lengths_are_the_nearest_step() {
    let mut random = Random::new(3);
    for _ in 0..200_000 {
        let value = any(&mut random, 63).abs();
        assert_root(value.sqrt(), (value.to_raw() as u128) << 32);
        let v = any_vector(&mut random, 63);
        assert_root(v.length(), v.to_array().iter().map(|c| u128::from(c.to_raw().unsigned_abs()).pow(2)).sum());
    }
    // The table is at its worst at the ends and the middles of its intervals.
    for (top, nudge, shift) in (128..=512_i64).flat_map(|top| (0..64).map(move |i| (top, i % 4 - 2, i / 4))) {
        let raw = (((top << 53) + nudge) as u64 >> shift) as i64;
        assert_root(Fixed::from_raw(raw).sqrt(), (raw as u128) << 32);
    }
}

#[test]
fn a_direction_is_exact_at_any_length() {
    let mut random = Random::new(4);
    for _ in 0..50_000 {
        let v = any_vector(&mut random, 62);
        let Some(unit) = v.try_normalize() else { continue };
        let length = v.to_array().map(to_f64).iter().map(|c| c * c).sum::<f64>().sqrt();
        assert!((0..3).all(|i| (to_f64(unit[i]) - to_f64(v[i]) / length).abs() < 0.51 * STEP), "{v}");
        assert_eq!((-v).normalize(), -unit);
        assert!(direction(v).is_none_or(|found| found.0 == unit && (found.1 - v.length()).abs() <= Fixed::EPSILON));
    }
    assert_eq!(direction(Vec3::NEG_Y * real(0.3)), Some((Vec3::NEG_Y, real(0.3))));
    assert!(!take_overflow());
}

#[test]
fn sums_of_products_round_once() {
    let mut random = Random::new(5);
    for _ in 0..50_000 {
        let (a, b) = (any_vector(&mut random, 60), any_vector(&mut random, 60));
        let product = |i: usize, j: usize| i128::from(a[i].to_raw()) * i128::from(b[j].to_raw());
        assert_nearest(a.dot(b), product(0, 0) + product(1, 1) + product(2, 2), 1 << 32);
        let flat = |v: Vec3| v.with_z(Fixed::ZERO);
        assert_nearest(flat(a).cross(flat(b)).z, product(0, 1) - product(1, 0), 1 << 32);
    }
}

#[test]
fn functions_agree_with_doubles() {
    let mut random = Random::new(6);
    let close = |found: Fixed, expected: f64| (to_f64(found) - expected).abs() <= 0.55 * STEP + expected.abs() * 1e-15;
    for _ in 0..50_000 {
        let (a, b) = (any(&mut random, 52), any(&mut random, 52));
        let (sin, cos) = sin_cos(a);
        assert!(close(sin, libm::sin(to_f64(a))) && close(cos, libm::cos(to_f64(a))), "sin_cos({a})");
        assert_eq!(sin_cos(-a), (-sin, cos));
        assert!(close(atan2(a, b), libm::atan2(to_f64(a), to_f64(b))), "atan2({a}, {b})");
        let power = real(random.between(-30.0, 21.48));
        assert!(close(exp(power), libm::exp(to_f64(power))), "exp({power})");
    }
    assert_eq!((exp(Fixed::ZERO), sin_cos(Fixed::ZERO)), (Fixed::ONE, (Fixed::ZERO, Fixed::ONE)));
    assert!(!take_overflow());
}

#[test]
fn quaternions_and_matrices_make_the_same_rotation() {
    let mut random = Random::new(7);
    let tolerance = real(32.0 * STEP);
    for _ in 0..5_000 {
        let (p, q, v) = (any_rotation(&mut random), any_rotation(&mut random), any_vector(&mut random, 32));
        let (m, n) = (Mat3::from_quat(p), Mat3::from_quat(q));
        assert!((p * v).abs_diff_eq(m * v, tolerance));
        assert!(((p * q) * v).abs_diff_eq(p * (q * v), tolerance));
        assert!(Mat3::from_quat(p * q).abs_diff_eq(m * n, tolerance));
        assert!(m.inverse().abs_diff_eq(m.transpose(), tolerance));
        assert!([p, -p].iter().any(|same| same.abs_diff_eq(Quat::from_mat3(&m), tolerance)));
    }
    assert!((Quat::from_rotation_z(real(std::f64::consts::FRAC_PI_2)) * Vec3::X).abs_diff_eq(Vec3::Y, tolerance));
}

#[test]
fn text_is_short_and_reads_back() {
    for text in ["0", "1", "-0.1", "0.001", "9.81", "-20000.125", "0.0000000002", "200000000", "NaN"] {
        assert_eq!(real(text.parse().unwrap()).to_string(), text);
    }
    assert_eq!(format!("{:>6}|{:.2}|{:+}", real(-1.5), real(0.126), real(2.0)), "  -1.5|0.13|+2");
    let mut random = Random::new(8);
    for value in (0..50_000).map(|_| any(&mut random, 50)) {
        assert_eq!(real(value.to_string().parse().unwrap()), value);
    }
}

#[test]
fn conversions_round_symmetrically_and_saturate() {
    assert_eq!([0.49, 0.5, -0.5, -1.49].map(|steps| real(steps * STEP).to_raw()), [0, 1, -1, -1]);
    assert_eq!([3e9, f64::NEG_INFINITY, f64::NAN].map(real), [Fixed::MAX, Fixed::MIN, Fixed::NAN]);
    assert!(Fixed::NAN < -HUGE && Fixed::NAN.abs() > HUGE);
    assert_eq!([1.9, -1.9].map(real).map(to_int), [1, -1]);
    assert_eq!([i32::MIN, -1, i32::MAX].map(|raw| Fixed::from_q16(raw).to_q16()), [i32::MIN, -1, i32::MAX].map(Some));
    assert_eq!([1 << 15, -1 << 15, 1 << 47].map(|raw| Fixed::from_raw(raw).to_q16()), [Some(1), Some(-1), None]);
    for size in [1e-8, 1e-3, 1.0, 1.99, 2e3, 2e9].map(real) {
        assert!((real(1.0)..real(2.0)).contains(&(size * unit_scale(size))), "{size}");
    }
}
