//! Refereeing one game.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use sixfold::hex::{Cell, Color, Game, Move, RuleError, Seat};

use super::program::Program;
use super::{Side, Terms};

/// Keeps the `{seed}` values of matches with neighbouring seeds apart.
const SEEDS_PER_MATCH: u32 = 10_000;

/// A game as the results file keeps it.
#[derive(Serialize, Deserialize)]
pub struct Played {
    pub number: usize,
    /// The side that held Red at the start.
    pub opener: Side,
    /// `None` if the game is void.
    pub winner: Option<Side>,
    /// How it ended, in words.
    pub ending: String,
    /// Every move, the placed opening included.
    pub moves: Vec<String>,
    /// How long A and B took over each of their moves.
    pub milliseconds: [Vec<u128>; 2],
}

impl Played {
    fn side(&self, game: &Game, color: Color) -> Side {
        match game.seat_of(color) {
            Seat::First => self.opener,
            Seat::Second => self.opener.other(),
        }
    }
}

/// Where one game after another is played. The programs keep running until one fails.
pub struct Table<'a> {
    terms: &'a Terms,
    timeout: Duration,
    programs: Option<Programs>,
}

impl<'a> Table<'a> {
    pub const fn new(terms: &'a Terms, timeout: Duration) -> Self {
        Self { terms, timeout, programs: None }
    }

    /// A program that cannot be set up is an error; one that fails later makes the game void.
    pub fn play(&mut self, number: usize, opening: &[Cell]) -> Result<Played> {
        let mut game = Game::new(self.terms.size, self.terms.swap)?;
        opening.iter().try_for_each(|&cell| game.place(cell))?;
        let mut played = Played {
            number,
            opener: Side::BOTH[number % 2],
            winner: None,
            ending: "connection".to_owned(),
            moves: opening.iter().map(Cell::to_string).collect(),
            milliseconds: Default::default(),
        };
        let mut programs = self.programs.take().map_or_else(|| self.start(number), Ok)?;
        match programs.finish(&mut game, &mut played) {
            Ok(()) => self.programs = Some(programs),
            Err(error) => played.ending = format!("{error:#}"),
        }
        played.winner = game.outcome().map(|outcome| played.side(&game, outcome.winner));
        Ok(played)
    }

    fn start(&self, number: usize) -> Result<Programs> {
        let first_seed = self.terms.seed.wrapping_mul(SEEDS_PER_MATCH);
        let start = |side: Side| {
            let entrant = &self.terms.entrants[side as usize];
            let seed = first_seed.wrapping_add((2 * number + side as usize) as u32);
            let size = self.terms.size;
            Program::start(entrant, seed, self.timeout)
                .and_then(|mut program| {
                    program.ask(&format!("boardsize {size} {size}")).map(|_| program)
                })
                .with_context(|| format!("cannot start \"{}\"", entrant.command))
        };
        Ok(Programs([start(Side::A)?, start(Side::B)?]))
    }
}

struct Programs([Program; 2]);

impl Programs {
    fn ask(&mut self, side: Side, command: &str) -> Result<String> {
        self.0[side as usize].ask(command).with_context(|| format!("{side:?} failed"))
    }

    fn tell_stone(&mut self, side: Side, color: Color, cell: Cell) -> Result<()> {
        self.ask(side, &format!("play {} {cell}", color_name(color))).map(drop)
    }

    fn set_up(&mut self, game: &Game) -> Result<()> {
        for side in Side::BOTH {
            self.ask(side, "clear_board")?;
            for step in game.moves() {
                if let Move::Place(color, cell) = *step {
                    self.tell_stone(side, color, cell)?;
                }
            }
        }
        Ok(())
    }

    /// Programs disagree on what a swap does to their board, so both are set up afresh. The
    /// opener is then told of the swap, lest it swap back: ours knows `swap-sides`, and MoHex
    /// only `swap-pieces`, by which it means the same.
    fn follow_swap(&mut self, game: &Game, opener: Side) -> Result<()> {
        self.set_up(game)?;
        self.ask(opener, "play white swap-sides")
            .or_else(|_| self.ask(opener, "play white swap-pieces"))
            .map(drop)
    }

    fn finish(&mut self, game: &mut Game, played: &mut Played) -> Result<()> {
        self.set_up(game)?;
        while let Some(color) = game.to_move() {
            let side = played.side(game, color);
            let started = Instant::now();
            let reply = self.ask(side, &format!("genmove {}", color_name(color)))?.to_lowercase();
            played.milliseconds[side as usize].push(started.elapsed().as_millis());
            match play_reply(game, color, &reply) {
                Ok(Move::Place(_, cell)) if game.outcome().is_none() => {
                    self.tell_stone(side.other(), color, cell)?;
                }
                Ok(Move::SwapSides) => self.follow_swap(game, side.other())?,
                Ok(Move::Resign(_)) => played.ending = "resignation".to_owned(),
                Ok(_) => {}
                Err(error) => {
                    played.ending = format!("illegal move: {error}");
                    game.play(Move::Forfeit(color))?;
                }
            }
            played.moves.push(reply);
        }
        Ok(())
    }
}

/// Both kinds of swap are played as an exchange of colours, which is the same game mirrored.
fn play_reply(game: &mut Game, color: Color, reply: &str) -> Result<Move, RuleError> {
    let step = match reply {
        "resign" => Move::Resign(color),
        "swap" | "swap-sides" | "swap-pieces" => Move::SwapSides,
        cell => Move::Place(color, cell.parse()?),
    };
    game.play(step.clone()).map(|()| step)
}

const fn color_name(color: Color) -> &'static str {
    match color {
        Color::Red => "black",
        Color::Blue => "white",
    }
}
