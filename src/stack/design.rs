//! A designed level or puzzle, and its text form, which docs/journey.md describes.

use std::error::Error;

use super::cell::CellSet;
use super::deal::{self, Recipe};
use super::goal::Goal;
use super::hint::Move;
use super::terrain::Feature;
use super::{Board, Cell, Color, Stack, line};

pub const MOST_STARS: u8 = 3;

/// What a level teaches, by showing its solution move by move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Merge,
    Layers,
    /// Its world's.
    Rule,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Design {
    /// Counting from 1.
    pub number: u32,
    /// The board without the stacks that the key deals onto it.
    pub ground: Board,
    /// The cells that those go on.
    seeded: Vec<Cell>,
    pub goal: Goal,
    /// Whether the tuner gives it a limit.
    pub timed: bool,
    /// The placements allowed.
    pub limit: Option<u32>,
    pub lesson: Option<Lesson>,
    /// The first trays, slot by slot. A puzzle has no others.
    pub opening: Vec<Option<Stack>>,
    pub recipe: Recipe,
    pub key: u32,
    /// A win without tools, whose length is par.
    pub solution: Vec<Move>,
}

type Fault = Box<dyn Error>;

impl Design {
    /// Reads paragraphs, each a heading over a picture. `//` begins a line of comment.
    pub fn read_all(text: &str) -> Result<Vec<Self>, String> {
        let lines = Vec::from_iter(text.lines().map(str::trim).filter(|l| !l.starts_with("//")));
        let paragraphs = lines.split(|line| line.is_empty()).filter_map(<[_]>::split_first);
        let read = |(heading, rows): (&&str, &[&str])| {
            Self::read(heading, rows).map_err(|fault| format!("in \"{heading}\": {fault}"))
        };
        paragraphs.map(read).collect()
    }

    fn read(heading: &str, rows: &[&str]) -> Result<Self, Fault> {
        let (ground, seeded) = picture(rows)?;
        let mut design = Self {
            number: 0,
            ground,
            seeded,
            goal: Goal::default(),
            timed: false,
            limit: None,
            lesson: None,
            opening: Vec::new(),
            recipe: Recipe { colors: 0, mix: [60, 40, 0] },
            key: 0,
            solution: Vec::new(),
        };
        design.amend(heading)?;
        Ok(design)
    }

    /// Takes in a heading: a number, a colon, and fields with semicolons between them.
    pub fn amend(&mut self, heading: &str) -> Result<(), Fault> {
        let (number, fields) = heading.split_once(':').ok_or("no colon after the number")?;
        self.number = number.parse()?;
        for field in fields.split(';').map(str::trim) {
            let (name, value) = field.split_once(' ').unwrap_or((field, ""));
            let words = value.split_whitespace();
            match name {
                "tiles" => self.goal.tiles = value.parse()?,
                "crates" => self.goal.crates = true,
                "ice" => self.goal.ice = true,
                "empty" => self.goal.empty = true,
                "timed" => self.timed = true,
                "limit" => self.limit = Some(value.parse()?),
                "lesson" if value == "merge" => self.lesson = Some(Lesson::Merge),
                "lesson" if value == "layers" => self.lesson = Some(Lesson::Layers),
                "lesson" if value == "rule" => self.lesson = Some(Lesson::Rule),
                "opening" => {
                    let slot = |word: &str| (word != "-").then(|| word.parse()).transpose();
                    self.opening = words.map(slot).collect::<Result<_, _>>()?;
                }
                "colors" => self.recipe.colors = value.parse()?,
                "mix" => {
                    let shares: Vec<u8> = words.map(str::parse).collect::<Result<_, _>>()?;
                    self.recipe.mix = shares.as_slice().try_into()?;
                }
                "key" => self.key = value.parse()?,
                "par" => self.solution = line::read(&self.ground, value)?,
                _ => {
                    let color = Color::ALL.into_iter().find(|color| color.to_string() == name);
                    let color = color.ok_or_else(|| format!("no field is called \"{name}\""))?;
                    self.goal.colors[color as usize] = value.parse()?;
                }
            }
        }
        Ok(())
    }

    /// The board as play begins.
    pub fn board(&self) -> Board {
        let mut board = self.ground.clone();
        deal::seed(&mut board, &self.seeded, self.recipe, self.key);
        board
    }

    pub fn par(&self) -> u32 {
        self.solution.len() as u32
    }

    /// The solution's next move, as long as these moves have followed it.
    pub fn next_after(&self, moves: &[Move]) -> Option<Move> {
        self.solution.strip_prefix(moves)?.first().copied()
    }

    /// The most placements that earn two stars.
    pub fn near_par(&self) -> u32 {
        self.par() + self.par().div_ceil(4)
    }

    /// The stars for a win in so many placements.
    pub fn stars(&self, placements: u32) -> u8 {
        1 + u8::from(placements <= self.near_par()) + u8::from(placements <= self.par())
    }
}

/// Every second column of a picture, from the second, sits half a cell lower.
fn picture(rows: &[&str]) -> Result<(Board, Vec<Cell>), Fault> {
    let width = rows.iter().map(|row| row.split_whitespace().count()).max().unwrap_or(0);
    if !(1..=7).contains(&width) || rows.len() > 7 {
        return Err("a picture has 1 to 7 rows and columns".into());
    }
    let middle = Cell::new(width as i8 / 2, rows.len() as i8 / 2 - width as i8 / 4);
    let places = (0i8..).zip(rows).flat_map(|(row, text)| {
        let cell = move |column: i8| Cell::new(column - middle.q, row - column / 2 - middle.r);
        (0..).map(cell).zip(text.split_whitespace())
    });
    let places = Vec::from_iter(places.filter(|&(_, word)| word != "-"));
    let mut board = Board::shaped(CellSet::from_iter(places.iter().map(|&(cell, _)| cell)));
    let mut seeded = Vec::new();
    for &(cell, word) in &places {
        let (marks, rest) = word.split_at(word.find(char::is_numeric).unwrap_or(word.len()));
        let feature = match marks {
            "" | "." | "s" | "#" => None,
            "L" => Some(Feature::Lock(rest.parse()?)),
            "C" | "CC" => Some(Feature::Crate(marks.len() as u8)),
            "*" | "**" => Some(Feature::Ice(marks.len() as u8)),
            "P" => Some(Feature::Paint(rest.parse::<Stack>()?.top().color)),
            "@a" | "@b" | "@c" => {
                let twin = places.iter().find(|&&(at, same)| same.starts_with(marks) && at != cell);
                Some(Feature::Portal(twin.ok_or("a portal has no twin")?.0))
            }
            "V" => Some(Feature::Vent),
            _ => return Err(format!("\"{word}\" is not a cell").into()),
        };
        match marks {
            "#" => board.set_rock(cell)?,
            "s" | "*" | "**" if rest.is_empty() => seeded.push(cell),
            "L" | "P" => {}
            _ if rest.is_empty() => {}
            _ => board.set_stack(cell, rest.parse()?)?,
        }
        board.set_feature(cell, feature);
    }
    Ok((board, seeded))
}
