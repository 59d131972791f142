//! The coach, who holds back a stone that would throw away a won game.

use crate::app::board::Look;
use crate::app::{Context, Task};
use crate::hex::engine::Analysis;
use crate::hex::{Board, Cell, Color, Move, Position};
use crate::player::Contest;
use crate::think::Analyze;
use crate::ui::{Button, Layout, Style, Ui, metric, space};
use crate::words::{Text, say};

/// From this win chance a game counts as won, and below [`THROWN_AWAY`] no longer.
const WON: f32 = 0.9;
const THROWN_AWAY: f32 = 0.5;
/// For each of the two positions. The player waits for the second.
const VISITS: u32 = 400;
const SECONDS: f64 = 1.0;

/// Watches one turn of a person.
pub struct Coach {
    position: Position,
    mover: Color,
    /// Begun with the turn, so that most stones need not wait.
    before: Search,
    held: Option<Held>,
}

struct Held {
    cell: Cell,
    after: Option<Search>,
}

/// An analysis that is kept once it has arrived.
enum Search {
    Running(Task<Analysis>),
    Done(Analysis),
}

impl Search {
    fn new(board: Board, to_move: Color, cx: &mut Context) -> Self {
        Self::Running(cx.think(Analyze { board, to_move, visits: VISITS, seconds: SECONDS }))
    }

    fn result(&mut self) -> Option<&Analysis> {
        if let Self::Running(task) = self {
            *self = Self::Done(task.finished()?);
        }
        if let Self::Done(analysis) = self { Some(analysis) } else { None }
    }
}

impl Coach {
    /// `None` if there is nothing to watch. A first stone that may be swapped wins nothing.
    pub fn of_turn(contest: &Contest, cx: &mut Context) -> Option<Self> {
        let (game, mover) = (contest.game(), contest.turn_here()?);
        let is_opening = game.swap_rule() && contest.all_moves().next().is_none();
        (contest.terms.coached && !is_opening).then(|| {
            let before = Search::new(*game.board(), mover, cx);
            Self { position: *game.position(), mover, before, held: None }
        })
    }

    pub fn is_about(&self, contest: &Contest) -> bool {
        contest.terms.coached && self.position == *contest.game().position()
    }

    /// Takes a stone that the player wants to place.
    pub fn hold(&mut self, cell: Cell) {
        self.held = Some(Held { cell, after: None });
    }

    pub fn held(&self) -> Option<Cell> {
        self.held.as_ref().map(|held| held.cell)
    }

    /// Checks the held stone and warns of it if need be. Returns it once it is to be placed.
    pub fn release(&mut self, ui: &mut Ui, look: Look, cx: &mut Context) -> Option<Cell> {
        let (held, before, mover) = (self.held.as_mut()?, self.before.result()?, self.mover);
        let next = self.position.after(&Move::Place(mover, held.cell)).ok();
        let is_in_doubt = before.win_chance >= WON && before.best() != held.cell;
        let mut goes_ahead = true;
        if let Some(next) = next.filter(|next| is_in_doubt && next.to_move().is_some()) {
            let search = || Search::new(*next.board(), mover.opponent(), cx);
            let after = held.after.get_or_insert_with(search).result()?;
            if 1.0 - after.win_chance < THROWN_AWAY {
                let certain = before.proven.is_some() && after.proven.is_some();
                let (cell, reply, color) = (held.cell, after.best(), look.variant(mover));
                goes_ahead = warn(ui, say!("coach-warning", certain, cell, reply, color))?;
            }
        }
        self.held.take().filter(|_| goes_ahead).map(|held| held.cell)
    }
}

/// Whether to place the stone all the same. `None` until that is answered.
fn warn(ui: &mut Ui, warning: Text) -> Option<bool> {
    let mut answer = None;
    let dismissed = ui.dialog(say!("coach-title"), |ui, flow| {
        ui.paragraph(flow, warning, Style::BODY.muted());
        flow.cut_top(space::XL);
        let [anyway, again] = flow.cut_top(metric::BUTTON).columns(space::M);
        if ui.button(anyway, Button::new(say!("coach-anyway"))) {
            answer = Some(true);
        }
        if ui.button(again, Button::new(say!("coach-again")).primary()) {
            answer = Some(false);
        }
    });
    answer.or(dismissed.then_some(false))
}
