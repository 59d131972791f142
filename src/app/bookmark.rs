//! Which screens are open, in a form that outlasts a reload of the page.

use serde::{Deserialize, Serialize};

use super::{Go, Screen, Series};
use crate::hex::study::lesson::{course, place_of};
use crate::hex::study::puzzle::Theme;
use crate::hex::study::template::gallery;
use crate::hex::{Board, record};
use crate::player::stack::Kind;
use crate::save::Owner;

/// One that cannot be read, as from another version, leads home.
#[derive(Serialize, Deserialize)]
pub struct Bookmark {
    pub owner: Owner,
    marks: Vec<Mark>,
}

/// A screen that can be opened again from what is saved.
#[derive(Serialize, Deserialize)]
enum Mark {
    Settings,
    Language,
    Licenses,
    Backup,
    Profiles,
    Shop,
    StackModes,
    StackGame(Kind),
    StackRules,
    StackMap,
    StackPuzzles,
    StackCalendar,
    StackReplay(Kind),
    Games,
    Progress,
    NewGame,
    Game(String),
    Friends,
    Send(String),
    Learn,
    Guide,
    About,
    Lesson(String),
    Gallery,
    Puzzles,
    Template(String),
    Shelf(Option<Theme>),
    Puzzle(u32, Series),
    Problem(String),
    Library,
    AnalysisBoard,
    /// A game or a study, and the move on show.
    Review(String, usize),
    Openings(u8),
    /// The line on show, as a link.
    Explorer(String),
}

impl Bookmark {
    pub fn write(owner: Owner, screens: &[Screen]) -> String {
        let marks = screens.iter().filter_map(Mark::of).collect();
        serde_json::to_string(&Self { owner, marks }).unwrap_or_default()
    }

    pub fn read(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }

    pub fn places(self) -> impl Iterator<Item = Go> {
        self.marks.into_iter().filter_map(Mark::place)
    }
}

impl Mark {
    fn of(screen: &Screen) -> Option<Self> {
        Some(match screen {
            Screen::Settings => Self::Settings,
            Screen::Language => Self::Language,
            Screen::Licenses => Self::Licenses,
            Screen::Backup(_) => Self::Backup,
            Screen::Profiles(_) => Self::Profiles,
            Screen::Shop(_) => Self::Shop,
            Screen::StackModes(_) => Self::StackModes,
            Screen::StackGame(screen) => Self::StackGame(screen.kind),
            Screen::StackRules(_) => Self::StackRules,
            Screen::StackMap(_) => Self::StackMap,
            Screen::StackPuzzles(_) => Self::StackPuzzles,
            Screen::StackCalendar(_) => Self::StackCalendar,
            Screen::StackReplay(screen) => Self::StackReplay(screen.kind()),
            Screen::Games => Self::Games,
            Screen::Progress(_) => Self::Progress,
            Screen::NewGame(_) => Self::NewGame,
            Screen::Game(screen) => Self::Game(screen.id.to_string()),
            Screen::Friends(_) => Self::Friends,
            Screen::Send(screen) => Self::Send(screen.id.to_string()),
            Screen::Learn => Self::Learn,
            Screen::Guide => Self::Guide,
            Screen::About(_) => Self::About,
            Screen::Lesson(screen) => Self::Lesson(course()[screen.lesson].id.clone()),
            Screen::Gallery => Self::Gallery,
            Screen::Puzzles => Self::Puzzles,
            Screen::Template(screen) => Self::Template(screen.template.id.clone()),
            Screen::Shelf(screen) => Self::Shelf(screen.theme),
            Screen::Puzzle(screen) => screen.entry.map(|(id, series)| Self::Puzzle(id, series))?,
            Screen::Problem(screen) => Self::Problem(screen.problem.to_string()),
            Screen::Library(_) => Self::Library,
            Screen::Desk(screen) => match screen.place()? {
                Go::Review { game, after_move } => Self::Review(game.to_string(), after_move?),
                _ => Self::AnalysisBoard,
            },
            Screen::Openings(screen) => Self::Openings(screen.board.size()),
            Screen::Explorer(screen) => Self::Explorer(screen.record.to_hexworld(screen.node)),
            // Each is one step from the screen beneath, which has what it was opened for.
            Screen::Home
            | Screen::PlayOn(_)
            | Screen::Share(_)
            | Screen::Diagram(_)
            | Screen::Print(_) => return None,
        })
    }

    fn place(self) -> Option<Go> {
        Some(match self {
            Self::Settings => Go::Settings,
            Self::Language => Go::Language,
            Self::Licenses => Go::Licenses,
            Self::Backup => Go::Backup,
            Self::Profiles => Go::Profiles,
            Self::Shop => Go::Shop,
            Self::StackModes => Go::StackModes,
            Self::StackGame(kind) => Go::StackGame(kind),
            Self::StackRules => Go::StackRules,
            Self::StackMap => Go::StackMap,
            Self::StackPuzzles => Go::StackPuzzles,
            Self::StackCalendar => Go::StackCalendar,
            Self::StackReplay(kind) => Go::StackReplay(kind),
            Self::Games => Go::Games,
            Self::Progress => Go::Progress,
            Self::NewGame => Go::NewGame,
            Self::Game(id) => Go::Game(id.parse().ok()?),
            Self::Friends => Go::Friends,
            Self::Send(id) => Go::Send(id.parse().ok()?),
            Self::Learn => Go::Learn,
            Self::Guide => Go::Guide,
            Self::About => Go::About,
            Self::Lesson(id) => Go::Lesson(place_of(&id)?),
            Self::Gallery => Go::Gallery,
            Self::Puzzles => Go::Puzzles,
            Self::Template(id) => Go::Template(gallery().iter().position(|it| it.id == id)?),
            Self::Shelf(theme) => Go::Shelf(theme),
            Self::Puzzle(id, series) => Go::Puzzle(id, series),
            Self::Problem(problem) => Go::Problem(Box::new(problem.parse().ok()?)),
            Self::Library => Go::Library,
            Self::AnalysisBoard => Go::AnalysisBoard,
            Self::Openings(size) => {
                Go::Openings(Board::new(size).ok().filter(Board::suits_engine)?.into())
            }
            Self::Explorer(link) => {
                let line = record::read(link).ok()?;
                Go::Explorer { node: line.cursor, record: line.record.into() }
            }
            Self::Review(id, number) => {
                Go::Review { game: id.parse().ok()?, after_move: Some(number) }
            }
        })
    }
}
