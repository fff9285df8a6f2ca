//! glTF 2.0, as text or GLB: the triangles of the default scene, placed by their nodes.
//!
//! Only what collision needs is read, so textures, and the extensions that go with them, may be missing or unknown.

mod accessor;
mod container;
mod transform;

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::Path;

use super::fields::{Fields, FromJson, at, inside, list, mistyped};
use super::json::Json;
use super::malformed;
use super::model::Model;
use crate::{Error, ErrorKind, Result};
use accessor::Buffers;
use transform::Transform;

/// The most primitives in a file, with each instance of a mesh counted again.
const MAX_PRIMITIVES: usize = 1 << 20;
/// The most morph targets of one.
const MAX_TARGETS: usize = 1024;

pub fn parse(bytes: &[u8], folder: &Path) -> Result<Model> {
    let (text, binary) = container::split(bytes)?;
    let root = Json::parse(text)?;
    let document = Document::new(&root)?;
    let buffers = Buffers::new(&document, binary, folder);
    let mut reader = Reader { document: &document, buffers, model: Model::default(), primitives: 0 };

    let mut is_placed = vec![false; document.nodes.items.len()];
    let mut waiting: Vec<_> =
        document.roots(&root)?.into_iter().rev().map(|node| (node, Transform::IDENTITY)).collect();
    while let Some((index, parent)) = waiting.pop() {
        let (transform, mesh, weights, children) = document.nodes.read(index, |node| {
            if std::mem::replace(&mut is_placed[index], true) {
                return Err(malformed("", "is reached twice; the nodes must form a tree"));
            }
            refuse_unsupported(node)?;
            let (transform, mesh) = (parent.compose(&Transform::read(node)?), document.meshes.link(node, "mesh")?);
            Ok((transform, mesh, read_weights(node)?, document.children(node)?))
        })?;
        mesh.map(|mesh| reader.add_mesh(mesh, &transform, weights)).transpose()?;
        waiting.extend(children.into_iter().rev().map(|child| (child, transform)));
    }
    Ok(reader.model)
}

/// These would put the node's triangles elsewhere than its transform does.
fn refuse_unsupported(node: &mut Fields) -> Result<()> {
    let refuse = |what: &str| Err::<(), _>(malformed("", format!("is not supported; export without {what}")));
    node.with("skin", |_| refuse("skinning"))?;
    let instancing = |json| Fields::of(json)?.with("EXT_mesh_gpu_instancing", |_| refuse("GPU instancing"));
    node.with("extensions", instancing).map(drop)
}

fn read_weights(fields: &mut Fields) -> Result<Option<Vec<f64>>> {
    fields.with("weights", |json| list(json, MAX_TARGETS, |_, weight| f64::from_json(weight)))
}

/// One of the file's top-level lists, which the rest refer to by index.
struct Table<'a> {
    name: &'static str,
    items: Vec<&'a Json>,
}

impl<'a> Table<'a> {
    fn new(root: &mut Fields<'a>, name: &'static str) -> Result<Self> {
        Ok(Self { name, items: root.optional(name)?.unwrap_or_default() })
    }

    fn index(&self, json: &Json) -> Result<usize> {
        let (index, count) = (u32::from_json(json)? as usize, self.items.len());
        if index < count {
            Ok(index)
        } else {
            Err(mistyped(json, format!("below {count}, the number of {}", self.name)))
        }
    }

    /// Reads a field that refers to this table.
    fn link(&self, fields: &mut Fields, name: &'static str) -> Result<Option<usize>> {
        fields.with(name, |json| self.index(json))
    }

    fn required_link(&self, fields: &mut Fields, name: &'static str) -> Result<usize> {
        self.link(fields, name)?.ok_or_else(|| fields.missing(name))
    }

    fn links(&self, fields: &mut Fields, name: &'static str) -> Result<Vec<usize>> {
        Ok(fields.with(name, |json| list(json, usize::MAX, |_, item| self.index(item)))?.unwrap_or_default())
    }

    fn read<T>(&self, index: usize, read: impl FnOnce(&mut Fields<'a>) -> Result<T>) -> Result<T> {
        Fields::of(self.items[index])
            .and_then(|mut fields| read(&mut fields))
            .map_err(|error| self.blame(index, &error))
    }

    fn blame(&self, index: usize, error: &Error) -> Error {
        inside(self.name, &at(index, error))
    }
}

struct Document<'a> {
    scenes: Table<'a>,
    nodes: Table<'a>,
    meshes: Table<'a>,
    materials: Table<'a>,
    accessors: Table<'a>,
    views: Table<'a>,
    buffers: Table<'a>,
}

impl<'a> Document<'a> {
    fn new(root: &'a Json) -> Result<Self> {
        const COMPRESSIONS: [&str; 3] =
            ["KHR_draco_mesh_compression", "EXT_meshopt_compression", "KHR_meshopt_compression"];

        let root = &mut Fields::of(root)?;
        let version: Option<&str> = root.with("asset", |json| Fields::of(json)?.required("version"))?;
        if !version.is_some_and(|version| version.starts_with("2.")) {
            return Err(Error::invalid("asset.version", version.unwrap_or("missing"), "2.0"));
        }
        let required: Vec<&str> = root.optional("extensionsRequired")?.unwrap_or_default();
        if let Some(name) = required.iter().find(|name| COMPRESSIONS.contains(name)) {
            return Err(malformed("", format!("is compressed with {name}; export it without compression")));
        }
        Ok(Self {
            scenes: Table::new(root, "scenes")?,
            nodes: Table::new(root, "nodes")?,
            meshes: Table::new(root, "meshes")?,
            materials: Table::new(root, "materials")?,
            accessors: Table::new(root, "accessors")?,
            views: Table::new(root, "bufferViews")?,
            buffers: Table::new(root, "buffers")?,
        })
    }

    /// The nodes of the default scene, or else of the first, or else all that have no parent.
    fn roots(&self, root: &Json) -> Result<Vec<usize>> {
        if !self.scenes.items.is_empty() {
            let scene = self.scenes.link(&mut Fields::of(root)?, "scene")?.unwrap_or(0);
            return self.scenes.read(scene, |scene| self.nodes.links(scene, "nodes"));
        }
        let mut is_root = vec![true; self.nodes.items.len()];
        for index in 0..is_root.len() {
            self.nodes.read(index, |node| self.children(node))?.into_iter().for_each(|child| is_root[child] = false);
        }
        Ok((0..is_root.len()).filter(|&index| is_root[index]).collect())
    }

    fn children(&self, node: &mut Fields) -> Result<Vec<usize>> {
        self.nodes.links(node, "children")
    }

    /// `None` for points and lines, which stop nothing.
    fn primitive(&self, json: &Json, weights: &[f64]) -> Result<Option<Primitive>> {
        let fields = &mut Fields::of(json)?;
        let topology = match fields.optional("mode")?.unwrap_or(4_u32) {
            0..=3 => return Ok(None),
            4 => Topology::List,
            5 => Topology::Strip,
            6 => Topology::Fan,
            mode => return Err(Error::invalid("mode", mode, "from 0 to 6")),
        };
        let position_of = |json| self.accessors.link(&mut Fields::of(json)?, "POSITION");
        let positions = fields.with("attributes", position_of)?;
        let targets = fields.with("targets", |json| list(json, MAX_TARGETS, |_, target| position_of(target)))?;
        let weighted = targets.into_iter().flatten().zip(weights).filter(|(_, weight)| **weight != 0.0);
        let morphs = weighted.filter_map(|(target, &weight)| Some((target?, weight))).collect();
        let (indices, material) = (self.accessors.link(fields, "indices")?, self.materials.link(fields, "material")?);
        Ok(positions.flatten().map(|positions| Primitive { topology, positions, morphs, indices, material }))
    }
}

/// A part of a mesh, as indices into the tables.
struct Primitive {
    topology: Topology,
    positions: usize,
    /// The displacements that are added to those, each with its weight.
    morphs: Vec<(usize, f64)>,
    indices: Option<usize>,
    material: Option<usize>,
}

#[derive(Clone, Copy)]
enum Topology {
    List,
    Strip,
    Fan,
}

impl Topology {
    fn triangles(self, indices: &[u32]) -> Vec<[u32; 3]> {
        let steps = 0..indices.len().saturating_sub(2);
        match self {
            Self::List => indices.as_chunks().0.to_vec(),
            Self::Strip => steps.map(|i| [indices[i], indices[i + 1 + i % 2], indices[i + 2 - i % 2]]).collect(),
            Self::Fan => steps.map(|i| [indices[i + 1], indices[i + 2], indices[0]]).collect(),
        }
    }
}

struct Reader<'a> {
    document: &'a Document<'a>,
    buffers: Buffers<'a>,
    model: Model,
    primitives: usize,
}

impl Reader<'_> {
    /// A node's weights for the morph targets take the place of its mesh's.
    fn add_mesh(&mut self, mesh: usize, transform: &Transform, weights: Option<Vec<f64>>) -> Result<()> {
        let primitives = self.document.meshes.read(mesh, |mesh| {
            let weights = weights.or(read_weights(mesh)?).unwrap_or_default();
            let read = |json| list(json, MAX_PRIMITIVES, |_, primitive| self.document.primitive(primitive, &weights));
            Ok(mesh.with("primitives", read)?.unwrap_or_default())
        })?;
        self.primitives += primitives.len();
        if self.primitives > MAX_PRIMITIVES {
            let cause = format!("passes the limit of {MAX_PRIMITIVES} primitives");
            return Err(Error::new(ErrorKind::LimitExceeded, "", cause));
        }
        // Some exporters give all the primitives of a mesh one list of vertices.
        let mut shared = BTreeMap::new();
        for primitive in primitives.iter().flatten() {
            let known = shared.get(&primitive.positions).filter(|_| primitive.morphs.is_empty()).cloned();
            let vertices = known.map_or_else(|| self.add_vertices(primitive, transform), Ok)?;
            if primitive.morphs.is_empty() {
                shared.insert(primitive.positions, vertices.clone());
            }
            self.add_triangles(primitive, vertices, transform.mirrors())?;
        }
        Ok(())
    }

    /// Gives their places in the model.
    fn add_vertices(&mut self, primitive: &Primitive, transform: &Transform) -> Result<Range<u32>> {
        let mut positions = self.buffers.positions(primitive.positions)?;
        self.model.check_room(positions.len(), 0)?;
        for &(accessor, weight) in &primitive.morphs {
            let shifts = self.buffers.positions(accessor)?;
            if shifts.len() != positions.len() {
                let cause = format!("has {} items, but morphs {} vertices", shifts.len(), positions.len());
                return Err(self.document.accessors.blame(accessor, &malformed("", cause)));
            }
            for (coordinate, shift) in positions.as_flattened_mut().iter_mut().zip(shifts.as_flattened()) {
                *coordinate += weight * shift;
            }
        }
        let first = self.model.vertices.len() as u32;
        self.model.vertices.extend(positions.into_iter().map(|position| transform.apply(position)));
        Ok(first..self.model.vertices.len() as u32)
    }

    fn add_triangles(&mut self, primitive: &Primitive, vertices: Range<u32>, mirrors: bool) -> Result<()> {
        let triangles = primitive.topology.triangles(&match primitive.indices {
            Some(accessor) => self.buffers.indices(accessor, vertices.len())?,
            None => (0..vertices.len() as u32).collect(),
        });
        let name = |material| self.document.materials.read(material, |material| material.optional("name"));
        let material = primitive.material.map(name).transpose()?.flatten().map(|name| self.model.material(name));

        self.model.check_room(0, triangles.len())?;
        for [a, b, c] in triangles {
            let corners = if mirrors { [a, c, b] } else { [a, b, c] };
            self.model.add_triangle(corners.map(|index| vertices.start + index), material);
        }
        Ok(())
    }
}
