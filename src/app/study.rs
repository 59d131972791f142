//! The screens for studying Hex: the library, review, the analysis board and puzzles.

mod analysis;
mod desk;
mod games;
mod library;
mod note;
mod openings;
mod opponent;
mod puzzles;
mod review;
mod share;
mod words;

pub use library::Library;
pub use puzzles::link as puzzles_link;

use super::{Context, Data, Incoming, Link};
use crate::hex::contest::{Contest, Players};
use crate::hex::record::{self, Record, RecordError};
use crate::hex::{Color, Move};
use crate::save;
use crate::ui::{Icon, Ui};
use library::GameId;

#[derive(Default)]
pub struct State {
    /// The analysis board as SGF, once it has been used.
    analysis: Option<String>,
    puzzles: puzzles::Progress,
}

impl State {
    pub fn restore(stored: save::study::Stored) -> Result<Self, String> {
        let save::study::Stored { analysis, solved, flawless, daily, streak } = stored;
        analysis.as_ref().map(record::read).transpose().map_err(|error| error.to_string())?;
        let [solved, flawless] = [solved, flawless].map(|ids| ids.into_iter().collect());
        Ok(Self { analysis, puzzles: puzzles::Progress { solved, flawless, daily, streak } })
    }

    pub fn store(&self) -> save::study::Stored {
        let puzzles::Progress { solved, flawless, daily, streak } = &self.puzzles;
        save::study::Stored {
            analysis: self.analysis.clone(),
            solved: solved.iter().copied().collect(),
            flawless: flawless.iter().copied().collect(),
            daily: *daily,
            streak: *streak,
        }
    }
}

pub struct Screen(Page);

enum Page {
    Games(games::Games),
    Review(Box<review::ReviewScreen>),
    Analysis(Box<analysis::AnalysisScreen>),
    Openings(Box<openings::Openings>),
    Opponent(Box<opponent::Opponent>),
    Share(Box<share::Share>),
    Puzzles(puzzles::Shelf),
    Puzzle(Box<puzzles::PuzzleScreen>),
}

impl From<Page> for super::Screen {
    fn from(page: Page) -> Self {
        Screen(page).into()
    }
}

impl Screen {
    pub fn show(&mut self, ui: &mut Ui, data: &mut Data, cx: &mut Context) {
        match &mut self.0 {
            Page::Games(page) => page.show(ui, data, cx),
            Page::Review(page) => page.show(ui, data, cx),
            Page::Analysis(page) => page.show(ui, data, cx),
            Page::Openings(page) => page.show(ui, data),
            Page::Opponent(page) => page.show(ui, data, cx),
            Page::Share(page) => page.show(ui, data, cx),
            Page::Puzzles(page) => page.show(ui, data, cx),
            Page::Puzzle(page) => page.show(ui, data, cx),
        }
    }
}

/// Entries for the home screen.
pub fn links(data: &Data, cx: &Context) -> Vec<Link> {
    let analysis = Link {
        icon: Icon::SEARCH,
        title: "Analysis",
        detail: "Explore with the engine".into(),
        open: |data, cx| cx.push(analysis::AnalysisScreen::of_board(data).page()),
    };
    let library = Link {
        icon: Icon::FOLDER,
        title: "Library",
        detail: match data.library.count() {
            0 => "Review or import games".into(),
            count => format!("{} to review", words::counted(count, "game")),
        },
        open: |_, cx| cx.push(Page::Games(games::Games::default())),
    };
    vec![puzzles_link(data, cx), analysis, library]
}

/// Opens a record that no screen took.
pub fn open(incoming: Incoming, data: &mut Data, cx: &mut Context) {
    if let Err(error) = import(&incoming.bytes, data, cx) {
        cx.notify("Cannot open that record", words::sentence(&error));
    }
}

/// Files a finished game in the library.
pub fn remember(contest: &Contest, data: &mut Data, cx: &mut Context) {
    file(contest, data, cx);
}

/// Opens the review of a game.
pub fn review_game(contest: &Contest, data: &mut Data, cx: &mut Context) {
    if let Some(game) = file(contest, data, cx) {
        review::open(game, None, data, cx);
    }
}

/// Offers a game as a file, a link or a move list.
pub fn share(contest: &Contest, cx: &mut Context) {
    match record_of(contest) {
        Ok(record) => share::open(&record, record.end(), cx),
        Err(error) => cx.notify("Cannot share this game", words::sentence(&error)),
    }
}

/// Files a record in the library and opens its review. A refused one changes nothing.
fn import(bytes: &[u8], data: &mut Data, cx: &mut Context) -> Result<(), RecordError> {
    let import = record::read(bytes)?;
    let game = data.library.add(&import.record, None, cx)?;
    let cursor =
        (import.cursor != import.record.end()).then(|| import.record[import.cursor].number());
    review::open(game, cursor, data, cx);
    if !import.notices.is_empty() {
        let notices: Vec<_> = import.notices.iter().map(ToString::to_string).collect();
        cx.notify("About this record", notices.join("\n\n"));
    }
    Ok(())
}

fn file(contest: &Contest, data: &mut Data, cx: &mut Context) -> Option<GameId> {
    let swap_rule = contest.lead_in().is_empty().then_some(contest.game().swap_rule());
    let filed = record_of(contest).and_then(|record| data.library.add(&record, swap_rule, cx));
    filed.map_err(|error| cx.notify("Not kept in the library", words::sentence(&error))).ok()
}

fn record_of(contest: &Contest) -> Result<Record, RecordError> {
    let moves: Vec<Move> = contest.all_moves().cloned().collect();
    let mut record = Record::from_moves(contest.game().board().size(), &moves)?;
    if contest.players != Players::TwoPeople {
        for color in Color::BOTH {
            record.set_player(
                color,
                contest.cpu_holding(color).map_or(words::YOU, |level| level.name()),
            );
        }
    }
    Ok(record)
}
