//! The engine's running opinion of the position on the desk.

mod card;

use super::scene::SHADE;
use crate::app::board::Scene;
use crate::app::{Context, Task, Update};
use crate::hex::engine::Candidate;
use crate::hex::study::examine::{Finding, Method};
use crate::hex::study::review;
use crate::hex::{Board, Cell, Color, Position};
use crate::think::Examine;
use crate::ui::{Theme, Tint, Ui};
use crate::words::say;

/// Positions that are only stepped through are not searched.
const LINGER: f64 = 0.12;
const MOST_CANDIDATES: usize = 5;

pub struct Outlook {
    /// Whether each position that comes is analysed.
    pub is_on: bool,
    is_heat: bool,
    /// The position that a proof was asked for.
    to_solve: Option<(Board, Color)>,
    subject: Option<Subject>,
    /// Red's share of the bar. It stays while the next position has no verdict yet.
    red_percent: u8,
}

struct Subject {
    board: Board,
    to_move: Color,
    method: Method,
    search: Search,
    finding: Option<Finding>,
    /// The candidate under the mouse, whose line is drawn.
    pointed: Option<Cell>,
}

enum Search {
    DueAt(f64),
    Running(Task<Finding>),
    Over,
}

impl Default for Outlook {
    fn default() -> Self {
        Self { is_on: true, is_heat: false, to_solve: None, subject: None, red_percent: 50 }
    }
}

fn question(position: &Position) -> Option<(Board, Color)> {
    Some((*position.board(), position.to_move()?)).filter(|(board, _)| board.suits_engine())
}

impl Outlook {
    pub const fn is_heat(&self) -> bool {
        self.is_heat
    }

    pub const fn is_solving(&self) -> bool {
        self.to_solve.is_some()
    }

    /// Whether there is a search to show, or will be.
    pub const fn has_something(&self) -> bool {
        self.subject.is_some()
    }

    pub fn start(&mut self) {
        if !std::mem::replace(&mut self.is_on, true) {
            self.subject = None;
        }
    }

    /// What has been found stays on show until the position changes.
    pub fn stop(&mut self) {
        (self.is_on, self.to_solve) = (false, None);
        if let Some(subject) = &mut self.subject {
            subject.search = Search::Over;
        }
        self.subject.take_if(|subject| subject.finding.is_none());
    }

    pub fn toggle_heat(&mut self) {
        (self.is_heat, self.to_solve) = (!self.is_heat, None);
        self.start();
    }

    pub fn toggle_solving(&mut self, position: &Position) {
        self.to_solve = question(position).filter(|_| self.to_solve.is_none());
        self.start();
    }

    /// Frees the thinker while another screen covers this one.
    pub fn rest(&mut self) {
        self.subject.take_if(|subject| !matches!(subject.search, Search::Over));
    }

    /// Keeps the search on a position, or on none.
    pub fn follow(&mut self, position: Option<&Position>, ui: &mut Ui, cx: &mut Context) {
        let wanted = position.and_then(question);
        self.to_solve.take_if(|asked| Some(*asked) != wanted);
        let method = match (self.to_solve, self.is_heat) {
            (Some(_), _) => Method::Proof,
            (None, true) => Method::Heat,
            (None, false) => Method::Search,
        };
        let is_on = self.is_on;
        self.subject.take_if(|old| {
            Some((old.board, old.to_move)) != wanted || is_on && old.method != method
        });
        if let Some((board, to_move)) = wanted.filter(|_| is_on && self.subject.is_none()) {
            let search = Search::DueAt(ui.now + LINGER);
            self.subject =
                Some(Subject { board, to_move, method, search, finding: None, pointed: None });
        }
        let Some(subject) = &mut self.subject else { return };
        subject.think(ui, cx);
        if let Some(best) = subject.shortlist().next().map(percent) {
            self.red_percent = if subject.to_move == Color::Red { best } else { 100 - best };
        }
    }

    /// Draws the line of the candidate that is pointed at. True if there is one.
    pub fn preview(&self, scene: &mut Scene) -> bool {
        let Some(subject) = &self.subject else { return false };
        let pointed = subject.shortlist().find(|candidate| Some(candidate.cell) == subject.pointed);
        pointed.map(|candidate| scene.line(subject.to_move, &candidate.line)).is_some()
    }

    /// Shows what was found on the board. True if the engine has the board.
    pub fn mark(&self, scene: &mut Scene, theme: &Theme) -> bool {
        let Some(subject) = &self.subject else { return false };
        let Some(Finding { analysis, carrier }) = &subject.finding else { return true };
        if let Some(carrier) = carrier {
            for &cell in carrier {
                scene.at(cell).heat = Some(theme.accent.alpha(SHADE));
                scene.at(cell).spoken = Some(say!("outlook-cell-in-proof"));
            }
            let wins = analysis.proven == Some(subject.to_move);
            scene.at(analysis.best()).ghost = wins.then_some(subject.to_move);
            return true;
        }
        let is_heat = subject.method == Method::Heat;
        let shown =
            analysis.candidates.iter().take(if is_heat { usize::MAX } else { MOST_CANDIDATES });
        let best = percent(&analysis.candidates[0]);
        for (rank, candidate) in shown.enumerate() {
            let (percent, marks) = (percent(candidate), scene.at(candidate.cell));
            let strength = match (is_heat, rank) {
                (true, _) => (f32::from(percent) / f32::from(best.max(1))).powi(2),
                (false, 0) => 0.75,
                (false, _) => 0.35,
            };
            marks.heat = Some(theme.accent.alpha(strength * if theme.dark { 0.3 } else { 0.65 }));
            marks.ghost = (rank == 0).then_some(subject.to_move);
            marks.label = Some(percent.into());
            marks.spoken = Some(say!("outlook-cell", rank = rank + 1, percent));
        }
        true
    }
}

impl Subject {
    fn think(&mut self, ui: &mut Ui, cx: &mut Context) {
        if matches!(self.search, Search::DueAt(time) if ui.reached(time)) {
            let Self { board, to_move, method, .. } = *self;
            self.search = Search::Running(cx.think(Examine { board, to_move, method }));
        }
        while let Search::Running(task) = &self.search
            && let Some(update) = task.poll()
        {
            if matches!(update, Update::Done(_)) {
                self.search = Search::Over;
            }
            let (Update::Interim(reply) | Update::Done(reply)) = update;
            if reply.carrier.is_some() {
                ui.announce(say!("outlook-solved"));
            }
            self.finding = Some(reply);
        }
    }

    fn shortlist(&self) -> impl Iterator<Item = &Candidate> {
        self.finding.iter().flat_map(|finding| &finding.analysis.candidates).take(MOST_CANDIDATES)
    }
}

fn percent(candidate: &Candidate) -> u8 {
    review::percent(candidate.win_chance, candidate.proven.is_some())
}
