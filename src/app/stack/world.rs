//! The colours of each world, by day and by night, and which world a game is set in.

use crate::skin::Skin;
use crate::stack::journey::World;
use crate::stack::run::Mode;
use crate::ui::{Color, Theme, Tint, Ui};

/// Classic levels move on to the next world after so many.
const LEVELS_IN_A_WORLD: u32 = 4;

#[derive(Clone, Copy)]
pub struct Palette {
    pub world: World,
    pub is_night: bool,
    /// What daylight colours are multiplied by at night.
    moonlight: Color,
    /// From overhead to the horizon.
    pub sky: [Color; 2],
    /// The skyline, and what stands before it.
    pub far: Color,
    pub near: Color,
    /// From the horizon to the player's feet.
    pub ground: [Color; 2],
    /// The board's top, its side and its cells.
    pub slab: Color,
    earth: Color,
    cell: Color,
}

impl Palette {
    pub fn new(world: World, is_night: bool) -> Self {
        let (day_sky, night_sky) = match world {
            World::Meadow => ([0x74C8FF, 0xDDF6FF], [0x0E1840, 0x2C4A7C]),
            World::Harbor => ([0x8FD3FF, 0xFFF1D0], [0x0B1638, 0x33497F]),
            World::Glacier => ([0x9FBCF5, 0xEAF3FF], [0x081A33, 0x16606A]),
            World::Canyon => ([0xFFB36B, 0xFFEDBE], [0x1D1238, 0x6B3358]),
            World::Skies => ([0xA9B4FF, 0xFFDDEE], [0x140F3C, 0x47307E]),
            World::Volcano => ([0xF59A86, 0xFFD9A0], [0x1A0C22, 0x6A2430]),
        };
        let [far, near, horizon, feet, slab, earth, cell] = match world {
            World::Meadow => [0xA5DDB9, 0x6FC878, 0x96DB64, 0x45A94E, 0xFFF2CC, 0xB0723C, 0x2A4A48],
            World::Harbor => [0xA4CFCB, 0x5FB58C, 0x4FCBE6, 0x1779C4, 0xF4C888, 0x96592B, 0x253F60],
            World::Glacier => {
                [0xA9C3EE, 0x7FA3DE, 0xEDF7FF, 0x9CCDF2, 0xFFFFFF, 0x4F9FDB, 0x2C4570]
            }
            World::Canyon => [0xF2AE82, 0xDD7B4C, 0xF8C878, 0xE08A45, 0xFFEBC4, 0xA5462A, 0x48303A],
            World::Skies => [0xF1E6FF, 0xFFFFFF, 0xD9C6FF, 0x8A7BEA, 0xFFFFFF, 0xE58CC0, 0x3A3470],
            World::Volcano => {
                [0xD08C84, 0x8A5262, 0x7A4858, 0x3C2438, 0xD9BFB4, 0xD9481C, 0x30232F]
            }
        }
        .map(Color::from_hex);
        let [moonlight, night_slab] = match world {
            World::Meadow => [0x1C52A0, 0x9CCBB0],
            World::Harbor => [0x2C48A0, 0xC8985C],
            World::Glacier => [0x2A4C9C, 0xB4D4F8],
            World::Canyon => [0x663484, 0xDCA078],
            World::Skies => [0x382E90, 0xC4B4F4],
            World::Volcano => [0x683C68, 0xB8847C],
        }
        .map(Color::from_hex);
        let moonlight = if is_night { moonlight } else { Color::from_hex(0xFFFFFF) };
        let dim = |color, amount| tinted(color, moonlight, amount);
        Self {
            world,
            is_night,
            moonlight,
            sky: if is_night { night_sky } else { day_sky }.map(Color::from_hex),
            far: dim(far, 0.92),
            near: dim(near, 0.92),
            ground: [dim(horizon, 0.9), dim(feet, 1.0)],
            slab: if is_night { night_slab } else { slab },
            earth: dim(earth, 0.45),
            cell: dim(cell, 0.45),
        }
    }

    pub fn of(ui: &Ui, world: World) -> Self {
        Self::new(world, ui.theme.dark)
    }

    /// A daylight colour as it looks at this hour.
    pub fn lit(&self, day: u32) -> Color {
        tinted(Color::from_hex(day), self.moonlight, 0.7)
    }

    /// Gives a theme this world's sky, and its board unless the player has chosen one in the shop.
    pub fn dress(&self, theme: &mut Theme) {
        [theme.table, theme.table_shade] = [self.sky[0], self.ground[1]];
        if theme.board == Theme::new(theme.dark, Skin::default()).board {
            let board = &mut theme.board;
            (board.slab, board.slab_side, board.cell) = (self.slab, self.earth, self.cell);
            (board.ink, theme.hint) = (theme.white, theme.accent.lighter(0.2));
        }
    }

    /// Draws in this world's colours.
    pub fn within<T>(&self, ui: &mut Ui, draw: impl FnOnce(&mut Ui) -> T) -> T {
        let outer = ui.theme;
        self.dress(&mut ui.theme);
        let result = draw(ui);
        ui.theme = outer;
        result
    }
}

fn tinted(color: Color, light: Color, amount: f32) -> Color {
    color.mix(Color::from_vec(color.to_vec() * light.to_vec()), amount)
}

pub fn setting(mode: Mode) -> World {
    let nth = |index: usize| World::ALL[index % World::ALL.len()];
    match mode {
        Mode::Journey(level) => World::of_level(level.number),
        Mode::Puzzle(puzzle) => World::of_puzzle(puzzle.number),
        Mode::Levels { level, .. } => nth(((level.number - 1) / LEVELS_IN_A_WORLD) as usize),
        Mode::Endless => World::Harbor,
        Mode::Daily { date, .. } => nth(date.days().unsigned_abs() as usize),
    }
}
