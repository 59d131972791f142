//! The explorer's table: each move with its games, its results and the engine's figure.

use super::opinion::Opinion;
use crate::hex::{Cell, Position};
use crate::player::library::{Precedents, Tally};
use crate::ui::{Control, Layout, Rect, Role, Style, Ui, metric, space};
use crate::words::{Text, say};

/// The board still shows the rarer ones.
const MOST_MOVES: usize = 12;

/// Returns the move picked.
pub fn show(
    ui: &mut Ui,
    flow: &mut Rect,
    position: &Position,
    found: &Precedents,
    opinion: &Opinion,
) -> Option<Cell> {
    position.to_move()?;
    let mut moves = Vec::from_iter(found.moves.iter().copied().take(MOST_MOVES));
    for cell in opinion.favourites() {
        if moves.iter().all(|&(listed, _)| listed != cell) {
            let played = found.moves.iter().find(|&&(played, _)| played == cell);
            moves.push(played.copied().unwrap_or((cell, Tally::default())));
        }
    }
    if !moves.is_empty() {
        let [cell, games, results, engine] = columns(flow.cut_top(space::XL));
        ui.lettering(cell, say!("explorer-move"), Style::CAPTION);
        ui.lettering(games, say!("explorer-played"), Style::CAPTION.right());
        ui.lettering(results, say!("explorer-won"), Style::CAPTION);
        ui.lettering(engine, say!("explorer-engine"), Style::CAPTION.right());
    }
    let mut picked = None;
    for (cell, tally) in moves {
        if row(ui, flow.cut_top(metric::TOUCH), cell, tally, opinion.of(cell)) {
            picked = Some(cell);
        }
    }
    picked
}

fn row(
    ui: &mut Ui,
    rect: Rect,
    cell: Cell,
    Tally { games, won, lost }: Tally,
    engine: Option<u8>,
) -> bool {
    let results = (won + lost > 0).then(|| say!("explorer-results", won, lost));
    let opinion = engine.map(|percent| say!("explorer-opinion", percent));
    let facts = [Some(say!("explorer-row", cell, games)), results, opinion];
    let label = Text::list(facts.into_iter().flatten());
    let response = ui.control(rect, Control::new(Role::Button, label).key(("move", cell)));
    ui.highlight(rect, response);
    ui.rounded(Rect { h: 1.0, ..rect }, 0.0, ui.theme.rule);

    let [name, count, mut results, figure] = columns(rect);
    ui.lettering(name, cell, Style::BODY.bold());
    ui.lettering(count, games, Style::BODY.right());
    if won + lost > 0 {
        let share = won as f32 / (won + lost) as f32;
        let percent = say!("explorer-percent", percent = (100.0 * share).round() as u8);
        ui.lettering(results.cut_left(metric::TOUCH), percent, Style::BODY);
        ui.meter(results.centered(results.w, space::S), share, ui.theme.accent);
    }
    let text = engine.map_or(say!("explorer-unknown"), |percent| say!("explorer-percent", percent));
    ui.lettering(figure, text, Style::BODY.right());
    response.clicked
}

fn columns(row: Rect) -> [Rect; 4] {
    let mut row = row.inset_xy(space::XS, 0.0);
    let [cell, games] = [row.cut_left(metric::TOUCH), row.cut_left(metric::BUTTON)];
    let engine = row.cut_right(metric::BUTTON);
    row.cut_left(space::L);
    [cell, games, row, engine]
}
