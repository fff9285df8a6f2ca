//! The structs and functions of Carom's headers, once they are preprocessed. It knows only what cbindgen writes.

/// A field or a parameter.
pub struct Variable {
    pub name: String,
    /// Without `const`, `struct` or `*`.
    pub kind: String,
    pub is_pointer: bool,
    pub is_const: bool,
    /// For an array.
    pub length: Option<usize>,
}

/// A struct with its fields, or a function with its parameters.
pub struct Item {
    pub name: String,
    pub variables: Vec<Variable>,
}

#[derive(Default)]
pub struct Header {
    pub structs: Vec<Item>,
    /// Those that return a result, and take no callback.
    pub functions: Vec<Item>,
}

impl Variable {
    /// `None` for `void`, callbacks and their contexts.
    fn parse(text: &str) -> Option<Self> {
        let (text, length) = match text.split_once('[') {
            Some((text, length)) => (text, length.trim().trim_end_matches(']').parse().ok()),
            None => (text, None),
        };
        let words = text.split([' ', '\n', '*']).filter(|word| !["", "const", "struct"].contains(word));
        let [kind, name] = words.map(str::to_owned).collect::<Vec<_>>().try_into().ok()?;
        let (is_pointer, is_const) = (text.contains('*'), text.contains("const "));
        (kind != "void" && !text.contains('(')).then_some(Self { name, kind, is_pointer, is_const, length })
    }
}

impl Item {
    pub fn has(&self, name: &str) -> bool {
        self.variables.iter().any(|variable| variable.name == name)
    }
}

impl Header {
    pub fn parse(text: &str) -> Self {
        let mut header = Self::default();
        for (start, _) in text.match_indices("typedef struct Carom") {
            let rest = &text[start + "typedef struct ".len()..];
            let (name, rest) = rest.split_once(' ').unwrap();
            let Some((fields, _)) = rest.strip_prefix('{').and_then(|rest| rest.split_once('}')) else { continue };
            let variables = fields.split(';').filter_map(Variable::parse).collect();
            header.structs.push(Item { name: name.to_owned(), variables });
        }
        for (start, _) in text.match_indices("CaromResult carom_") {
            let (name, rest) = text[start + "CaromResult ".len()..].split_once('(').unwrap();
            let variables = rest.split_once(");").unwrap().0.split(',').map(Variable::parse).collect::<Option<_>>();
            header.functions.extend(variables.map(|variables| Item { name: name.to_owned(), variables }));
        }
        header
    }

    pub fn find(&self, kind: &str) -> Option<&Item> {
        self.structs.iter().find(|item| item.name == kind)
    }

    /// Whether a type names an object, a body or a joint.
    pub fn is_handle(&self, kind: &str) -> bool {
        let is_object = |item: &Item| item.variables.len() == 1 && item.has("id");
        ["CaromBody", "CaromJoint"].contains(&kind) || self.find(kind).is_some_and(is_object)
    }

    /// The function with this ending whose first parameter has this type.
    pub fn function_of(&self, kind: &str, ending: &str) -> Option<&Item> {
        self.functions.iter().find(|function| function.name.ends_with(ending) && function.variables[0].kind == kind)
    }
}
