//! How a translation is stored, for the build script that packs it and the app that unpacks it.
//!
//! The keys are left out: first come the values of the English keys, in their order, and then the
//! language's own messages in full. PPMd makes that half the size of the deflated files.

/// Ends each value. One that is not translated is empty.
pub const SEPARATOR: char = '\0';
/// PPMd's longest context and the size of its model, in bytes.
pub const ORDER: u32 = 12;
pub const MEMORY: u32 = 4 << 20;

/// Each key, and what follows its `=`, in a catalogue without comments.
pub fn messages(catalogue: &str) -> impl Iterator<Item = (&str, &str)> {
    let mut rest = catalogue;
    std::iter::from_fn(move || {
        let (key, after) = rest.split_once('=')?;
        let mut lines = after.match_indices('\n').map(|(end, _)| end + 1);
        let next =
            lines.find(|&line| after[line..].starts_with(|it: char| it.is_ascii_alphabetic()));
        let value;
        (value, rest) = after.split_at(next.unwrap_or(after.len()));
        Some((key.trim(), value.trim_end_matches([' ', '\n'])))
    })
}
