//! Numbers and names, for people to read.

/// A name as one line, with nothing in it that a terminal or XML would act on.
pub fn printable(name: &str) -> String {
    let is_plain = |c: char| !c.is_control() && !matches!(c, '\u{fffe}' | '\u{ffff}');
    name.chars().map(|c| if is_plain(c) { c } else { char::REPLACEMENT_CHARACTER }).collect()
}

/// A vector to the nearest thousandth, with no minus sign on a zero.
pub fn tuple(vector: &[f64]) -> String {
    let parts: Vec<String> = vector.iter().map(|part| format!("{:.3}", (part * 1e3).round() / 1e3 + 0.0)).collect();
    format!("({})", parts.join(", "))
}

/// What lengths are in, given how many make a metre.
pub fn length_unit(length_scale: f64) -> &'static str {
    if length_scale == 1.0 { "m" } else { "units" }
}

/// "1 tick", "2 ticks".
pub fn counted(count: u64, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}
