//! The engine's running opinion of the position on the analysis board.

use crate::app::board::{Look, Scene, stone_color};
use crate::app::study::words;
use crate::app::{Context, Task, Update};
use crate::hex::engine::{Analysis, Candidate};
use crate::hex::{Board, Cell, Color, Position};
use crate::think::Analyze;
use crate::ui::{Control, Layout, Rect, Role, Style, Theme, Tint, Ui, duration, metric, space};
use crate::words::{Text, say};

/// The search ends by itself, to spare the battery.
const SECONDS: f64 = 15.0;
/// Positions that are only stepped through are not searched.
const LINGER: f64 = 0.12;
const MOST_CANDIDATES: usize = 5;
const LONGEST_LINE: usize = 7;

pub struct Outlook {
    pub on: bool,
    subject: Option<Subject>,
    /// Red's share of the bar. It stays while the next position has no verdict yet.
    red_chance: f32,
}

struct Subject {
    board: Board,
    to_move: Color,
    search: Search,
    analysis: Option<Analysis>,
    /// The candidate under the mouse, whose line is drawn.
    pointed: Option<Cell>,
}

enum Search {
    DueAt(f64),
    Running(Task<Analysis>),
    Finished,
}

impl Default for Outlook {
    fn default() -> Self {
        Self { on: true, subject: None, red_chance: 0.5 }
    }
}

impl Outlook {
    /// Keeps the search on a position, or on none.
    pub fn follow(&mut self, position: Option<&Position>, ui: &mut Ui, cx: &mut Context) {
        let position = position.filter(|position| self.on && position.board().suits_engine());
        let wanted = position.and_then(|p| Some((*p.board(), p.to_move()?)));
        if self.subject.as_ref().map(|subject| (subject.board, subject.to_move)) != wanted {
            let search = Search::DueAt(ui.now + LINGER);
            self.subject = wanted.map(|(board, to_move)| Subject {
                board,
                to_move,
                search,
                analysis: None,
                pointed: None,
            });
        }
        let Some(subject) = &mut self.subject else { return };
        subject.think(ui, cx);
        if let Some(&Candidate { win_chance, .. }) = subject.shortlist().next() {
            self.red_chance =
                if subject.to_move == Color::Red { win_chance } else { 1.0 - win_chance };
        }
    }

    /// Frees the thinker while another screen covers this one.
    pub fn rest(&mut self) {
        self.subject = None;
    }

    /// Writes the candidates' win chances on their cells.
    pub fn mark(&self, scene: &mut Scene, theme: &Theme) {
        let Some(subject) = &self.subject else { return };
        if let Some(pointed) = subject.shortlist().find(|c| Some(c.cell) == subject.pointed) {
            return scene.line(subject.to_move, &pointed.line);
        }
        for (rank, candidate) in subject.shortlist().enumerate() {
            let (percent, marks) = (percent(candidate), scene.at(candidate.cell));
            marks.heat = Some(theme.accent.alpha(if rank == 0 { 0.45 } else { 0.2 }));
            marks.ghost = (rank == 0).then_some(subject.to_move);
            marks.label = Some(percent.into());
            marks.spoken = Some(say!("outlook-cell", rank = rank + 1, percent));
        }
    }

    /// A bar split between the colours, with their win chances at its ends.
    pub fn balance(&self, ui: &mut Ui, flow: &mut Rect, look: Look) {
        let Some(subject) = &self.subject else { return };
        let mut row = flow.cut_top(Style::CAPTION.line_height() + space::XS);
        let proven = subject.analysis.as_ref().and_then(|analysis| analysis.proven);
        let red = words::percent(self.red_chance, proven.is_some());
        let style = Style::CAPTION.bold().color(ui.theme.ink);
        let wins = |color| say!("outlook-winner", color = look.variant(color));
        let label = |color, percent: u8| match (&subject.analysis, proven) {
            (None, _) => look.name(color),
            (_, Some(winner)) if winner == color => wins(color),
            (_, Some(_)) => say!("node-certain"),
            (_, None) => say!("outlook-share", color = look.variant(color), percent),
        };
        let width = style.width(wins(Color::Red)).max(style.width(wins(Color::Blue))) + space::M;
        ui.text(row.cut_left(width), label(Color::Red, red), style);
        ui.text(row.cut_right(width), label(Color::Blue, 100 - red), style.right());

        let track = row.centered(row.w, space::S);
        let share = ui.glide("balance", self.red_chance, duration::NORMAL);
        let [red, blue] = Color::BOTH.map(|color| stone_color(&ui.theme, look, color));
        ui.rounded(track.inset(-1.0), track.h, ui.theme.muted.alpha(0.4));
        ui.rounded(track, track.h, blue);
        ui.clipped(Rect { w: track.w * share, ..track }, |ui| ui.rounded(track, track.h, red));
    }

    /// A row for each candidate. Returns the one picked.
    pub fn candidates(&mut self, ui: &mut Ui, flow: &mut Rect) -> Option<Cell> {
        let subject = self.subject.as_mut()?;
        let (mut picked, mut pointed) = (None, None);
        for (rank, candidate) in subject.shortlist().enumerate() {
            let (cell, mut row) = (candidate.cell, flow.cut_top(metric::TOUCH));
            let chance = match candidate.proven {
                Some(winner) if winner == subject.to_move => say!("outlook-wins"),
                Some(_) => say!("outlook-loses"),
                None => say!("outlook-percent", percent = percent(candidate)),
            };
            let replies = candidate.line.iter().take(LONGEST_LINE).skip(1);
            let replies =
                Text::verbatim(replies.map(Cell::to_string).collect::<Vec<_>>().join(" "));
            let label = say!("outlook-candidate", cell, chance = &chance, replies = &replies);
            let response =
                ui.control(row, Control::new(Role::Button, label).key(("candidate", rank)));
            ui.highlight(row, response);
            ui.rounded(Rect { h: 1.0, ..row }, 0.0, ui.theme.rule);
            row.cut_left(space::XS);
            ui.lettering(row.cut_left(metric::TOUCH), cell, Style::BODY.bold());
            ui.lettering(row.cut_left(metric::BUTTON), &chance, Style::BODY);
            ui.lettering(row, &replies, Style::CAPTION);
            picked = picked.or(response.clicked.then_some(cell));
            pointed = pointed.or((response.hovered || response.pressed).then_some(cell));
        }
        if let Some(Analysis { visits, proven: None, .. }) = subject.analysis {
            let effort = match subject.search {
                Search::Finished => say!("outlook-searched", count = visits),
                _ => say!("outlook-searching", count = visits),
            };
            ui.paragraph(flow, &effort, Style::CAPTION.right());
        }
        if std::mem::replace(&mut subject.pointed, pointed) != pointed {
            ui.animate();
        }
        picked
    }
}

impl Subject {
    fn think(&mut self, ui: &mut Ui, cx: &mut Context) {
        if matches!(self.search, Search::DueAt(time) if ui.reached(time)) {
            let Self { board, to_move, .. } = *self;
            let job = Analyze { board, to_move, visits: u32::MAX, seconds: SECONDS };
            self.search = Search::Running(cx.think(job));
        }
        while let Search::Running(task) = &self.search
            && let Some(update) = task.poll()
        {
            if matches!(update, Update::Done(_)) {
                self.search = Search::Finished;
            }
            let (Update::Interim(reply) | Update::Done(reply)) = update;
            self.analysis = Some(reply);
        }
    }

    fn shortlist(&self) -> impl Iterator<Item = &Candidate> {
        self.analysis.iter().flat_map(|analysis| &analysis.candidates).take(MOST_CANDIDATES)
    }
}

fn percent(candidate: &Candidate) -> u8 {
    words::percent(candidate.win_chance, candidate.proven.is_some())
}
