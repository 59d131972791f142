//! Case files: a JSON array of boards, each with one placement to resolve.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::Path;

use anyhow::Context;
use serde::{Deserialize, Serialize, Serializer};
use sixfold::stack::{Board, RuleError};

#[derive(Deserialize)]
struct Case {
    #[serde(default)]
    name: String,
    radius: u8,
    #[serde(default)]
    rocks: Vec<String>,
    board: BTreeMap<String, String>,
    place: Placement,
}

#[derive(Deserialize)]
struct Placement {
    cell: String,
    stack: String,
}

#[derive(Serialize)]
struct Resolved {
    #[serde(serialize_with = "in_cell_order")]
    board: Board,
    cleared: u32,
    clears: u32,
    score: u32,
}

fn in_cell_order<S: Serializer>(board: &Board, serializer: S) -> Result<S::Ok, S::Error> {
    serializer
        .collect_map(board.stacks().map(|(cell, stack)| (cell.to_string(), stack.to_string())))
}

/// Prints every outcome, or nothing if any case is faulty.
pub fn resolve_file(path: &Path) -> anyhow::Result<()> {
    let name = path.display();
    let text = std::fs::read_to_string(path).with_context(|| format!("cannot read {name}"))?;
    let cases: Vec<Case> = serde_json::from_str(text.trim_start_matches('\u{feff}'))
        .with_context(|| format!("{name} is not an array of cases"))?;
    let mut lines = String::new();
    for (number, case) in (1..).zip(&cases) {
        let resolved = resolve(case).with_context(|| format!("case {number} {:?}", case.name))?;
        lines += &(serde_json::to_string(&resolved)? + "\n");
    }
    Ok(std::io::stdout().write_all(lines.as_bytes())?)
}

fn resolve(case: &Case) -> Result<Resolved, RuleError> {
    let mut board = Board::new(case.radius)?;
    for rock in &case.rocks {
        board.set_rock(rock.parse()?)?;
    }
    for (cell, stack) in &case.board {
        board.set_stack(cell.parse()?, stack.parse()?)?;
    }
    let outcome = board.place(case.place.cell.parse()?, case.place.stack.parse()?)?;
    Ok(Resolved { board, cleared: outcome.cleared, clears: outcome.clears, score: outcome.score })
}
