//! Text fields. On the web a real `<input>` or `<textarea>` lies over each and does the editing, so
//! that phone keyboards and input methods work. Elsewhere keys and pointers edit it here.

use std::hash::Hash;
use std::ops::Range;

use super::lines::wrap;
use super::route::Signal;
use super::{
    Brush, Control, Id, Input, Key, Layout, Phase, Rect, Role, Style, Tint, Ui, Vec2, metric, space,
};
use crate::words::Text;

const STYLE: Style = Style::BODY;
const CARET_WIDTH: f32 = 2.0;
/// Only about this many bytes on either side of the caret are laid out.
const REACH: usize = 2000;

/// A place to type. The label names it, and shows in it while it is empty.
pub struct Field {
    label: Text,
    id: Id,
    form: Form,
}

/// What a field may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Form {
    pub multiline: bool,
    /// In characters.
    pub most: Option<usize>,
}

/// What happened to a field in this pass.
#[derive(Clone, Copy, Debug, Default)]
pub struct Typing {
    pub changed: bool,
    /// Enter was pressed in a field of one line.
    pub entered: bool,
}

/// The place in the field that has the focus, in bytes.
#[derive(Clone, Copy, Default)]
pub(super) struct Caret {
    field: Option<Id>,
    at: usize,
    /// The other end of the selection.
    anchor: usize,
    /// Where the part that shows begins.
    shown_from: usize,
}

impl Field {
    /// One line, which wants a height of [`metric::BUTTON`].
    pub fn line(label: impl Into<Text>) -> Self {
        let label = label.into();
        Self { id: Id::of(&label), label, form: Form { multiline: false, most: None } }
    }

    /// As many lines as its rectangle has room for, scrolling to follow the caret.
    pub fn area(label: impl Into<Text>) -> Self {
        Self { form: Form { multiline: true, most: None }, ..Self::line(label) }
    }

    /// Takes no more than so many characters.
    pub fn most(self, characters: usize) -> Self {
        Self { form: Form { most: Some(characters), ..self.form }, ..self }
    }

    /// For one of many alike, or one whose text is exchanged for another.
    pub fn key(self, key: impl Hash) -> Self {
        Self { id: Id::of(key), ..self }
    }
}

impl Form {
    /// Whether a field with the focus has a use for a key.
    pub(super) const fn wants(self, key: Key) -> bool {
        match key {
            Key::Up | Key::Down => self.multiline,
            Key::Escape | Key::Tab | Key::ShiftTab | Key::PageUp | Key::PageDown => false,
            _ => true,
        }
    }

    /// What may be added of `typed` to a text of `length` characters.
    fn admit(self, typed: &str, length: usize) -> String {
        let admit = |character: char| match character {
            '\n' | '\t' if !self.multiline => Some(' '),
            '\n' | '\t' => Some(character),
            _ => Some(character).filter(|character| !character.is_control()),
        };
        let room = self.most.map_or(usize::MAX, |most| most.saturating_sub(length));
        typed.chars().filter_map(admit).take(room).collect()
    }
}

impl Caret {
    const fn at_end(field: Id, text: &str) -> Self {
        Self { field: Some(field), at: text.len(), anchor: text.len(), shown_from: 0 }
    }

    fn selection(&self) -> Range<usize> {
        self.at.min(self.anchor)..self.at.max(self.anchor)
    }

    fn put(&mut self, at: usize) {
        (self.at, self.anchor) = (at, at);
    }

    /// Puts `typed` in place of the selection.
    fn insert(&mut self, text: &mut String, typed: &str, form: Form) {
        let selection = self.selection();
        text.drain(selection.clone());
        let typed = form.admit(typed, text.chars().count());
        text.insert_str(selection.start, &typed);
        self.put(selection.start + typed.len());
    }

    fn press(&mut self, key: Key, text: &mut String, form: Form, width: f32) {
        let previous = text.floor_char_boundary(self.at.saturating_sub(1));
        let next = text.ceil_char_boundary((self.at + 1).min(text.len()));
        let lines = lines_around(text, self.at, form, width);
        let row = row_of(&lines, self.at);
        let x = STYLE.measure(&text[lines[row].start..self.at]);
        let in_row = |row: usize| lines.get(row).map(|line| nearest_gap(text, line, x));
        match key {
            Key::Char(typed) => self.insert(text, typed.encode_utf8(&mut [0; 4]), form),
            Key::Space => self.insert(text, " ", form),
            Key::Enter => self.insert(text, "\n", form),
            Key::Backspace | Key::Delete => {
                if self.selection().is_empty() {
                    self.anchor = if key == Key::Backspace { previous } else { next };
                }
                self.insert(text, "", form);
            }
            Key::SelectAll => (self.anchor, self.at) = (0, text.len()),
            Key::Left if self.selection().is_empty() => self.put(previous),
            Key::Right if self.selection().is_empty() => self.put(next),
            Key::Left => self.put(self.selection().start),
            Key::Right => self.put(self.selection().end),
            Key::Home => self.put(lines[row].start),
            Key::End => self.put(lines[row].end),
            Key::Up => self.put(row.checked_sub(1).and_then(in_row).unwrap_or(0)),
            Key::Down => self.put(in_row(row + 1).unwrap_or(text.len())),
            _ => {}
        }
    }

    /// Scrolls as little as keeps the caret in `room`, and returns the lines that show.
    fn visible_lines(&mut self, text: &str, form: Form, room: Rect) -> Vec<Range<usize>> {
        let mut lines = lines_around(text, self.at, form, room.w);
        if form.multiline {
            let rows = ((room.h / STYLE.line_height()) as usize).max(1);
            let row = row_of(&lines, self.at);
            let top = row_of(&lines, self.shown_from).clamp((row + 1).saturating_sub(rows), row);
            lines.drain(..top.min(lines.len().saturating_sub(rows)));
            lines.truncate(rows);
        } else {
            let fits = |from: usize, to| STYLE.measure(&text[from..to]) <= room.w;
            let line = &mut lines[0];
            if !fits(line.start, line.end) {
                line.start = self.shown_from.clamp(line.start, self.at);
            }
            while !fits(line.start, self.at) {
                line.start = text.ceil_char_boundary(line.start + 1);
            }
            line.end = line.start + STYLE.fitting(&text[line.clone()], room.w);
        }
        self.shown_from = lines[0].start;
        lines
    }
}

/// The lines near a place in `text`: at least one.
fn lines_around(text: &str, at: usize, form: Form, width: f32) -> Vec<Range<usize>> {
    let start = text.floor_char_boundary((at / REACH).saturating_sub(1) * REACH);
    let part = &text[start..text.floor_char_boundary(start + 3 * REACH)];
    let place = |line: &str| {
        let offset = line.as_ptr().addr() - text.as_ptr().addr();
        offset..offset + line.len()
    };
    if !form.multiline {
        return vec![place(part)];
    }
    let open_line = (part.is_empty() || part.ends_with('\n')).then(|| &part[part.len()..]);
    wrap(part, width, STYLE).chain(open_line).map(place).collect()
}

fn row_of(lines: &[Range<usize>], at: usize) -> usize {
    lines.iter().rposition(|line| line.start <= at).unwrap_or(0)
}

/// The place between two characters of a line that is nearest to `x` points from its start.
fn nearest_gap(text: &str, line: &Range<usize>, x: f32) -> usize {
    let text = &text[line.clone()];
    let middles = STYLE.weight.spans(text).map(|(from, to)| from.midpoint(to) * STYLE.size);
    let beyond = text.char_indices().zip(middles).find(|&(_, middle)| middle > x);
    line.start + beyond.map_or(text.len(), |((index, _), _)| index)
}

impl Ui {
    /// Edits `text`. While the field has the focus, the screen's own keys rest.
    pub fn field(&mut self, rect: Rect, field: Field, text: &mut String) -> Typing {
        let Field { label, id, form } = field;
        let id = self.register(rect, Control::with_id(id, Role::Field(text.clone(), form), &label));
        let mut room = rect.inset(space::M);
        if !form.multiline {
            room = room.centered(room.w, STYLE.line_height());
        }
        let pointer = self.pointer_event(id);
        if pointer.is_some_and(|(phase, _)| phase == Phase::Down) {
            self.memory.focus = Some(id);
        }
        let focused = self.memory.focus == Some(id) && self.is_on_top();
        let mut caret = Caret::default();
        if focused {
            caret = self.caret_in(id, text);
        }
        if let Some((phase @ (Phase::Down | Phase::Move), contact)) = pointer {
            let lines = caret.visible_lines(text, form, room);
            let Vec2 { x, y } = contact.at - room.point();
            let row = ((y / STYLE.line_height()) as usize).min(lines.len() - 1);
            caret.at = nearest_gap(text, &lines[row], x);
            if phase == Phase::Down {
                caret.put(caret.at);
            }
        }

        let before = self.signal.is_some().then(|| text.clone());
        let mut entered = false;
        match self.signal.take() {
            Some(Signal::Edit(target, edited)) if target == id => {
                *text = form.admit(&edited, 0);
                caret = Caret::at_end(id, text);
            }
            Some(Signal::Paste(pasted)) if focused => caret.insert(text, &pasted, form),
            Some(Signal::Key(Key::Enter)) if focused && !form.multiline => entered = true,
            Some(Signal::Key(key)) if focused && form.wants(key) => {
                caret.press(key, text, form, room.w);
            }
            other => self.signal = other,
        }

        caret.shown_from = text.floor_char_boundary(caret.shown_from);
        let lines = caret.visible_lines(text, form, room);
        self.rounded(rect, metric::CORNER, self.theme.well);
        self.rounded(rect, metric::CORNER, Brush::outline(self.theme.ink.alpha(0.12), 1.0));
        match (text.is_empty(), form.multiline) {
            (true, true) => _ = self.wrapped_lettering(&mut room.clone(), label, STYLE.muted()),
            (true, false) => self.lettering(room, label, STYLE.muted()),
            _ => {}
        }
        self.draw_lines(room, text, &lines, focused.then_some(caret));
        if focused {
            self.memory.caret = caret;
        }
        Typing { changed: before.is_some_and(|before| before != *text), entered }
    }

    /// Where pasted text goes: in at the caret, or else in place of all in a dialog's field.
    pub fn paste_into_field(&self, pasted: &str) -> Option<Input> {
        if self.focused().is_some_and(|widget| widget.role.is_field()) {
            return Some(Input::Paste(pasted.to_owned()));
        }
        let field = self.shown.widgets.iter().find(|widget| widget.role.is_field());
        field.filter(|_| self.is_covered()).map(|field| Input::Edit(field.id, pasted.to_owned()))
    }

    /// The caret of a field whose text its screen may have changed.
    fn caret_in(&self, field: Id, text: &str) -> Caret {
        let Caret { at, anchor, shown_from, .. } = self.memory.caret;
        let is_valid = [at, anchor, shown_from].iter().all(|&at| text.is_char_boundary(at));
        if self.memory.caret.field == Some(field) && is_valid {
            self.memory.caret
        } else {
            Caret::at_end(field, text)
        }
    }

    fn draw_lines(
        &mut self,
        mut room: Rect,
        text: &str,
        lines: &[Range<usize>],
        caret: Option<Caret>,
    ) {
        for (row, line) in lines.iter().enumerate() {
            let rect = room.cut_top(STYLE.line_height());
            let x = |at: usize| {
                rect.x + STYLE.measure(&text[line.start..at.max(line.start)]).min(rect.w)
            };
            match caret.map(|caret| caret.selection()) {
                Some(Range { start, end }) if start < end => {
                    let [from, to] = [start, end].map(|at| x(at.min(line.end)));
                    let band = Rect { x: from, w: to - from, ..rect };
                    self.rounded(band, space::XS, self.theme.accent.alpha(0.35));
                }
                Some(Range { start, .. }) if row_of(lines, start) == row => {
                    let bar = Rect { x: x(start) - CARET_WIDTH / 2.0, w: CARET_WIDTH, ..rect };
                    self.rounded(bar, CARET_WIDTH, self.theme.ink);
                }
                _ => {}
            }
            self.fitted_line(rect, &text[line.clone()], STYLE);
        }
    }
}
