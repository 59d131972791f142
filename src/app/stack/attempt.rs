//! One game on screen: hands the player's actions to the rules and shows what they did.

mod actions;

use super::coach::Lesson;
use super::ending::{Ending, Sequel};
use super::hand::{Action, Hand, Holding, SURFACE};
use super::hud;
use super::places::Places;
use super::stage::{self, Stage};
use super::{tray, words};
use crate::app::Context;
use crate::player::stack::Records;
use crate::sound::Sound;
use crate::stack::hint::Move;
use crate::stack::levels::LEVEL_BONUS;
use crate::stack::run::{Mode, Run, Status};
use crate::ui::{Key, Ui};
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
        let is_newcomer = records.last_run.is_none() && records.journey.is_empty();
        let teaches =
            run.design().map_or(is_first_level && is_newcomer, |level| level.lesson.is_some());
        let lesson = teaches.then(|| Lesson::for_position(run));
        let ending = run.has_ended().then_some(Ending::PAST);
        ui.announce(say!(
            "stack-opened",
            standing = words::standing(run),
            tray = words::tray(&run.tray)
        ));
        if run.design().is_some() && !run.has_ended() {
            ui.announce(
                lesson.as_ref().map_or(words::goal(run.mode), |lesson| lesson.text.clone()),
            );
        }
        ui.focus(if run.has_ended() { Sequel::after(run)[0].text() } else { SURFACE });
        let mut attempt = Self {
            stage: if run.status() == Status::Won {
                Stage::swept(&run.board)
            } else {
                Stage::new(&run.board)
            },
            hand: Hand::new(&run.board),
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
        self.stage.advance(ui, cx);
        self.notice_ending(ui, run, records, cx);
        let targets = hud::standing(ui, places, run, &self.stage, self.bonus_to_come(run));
        if let Some((text, urgent)) = self.note(run) {
            hud::note(ui, places.note, text, urgent);
        }
        let mut action = self.hand.read(ui, field, run);
        let go_on = run.has_ended() && (ui.key(Key::Enter) || ui.key(Key::Space));
        let undo =
            run.has_ended() && run.can_take_back() && (ui.key(Key::Char('u')) || ui.key(Key::Undo));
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
        sequel = sequel.or(undo.then_some(Sequel::Undo));
        tray::draw_travelling(ui, field, run, &self.hand);
        marks.draw_over_piles(ui, field.grid, &run.board);
        self.stage.draw_sparks(ui, field.grid, |color| targets[color as usize]);

        match action {
            Some(Action::Hurry) => self.stage.hurry(ui.now),
            Some(action) if !run.has_ended() => {
                self.news = None;
                if let Err(refusal) = self.act(ui, action, field, run, cx) {
                    self.say(ui, words::refusal(&refusal, run));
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
        hud::keys(ui, places, run);
        // A second finger on a tool must not pull the stack from under the first.
        let tool = hud::tools(ui, places.tools, run, self.hand.holding);
        tool.filter(|_| self.hand.drag.is_none()).inspect(|_| ui.focus(SURFACE))
    }

    /// A level's bonus waits for its medal.
    fn bonus_to_come(&self, run: &Run) -> u32 {
        let won = run.level().filter(|_| run.status() == Status::Won && self.ending.is_none());
        won.map_or(0, |level| LEVEL_BONUS * level.number)
    }

    fn notice_ending(&mut self, ui: &mut Ui, run: &Run, records: &Records, cx: &mut Context) {
        if !self.stage.is_at_rest() {
            self.moved_at = ui.now;
        } else if run.has_ended()
            && self.ending.is_none()
            && ui.progress(self.moved_at, ENDING_PAUSE) >= 1.0
        {
            let ending = Ending::new(ui.now, self.new_best);
            let (title, line) = ending.words(run, records);
            ui.announce(say!("stack-ended", title, line));
            ui.focus(Sequel::after(run)[0].text());
            cx.play(if ending.is_happy(run) { Sound::Win } else { Sound::Loss });
            self.ending = Some(ending);
        }
        if let Some(sound) = self.ending.as_mut().and_then(|ending| ending.land_stars(ui, run)) {
            stage::strike(ui, sound, cx);
        }
    }

    /// The line above the board, and whether it calls for attention.
    fn note(&self, run: &Run) -> Option<(Text, bool)> {
        let standing = match (run.status(), self.hand.holding, run.hint) {
            (Status::Won | Status::Over, ..) => return None,
            _ if self.news.is_some() => return self.news.clone().map(|news| (news, true)),
            (_, Holding::Hammer, Some(Move::Hammer(_))) => say!("stack-shown-hammer"),
            (_, Holding::Hammer, _) => say!("stack-choose-target"),
            (Status::NeedsHammer, ..) => words::stuck(run),
            (.., Some(Move::Redeal)) => say!("stack-shown-redeal"),
            (.., Some(Move::Place { .. })) => say!("stack-shown-place"),
            _ => match &self.lesson {
                Some(lesson) => lesson.text.clone(),
                None if run.stacks_played() == 0 => return Some((words::goal(run.mode), false)),
                None if matches!(run.mode, Mode::Puzzle(_)) => {
                    return Some((words::goal(run.mode), false));
                }
                None if run.board.empty_cells().count() <= 2 && self.stage.is_at_rest() => {
                    return Some((say!("stack-space-short"), false));
                }
                None => return None,
            },
        };
        Some((standing, true))
    }
}
