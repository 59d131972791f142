//! The engine's part in a game on screen: the CPU's turns, and hints.

use crate::app::{Context, Task};
use crate::hex::engine::{Choice, Strength};
use crate::hex::{Move, Position, Seat};
use crate::player::{Action, Contest, Player};
use crate::think::ChooseMove;
use crate::ui::Ui;

/// The CPU takes this long, if its clock allows, so that the player sees their own stone land first.
const SHORTEST_TURN: f64 = 0.45;

/// All of it is about one position, and is dropped with that position.
pub struct Thinking {
    position: Position,
    /// When the CPU may move.
    ready_at: f64,
    turn: Option<Task<Choice>>,
    hint_coming: Option<Task<Choice>>,
    pub hint: Option<Action>,
}

impl Thinking {
    /// Starts the CPU's turn, if it is that.
    pub fn new(contest: &Contest, now: f64, cx: &mut Context) -> Self {
        let dial = contest.on_the_clock().and_then(|seat| contest.dial(seat));
        let allowance = dial.map_or(f64::INFINITY, |dial| dial.allowance(contest.game().board()));
        let turn = match contest.game().to_move().map(|color| contest.holder(color)) {
            Some(Player::Cpu(strength)) => Some(ask(contest, strength, allowance, cx)),
            _ => None,
        };
        let position = *contest.game().position();
        let ready_at = now + SHORTEST_TURN.min(allowance);
        Self { position, ready_at, turn, hint_coming: None, hint: None }
    }

    pub fn is_about(&self, contest: &Contest) -> bool {
        self.position == *contest.game().position()
    }

    pub const fn is_busy(&self) -> bool {
        self.turn.is_some() || self.hint_coming.is_some()
    }

    pub fn ask_for_hint(&mut self, contest: &Contest, cx: &mut Context) {
        if !self.is_busy() && self.hint.is_none() {
            self.hint_coming = Some(ask(contest, Strength::MASTER, f64::INFINITY, cx));
        }
    }

    /// The hint, in the pass in which it arrives.
    pub fn new_hint(&mut self) -> Option<Action> {
        let reply = self.hint_coming.as_ref()?.finished()?;
        (self.hint_coming, self.hint) = (None, Some(action(&reply)));
        self.hint
    }

    /// What the CPU does, once it has decided and the player has had time to look.
    pub fn decision(&self, ui: &mut Ui, may_resign: bool) -> Option<(Seat, Action)> {
        let task = self.turn.as_ref().filter(|_| ui.reached(self.ready_at))?;
        let (reply, color) = (task.finished()?, self.position.to_move()?);
        let resigns = may_resign && reply.proven_lost;
        Some((self.position.seat_of(color), if resigns { Action::Resign } else { action(&reply) }))
    }
}

fn ask(contest: &Contest, strength: Strength, seconds: f64, cx: &mut Context) -> Task<Choice> {
    let seed = cx.seed();
    cx.think(ChooseMove::new(contest.game(), strength, seed).within(seconds))
}

fn action(choice: &Choice) -> Action {
    match choice.step {
        Move::Place(_, cell) => Action::Place(cell),
        Move::SwapSides => Action::Swap,
        // The engine has no other way to go on.
        _ => Action::Resign,
    }
}
