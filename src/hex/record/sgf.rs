//! Hex in SGF, `GM[11]`: what the properties mean.

mod write;

use super::error::excerpt;
use super::import::USUAL_SIZE;
use super::syntax::{self, Property, RawNode, Tree};
use super::{Import, NodeId, Notice, Record, RecordError};
use crate::hex::{Cell, Color, Move};

const HEX: &str = "11";
const MOVES: [&str; 2] = ["B", "W"];
const SETUP: [(&str, Option<Color>); 3] =
    [("AE", None), ("AB", Some(Color::Red)), ("AW", Some(Color::Blue))];
/// What the tree itself expresses, or the writer states afresh.
const NOT_KEPT: [&str; 11] = ["B", "W", "AE", "AB", "AW", "PL", "FF", "GM", "SZ", "CA", "AP"];

/// The points on which writers of SGF disagree.
pub(super) struct Dialect {
    /// The colour of a `B[..]` move.
    b_moves: Color,
    bare_swap: Move,
    swap_pieces: Move,
}

impl Dialect {
    const STANDARD: Self =
        Self { b_moves: Color::Red, bare_swap: Move::SwapSides, swap_pieces: Move::SwapPieces };
    const OLD_HEXGUI: Self =
        Self { b_moves: Color::Red, bare_swap: Move::SwapSides, swap_pieces: Move::SwapSides };
    pub const LITTLE_GOLEM: Self =
        Self { b_moves: Color::Blue, bare_swap: Move::SwapPieces, swap_pieces: Move::SwapPieces };

    fn read_move(&self, tag: &str, value: &str) -> Option<Move> {
        let color = if tag == "B" { self.b_moves } else { self.b_moves.opponent() };
        Some(match value.trim().to_ascii_lowercase().as_str() {
            "swap" => self.bare_swap.clone(),
            "swap-sides" => Move::SwapSides,
            "swap-pieces" => self.swap_pieces.clone(),
            "pass" | "" => Move::Pass(color),
            "resign" => Move::Resign(color),
            "forfeit" => Move::Forfeit(color),
            name => Move::Place(color, cell(name)?),
        })
    }
}

/// Reads the game at `start`.
pub(super) fn read(text: &str, start: usize) -> Result<Import, RecordError> {
    let tree = syntax::parse(text, start, syntax::escaped_value)?;
    let is_hex = match tree.root_property("GM") {
        Some(game) => game == HEX,
        None => tree.values(&["B", "W", "AB", "AW"]).any(|(_, name)| name.parse::<Cell>().is_ok()),
    };
    if !is_hex {
        return Err(RecordError::NotHex);
    }
    let old_hexgui = tree.root_property("AP").is_some_and(is_old_hexgui);
    build(tree, if old_hexgui { Dialect::OLD_HEXGUI } else { Dialect::STANDARD })
}

/// Up to 0.9, HexGui wrote `swap-pieces` for what it played as swap-sides.
fn is_old_hexgui(application: &str) -> bool {
    let application = application.to_ascii_lowercase().replace(' ', "");
    let minor = application.strip_prefix("hexgui:0.").unwrap_or_default();
    syntax::split_while(minor, |c| c.is_ascii_digit()).0.parse().is_ok_and(|minor: u32| minor <= 9)
}

pub(super) fn build(tree: Tree, dialect: Dialect) -> Result<Import, RecordError> {
    let mut import = Import::start(tree.root_property("SZ").unwrap_or(USUAL_SIZE))?;
    if tree.more_games {
        import.note(Notice::FirstGameOnly);
    }
    // Where each of the file's nodes ended up; `None` if it was dropped.
    let mut placed: Vec<Option<NodeId>> = Vec::with_capacity(tree.nodes.len());
    for raw in tree.nodes {
        let node = match raw.parent.map_or(Some(Record::ROOT), |parent| placed[parent]) {
            Some(parent) => add_node(&mut import, parent, raw, &dialect)?,
            None => None,
        };
        placed.push(node);
    }
    end_with_result(&mut import.record)?;
    import.cursor = import.record.end();
    Ok(import)
}

/// Adds a node's set-up stones, then its move. Each gets a node of its own.
fn add_node(
    import: &mut Import,
    parent: NodeId,
    mut raw: RawNode,
    dialect: &Dialect,
) -> Result<Option<NodeId>, RecordError> {
    let is_root = raw.parent.is_none();
    let mut node = parent;
    match read_setup(&import.record, parent, &raw.properties)? {
        Some(setup) if is_root => import.record.node_mut(node).take_step(setup)?,
        Some(setup) => node = import.record.append(node, Some(setup))?,
        None => {}
    }
    for property in raw.properties.iter().filter(|property| MOVES.contains(&&*property.name)) {
        for value in &property.values {
            let step = dialect.read_move(&property.name, value);
            let step = step.ok_or_else(|| unreadable(&import.record, node, value))?;
            let Some(next) = import.add(node, step)? else { return Ok(None) };
            node = next;
        }
    }
    raw.properties.retain(|property| !NOT_KEPT.contains(&&*property.name));
    if node == parent && !is_root {
        if raw.properties.is_empty() && !raw.opens_variation {
            return Ok(Some(parent));
        }
        node = import.record.append(node, None)?;
    }
    import.record.node_mut(if is_root { Record::ROOT } else { node }).properties = raw.properties;
    Ok(Some(node))
}

fn read_setup(
    record: &Record,
    parent: NodeId,
    properties: &[Property],
) -> Result<Option<Move>, RecordError> {
    let mut cells = Vec::new();
    for (name, stone) in SETUP {
        let values = properties.iter().filter(|p| p.name == name).flat_map(|p| &p.values);
        for value in values.filter(|value| !value.trim().is_empty()) {
            cells.push((cell(value).ok_or_else(|| unreadable(record, parent, value))?, stone));
        }
    }
    let player = Property::find(properties, "PL");
    let player = player.map(|name| color(name).ok_or_else(|| unreadable(record, parent, name)));
    let player = player.transpose()?;
    // A `PL` that only repeats the turn must not use up the chance to swap.
    let turn = record[parent].position().to_move();
    let changes_turn = player.is_some() && turn.is_some() && player != turn;
    let to_move = player.unwrap_or(Color::Red);
    Ok((changes_turn || !cells.is_empty()).then_some(Move::Setup { cells, to_move }))
}

/// Ends an undecided main line with the concession that `RE` reports.
fn end_with_result(record: &mut Record) -> Result<(), RecordError> {
    let end = record.end();
    let Some(concession) = record[Record::ROOT].property("RE").and_then(concession) else {
        return Ok(());
    };
    if record[end].position().outcome().is_some() {
        Ok(())
    } else if end != Record::ROOT && record[end].step().is_none() {
        record.node_mut(end).take_step(concession)
    } else {
        record.append(end, Some(concession)).map(drop)
    }
}

/// The loser's last move according to a result such as `B+Resign`, `W+T` or `B`.
fn concession(result: &str) -> Option<Move> {
    let (winner, reason) = result.split_once('+').unwrap_or((result, ""));
    let loser = color(winner)?.opponent();
    let by_default = reason.trim_start().starts_with(['T', 't', 'F', 'f']);
    Some(if by_default { Move::Forfeit(loser) } else { Move::Resign(loser) })
}

fn color(name: &str) -> Option<Color> {
    match name.trim().to_ascii_lowercase().as_str() {
        "b" | "black" => Some(Color::Red),
        "w" | "white" => Some(Color::Blue),
        _ => None,
    }
}

fn cell(name: &str) -> Option<Cell> {
    let name = name.trim();
    name.parse().ok().or_else(|| two_letter_cell(name))
}

/// A column letter and a row letter: `ac` is a3.
pub(super) fn two_letter_cell(name: &str) -> Option<Cell> {
    match *name.to_ascii_lowercase().as_bytes() {
        [column @ b'a'..=b'z', row @ b'a'..=b'z'] => Some(Cell::new(column - b'a', row - b'a')),
        _ => None,
    }
}

fn unreadable(record: &Record, before: NodeId, text: &str) -> RecordError {
    RecordError::UnreadableMove { number: record[before].number() + 1, text: excerpt(text) }
}
