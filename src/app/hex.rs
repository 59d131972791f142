//! The screens for playing and learning Hex.

mod about;
mod guide;
mod learn;
mod lesson;
mod look;
mod play;
mod scores;
mod setup;
mod stage;
pub mod view;
mod words;

use std::collections::BTreeMap;

pub use look::{Look, edge_names};
pub use words::counted;

use super::{Context, Data, Link};
use crate::hex::contest::{Contest, Scoreboard, Setup};
use crate::hex::study::lesson::Sketch;
use crate::save::hex as stored;
use crate::ui::{Icon, Rect, Ui};
use view::Scene;

/// What lasts: the latest game, the player's record and their progress in the lessons.
#[derive(Default)]
pub struct State {
    pub contest: Option<Contest>,
    pub setup: Setup,
    pub scoreboard: Scoreboard,
    pub show_connections: bool,
    /// How many exercises are done in each lesson, by its id.
    pub lessons: BTreeMap<String, usize>,
}

impl State {
    pub fn restore(stored: stored::Stored) -> Result<Self, String> {
        Ok(Self {
            contest: stored.game.map(stored::Game::restore).transpose()?,
            setup: stored.setup.map(stored::Setup::restore).transpose()?.unwrap_or_default(),
            scoreboard: stored::Score::restore(stored.scores)?,
            show_connections: stored.show_connections,
            lessons: stored.lessons,
        })
    }

    pub fn store(&self) -> stored::Stored {
        stored::Stored {
            game: self.contest.as_ref().map(stored::Game::store),
            setup: Some(stored::Setup::store(self.setup)),
            scores: stored::Score::store(&self.scoreboard),
            show_connections: self.show_connections,
            lessons: self.lessons.clone(),
        }
    }
}

pub enum Screen {
    Setup(setup::SetupScreen),
    /// Asks before this game replaces an unfinished one.
    Replace(Contest),
    Play(play::PlayScreen),
    Scores,
    Guide,
    Learn,
    Lesson(lesson::LessonScreen),
    About(about::AboutScreen),
}

impl Screen {
    pub fn show(&mut self, ui: &mut Ui, data: &mut Data, cx: &mut Context) {
        match self {
            Self::Setup(screen) => screen.show(ui, data, cx),
            Self::Replace(contest) => setup::offer_replacement(ui, contest, data, cx),
            Self::Play(screen) => screen.show(ui, data, cx),
            Self::Scores => scores::show(ui, &data.hex.scoreboard),
            Self::Guide => guide::show(ui, data),
            Self::Learn => learn::show(ui, data, cx),
            Self::Lesson(screen) => screen.show(ui, data, cx),
            Self::About(screen) => screen.show(ui, data, cx),
        }
    }
}

/// Entries for the home screen.
pub fn links(data: &Data, _cx: &Context) -> Vec<Link> {
    let detail = learn::progress(&data.hex);
    vec![Link {
        icon: Icon::BOOK,
        title: "Learn Hex",
        detail,
        open: |_, cx| cx.push(Screen::Learn),
    }]
}

/// A few words on the unfinished game, if there is one.
pub fn resumable(data: &Data) -> Option<String> {
    data.hex
        .contest
        .as_ref()
        .filter(|contest| contest.game().outcome().is_none())
        .map(words::summary)
}

/// Opens the latest game.
pub fn resume(_data: &mut Data, cx: &mut Context) {
    cx.push(Screen::Play(play::PlayScreen::default()));
}

/// Leads to a new game.
pub fn start(_data: &mut Data, cx: &mut Context) {
    cx.push(Screen::Setup(setup::SetupScreen::default()));
}

/// Opens a game, after asking if it would replace an unfinished one.
pub fn play_on(contest: Contest, data: &mut Data, cx: &mut Context) {
    if data.hex.contest.as_ref().is_some_and(Contest::is_under_way) {
        cx.push(Screen::Replace(contest));
    } else {
        begin(contest, data, cx);
    }
}

fn begin(contest: Contest, data: &mut Data, cx: &mut Context) {
    data.hex.contest = Some(contest);
    cx.save();
    resume(data, cx);
}

/// Draws a small still board for the home screen.
pub fn preview(ui: &mut Ui, rect: Rect) {
    const POSITION: [&str; 5] = [
        ". . . R .", //
        " . . R B .",
        "  . B R . B",
        "   B . . . .",
        "    . R . . .",
    ];
    view::diagram(ui, rect, &Scene::of_sketch(&Sketch::new(&POSITION), Look::PLAIN));
}
