//! The screen on which a game is played.

mod arrival;
mod coach;
mod command;
mod controls;
mod menu;
mod moves;
mod newcomer;
mod players;
mod reaction;
mod result;
mod thinking;
mod timer;

use crate::app::Context;
use crate::app::board::{Accept, BoardView, Look, Scene, Sign, stage};
use crate::hex::{Cell, Seat};
use crate::player::settings::Settings;
use crate::player::{Action, Contest, Event, GameId, Profile};
use crate::sound::Sound;
use crate::ui::{Layout, Rect, Ui, duration, metric, space};
use crate::words::say;
use arrival::Arrival;
use coach::Coach;
use command::{Command, shortcut};
use menu::Dialog;
use newcomer::Lesson;
use thinking::Thinking;
use timer::Timer;

pub struct GameScreen {
    pub id: GameId,
    view: BoardView,
    thinking: Option<Thinking>,
    coach: Option<Coach>,
    timer: Timer,
    dialog: Option<Dialog>,
    arrival: Option<Arrival>,
}

/// What the parts of the screen read in one pass, and the command that one of them may give.
struct Shown<'a> {
    contest: &'a Contest,
    settings: &'a Settings,
    look: Look,
    lesson: Option<Lesson>,
    show_connections: bool,
    is_paused: bool,
    command: Option<Command>,
}

impl Shown<'_> {
    fn can_undo(&self) -> bool {
        self.settings.undo && self.contest.can_undo()
    }

    fn can_hint(&self) -> bool {
        self.contest.turn_here().is_some() && self.contest.allows_advice()
    }

    fn can_swap(&self) -> bool {
        self.contest.turn_here().is_some() && self.contest.game().can_swap()
    }
}

impl GameScreen {
    pub fn new(id: GameId) -> Self {
        let (view, timer) = Default::default();
        Self { id, view, thinking: None, coach: None, timer, dialog: None, arrival: None }
    }

    /// Opens on what a friend's link has just brought.
    pub fn with_news(id: GameId, events: Vec<Event>) -> Self {
        Self { arrival: Some(Arrival::new(events)), ..Self::new(id) }
    }

    pub fn show(&mut self, ui: &mut Ui, profile: &mut Profile, cx: &mut Context) {
        let Some(contest) = profile.games.get(self.id) else { return cx.back() };
        let arrival = self.arrival.take_if(|arrival| arrival.has_landed(ui));
        for event in arrival.into_iter().flat_map(|arrival| arrival.events) {
            reaction::react(event, contest, Look::of(&profile.settings), ui, cx);
        }
        let is_swap_due = profile.play.is_swap_due(contest);
        let is_paused = cx.away || self.held().is_some();
        if let Some((seat, time)) = self.timer.tick(contest, ui.now, is_paused, cx) {
            self.act(seat, Action::Spend(time), ui, profile, cx);
        }
        if !is_swap_due {
            self.think(ui, profile, cx);
        }
        let Some(contest) = profile.games.get(self.id) else { return };
        self.timer.wake(contest, ui);
        let coach = self.coach.take().filter(|coach| coach.is_about(contest));
        self.coach = coach.or_else(|| Coach::of_turn(contest, cx));
        let mut shown = Shown {
            contest,
            settings: &profile.settings,
            look: Look::of(&profile.settings),
            lesson: Lesson::due(contest, profile),
            show_connections: profile.play.show_connections && contest.help().connections,
            is_paused: cx.away && contest.on_the_clock().is_some(),
            command: None,
        };
        shown.command = ui.take_key(|key| shortcut(key, &shown));
        self.lay_out(ui, &mut shown);
        if let Some(dialog) = self.dialog.take() {
            self.dialog = dialog.show(ui, &mut shown, cx);
        }
        if is_swap_due {
            if let Some(wanted) = newcomer::offer_swap_rule(ui, shown.look) {
                profile.settle_swap(self.id, wanted);
                cx.save();
            }
        } else if let Some(command) = shown.command {
            self.obey(command, ui, profile, cx);
        } else if let Some(coach) = self.coach.as_mut().filter(|_| self.dialog.is_none())
            && let Some(cell) = coach.release(ui, shown.look, cx)
        {
            self.act(contest.seat_here(), Action::Place(cell), ui, profile, cx);
        }
    }

    /// The stone that the coach is looking at.
    fn held(&self) -> Option<Cell> {
        self.coach.as_ref()?.held()
    }

    fn lay_out(&mut self, ui: &mut Ui, shown: &mut Shown) {
        let game = shown.contest.game();
        let outcome = game.outcome().filter(|_| self.view.has_played(ui, game.board()));
        let presence = ui.glide("result", f32::from(outcome.is_some()), duration::NORMAL);
        let (mut panel, beside, controls_height) = if ui.is_landscape() {
            let (mut panel, mut board) = stage::side_by_side(ui);
            // In the smallest windows the board gives way, and the card takes the players' place.
            panel.w += board.cut_left((result::LEAST_WIDTH - panel.w).max(0.0) * presence).w;
            let taken = if outcome.is_some() { result::HEIGHT + space::XL } else { 0.0 };
            players::draw_in_panel(ui, &mut panel, taken, shown);
            (panel, Some(board), controls::STACKED_HEIGHT)
        } else {
            let mut panel = ui.area();
            players::draw_as_header(ui, panel.cut_top(metric::ROW), shown);
            (panel, None, metric::ROW)
        };
        // Neither a remark nor the result card may turn the board.
        let mut usual = panel;
        stage::footer(&mut usual, controls_height);
        self.view.turn_to_fit(ui, beside.unwrap_or(usual), &Scene::new(game.board(), shown.look));
        // The result card pushes the board up rather than covering it.
        let height = controls_height + (result::HEIGHT - controls_height) * presence;
        let mut footer = stage::footer(&mut panel, height);
        newcomer::draw_remark(ui, &mut panel, shown);
        if shown.settings.move_list {
            let room = if beside.is_some() { panel } else { panel.cut_top(moves::LINE) };
            moves::draw_latest(ui, room.inset_xy(space::M, 0.0).narrowed(metric::COLUMN), shown);
        }
        self.board(ui, beside.unwrap_or(panel.inset(space::XS)), shown);
        match outcome {
            Some(outcome) => {
                let card =
                    Rect { y: footer.bottom() - result::HEIGHT, h: result::HEIGHT, ..footer };
                ui.faded(presence, |ui| result::draw(ui, card, outcome, shown));
            }
            None => self.controls(ui, footer.cut_bottom(controls_height), shown),
        }
    }

    fn board(&mut self, ui: &mut Ui, rect: Rect, shown: &mut Shown) {
        let (contest, game) = (shown.contest, shown.contest.game());
        let mut scene = Scene::new(game.board(), shown.look);
        let stones = moves::stones(contest);
        scene.last = stones.iter().rev().find_map(|&stone| stone);
        // While swapping is an answer too, no cell is one where the mover must play.
        scene.connections = game.to_move().filter(|_| shown.show_connections && !game.can_swap());
        if shown.settings.move_numbers {
            scene.number(stones);
        }
        self.arrival.iter().for_each(|arrival| arrival.hold_back(&mut scene));
        newcomer::mark_goal(ui, &mut scene, shown);
        if let Some(Action::Place(cell)) = self.hint() {
            scene.at(cell).sign = Some(Sign::Hint);
        }
        if let Some(cell) = self.held() {
            scene.at(cell).ghost = game.to_move();
        }
        let confirm = shown.settings.confirms_placing(ui.using_touch());
        let turn = contest.turn_here().filter(|_| self.arrival.is_none());
        let accept = turn.map_or(Accept::Nothing, |color| Accept::Stone { color, confirm });
        if let Some(cell) = self.view.show(ui, rect, &scene, accept) {
            shown.command = Some(Command::Act(Action::Place(cell)));
        }
    }

    fn hint(&self) -> Option<Action> {
        self.thinking.as_ref()?.hint
    }

    /// Acts on what the engine has decided, and keeps it thinking about the present position.
    fn think(&mut self, ui: &mut Ui, profile: &mut Profile, cx: &mut Context) {
        let Some(contest) = profile.games.get(self.id) else { return };
        let seat = contest.seat_here();
        let thinking = self.follow(contest, ui, cx);
        let (hint, decision) =
            (thinking.new_hint(), thinking.decision(ui, profile.settings.cpu_resigns));
        if let Some(hint) = hint {
            self.act(seat, Action::TakeHint, ui, profile, cx);
            self.point_out(hint, ui, cx);
        }
        if let Some((seat, action)) = decision {
            self.act(seat, action, ui, profile, cx);
        }
    }

    fn follow(&mut self, contest: &Contest, ui: &Ui, cx: &mut Context) -> &mut Thinking {
        self.thinking.take_if(|thinking| !thinking.is_about(contest));
        self.thinking.get_or_insert_with(|| Thinking::new(contest, ui.now, cx))
    }

    fn point_out(&mut self, hint: Action, ui: &mut Ui, cx: &mut Context) {
        if let Action::Place(cell) = hint {
            self.view.point_at(cell);
            BoardView::focus(ui);
            ui.announce(say!("board-hint-at", cell));
        } else {
            ui.announce(say!("game-hint-swap"));
        }
        cx.play(Sound::Chime);
    }

    /// Has either player act, and shows what comes of it.
    fn act(
        &mut self,
        seat: Seat,
        action: Action,
        ui: &mut Ui,
        profile: &mut Profile,
        cx: &mut Context,
    ) {
        let acted = profile.act(self.id, seat, action, cx.today);
        let (Ok(events), Some(contest)) = (acted, profile.games.get(self.id)) else {
            return cx.play(Sound::Refuse);
        };
        if events.is_empty() {
            return;
        }
        let look = Look::of(&profile.settings);
        for &event in &events {
            reaction::react(event, contest, look, ui, cx);
        }
        if let [Event::Placed(..) | Event::Swapped] = *events {
            let lesson = Lesson::due(contest, profile).filter(|&lesson| lesson == Lesson::Swap);
            newcomer::remark(contest, lesson, look).into_iter().for_each(|text| ui.announce(text));
        }
        self.follow(contest, ui, cx);
        cx.save();
    }
}
