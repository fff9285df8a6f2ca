//! C that calls each function with any values, but with sound pointers: an array is as long as its count says.

use crate::header::{Header, Item, Variable};

/// The fields that have no default worth keeping.
const ALWAYS_SET: [&str; 11] = [
    "shape",
    "body",
    "vertices",
    "vertex_count",
    "indices",
    "triangle_count",
    "heights",
    "columns",
    "rows",
    "points",
    "point_count",
];

pub fn source(header: &Header, has_raw_calls: bool) -> String {
    let mut source = "#include \"arguments.h\"\n".to_owned();
    for item in &header.structs {
        source += &format!("void fill_{0}({0} *value, size_t n);\n", item.name);
    }
    for item in &header.structs {
        source += &if header.is_handle(&item.name) { destroyer(header, item) } else { filler(header, item) };
    }
    // Files and threads have tests of their own, and the float library refuses every raw call.
    let is_wanted = |function: &&Item| {
        !function.has("path")
            && !["workers", "job"].iter().any(|word| function.name.contains(word))
            && (has_raw_calls || !function.name.contains("_raw_"))
    };
    let functions: Vec<&Item> = header.functions.iter().filter(is_wanted).collect();
    source.extend(functions.iter().map(|function| caller(header, function)));
    let entries: String = functions.iter().map(|item| format!("{{\"{0}\", call_{0}}},\n", item.name)).collect();
    source + &format!("const Caller callers[] = {{\n{entries}}};\nconst size_t caller_count = {};\n", functions.len())
}

fn destroyer(header: &Header, Item { name, .. }: &Item) -> String {
    let call = header.function_of(name, "_destroy").map(|function| format!("{}(({name}){{id}});", function.name));
    format!("void destroy_{name}(uint64_t id) {{ {} }}\n", call.unwrap_or("(void)id;".to_owned()))
}

/// A statement that sets `place`.
fn fill(header: &Header, kind: &str, place: &str) -> String {
    match (kind, header.is_handle(kind), header.find(kind)) {
        (_, true, Some(_)) => format!("{place}.id = take_handle(\"{kind}\");"),
        (_, true, None) => format!("{place} = take_handle(\"{kind}\");"),
        (_, _, Some(_)) => format!("fill_{kind}(&{place}, n);"),
        ("float" | "double", ..) => format!("{place} = take_float();"),
        ("CaromRaw", ..) => format!("{place} = take_raw();"),
        _ => format!("{place} = ({kind})take_whole();"),
    }
}

/// Statements that make `name` an array of `room` items, of which `filled` are set.
fn array(header: &Header, kind: &str, name: &str, room: &str, filled: &str) -> String {
    let item = fill(header, kind, &format!("{name}[i]"));
    format!("{kind} *{name} = take_room(sizeof({kind}) * ({room})); for (size_t i = 0; i != {filled}; i++) {item}")
}

/// A definition starts from its default, and has a few fields changed. Any other struct has all of them set.
fn filler(header: &Header, item: &Item) -> String {
    let has_arrays = item.variables.iter().any(|field| field.kind == "size_t");
    let set = |Variable { name, kind, is_pointer, length, .. }: &Variable| {
        if *is_pointer {
            let (room, filled) = match &**name {
                _ if !has_arrays => ("1", "1"),
                "heights" | "materials" => ("n * n", "n * n"),
                "indices" => ("3 * n", "3 * n"),
                _ => ("n", "n"),
            };
            format!("{{ {} value->{name} = items; }}", array(header, kind, "items", room, filled))
        } else if kind == "size_t" {
            format!("value->{name} = n;")
        } else if let Some(length) = length {
            format!("for (int i = 0; i < {length}; i++) {}", fill(header, kind, &format!("value->{name}[i]")))
        } else {
            fill(header, kind, &format!("value->{name}"))
        }
    };
    let fields = || item.variables.iter().filter(|field| field.name != "size");
    let body = match header.function_of(&item.name, "_default") {
        Some(default) => {
            let body_type = if default.has("body_type") { ", 2 - take_byte() % 3" } else { "" };
            let always: String = fields().filter(|field| ALWAYS_SET.contains(&&*field.name)).map(set).collect();
            let cases: String =
                fields().enumerate().map(|(index, field)| format!("case {index}: {} break;\n", set(field))).collect();
            format!(
                "{}(value, sizeof *value{body_type}); {always}\n\
                 for (int left = take_byte() % 8; left > 0; left--) switch (take_byte() % {}) {{\n{cases}}}",
                default.name,
                fields().count()
            )
        }
        None => {
            let size = if item.has("size") { "value->size = sizeof *value;" } else { "" };
            fields().filter(|field| field.name != "reserved").map(set).fold(size.to_owned(), |all, one| all + &one)
        }
    };
    format!("void fill_{0}({0} *value, size_t n) {{ (void)n; (void)value; {body} }}\n", item.name)
}

/// A statement that remembers the handles in `place`.
fn keep(header: &Header, kind: &str, place: &str) -> String {
    match (header.is_handle(kind), header.find(kind)) {
        (true, Some(_)) => format!("keep_handle(\"{kind}\", {place}.id, destroy_{kind});"),
        (true, None) => format!("keep_handle(\"{kind}\", {place}, NULL);"),
        (false, Some(item)) => {
            let objects = item.variables.iter().filter(|field| !field.is_pointer && header.is_handle(&field.kind));
            objects.map(|field| keep(header, &field.kind, &format!("{place}.{}", field.name))).collect()
        }
        (false, None) => String::new(),
    }
}

fn caller(header: &Header, function: &Item) -> String {
    let (mut before, mut after, mut last_pointee) = (String::new(), String::new(), "");
    let has_arrays =
        function.variables.iter().any(|one| !one.is_pointer && ["count", "capacity"].contains(&&*one.name));
    let mut arguments = Vec::new();
    for (index, Variable { name, kind, is_pointer, is_const, .. }) in function.variables.iter().enumerate() {
        let own = format!("a{index}");
        let is_plural = name.ends_with('s') && name != "options";
        before += &match (&**kind, &**name, is_pointer, is_const) {
            (_, "abi_version", ..) => format!("uint32_t {own} = CAROM_ABI_VERSION;"),
            ("char", "folder", ..) => format!("const char *{own} = NULL;"),
            ("char", "text", _, true) => format!("const char *{own} = take_scene(&length);"),
            ("char", _, _, true) => format!("const char *{own} = take_name();"),
            ("uint8_t", _, true, true) => format!("const uint8_t *{own} = take_bytes(&length);"),
            ("size_t", "size", false, _) => format!("size_t {own} = take_size(sizeof({last_pointee}));"),
            ("size_t", "count" | "capacity", false, _) => format!("size_t {own} = n;"),
            ("size_t", _, false, _) if name.ends_with("length") => format!("size_t {own} = length;"),
            (_, _, false, _) => format!("{kind} {own} = {{0}}; {}", fill(header, kind, &own)),
            _ => {
                let room = match (has_arrays, is_plural || kind == "char") {
                    (true, true) => "n",
                    (false, true) if name == "arcs" => "2",
                    _ => "1",
                };
                let is_read = *is_const || function.name.ends_with("_apply");
                if !is_read {
                    let kept = keep(header, kind, &format!("{own}[i]"));
                    after += &format!("for (size_t i = 0; {own} && i < {room}; i++) {{ {kept} }}\n");
                }
                last_pointee = kind;
                array(header, kind, &own, room, if is_read { room } else { "0" })
            }
        };
        if *is_pointer {
            before += &format!(" if (take_byte() == 255) {own} = NULL;");
        }
        before += "\n";
        arguments.push(own);
    }
    let (name, arguments) = (&function.name, arguments.join(", "));
    format!(
        "static CaromResult call_{name}(size_t n) {{ size_t length = 0; (void)length; (void)n;\n\
         {before}CaromResult result = {name}({arguments});\n{after}return result; }}\n"
    )
}
