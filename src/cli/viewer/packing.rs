//! A film as the text that `page/film.js` reads: JSON, a zero byte and tables of numbers, deflated and then in Base64.

use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::ZlibEncoder;
use serde_json::{Value, json};

use super::{Actor, Film, Key, Mark, Part};

/// The parts of a rotation are whole numbers, of which this is 1.
const ROTATION_UNIT: f32 = 16_384.0;

pub fn pack(film: &Film) -> io::Result<String> {
    let keys: Vec<&Key> = film.reel.paths.iter().flat_map(|path| &path.keys).collect();
    let mut bytes = serde_json::to_vec(&header(film, keys.len()))?;
    bytes.push(0);
    add_table(&mut bytes, &keys, |key| [key.time.to_bits()]);
    add_table(&mut bytes, &keys, |key| key.position.map(f32::to_bits));
    add_table(&mut bytes, &keys, |key| key.rotation.map(|part| (part * ROTATION_UNIT).round() as i32 as u32));
    for mesh in &film.meshes {
        add_table(&mut bytes, &mesh.vertices, |vertex| vertex.map(f32::to_bits));
        add_table(&mut bytes, &mesh.triangles, |&triangle| triangle);
    }
    let mut deflater = ZlibEncoder::new(Vec::new(), Compression::default());
    deflater.write_all(&bytes)?;
    Ok(BASE64_STANDARD.encode(deflater.finish()?))
}

/// Each column holds the change from row to row, with its sign in the lowest bit, and is written a byte at a time: all
/// the lowest bytes first. That leaves long runs of zeros to compress.
fn add_table<T, const COLUMNS: usize>(bytes: &mut Vec<u8>, rows: &[T], words: impl Fn(&T) -> [u32; COLUMNS]) {
    for column in 0..COLUMNS {
        let change = |above: &mut u32, row| {
            let word = words(row)[column];
            let change = word.wrapping_sub(std::mem::replace(above, word)) as i32;
            Some(((change << 1) ^ (change >> 31)).to_le_bytes())
        };
        let changes: Vec<[u8; 4]> = rows.iter().scan(0, change).collect();
        (0..4).for_each(|place| bytes.extend(changes.iter().map(|change| change[place])));
    }
}

/// To seven significant digits, which is as many as the page draws with.
fn short<const N: usize>(values: [f64; N]) -> Value {
    values.iter().map(|value| format!("{value:.6e}").parse().unwrap_or(0.0)).collect::<Vec<f64>>().into()
}

fn header(film: &Film, key_count: usize) -> Value {
    let part = |part: &Part| {
        let (size, position, rotation) = (short(part.size), short(part.position), short(part.rotation));
        let mut fields =
            json!({"form": part.form, "size": size, "mesh": part.mesh, "position": position, "rotation": rotation});
        if film.is_flat {
            fields["points"] = part.points.iter().map(|&[x, y, _]| short([x, y])).collect();
            (fields["isOneSided"], fields["isOneWay"]) = (part.is_one_sided.into(), part.is_one_way.into());
        }
        fields
    };
    let mesh_sizes = film.meshes.iter().map(|mesh| json!([mesh.vertices.len(), mesh.triangles.len()]));
    let mut next_key = 0;
    let actor = |(actor, path): (&Actor, &super::reel::Path)| {
        next_key += path.keys.len();
        json!({
            "name": actor.name, "role": actor.role, "isSensor": actor.is_sensor, "shape": actor.shape,
            "center": short(actor.center), "reach": short([actor.reach])[0],
            "keys": [next_key - path.keys.len(), next_key], "life": actor.life,
        })
    };
    let mark = |mark: &Mark| {
        json!({
            "kind": mark.kind, "time": mark.time, "point": short(mark.point), "normal": short(mark.normal),
            "speed": short([mark.speed.min(1e30)])[0], "actor": mark.actor, "other": mark.other,
        })
    };
    json!({
        "title": film.title, "caption": film.caption, "notes": film.notes,
        "tickRate": film.tick_rate, "firstTick": film.first_tick, "duration": film.duration,
        "up": film.up, "ceiling": film.ceiling, "isLeftHanded": film.is_left_handed,
        "isFlat": film.is_flat, "unit": film.unit,
        "shapes": film.shapes.iter().map(|parts| parts.iter().map(part).collect::<Value>()).collect::<Value>(),
        "actors": film.actors.iter().zip(&film.reel.paths).map(actor).collect::<Value>(),
        "marks": film.marks.kept.iter().map(mark).collect::<Value>(),
        "energy": film.energy.rows().map(short).collect::<Value>(),
        "keyCount": key_count,
        "meshSizes": mesh_sizes.collect::<Value>(),
    })
}
