//! Wavefront OBJ. Only positions, faces and the names of materials matter, so no material library is opened.

use std::borrow::Cow;

use super::model::Model;
use super::polygon::{MAX_CORNERS, Triangulator};
use super::{file, malformed};
use crate::{Error, ErrorKind, Result};

pub fn parse(bytes: &[u8]) -> Result<Model> {
    // Old exporters write comments and names in other encodings, which does not touch the geometry.
    let text = String::from_utf8_lossy(file::narrow_text(bytes)?);
    let mut reader = Reader::default();
    let mut lines = (1_usize..).zip(text.lines().flat_map(|line| line.split('\r')));
    while let Some((number, line)) = lines.next() {
        let mut statement = Cow::Borrowed(without_comment(line));
        while statement.ends_with('\\') {
            let joined = statement.to_mut();
            joined.pop();
            joined.extend([" ", lines.next().map_or("", |(_, line)| without_comment(line))]);
        }
        reader.read(&statement).map_err(|error| error.within(&format!("line {number}")))?;
    }
    Ok(reader.model)
}

/// A material's name may hold a `#`, as in `Material #25`. Joined files may have a byte order mark on any line.
fn without_comment(line: &str) -> &str {
    let line = line.trim_start_matches('\u{feff}').trim();
    if line.starts_with("usemtl") {
        return line;
    }
    line.split_once('#').map_or(line, |(statement, _)| statement.trim_end())
}

/// The start of a word, for a message. Control characters are escaped, so that they do nothing to a terminal.
fn quoted(word: &str) -> String {
    format!("{:?}", &word[..word.floor_char_boundary(40)])
}

#[derive(Default)]
struct Reader {
    model: Model,
    material: Option<u32>,
    corners: Vec<u32>,
    triangulator: Triangulator,
}

impl Reader {
    fn read(&mut self, statement: &str) -> Result<()> {
        let (keyword, rest) = statement.split_once(char::is_whitespace).unwrap_or((statement, ""));
        match keyword {
            "v" | "V" => self.read_vertex(rest),
            "f" | "F" | "fo" => self.read_face(rest),
            "usemtl" => {
                self.material = Some(self.model.material(rest.trim()));
                Ok(())
            }
            "surf" => Err(malformed("", "has a free-form surface; export the model as polygons")),
            // Exporters add statements of their own, but every one is a word.
            _ if keyword.chars().all(|c| c.is_ascii_alphanumeric() || c == '_' || c.is_control()) => Ok(()),
            _ => Err(malformed("", format!("starts with {}, which is no OBJ statement", quoted(keyword)))),
        }
    }

    /// A weight or a colour may follow the coordinates.
    fn read_vertex(&mut self, text: &str) -> Result<()> {
        let (mut words, mut vertex) = (text.split_whitespace(), [0.0; 3]);
        for (count, coordinate) in vertex.iter_mut().enumerate() {
            let word =
                words.next().ok_or_else(|| malformed("", format!("has {count} coordinates; a vertex needs 3")))?;
            *coordinate = word.parse().ok().filter(|value: &f64| value.is_finite()).ok_or_else(|| {
                malformed("", format!("has the coordinate {}; it must be a finite number, such as -1.5", quoted(word)))
            })?;
        }
        self.model.check_room(1, 0)?;
        self.model.vertices.push(vertex);
        Ok(())
    }

    fn read_face(&mut self, text: &str) -> Result<()> {
        self.corners.clear();
        for word in text.split_whitespace() {
            if self.corners.len() == MAX_CORNERS {
                let cause = format!("has a face with more than the limit of {MAX_CORNERS} corners");
                return Err(Error::new(ErrorKind::LimitExceeded, "", cause));
            }
            self.corners.push(vertex_index(word, self.model.vertices.len())?);
        }
        if self.corners.len() < 3 {
            return Err(malformed("", format!("has {} corners; a face needs at least 3", self.corners.len())));
        }
        self.model.check_room(0, self.corners.len() - 2)?;
        for &triangle in self.triangulator.split(&self.model.vertices, &self.corners) {
            self.model.add_triangle(triangle, self.material);
        }
        Ok(())
    }
}

/// Reads `v`, `v/vt`, `v//vn` or `v/vt/vn`. Vertices count up from 1, or back from -1 for the latest.
fn vertex_index(word: &str, count: usize) -> Result<u32> {
    let count = count as i64;
    match word.split_once('/').map_or(word, |(vertex, _)| vertex).parse::<i64>() {
        Ok(index) if (1..=count).contains(&index) => Ok((index - 1) as u32),
        Ok(index) if (-count..0).contains(&index) => Ok((count + index) as u32),
        _ => {
            let cause = format!("has the corner {}; it must name one of the {count} vertices above it", quoted(word));
            Err(malformed("", format!("{cause}, counting up from 1 or back from -1")))
        }
    }
}
