//! The places in the app, as data. A room leaves by naming one, so no room imports another.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::date::Date;
use crate::hex::record::{Collection, NodeId, Record};
use crate::hex::study::puzzle::{Problem, Theme};
use crate::hex::{Board, Cell, Move};
use crate::paper::Exercise;
use crate::player::stack::Kind;
use crate::player::{Event, GameId};
use crate::save::backup::Backup;

/// The run of puzzles that one belongs to, which decides what follows it.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Series {
    Rated,
    Theme(Theme),
    Own,
    Daily(Date),
}

#[derive(Clone)]
pub enum Go {
    Settings,
    Language,
    Licenses,
    Profiles,
    Backup,
    /// Asks before this backup replaces everything.
    Import(Rc<Backup>),
    Shop,

    StackModes,
    /// The saved game of a mode.
    StackGame(Kind),
    /// Today's puzzle, which begins if it has not.
    StackDaily,
    StackRules,
    StackMap,
    StackPuzzles,
    StackCalendar,
    /// The saved game of a mode, move by move beside par.
    StackReplay(Kind),

    /// All the games of Hex in progress.
    Games,
    NewGame,
    Game(GameId),
    /// Choosing an opponent for a game that starts after some moves.
    PlayOn {
        size: u8,
        moves: Vec<Move>,
    },
    Friends,
    /// A game by link, and what the friend has just done in it.
    Reply {
        game: GameId,
        events: Vec<Event>,
    },
    /// Passing a game by link on to the friend.
    Send(GameId),
    Progress,

    Learn,
    Guide,
    About,
    /// By its place in the course.
    Lesson(usize),
    Gallery,
    /// By its place in the gallery.
    Template(usize),
    Puzzles,
    /// The puzzles of a theme, or else those from the player's own games.
    Shelf(Option<Theme>),
    /// By its id.
    Puzzle(u32, Series),
    /// Has the solver check a position, and then plays it as a puzzle.
    Problem(Box<Problem>),

    Library,
    /// The library, while it takes in these games.
    Collection(Rc<Collection>),
    /// A game of the library after some move, or else at its end.
    Review {
        game: GameId,
        after_move: Option<usize>,
    },
    /// Adds a record to the library, and then reviews it.
    Keep {
        record: Box<Record>,
        after_move: Option<usize>,
    },
    /// The player's own board, as they left it.
    AnalysisBoard,
    /// A record whose changes are kept nowhere.
    Analysis {
        record: Box<Record>,
        node: NodeId,
    },
    Openings(Box<Board>),
    /// What the library's games played from a node's position.
    Explorer {
        record: Box<Record>,
        node: NodeId,
    },
    Diagram {
        record: Box<Record>,
        node: NodeId,
    },
    /// Sheets of these puzzles, or with none, blank boards.
    Print(Vec<Exercise>),
    /// The analysis of a first stone, with a heat map of the replies.
    Replies {
        size: u8,
        stone: Cell,
    },
    /// As [`Go::Share`], with the choice of a copy that has its review written in.
    ShareReview {
        record: Box<Record>,
        annotated: Box<Record>,
        node: NodeId,
    },
    Share {
        record: Box<Record>,
        node: NodeId,
    },
}
