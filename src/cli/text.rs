//! Numbers and names, for people to read.

/// A name as one line, with nothing in it that a terminal or XML would act on.
pub fn printable(name: &str) -> String {
    let is_plain = |c: char| !c.is_control() && !matches!(c, '\u{fffe}' | '\u{ffff}');
    name.chars().map(|c| if is_plain(c) { c } else { char::REPLACEMENT_CHARACTER }).collect()
}

/// A vector to the nearest thousandth, with no minus sign on a zero.
pub fn triple(vector: [f64; 3]) -> String {
    let [x, y, z] = vector.map(|part| (part * 1e3).round() / 1e3 + 0.0);
    format!("({x:.3}, {y:.3}, {z:.3})")
}

/// "1 tick", "2 ticks".
pub fn counted(count: u64, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}
