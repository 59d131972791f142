//! One game on screen: hands the player's actions to the rules and shows what they did.

use super::coach::Lesson;
use super::ending::{Ending, Sequel};
use super::geometry::Field;
use super::hand::{Action, Hand, Holding, SURFACE};
use super::hud::{self, Places};
use super::stage::Stage;
use super::timeline::Timeline;
use super::{tray, words};
use crate::app::Context;
use crate::player::stack::Records;
use crate::sound::Sound;
use crate::stack::Cell;
use crate::stack::hint::Hint;
use crate::stack::levels::LEVEL_BONUS;
use crate::stack::run::{Mode, Refusal, Run, Status, Turn};
use crate::ui::{Key, Ui, Vec2, duration, vec2};
use crate::words::{Text, say};

/// The last burst is left to be seen for this long before the game's end is shown.
const ENDING_PAUSE: f64 = 0.35;

pub struct Attempt {
    stage: Stage,
    hand: Hand,
    /// What the latest action has to say.
    news: Option<Text>,
    /// Present while a new player is being taught.
    lesson: Option<Lesson>,
    acted_at: f64,
    dealt_at: f64,
    /// When the replay was last seen running.
    moved_at: f64,
    new_best: bool,
    ending: Option<Ending>,
}

impl Attempt {
    pub fn new(ui: &mut Ui, run: &Run, records: &Records) -> Self {
        let is_first_level = run.level().is_some_and(|level| level.number == 1);
        let lesson =
            (is_first_level && records.last_run.is_none()).then(|| Lesson::for_position(run));
        let ending = run.has_ended().then_some(Ending { at: f64::NEG_INFINITY, new_best: false });
        ui.announce(say!(
            "stack-opened",
            standing = words::standing(run),
            tray = words::tray(&run.tray)
        ));
        ui.focus(if run.has_ended() { Sequel::after(run)[0].text() } else { SURFACE });
        let mut attempt = Self {
            stage: if run.status() == Status::Won {
                Stage::default()
            } else {
                Stage::new(&run.board)
            },
            hand: Hand::default(),
            news: None,
            lesson,
            acted_at: ui.now,
            dealt_at: ui.now,
            moved_at: ui.now,
            new_best: false,
            ending,
        };
        if let Some(hint) = run.hint {
            attempt.take_up(hint);
        }
        attempt
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        places: &Places,
        run: &mut Run,
        records: &mut Records,
        cx: &mut Context,
    ) -> Option<Sequel> {
        let field = &places.field;
        if let Some(sound) = self.stage.advance(ui) {
            cx.play(sound);
        }
        self.notice_ending(ui, run, records, cx);
        let filled = hud::scoreboard(ui, places, run, self.pending(run));
        if let Some((text, urgent)) = self.note(run) {
            hud::note(ui, places.note, text, urgent);
        }
        let mut action = self.hand.read(ui, field, run);
        let go_on = run.has_ended() && (ui.key(Key::Enter) || ui.key(Key::Space));
        let marks = self.hand.marks(run);
        self.stage.draw(ui, field.grid, &run.board, &marks);

        let mut sequel = None;
        if let Some(ending) = self.ending {
            ending.celebrate(ui, field, run);
            let pressed = ending.card(ui, places.result, run, records);
            sequel = pressed.or(go_on.then_some(Sequel::after(run)[0]));
        } else {
            let tool = self.tray_and_tools(ui, places, run);
            action = action.or(tool).or(go_on.then_some(Action::Hurry));
        }
        tray::draw_travelling(ui, field, run, &self.hand);
        marks.draw_over_piles(ui, field.grid, &run.board);
        let meter = places.meter();
        let goal = vec2(meter.x + meter.w * filled, meter.center().y);
        self.stage.draw_sparks(ui, field.grid, Some(goal));

        match action {
            Some(Action::Hurry) => self.stage.hurry(ui.now),
            Some(action) if !run.has_ended() => {
                self.news = None;
                if let Err(refusal) = self.act(ui, action, field, run, cx) {
                    self.say(ui, words::refusal(&refusal));
                    cx.play(Sound::Refuse);
                }
                self.new_best = run.has_ended() && records.note(run);
            }
            _ => {}
        }
        sequel
    }

    fn tray_and_tools(&self, ui: &mut Ui, places: &Places, run: &Run) -> Option<Action> {
        tray::draw(ui, &places.field, run, &self.hand, self.dealt_at);
        if let Some(lesson) = self.lesson.as_ref().filter(|_| self.hand.slot().is_none()) {
            lesson.demonstrate(ui, &places.field, run, self.acted_at.max(self.moved_at));
        }
        if let Mode::Daily { par, .. } = run.mode {
            hud::note(ui, places.tools, say!("stack-par", points = par), false);
            return None;
        }
        hud::keys(ui, places);
        // A second finger on a tool must not pull the stack from under the first.
        let tool = hud::tools(ui, places.tools, run, self.hand.holding);
        tool.filter(|_| self.hand.drag.is_none()).inspect(|_| ui.focus(SURFACE))
    }

    /// The tiles and points not yet shown. The level bonus waits for its medal.
    fn pending(&self, run: &Run) -> (u32, u32) {
        let (tiles, points) = self.stage.pending();
        let won = run.level().filter(|_| run.status() == Status::Won && self.ending.is_none());
        (tiles, points + won.map_or(0, |level| LEVEL_BONUS * level.number))
    }

    fn notice_ending(&mut self, ui: &mut Ui, run: &Run, records: &Records, cx: &mut Context) {
        if !self.stage.is_at_rest() {
            self.moved_at = ui.now;
        } else if run.has_ended()
            && self.ending.is_none()
            && ui.progress(self.moved_at, ENDING_PAUSE) >= 1.0
        {
            let ending = Ending { at: ui.now, new_best: self.new_best };
            let (title, line) = ending.words(run, records);
            ui.announce(say!("stack-ended", title, line));
            ui.focus(Sequel::after(run)[0].text());
            cx.play(if ending.is_happy(run) { Sound::Win } else { Sound::Loss });
            self.ending = Some(ending);
        }
    }

    /// The line above the board, and whether it calls for attention.
    fn note(&self, run: &Run) -> Option<(Text, bool)> {
        let standing = match (run.status(), self.hand.holding, run.hint) {
            (Status::Won | Status::Over, ..) => return None,
            _ if self.news.is_some() => return self.news.clone().map(|news| (news, true)),
            (_, Holding::Hammer, Some(Hint::Hammer(_))) => say!("stack-shown-hammer"),
            (_, Holding::Hammer, _) => say!("stack-choose-target"),
            (Status::NeedsHammer, ..) => say!("stack-use-hammer"),
            (.., Some(Hint::Redeal)) => say!("stack-shown-redeal"),
            (.., Some(Hint::Place { .. })) => say!("stack-shown-place"),
            _ => match &self.lesson {
                Some(lesson) => lesson.text.clone(),
                None if run.stacks_played() == 0 => return Some((words::goal(run.mode), false)),
                None if run.board.empty_cells().count() <= 2 && self.stage.is_at_rest() => {
                    return Some((say!("stack-space-short"), false));
                }
                None => return None,
            },
        };
        Some((standing, true))
    }

    fn act(
        &mut self,
        ui: &mut Ui,
        action: Action,
        field: &Field,
        run: &mut Run,
        cx: &mut Context,
    ) -> Result<(), Refusal> {
        let is_ringed = |cell| self.hand.marks(run).hint == Some(cell);
        if let (Action::Choose(cell), Holding::Nothing, Some(hint)) =
            (action, self.hand.holding, run.hint)
            && is_ringed(cell)
        {
            self.take_up(hint);
        }
        match (action, self.hand.holding) {
            (Action::Select(slot), _) => {
                run.tray[slot].as_ref().ok_or(Refusal::VacantSlot)?;
                // The hint took it up, but a player who obeys the hint picks it as well.
                if matches!(run.hint, Some(Hint::Place { slot: marked, .. }) if marked == slot) {
                    self.hand.let_go();
                }
                self.toggle(ui, Holding::Stack(slot), words::slot(&run.tray, slot), cx);
            }
            (Action::ToggleHammer, _) if run.stock.hammers == 0 => return Err(Refusal::NoHammer),
            (Action::ToggleHammer, _) if run.board.stacks().next().is_none() => {
                self.say(ui, say!("stack-nothing-to-smash"));
            }
            (Action::ToggleHammer, _) => self.toggle(ui, Holding::Hammer, say!("stack-hammer"), cx),
            (Action::Choose(cell), Holding::Nothing) => {
                let text = run.board.stack(cell).map(Text::from);
                self.say(ui, text.unwrap_or(say!("stack-pick-first")));
            }
            (Action::Choose(cell), Holding::Stack(slot)) => {
                let from = field.grid.place(field.slots()[slot].center());
                self.place(ui, (slot, cell), from, run, cx)?;
            }
            (Action::Drop { slot, cell, from }, _) => {
                self.place(ui, (slot, cell), from, run, cx)?;
            }
            (Action::Choose(cell), Holding::Hammer) => self.smash(ui, cell, run, cx)?,
            (Action::Redeal, _) => {
                run.redeal()?;
                self.changed(ui, run, cx);
                self.deal(ui.now, cx);
                ui.announce(say!("stack-redealt", tray = words::tray(&run.tray)));
            }
            (Action::Hint, _) => {
                let hint = run.take_hint()?;
                self.changed(ui, run, cx);
                self.take_up(hint);
                ui.announce(words::hint(hint));
                cx.play(Sound::Chime);
            }
            (Action::Hurry, _) => {}
        }
        Ok(())
    }

    /// What follows every change to the game.
    fn changed(&mut self, ui: &mut Ui, run: &Run, cx: &mut Context) {
        self.hand.let_go();
        self.acted_at = ui.now;
        self.lesson = self.lesson.take().map(|_| Lesson::for_position(run));
        cx.save();
    }

    fn place(
        &mut self,
        ui: &mut Ui,
        (slot, cell): (usize, Cell),
        from: Vec2,
        run: &mut Run,
        cx: &mut Context,
    ) -> Result<(), Refusal> {
        let before = run.board.clone();
        let turn = run.place(slot, cell)?;
        let mut timeline = Timeline::placement(&before, &turn.outcome.steps, from, ui.now);
        if run.status() == Status::Won {
            timeline.then_sweep(&run.board);
        }
        self.stage.play(timeline, ui.now);
        self.changed(ui, run, cx);
        self.hand.cursor = cell;
        ui.announce(words::turn(&turn, run));
        if let Some(news) = news(&turn, ui.reduced_motion) {
            self.say(ui, news);
        }
        if run.status() == Status::NeedsHammer {
            self.news = None;
            ui.announce(say!("stack-use-hammer"));
        }
        if turn.dealt {
            self.deal(ui.now + duration::QUICK, cx);
        }
        Ok(())
    }

    fn smash(
        &mut self,
        ui: &mut Ui,
        cell: Cell,
        run: &mut Run,
        cx: &mut Context,
    ) -> Result<(), Refusal> {
        let before = run.board.clone();
        let stack = run.hammer(cell)?;
        self.stage.play(Timeline::smash(&before, cell, &stack, ui.now), ui.now);
        self.changed(ui, run, cx);
        ui.announce(say!("stack-smashed", stack = &stack, cell));
        Ok(())
    }

    fn deal(&mut self, at: f64, cx: &mut Context) {
        self.dealt_at = at;
        cx.play(Sound::Deal);
    }

    fn toggle(&mut self, ui: &mut Ui, wanted: Holding, name: Text, cx: &mut Context) {
        let taken = self.hand.holding != wanted;
        self.hand.let_go();
        if taken {
            self.hand.holding = wanted;
        }
        ui.announce(if taken {
            say!("stack-selected", name)
        } else {
            say!("stack-put-down", name)
        });
        cx.play(Sound::Pick);
    }

    /// Readies the hand so that one tap, or Enter, follows the hint.
    fn take_up(&mut self, hint: Hint) {
        (self.hand.holding, self.hand.cursor) = match hint {
            Hint::Place { slot, cell } => (Holding::Stack(slot), cell),
            Hint::Hammer(cell) => (Holding::Hammer, cell),
            Hint::Redeal => (Holding::Nothing, self.hand.cursor),
        };
    }

    fn say(&mut self, ui: &mut Ui, text: Text) {
        ui.announce(&text);
        self.news = Some(text);
    }
}

/// What a placement brought that the board does not show. Without motion, that includes clears.
fn news(turn: &Turn, reduced_motion: bool) -> Option<Text> {
    let (cleared, score) = (turn.outcome.cleared, turn.outcome.score);
    match (turn.new_color, turn.restocked) {
        (Some(color), _) => Some(say!("stack-new-color", color)),
        (None, true) => Some(say!("stack-restocked")),
        _ => (reduced_motion && cleared > 0)
            .then(|| say!("stack-tiles-cleared", tiles = cleared, points = score)),
    }
}
