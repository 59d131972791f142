//! Turns the window's input into the app's events, in the order it came.

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::input::{get_dropped_files, simulate_mouse_with_touch};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};

use super::{clipboard, files};
use crate::app::Event;
use crate::ui::{Input, Key, Phase, Pointer, Vec2, metric, vec2};

/// Points scrolled for one unit of the wheel, which each system measures differently.
const WHEEL_UNIT: f32 = if cfg!(windows) {
    metric::ROW / 120.0
} else if cfg!(target_os = "macos") {
    1.0
} else {
    metric::ROW
};

/// Whether miniquad names a key by its place on an American keyboard, whatever the layout.
const CODES_ARE_POSITIONS: bool = cfg!(any(windows, target_os = "macos"));

#[derive(Default)]
pub struct Inputs {
    subscriber: Option<usize>,
    events: Vec<Event>,
    /// Pixels to a point.
    scale: f32,
    mouse: Vec2,
    is_away: bool,
}

impl Inputs {
    pub fn take(&mut self, scale: f32) -> Vec<Event> {
        let subscriber = *self.subscriber.get_or_insert_with(|| {
            simulate_mouse_with_touch(false);
            register_input_subscriber()
        });
        self.scale = scale;
        repeat_all_miniquad_input(self, subscriber);
        let dropped = get_dropped_files().into_iter().find_map(|file| file.path);
        self.events.extend(dropped.as_deref().map(files::open));
        std::mem::take(&mut self.events)
    }

    fn set_presence(&mut self, is_present: bool) {
        self.is_away = !is_present;
        self.events.push(Event::Presence(is_present));
    }

    fn shortcut(&mut self, letter: char, is_held: bool) {
        match letter {
            'v' => self.events.push(clipboard::paste()),
            'z' => self.key(Key::Undo, is_held),
            'a' => self.key(Key::SelectAll, is_held),
            _ => {}
        }
    }

    fn push(&mut self, input: Input) {
        // miniquad reports a move of the window on macOS as leaving it, and never a return. Only
        // the active window gets input there.
        if self.is_away && cfg!(target_os = "macos") {
            self.set_presence(true);
        }
        self.events.push(Event::Input(input));
    }

    fn key(&mut self, key: Key, is_held: bool) {
        self.push(if is_held { Input::Held(key) } else { Input::Key(key) });
    }

    fn mouse(&mut self, phase: Phase, x: f32, y: f32) {
        self.mouse = vec2(x, y) / self.scale;
        self.push(Input::Pointer(Pointer::mouse(phase, self.mouse)));
    }
}

/// Windows reports AltGr, which types letters such as "ż", as Ctrl and Alt together.
const fn is_shortcut(mods: KeyMods) -> bool {
    mods.ctrl && !mods.alt || mods.logo
}

/// The letter of a shortcut. With Ctrl, a system may give the control character in its place.
fn letter_of(character: char) -> char {
    match u8::try_from(character) {
        Ok(number @ 1..=26) => char::from(b'a' + number - 1),
        _ => character.to_ascii_lowercase(),
    }
}

impl EventHandler for Inputs {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        // A fast mouse reports many times a frame, and only where it got to matters.
        self.events.pop_if(|last| {
            matches!(
                last,
                Event::Input(Input::Pointer(Pointer { touch: false, phase: Phase::Move, .. }))
            )
        });
        self.mouse(Phase::Move, x, y);
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.mouse(Phase::Down, x, y);
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.mouse(Phase::Up, x, y);
        }
    }

    fn mouse_wheel_event(&mut self, _x: f32, y: f32) {
        self.push(Input::Wheel { at: self.mouse, down: -y * WHEEL_UNIT });
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let phase = match phase {
            TouchPhase::Started => Phase::Down,
            TouchPhase::Moved => Phase::Move,
            TouchPhase::Ended => Phase::Up,
            TouchPhase::Cancelled => Phase::Cancel,
        };
        self.push(Input::Pointer(Pointer::finger(id, phase, vec2(x, y) / self.scale)));
    }

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, repeat: bool) {
        let is_named_shortcut = is_shortcut(mods) && !CODES_ARE_POSITIONS;
        let key = match code {
            KeyCode::V if is_named_shortcut => return self.shortcut('v', repeat),
            KeyCode::Z if is_named_shortcut => return self.shortcut('z', repeat),
            KeyCode::A if is_named_shortcut => return self.shortcut('a', repeat),
            KeyCode::Up => Key::Up,
            KeyCode::Down => Key::Down,
            KeyCode::Left => Key::Left,
            KeyCode::Right => Key::Right,
            KeyCode::Home => Key::Home,
            KeyCode::End => Key::End,
            KeyCode::PageUp => Key::PageUp,
            KeyCode::PageDown => Key::PageDown,
            KeyCode::Enter | KeyCode::KpEnter => Key::Enter,
            KeyCode::Space => Key::Space,
            KeyCode::Escape => Key::Escape,
            KeyCode::Tab if mods.shift => Key::ShiftTab,
            KeyCode::Tab => Key::Tab,
            KeyCode::Backspace => Key::Backspace,
            KeyCode::Delete => Key::Delete,
            _ => return,
        };
        self.key(key, repeat);
    }

    fn char_event(&mut self, character: char, mods: KeyMods, repeat: bool) {
        // Systems report arrows and function keys as characters in the private use area and above.
        let is_printable = character > ' ' && !character.is_control() && character < '\u{e000}';
        if is_printable && !is_shortcut(mods) {
            self.key(Key::Char(character), repeat);
        } else if is_shortcut(mods) && CODES_ARE_POSITIONS {
            self.shortcut(letter_of(character), repeat);
        }
    }

    fn window_minimized_event(&mut self) {
        self.set_presence(false);
    }

    fn window_restored_event(&mut self) {
        self.set_presence(true);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn altgr_types_and_ctrl_does_not() {
        let mut inputs = Inputs::default();
        let ctrl = KeyMods { ctrl: true, ..KeyMods::default() };
        inputs.key_down_event(KeyCode::Z, KeyMods { alt: true, ..ctrl }, false);
        inputs.char_event('ż', KeyMods { alt: true, ..ctrl }, false);
        inputs.key_down_event(KeyCode::Z, ctrl, false);
        inputs.char_event('\u{1a}', ctrl, false);
        assert_eq!(inputs.events, [Key::Char('ż'), Key::Undo].map(Input::Key).map(Event::Input));
        assert_eq!(['\u{1a}', 'Z', 'z'].map(letter_of), ['z'; 3]);
    }
}
