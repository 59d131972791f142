//! The screen on which a game is played.

mod controls;
mod menu;
mod moves;
mod players;
mod result;

use super::words;
use crate::app::board::words::sentence;
use crate::app::board::{Accept, BoardView, Look, Scene, Sign, stage};
use crate::app::{Context, Data, Go, Task, library, report};
use crate::hex::contest::Contest;
use crate::hex::engine::{Choice, Level};
use crate::hex::{Cell, Move, Position};
use crate::save::settings::Settings;
use crate::sound::Sound;
use crate::think::ChooseMove;
use crate::ui::{Key, Layout, Rect, Ui, duration, metric, space};
use menu::Dialog;

/// The CPU takes at least this long, so that the player sees their own stone land first.
const SHORTEST_TURN: f64 = 0.45;

#[derive(Default)]
pub struct GameScreen {
    view: BoardView,
    /// The position that the thinking below is about, and when it arose.
    about: Option<(Position, f64)>,
    cpu: Option<Task<Choice>>,
    hint: Hint,
    dialog: Option<Dialog>,
}

#[derive(Default)]
enum Hint {
    #[default]
    None,
    Thinking(Task<Choice>),
    Place(Cell),
    Swap,
}

/// What the player can do, by any means.
#[derive(Clone, Copy)]
enum Action {
    Place(Cell),
    Swap,
    Undo,
    Hint,
    ToggleConnections,
    Resign,
    Open(Dialog),
    Rematch,
    NewGame,
    Review,
    Share,
    Report,
}

/// What the parts of the screen read in one pass, and the action that one of them may report.
struct Table<'a> {
    contest: &'a Contest,
    settings: &'a Settings,
    look: Look,
    show_connections: bool,
    action: Option<Action>,
}

impl Table<'_> {
    fn can_undo(&self) -> bool {
        self.settings.undo && self.contest.can_undo()
    }

    fn can_swap(&self) -> bool {
        self.contest.human_to_move().is_some() && self.contest.game().can_swap()
    }
}

impl GameScreen {
    pub fn show(&mut self, ui: &mut Ui, data: &mut Data, cx: &mut Context) {
        self.think(ui, data, cx);
        let Some(contest) = &data.hex.contest else { return cx.back() };
        let mut table = Table {
            contest,
            settings: &data.settings,
            look: Look::of(&data.settings),
            show_connections: data.hex.show_connections,
            action: None,
        };
        table.action = ui.take_key(|key| shortcut(key, &table));
        self.lay_out(ui, &mut table);
        if let Some(dialog) = self.dialog.take() {
            self.dialog = dialog.show(ui, &mut table, cx);
        }
        if let Some(action) = table.action {
            self.act(action, ui, data, cx);
        }
    }

    fn lay_out(&mut self, ui: &mut Ui, table: &mut Table) {
        let game = table.contest.game();
        let outcome = game.outcome().filter(|_| self.view.has_played(ui, game.board()));
        let presence = ui.glide("result", f32::from(outcome.is_some()), duration::NORMAL);
        let (mut panel, beside, controls_height) = if ui.is_landscape() {
            let (mut panel, board) = stage::side_by_side(ui);
            players::draw_in_panel(ui, &mut panel, table);
            (panel, Some(board), controls::STACKED_HEIGHT)
        } else {
            let mut panel = ui.area();
            players::draw_as_header(ui, panel.cut_top(metric::ROW), table);
            (panel, None, metric::ROW)
        };
        // The result card pushes the board up rather than covering it.
        let height = controls_height + (result::HEIGHT - controls_height) * presence;
        let mut footer = stage::footer(&mut panel, height);
        if table.settings.move_list {
            let room = if beside.is_some() { panel } else { panel.cut_top(moves::LINE) };
            moves::draw_latest(ui, room.inset_xy(space::M, 0.0).narrowed(metric::COLUMN), table);
        }
        self.board(ui, beside.unwrap_or(panel.inset(space::XS)), table);
        match outcome {
            Some(outcome) => {
                let card =
                    Rect { y: footer.bottom() - result::HEIGHT, h: result::HEIGHT, ..footer };
                ui.faded(presence, |ui| result::draw(ui, card, outcome, table));
            }
            None => self.controls(ui, footer.cut_bottom(controls_height), table),
        }
    }

    fn board(&mut self, ui: &mut Ui, rect: Rect, table: &mut Table) {
        let (contest, game) = (table.contest, table.contest.game());
        let mut scene = Scene::new(game.board(), table.look);
        let stones = moves::stones(contest);
        scene.last = stones.iter().rev().find_map(|&stone| stone);
        // While swapping is an answer too, no cell is one where the mover must play.
        scene.connections = game.to_move().filter(|_| table.show_connections && !game.can_swap());
        if table.settings.move_numbers {
            scene.number(stones);
        }
        if let Hint::Place(cell) = self.hint {
            scene.at(cell).sign = Some(Sign::Hint);
        }
        let confirm = table.settings.confirms_placing(ui.using_touch());
        let accept = contest
            .human_to_move()
            .map_or(Accept::Nothing, |color| Accept::Stone { color, confirm });
        if let Some(cell) = self.view.show(ui, rect, &scene, accept) {
            table.action = Some(Action::Place(cell));
        }
    }

    /// Plays the CPU's move when it is ready, and asks for the next one or takes in a hint.
    fn think(&mut self, ui: &mut Ui, data: &mut Data, cx: &mut Context) {
        self.follow(ui, data, cx);
        let is_due = self.cpu.is_some()
            && self.about.is_some_and(|(_, since)| ui.reached(since + SHORTEST_TURN));
        let reply = self.cpu.as_ref().filter(|_| is_due).and_then(Task::finished);
        let Some(contest) = &mut data.hex.contest else { return };
        if let Hint::Thinking(task) = &self.hint
            && let Some(advice) = task.finished()
        {
            contest.help.hints = contest.help.hints.saturating_add(1);
            self.give_hint(&advice.step, ui, cx);
        }
        if let (Some(reply), Some(color)) = (reply, contest.game().to_move()) {
            let gives_up = data.settings.cpu_resigns && reply.proven_lost;
            let step = if gives_up { Move::Resign(color) } else { reply.step };
            play(step, ui, data, cx);
            self.follow(ui, data, cx);
        }
    }

    /// Drops whatever thinking was about another position, and starts the CPU's turn.
    fn follow(&mut self, ui: &Ui, data: &mut Data, cx: &mut Context) {
        let Some(contest) = &mut data.hex.contest else { return };
        let (position, to_move) = (*contest.game().position(), contest.game().to_move());
        if data.hex.show_connections && to_move.is_some() && !contest.help.connections {
            contest.help.connections = true;
            cx.save();
        }
        let level = to_move.and_then(|color| contest.cpu_holding(color));
        if self.about.is_none_or(|(about, _)| about != position)
            || level.is_some() != self.cpu.is_some()
        {
            self.about = Some((position, ui.now));
            self.hint = Hint::None;
            self.cpu = level.map(|level| ask(contest, level, cx));
        }
    }

    fn give_hint(&mut self, step: &Move, ui: &mut Ui, cx: &mut Context) {
        let cell = step.cell();
        self.hint = cell.map_or(Hint::Swap, Hint::Place);
        if let Some(cell) = cell {
            self.view.point_at(cell);
            ui.focus(BoardView::NAME);
        }
        ui.announce(format!("Hint: {}.", cell.map_or("swap".to_owned(), |cell| cell.to_string())));
        cx.play(Sound::Chime);
        cx.save();
    }

    fn act(&mut self, action: Action, ui: &mut Ui, data: &mut Data, cx: &mut Context) {
        let Some(contest) = &mut data.hex.contest else { return };
        match action {
            Action::Place(cell) => {
                if let Some(color) = contest.human_to_move() {
                    play(Move::Place(color, cell), ui, data, cx);
                }
            }
            Action::Swap => {
                play(Move::SwapSides, ui, data, cx);
                ui.focus(BoardView::NAME);
            }
            Action::Resign => {
                if let Some(color) = contest.resigner() {
                    play(Move::Resign(color), ui, data, cx);
                }
            }
            Action::Undo => {
                contest.undo();
                ui.announce("Move taken back.");
                ui.focus(BoardView::NAME);
                cx.play(Sound::Pick);
                cx.save();
            }
            Action::Hint if matches!(self.hint, Hint::None) => {
                self.hint = Hint::Thinking(ask(contest, Level::Master, cx));
            }
            Action::Hint => {}
            Action::ToggleConnections => {
                data.hex.show_connections ^= true;
                cx.save();
            }
            Action::Open(dialog) => self.dialog = Some(dialog),
            Action::Rematch => {
                (*contest, *self) = (contest.rematch(), Self::default());
                ui.focus(BoardView::NAME);
                cx.save();
            }
            Action::NewGame => cx.replace(Go::NewGame),
            Action::Review => {
                if let Some(game) = data.library.file(contest, cx) {
                    cx.go(Go::Review { game, after_move: None });
                }
            }
            Action::Report => report::copy(ui, data, cx),
            Action::Share => match library::record_of(contest) {
                Ok(record) => cx.go(Go::Share { node: record.end(), record: record.into() }),
                Err(error) => cx.notify("Cannot share this game", sentence(&error)),
            },
        }
    }
}

fn shortcut(key: Key, table: &Table) -> Option<Action> {
    match key {
        Key::Undo | Key::Char('u') if table.can_undo() => Some(Action::Undo),
        Key::Char('h') if table.contest.human_to_move().is_some() => Some(Action::Hint),
        Key::Char('s') if table.can_swap() => Some(Action::Swap),
        Key::Char('c') => Some(Action::ToggleConnections),
        Key::Char('m') => Some(Action::Open(Dialog::Menu)),
        _ => None,
    }
}

fn ask(contest: &Contest, level: Level, cx: &mut Context) -> Task<Choice> {
    let seed = cx.seed();
    cx.think(ChooseMove::new(contest.game(), level, seed))
}

/// Plays a move of either side, with all that follows from it.
fn play(step: Move, ui: &mut Ui, data: &mut Data, cx: &mut Context) {
    let Some(contest) = &mut data.hex.contest else { return };
    let sound = step.cell().map_or(Sound::Pick, |_| Sound::Stone);
    if contest.play(step).is_err() {
        return cx.play(Sound::Refuse);
    }
    let look = Look::of(&data.settings);
    cx.play(sound);
    cx.save();
    if let Some(told) = words::last_move(contest, look) {
        ui.announce(told);
    }
    if let Some(lesson) = words::swap_lesson(contest, look).filter(|_| data.library.count() == 0) {
        ui.toast(lesson);
    }
    if let Some(outcome) = contest.game().outcome() {
        ui.announce(format!(
            "{} {}",
            words::ending(outcome, look),
            words::verdict(contest, outcome)
        ));
        cx.play(if contest.cpu_holding(outcome.winner).is_some() {
            Sound::Loss
        } else {
            Sound::Win
        });
        data.hex.scoreboard.count(contest);
        data.library.file(contest, cx);
    }
}
