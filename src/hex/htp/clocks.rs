//! The commands that set the two clocks.

use super::text::{Fallible, parse_color, words};
use crate::hex::Color;
use crate::hex::engine::{Clock, Overtime};

/// A colour without a clock plays at the engine's own pace.
#[derive(Default)]
pub struct Clocks {
    at_start: Option<Clock>,
    running: [Option<Clock>; 2],
}

impl Clocks {
    pub const fn of(&mut self, color: Color) -> &mut Option<Clock> {
        &mut self.running[color as usize]
    }

    pub const fn restart(&mut self) {
        self.running = [self.at_start; 2];
    }

    /// A clock belongs to a player, so it changes colour with them.
    pub const fn swap_sides(&mut self) {
        self.running.swap(0, 1);
    }

    pub fn time_settings(&mut self, arguments: &str) -> Fallible<String> {
        let [main, seconds, moves] =
            words(arguments, "the main time, the overtime and its moves, such as 300 10 1")?;
        let left = parse_seconds(main)?;
        let overtime = Overtime { seconds: parse_seconds(seconds)?, moves: parse_moves(moves)? };
        let has_overtime = overtime.seconds > 0.0;
        // Overtime for no moves is how GTP says that there is no limit; controllers also say 0 0 0.
        let is_limited = if has_overtime { overtime.moves > 0 } else { left > 0.0 };
        let clock = Clock { left, overtime: has_overtime.then_some(overtime), ..Clock::default() };
        self.at_start = is_limited.then_some(clock);
        self.restart();
        Ok(String::new())
    }

    /// Takes GTP's three arguments, or MoHex's two, or its one that reads the clock.
    pub fn time_left(&mut self, arguments: &str) -> Fallible<String> {
        let (color, left, moves_due) = match *arguments.split_whitespace().collect::<Vec<_>>() {
            [color] => {
                let clock = self.of(parse_color(color)?).ok_or("no clock is set")?;
                return Ok(clock.left.floor().to_string());
            }
            [color, left] => (color, left, "0"),
            [color, left, moves_due] => (color, left, moves_due),
            _ => return Err("expected a colour and its seconds, such as black 300 0".into()),
        };
        let (left, moves_due) = (parse_seconds(left)?, parse_moves(moves_due)?);
        let clock = self.of(parse_color(color)?);
        *clock = Some(Clock { left, moves_due, ..clock.unwrap_or_default() });
        Ok(String::new())
    }
}

fn parse_seconds(text: &str) -> Fallible<f64> {
    let seconds = text.parse().ok().filter(|seconds: &f64| seconds.is_finite() && *seconds >= 0.0);
    seconds.ok_or_else(|| format!("\"{text}\" is not a number of seconds").into())
}

fn parse_moves(text: &str) -> Fallible<u32> {
    text.parse().map_err(|_| format!("\"{text}\" is not a number of moves").into())
}
