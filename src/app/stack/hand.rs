//! Turns drags, taps and keys into actions, and remembers what the player is holding.

use super::geometry::{self, Field};
use super::view::Marks;
use super::words;
use crate::stack::deal::TRAY_SLOTS;
use crate::stack::hint::Move;
use crate::stack::run::Run;
use crate::stack::{Board, Cell};
use crate::ui::{Contact, Key, Phase, Surface, Ui, Vec2, vec2};
use crate::words::{Text, say};

/// The name of the area that takes pointers and keys.
pub const SURFACE: Text = say!("stack-surface");
/// How far a press must travel, in sides of a cell, to be a drag and not a tap.
const DRAG_START: f32 = 0.3;
/// How far above a fingertip a stack floats.
const FINGER_LIFT: f32 = 1.35;

/// What the player asks of the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// Takes up a tray stack, or puts it down again.
    Select(usize),
    /// Plays what is held on a cell, or strikes it.
    Choose(Cell),
    /// Lets go of a dragged stack over a cell. `from` is in sides from the board's centre.
    Drop {
        slot: usize,
        cell: Cell,
        from: Vec2,
    },
    ToggleHammer,
    Redeal,
    Hint,
    Undo,
    /// Cuts short the animation of a game's last move.
    Hurry,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Holding {
    #[default]
    Nothing,
    Stack(usize),
    Hammer,
}

/// A press that began on a tray stack.
#[derive(Clone, Copy)]
pub struct Drag {
    pub slot: usize,
    contact: u64,
    /// Where the stack is, in sides from the board's centre.
    pub place: Vec2,
    /// When it left the tray; `None` while the press may still be a tap.
    pub lifted_at: Option<f64>,
    /// Whether the pointer is on the tray, where letting go plays nothing.
    is_home: bool,
}

#[derive(Default)]
pub struct Hand {
    pub holding: Holding,
    pub drag: Option<Drag>,
    /// A stack that missed the board, and when it began to fly home.
    pub missed: Option<(Drag, f64)>,
    pub cursor: Cell,
    /// The cell under the dragged stack, the finger, the mouse or the cursor.
    aim: Option<Cell>,
}

impl Hand {
    pub fn new(board: &Board) -> Self {
        Self { cursor: geometry::central_cell(board), ..Self::default() }
    }

    /// Offers the board and the tray to pointers, keys and screen readers.
    pub fn read(&mut self, ui: &mut Ui, field: &Field, run: &Run) -> Option<Action> {
        let surface = ui.surface(SURFACE, field.bounds());
        let activated = describe_places(ui, field, run);
        if run.has_ended() {
            self.let_go();
            return surface.tap.filter(|&at| field.board.contains(at)).map(|_| Action::Hurry);
        }
        let pointed = self.read_pointer(ui.now, &surface, field, run);
        let action = activated.or(pointed).or_else(|| self.read_key(ui, run));
        let pointer = match self.drag {
            Some(drag) => (!drag.is_home).then(|| field.grid.point(drag.place)),
            None => surface.contacts.first().map(|contact| contact.at).or(surface.hover),
        };
        let under_pointer = pointer.and_then(|point| field.grid.cell_at(&run.board, point));
        let is_aiming = self.drag.is_some() || self.holding != Holding::Nothing;
        self.aim = under_pointer.filter(|&cell| is_aiming && self.can_reach(run, cell));
        self.aim = self.aim.or(surface.focused.then_some(self.cursor));
        action
    }

    pub fn let_go(&mut self) {
        *self = Self { cursor: self.cursor, ..Self::default() };
    }

    /// The tray slot whose stack is being dragged or is selected.
    pub fn slot(&self) -> Option<usize> {
        match (self.drag, self.holding) {
            (Some(Drag { slot, .. }), _) | (_, Holding::Stack(slot)) => Some(slot),
            _ => None,
        }
    }

    pub fn marks(&self, run: &Run) -> Marks {
        let hint = match run.hint {
            Some(Move::Place { cell, .. }) if self.holding != Holding::Hammer => Some(cell),
            Some(Move::Hammer(cell)) => Some(cell),
            _ => None,
        };
        let held = self.slot().and_then(|slot| Some(run.tray[slot].as_ref()?.top()));
        Marks { held, aim: self.aim, hammer: self.holding == Holding::Hammer, hint }
    }

    fn can_reach(&self, run: &Run, cell: Cell) -> bool {
        match self.holding {
            Holding::Hammer => run.board.stack(cell).is_some(),
            _ => run.board.is_free(cell),
        }
    }

    fn read_pointer(
        &mut self,
        now: f64,
        surface: &Surface,
        field: &Field,
        run: &Run,
    ) -> Option<Action> {
        match (self.drag, surface.event) {
            (Some(drag), Some((phase, contact))) if contact.id == drag.contact => {
                self.carry(now, drag, (phase, contact), field, run)
            }
            // Any other finger is ignored, but a press that vanished unseen must not stick.
            (Some(drag), _) => {
                if surface.contacts.iter().all(|contact| contact.id != drag.contact) {
                    self.send_home(now);
                }
                None
            }
            (None, Some((Phase::Down, contact))) => {
                let slot = field.slot_at(contact.at).filter(|&slot| run.tray[slot].is_some())?;
                let place = field.grid.place(contact.at);
                self.drag =
                    Some(Drag { slot, contact: contact.id, place, lifted_at: None, is_home: true });
                None
            }
            (None, _) => field.grid.cell_at(&run.board, surface.tap?).map(Action::Choose),
        }
    }

    fn carry(
        &mut self,
        now: f64,
        mut drag: Drag,
        event: (Phase, Contact),
        field: &Field,
        run: &Run,
    ) -> Option<Action> {
        let (phase, Contact { at, origin, touch, .. }) = event;
        if at.distance(origin) > DRAG_START * field.grid.side {
            drag.lifted_at.get_or_insert(now);
            self.holding = Holding::Nothing;
        }
        drag.place = field.grid.place(at) - vec2(0.0, if touch { FINGER_LIFT } else { 0.0 });
        drag.is_home = drag.lifted_at.is_none() || field.tray.contains(at);
        self.drag = Some(drag);
        let under = field.grid.cell_at(&run.board, field.grid.point(drag.place));
        let action = match (phase, under.filter(|&cell| run.board.is_free(cell))) {
            (Phase::Down | Phase::Move, _) => return None,
            (Phase::Up, _) if drag.is_home => Action::Select(drag.slot),
            (Phase::Up, Some(cell)) => Action::Drop { slot: drag.slot, cell, from: drag.place },
            (Phase::Up | Phase::Cancel, _) => {
                self.send_home(now);
                return None;
            }
        };
        self.drag = None;
        Some(action)
    }

    fn send_home(&mut self, now: f64) {
        self.missed =
            self.drag.take().filter(|drag| drag.lifted_at.is_some()).map(|drag| (drag, now));
    }

    fn read_key(&mut self, ui: &mut Ui, run: &Run) -> Option<Action> {
        // With nothing to cancel, Escape is left to go up one screen.
        if (self.drag.is_some() || self.holding != Holding::Nothing) && ui.key(Key::Escape) {
            self.send_home(ui.now);
            self.holding = Holding::Nothing;
            ui.announce(say!("stack-cancelled"));
        }
        if let Some(direction) = ui.take_key(Key::direction) {
            self.cursor = geometry::steer(&run.board, self.cursor, direction);
            let held = self.marks(run).held;
            ui.announce(words::aim(&run.board, self.cursor, held));
        }
        ui.take_key(|key| match key {
            Key::Enter | Key::Space => Some(Action::Choose(self.cursor)),
            Key::Char('h') => Some(Action::Hint),
            Key::Char('u') | Key::Undo => Some(Action::Undo),
            Key::Char('x') => Some(Action::ToggleHammer),
            Key::Char('r') => Some(Action::Redeal),
            Key::Char(digit) => {
                let slot = (digit.to_digit(10)? as usize).checked_sub(1)?;
                (slot < TRAY_SLOTS).then_some(Action::Select(slot))
            }
            _ => None,
        })
    }
}

/// Names every cell and slot. Returns what a screen reader chose among them.
fn describe_places(ui: &mut Ui, field: &Field, run: &Run) -> Option<Action> {
    let mut action = None;
    for cell in run.board.cells() {
        if ui.cell(cell, words::cell(&run.board, cell), field.grid.bounds(cell)) {
            action = Some(Action::Choose(cell));
        }
    }
    for (slot, rect) in field.slots().into_iter().enumerate().filter(|_| !run.has_ended()) {
        if ui.cell(("slot", slot), words::slot(&run.tray, slot), rect) {
            action = Some(Action::Select(slot));
        }
    }
    action
}
