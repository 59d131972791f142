//! What each of the player's actions does to the game, and what is then seen and heard.

use super::Attempt;
use crate::app::Context;
use crate::app::stack::coach::Lesson;
use crate::app::stack::geometry::Field;
use crate::app::stack::hand::{Action, Holding};
use crate::app::stack::stage::Stage;
use crate::app::stack::timeline::Timeline;
use crate::app::stack::words;
use crate::sound::Sound;
use crate::stack::Cell;
use crate::stack::hint::Move;
use crate::stack::run::{Refusal, Run, Status};
use crate::ui::{Ui, Vec2, duration};
use crate::words::{Text, say};

impl Attempt {
    pub(super) fn act(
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
                if matches!(run.hint, Some(Move::Place { slot: marked, .. }) if marked == slot) {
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
                let rule = run.board.terrain().at(cell).map(words::rule);
                let text = rule.or(run.board.stack(cell).map(Text::from));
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
                ui.announce(words::hint(&run.board, hint));
                cx.play(Sound::Chime);
            }
            (Action::Undo, _) => {
                run.take_back()?;
                self.stage = Stage::new(&run.board);
                self.changed(ui, run, cx);
                ui.announce(say!("stack-undone", tray = words::tray(&run.tray)));
                cx.play(Sound::Pick);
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
        let before = run.clone();
        let turn = run.place(slot, cell)?;
        let mut timeline = Timeline::of_move(&before, Move::Place { slot, cell }, from, ui.now);
        if run.status() == Status::Won {
            timeline.then_sweep(&run.board);
        }
        self.stage.play(timeline, ui.now);
        self.changed(ui, run, cx);
        self.hand.cursor = cell;
        ui.announce(words::turn(&turn, run));
        if let Some(news) = words::news(&turn, ui.reduced_motion) {
            self.say(ui, news);
        }
        if run.status() == Status::NeedsHammer {
            self.news = None;
            ui.announce(words::stuck(run));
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
        let before = run.clone();
        let stack = run.hammer(cell)?;
        self.stage.play(Timeline::of_move(&before, Move::Hammer(cell), Vec2::ZERO, ui.now), ui.now);
        self.changed(ui, run, cx);
        ui.announce(say!("stack-smashed", stack = &stack, cell = words::name(&run.board, cell)));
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
    pub(super) fn take_up(&mut self, hint: Move) {
        (self.hand.holding, self.hand.cursor) = match hint {
            Move::Place { slot, cell } => (Holding::Stack(slot), cell),
            Move::Hammer(cell) => (Holding::Hammer, cell),
            Move::Redeal => (Holding::Nothing, self.hand.cursor),
        };
    }

    pub(super) fn say(&mut self, ui: &mut Ui, text: Text) {
        ui.announce(&text);
        self.news = Some(text);
    }
}
