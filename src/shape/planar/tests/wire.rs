//! Shapes as bytes, and their content hashes.

use super::super::math::INSTANCE;
use super::*;
use crate::wire::{Format, Wire, Writer};

fn content_of(value: &impl Wire) -> Vec<u8> {
    let mut to = Writer::default();
    to.put(value);
    to.bytes
}

fn read<T: Wire>(content: &[u8]) -> Result<T> {
    let mut bytes = Vec::new();
    Format::Level.seal(INSTANCE, content, &mut bytes);
    Format::Level.open(INSTANCE, &bytes)?.get_last()
}

/// All that collision detection sees of a shape, in the order in which it does.
fn pieces(shape: &Shape) -> Vec<String> {
    let sizes = (shape.mass_properties(), shape.reach(), shape.thickness(), shape.bounds(&Pose::IDENTITY));
    let mut seen = vec![format!("{sizes:?} {}", shape.highest_material())];
    shape.visit_pieces(everywhere, None, |piece| seen.push(format!("{piece:?}")));
    shape.visit_solids(everywhere, |solid| {
        if let Geometry::Polygon(polygon) = solid.shape.geometry() {
            seen.push(format!("{:?} {:?} {:?}", polygon.vertices(), polygon.planes(), polygon.middle()));
        }
    });
    seen
}

#[test]
fn a_shape_that_is_read_back_has_the_same_pieces_and_hash_at_any_size() {
    for (seed, size) in (0..).zip([0.002, 0.03, 1.0, 30.0]) {
        let shapes = every_kind(&mut Random::new(seed), size, ONE);
        let bytes = content_of(&shapes);
        let copies: Vec<Shape> = read(&bytes).unwrap();
        assert_eq!(content_of(&copies), bytes);
        for (shape, copy) in shapes.iter().zip(&copies) {
            assert_eq!((shape.content_hash(), pieces(shape)), (copy.content_hash(), pieces(copy)));
        }
    }
}

#[test]
fn a_short_form_keeps_the_one_way_rule() {
    let shapes = every_kind(&mut Random::new(1), 1.0, ONE);
    let short: Vec<&Shape> = shapes.iter().filter(|shape| shape.is_short()).collect();
    assert_eq!(short.len(), 8);
    for shape in short {
        let (mut to, mut bytes) = (Writer::default(), Vec::new());
        shape.put_short(&mut to);
        Format::Level.seal(INSTANCE, &to.bytes, &mut bytes);
        let mut from = Format::Level.open(INSTANCE, &bytes).unwrap();
        assert_eq!(Shape::get_short(from.get().unwrap(), &mut from).unwrap().content_hash(), shape.content_hash());
    }
}

#[test]
fn the_hash_is_of_the_content_alone_and_of_all_of_it() {
    let hashes = || every_kind(&mut Random::new(1), 1.0, ONE).iter().map(Shape::content_hash).collect::<Vec<_>>();
    assert_eq!(hashes(), hashes());
    let (line, up) = (regular(3, 1.0), OneWay::new(Vec2::Y));
    let (plain, hash_of) = (ChainDef::new(&line), |def: ChainDef| Shape::chain(&def).unwrap().content_hash());
    let changed = [ChainDef { closed: true, ..plain }, ChainDef { two_sided: true, ..plain }];
    let rules = [up, OneWay::new(Vec2::X), OneWay { depth: ONE, ..up }, OneWay { max_angle: ONE, ..up }];
    let mut all = hashes();
    all.extend(changed.into_iter().chain([plain, ChainDef { materials: &[0, 1], ..plain }]).map(hash_of));
    all.extend(rules.map(|rule| Shape::plane().one_way(&rule).unwrap().content_hash()));
    assert_eq!(all.iter().collect::<std::collections::BTreeSet<_>>().len(), all.len());
    assert_eq!(hash_of(ChainDef { materials: &[0, 0], ..plain }), hash_of(plain));
}

#[test]
fn polygons_that_are_not_convex_and_rules_within_rules_are_refused() {
    let pentagon = regular(5, 1.0);
    let stored = |order: &[usize]| {
        let vertices: Vec<Vec2> = order.iter().map(|&index| pentagon[index]).collect();
        read::<Shape>(&content_of(&([0u8, 9], vertices)))
    };
    assert!(stored(&[0, 1, 2, 3, 4]).is_ok());
    for order in [&[][..], &[0, 1], &[4, 3, 2, 1, 0], &[0, 2, 4, 1, 3], &[0, 1, 1, 2], &[0, 1, 2, 0, 1, 2]] {
        assert_eq!(stored(order).unwrap_err().kind(), ErrorKind::Corrupt);
    }
    let rules = content_of(&(11u8, OneWay::new(Vec2::Y))).repeat(10_000);
    assert!(read::<Shape>(&[vec![0], rules].concat()).unwrap_err().cause().contains("no kind of shape"));
}

#[test]
fn damaged_bytes_are_refused_or_give_a_shape_that_can_be_used() {
    let (random, mut outcomes) = (&mut Random::new(2), [0; 2]);
    for shape in every_kind(random, 1.0, ONE) {
        let bytes = content_of(&shape);
        for _ in 0..60 {
            assert!(read::<Shape>(&bytes[..random.below(bytes.len())]).is_err());
            let mut damaged = bytes.clone();
            damaged[random.below(bytes.len())] = random.bits() as u8;
            match read::<Shape>(&damaged) {
                Ok(shape) => {
                    assert!(shape.mass_properties().moment > ZERO && shape.reach() > ZERO);
                    shape.visit_pieces(everywhere, None, |piece| assert!(piece.convex.radius() <= MAX_SIZE));
                    outcomes[0] += 1;
                }
                Err(error) => {
                    assert_eq!(error.kind(), ErrorKind::Corrupt, "{error}");
                    outcomes[1] += 1;
                }
            }
        }
    }
    assert!(outcomes.iter().all(|&count| count > 100), "{outcomes:?}");
}
