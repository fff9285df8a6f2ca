//! Packets keep their stated errors, shrink against an acknowledged tick, and bear any network.

use super::support::*;

fn random_state(random: &mut Random, key: u64) -> BodyState {
    let mut state = BodyState::default();
    (state.key, state.center, state.velocity) = (key, vector(random.triple(100.0)), vector(random.triple(50.0)));
    state.rotation = Quat::from_scaled_axis(vector(random.triple(4.0))).normalize();
    (state.angular_velocity, state.is_asleep) = (vector(random.triple(30.0)), random.below(4) == 0);
    state
}

pub fn angle_between(a: Quat, b: Quat) -> f64 {
    let [a, b] = [a, b].map(|q| q.to_array().map(to_f64));
    let chord = |sign: f64| (0..4).map(|part| (a[part] + sign * b[part]).powi(2)).sum::<f64>().sqrt();
    4.0 * (chord(1.0).min(chord(-1.0)) / 2.0).asin()
}

#[test]
fn exact_packets_give_every_bit_and_quantised_ones_keep_their_errors() {
    let mut random = Random::new(1);
    let mut states: Vec<_> = (0..3000).map(|key| random_state(&mut random, key * 3)).collect();
    // The worst rotation for the three least parts.
    states[0].rotation = Quat::from_array([0.5; 4].map(real));
    states[1].local_center = vector([0.1, 0.2, 0.3]);
    let through = |precision: Precision| {
        let bytes = PacketWriter::new(precision).unwrap().write(7, &states).unwrap().to_vec();
        (PacketReader::default().read(&bytes).unwrap().states.to_vec(), bytes.len() / states.len())
    };
    assert_eq!(through(Precision::Exact).0, states);
    for errors in [Tolerances::FINE, Tolerances::LOOSE, Tolerances { rotation: real(0.1), ..Tolerances::FINE }] {
        let (read, bytes_each) = through(Precision::Quantised(errors));
        assert!(bytes_each <= 32 && read.len() == states.len());
        for (read, state) in read.iter().zip(&states) {
            assert_near!(read.center, state.center, to_f64(errors.position) + 1e-5);
            assert_near!(read.velocity, state.velocity, to_f64(errors.velocity));
            assert_near!(read.angular_velocity, state.angular_velocity, to_f64(errors.angular_velocity));
            assert!(angle_between(read.rotation, state.rotation) <= to_f64(errors.rotation));
            assert_eq!((read.key, read.is_asleep, read.local_center), (state.key, state.is_asleep, state.local_center));
        }
    }
}

#[test]
fn bodies_that_are_as_acknowledged_take_no_room() {
    let mut random = Random::new(2);
    let mut states: Vec<_> = (0..500).map(|key| random_state(&mut random, key)).collect();
    let (mut writer, mut reader) = (PacketWriter::new(Precision::Exact).unwrap(), PacketReader::default());
    reader.read(writer.write(1, &states).unwrap()).unwrap();
    writer.acknowledge(reader.acknowledgement().unwrap());
    states[100].center.y += real(0.01);
    states.remove(7);
    let packet = writer.write(2, &states).unwrap();
    assert!(packet.len() < 40);
    assert_eq!(reader.read(packet).unwrap().states, states);
    assert!(writer.write(2, &states).is_err() && writer.write(3, &[states[0]; 2]).is_err());
}

#[test]
fn late_repeated_lost_and_reordered_packets_do_no_harm() {
    let mut random = Random::new(3);
    let (mut writer, mut reader) = (PacketWriter::new(Precision::Exact).unwrap(), PacketReader::default());
    let (mut sent, mut packets, mut acks, mut seen) =
        (Vec::<Vec<BodyState>>::new(), Vec::new(), Vec::new(), Vec::new());
    let mut bodies = std::collections::BTreeMap::new();
    for tick in 0..1500 {
        let key = random.below(20) as u64;
        bodies.insert(key, random_state(&mut random, key));
        bodies.remove(&(random.below(60) as u64));
        sent.push(bodies.values().copied().collect());
        let bytes = writer.write(tick, &sent[tick as usize]).unwrap();
        // For a while nothing gets through, for longer than either end remembers.
        let is_down = (500..700).contains(&tick);
        for _ in 0..if is_down { 0 } else { random.below(3) } {
            packets.push((tick + random.bits() % 12, bytes.to_vec()));
        }
        for (_, bytes) in packets.extract_if(.., |(due, _)| *due <= tick) {
            let newest = reader.acknowledgement();
            let packet = reader.read(&bytes).unwrap();
            assert_eq!(packet.arrival == Arrival::Newest, Some(packet.tick) > newest);
            let has_states = matches!(packet.arrival, Arrival::Newest | Arrival::Late);
            assert_eq!(packet.states, if has_states { &sent[packet.tick as usize][..] } else { &[] });
            seen.push(packet.arrival);
            acks.push((tick + random.bits() % 12, reader.acknowledgement().unwrap()));
        }
        acks.extract_if(.., |(due, _)| *due <= tick).for_each(|(_, ack)| writer.acknowledge(ack));
    }
    assert!([Arrival::Newest, Arrival::Late, Arrival::Repeated].iter().all(|arrival| seen.contains(arrival)));
    assert!(reader.acknowledgement() > Some(1480));
}
