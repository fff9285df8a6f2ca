//! A class that both dimensions have is written once, in 3D's words, under the attribute `per_dimension`. That is one
//! of these two. Type aliases cannot do it: the godot crate reads a class's name, base and help from its tokens.

use proc_macro::{Group, Ident, Literal, TokenStream, TokenTree};

/// The classes whose names have no dimension in 3D.
const PLAIN_CLASSES: [&str; 7] =
    ["CaromBody", "CaromEvent", "CaromPacketWriter", "CaromPredictor", "CaromPreview", "CaromSnapshot", "CaromSpace"];

/// Leaves the item as it is.
#[proc_macro_attribute]
pub fn spatial(_arguments: TokenStream, item: TokenStream) -> TokenStream {
    item
}

/// Turns 3D into 2D in each identifier, and `triangle` into `segment`. In strings, in help and after `rename =`, it also
/// uses 2D's names for classes.
#[proc_macro_attribute]
pub fn planar(_arguments: TokenStream, item: TokenStream) -> TokenStream {
    translated(item)
}

fn translated(tokens: TokenStream) -> TokenStream {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    let translate = |(index, token): (usize, &TokenTree)| {
        let (text, follows) =
            (token.to_string(), |gap: usize, word: &str| index >= gap && tokens[index - gap].to_string() == word);
        // After a dot it is the engine's field, which has one name in both dimensions.
        let is_renamed = follows(2, "rename") || (text == "triangle" && !follows(1, "."));
        let mut new: TokenTree = match token {
            TokenTree::Group(group) => Group::new(group.delimiter(), translated(group.stream())).into(),
            TokenTree::Ident(_) if is_renamed || text.contains("3D") => Ident::new(&word(&text), token.span()).into(),
            TokenTree::Literal(_) if text.ends_with('"') => words(&text).parse::<Literal>().expect("a string").into(),
            _ => return token.clone(),
        };
        new.set_span(token.span());
        new
    };
    tokens.iter().enumerate().map(translate).collect()
}

fn words(text: &str) -> String {
    let is_gap = |letter: char| !letter.is_alphanumeric();
    let translate = |piece: &str| {
        let (own, gap) = piece.split_at(piece.trim_end_matches(is_gap).len());
        word(own) + gap
    };
    text.split_inclusive(is_gap).map(translate).collect()
}

fn word(text: &str) -> String {
    match text {
        "3d" => "2d".to_owned(),
        "triangle" => "segment".to_owned(),
        _ if PLAIN_CLASSES.contains(&text) => format!("{text}2D"),
        _ => text.replace("3D", "2D"),
    }
}
