//! Hex in SGF, `GM[11]`: what the properties mean.

mod dialect;
mod write;

use super::error::excerpt;
use super::import::USUAL_SIZE;
use super::syntax::{self, Property, RawNode, Tree};
use super::{Import, MAX_BYTES, NodeId, Record, RecordError, golem};
use crate::hex::{Cell, Color, Move};
use dialect::Dialect;

const HEX: &str = "11";
const MOVES: [&str; 2] = ["B", "W"];
const SETUP: [(&str, Option<Color>); 3] =
    [("AE", None), ("AB", Some(Color::Red)), ("AW", Some(Color::Blue))];
/// What the tree itself expresses, or the writer states afresh.
pub(super) const NOT_KEPT: [&str; 11] =
    ["B", "W", "AE", "AB", "AW", "PL", "FF", "GM", "SZ", "CA", "AP"];
/// As many set-up stones as the longest record could list one by one.
const MOST_SET_UP: usize = MAX_BYTES / "[a1]".len();

/// Parses the game at `start`.
pub(super) fn parse(text: &str, start: usize) -> Result<Tree, RecordError> {
    match syntax::parse(text, start, syntax::escaped_value) {
        Ok(tree) if tree.root_property("GM").is_some() => Ok(tree),
        standard => golem::parse(text, start).unwrap_or(standard),
    }
}

pub(super) fn build(tree: Tree) -> Result<Import, RecordError> {
    let dialect = Dialect::of(&tree)?;
    let mut import = Import::start(tree.root_property("SZ").unwrap_or(USUAL_SIZE))?;
    // A compressed list names hundreds of cells in a few bytes.
    let listed = tree.values(&["AE", "AB", "AW"]).filter_map(|(_, value)| cells(value)).flatten();
    if listed.take(MOST_SET_UP + 1).count() > MOST_SET_UP {
        return Err(RecordError::TooLarge);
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
    import.record.restore_swaps();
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
    let mut edits = Vec::new();
    for (name, stone) in SETUP {
        let values = properties.iter().filter(|p| p.name == name).flat_map(|p| &p.values);
        for value in values.filter(|value| !value.trim().is_empty()) {
            let listed = cells(value).ok_or_else(|| unreadable(record, parent, value))?;
            edits.extend(listed.map(|cell| (cell, stone)));
        }
    }
    let player = Property::find(properties, "PL");
    let player = player.map(|name| color(name).ok_or_else(|| unreadable(record, parent, name)));
    let player = player.transpose()?;
    // A `PL` that only repeats the turn must not use up the chance to swap.
    let turn = record[parent].position().to_move();
    let changes_turn = player.is_some() && turn.is_some() && player != turn;
    let to_move = player.unwrap_or(Color::Red);
    Ok((changes_turn || !edits.is_empty()).then_some(Move::Setup { cells: edits, to_move }))
}

/// Ends an undecided main line with the concession that `RE` reports.
fn end_with_result(record: &mut Record) -> Result<(), RecordError> {
    let is_open = record[record.end()].position().outcome().is_none();
    let reported = record[Record::ROOT].property("RE").and_then(concession);
    reported.filter(|_| is_open).map_or(Ok(()), |concession| record.concede(concession))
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

pub(super) fn cell(name: &str) -> Option<Cell> {
    let name = name.trim();
    two_letter_cell(name).or_else(|| name.parse().ok())
}

/// One cell, or a compressed list such as `a1:c2`: the rectangle between two corners.
pub(super) fn cells(value: &str) -> Option<impl Iterator<Item = Cell> + use<>> {
    let (first, last) = value.split_once(':').unwrap_or((value, value));
    let (first, last) = (cell(first)?, cell(last)?);
    let span = |a: u8, b: u8| a.min(b)..=a.max(b);
    let columns = span(first.column(), last.column());
    let row_of_cells = move |row| columns.clone().map(move |column| Cell::new(column, row));
    Some(span(first.row(), last.row()).flat_map(row_of_cells))
}

/// A column letter and a row letter: `ac` is a3.
pub(super) fn two_letter_cell(name: &str) -> Option<Cell> {
    let letters: [u8; 2] = name.as_bytes().try_into().ok()?;
    let [column, row] =
        letters.map(|c| c.is_ascii_alphabetic().then(|| c.to_ascii_lowercase() - b'a'));
    Some(Cell::new(column?, row?))
}

fn unreadable(record: &Record, before: NodeId, text: &str) -> RecordError {
    RecordError::UnreadableMove { number: record[before].number() + 1, text: excerpt(text) }
}
