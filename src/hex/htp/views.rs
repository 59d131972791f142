//! What HexGui can draw on its board: the engine's view of a position, in HexGui's formats.

use super::Player;
use crate::hex::engine::connections::{self, Link};
use crate::hex::engine::{Inferior, inferior_cells};
use crate::hex::{Board, Cell, Color};

/// A command that takes the colour to move and a board without a winner.
pub struct View {
    pub command: &'static str,
    /// How HexGui shows the reply: `pspairs` are labels, `plist` is shading, `var` is a numbered
    /// line and `inferior` has colours and arrows.
    format: &'static str,
    label: &'static str,
    pub draw: fn(&mut Player, &Board, Color) -> String,
}

pub const VIEWS: &[View] = &[
    View { command: "show_win_chances", format: "pspairs", label: "Win chances", draw: chances },
    View { command: "show_policy", format: "pspairs", label: "Policy", draw: policy },
    View { command: "show_line", format: "var", label: "Best line", draw: line },
    View { command: "show_connections", format: "plist", label: "Connections", draw: carriers },
    View { command: "show_must_play", format: "plist", label: "Must play", draw: must_play },
    View { command: "show_inferior", format: "inferior", label: "Inferior cells", draw: inferior },
    View { command: "show_solved", format: "pspairs", label: "Solve every move", draw: solved },
];

/// The reply to `hexgui-analyze_commands`. HexGui puts the colour to move in place of `%m`.
pub fn menu() -> String {
    let views =
        VIEWS.iter().map(|view| format!("{}/{}/{} %m", view.format, view.label, view.command));
    let others = [
        "plist/Connections of Black/show_connections black",
        "plist/Connections of White/show_connections white",
        "string/Solve/solve %m",
        "string/Analyze/analyze %m",
    ];
    views.chain(others.map(str::to_owned)).collect::<Vec<_>>().join("\n")
}

fn spaced(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

fn verdict(cell: Cell, winner: Color, mover: Color) -> String {
    format!("{cell} {}", if winner == mover { "W" } else { "L" })
}

fn chances(player: &mut Player, board: &Board, mover: Color) -> String {
    spaced(player.analyze(board, mover).candidates.iter().map(|found| match found.proven {
        Some(winner) => verdict(found.cell, winner, mover),
        None => format!("{} {:.0}", found.cell, 100.0 * found.win_chance),
    }))
}

fn policy(player: &mut Player, board: &Board, mover: Color) -> String {
    let percents =
        player.policy(board, mover).into_iter().map(|(cell, p)| (cell, (100.0 * p).round()));
    spaced(percents.filter(|&(_, percent)| percent > 0.0).map(|(cell, p)| format!("{cell} {p}")))
}

fn line(player: &mut Player, board: &Board, mover: Color) -> String {
    spaced(&player.analyze(board, mover).candidates[0].line)
}

fn carriers(_: &mut Player, board: &Board, color: Color) -> String {
    let links = connections::links(board, color);
    let is_needed = |cell: &Cell| links.iter().any(|Link { carrier, .. }| carrier.contains(cell));
    spaced(board.cells().filter(is_needed))
}

fn must_play(_: &mut Player, board: &Board, mover: Color) -> String {
    spaced(connections::must_play(board, mover).unwrap_or_else(|| board.empty_cells().collect()))
}

fn inferior(_: &mut Player, board: &Board, mover: Color) -> String {
    let letter = |color| if color == Color::Red { 'b' } else { 'w' };
    spaced(inferior_cells(board, mover).into_iter().map(|(cell, kind)| match kind {
        Inferior::Dead(color) => format!("{cell} fd{}", letter(color)),
        Inferior::Captured(color) => format!("{cell} fc{}", letter(color)),
        Inferior::Vulnerable { killer } => format!("{cell} iv[{killer}]"),
    }))
}

fn solved(player: &mut Player, board: &Board, mover: Color) -> String {
    let winners = player.solve_moves(board, mover).into_iter();
    spaced(winners.map(|(cell, winner)| verdict(cell, winner, mover)))
}
