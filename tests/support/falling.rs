//! Bodies that fall together.

use super::support::*;

#[test]
fn a_tower_that_is_dropped_with_gaps_lands_without_telescoping() {
    const COUNT: u32 = 20;
    let mut sim = Sim::earth();
    sim.add(scenery(Shape::plane()));
    let block = |height: f64| {
        let place = std::array::from_fn(|axis| if axis == 1 { height } else { 0.0 });
        BodyDef::new(BodyType::Dynamic, cuboid([0.125; DIMENSIONS])).at(place)
    };
    let blocks: Vec<_> = (0..COUNT).map(|place| sim.add(block(0.135 + 0.26 * f64::from(place)))).collect();
    let rest = 0.25 * f64::from(COUNT) - 0.125;
    for _ in 0..120 {
        sim.ticks(1);
        let top = sim.place(blocks[blocks.len() - 1])[1];
        assert!(top > rest - 0.125, "the top is at {top}");
    }
    assert_near!(sim.place(blocks[blocks.len() - 1])[1], rest, 0.02);
}
