//! The one place that knows every room: which screen a [`Go`] opens, and what each screen is given.

use super::{
    Context, Go, backup, board, friends, home, learn, licenses, play, print, profiles, progress,
    settings, shop, stack, study,
};
use crate::player::Profile;
use crate::save::Subject;
use crate::ui::Ui;

/// A screen and its view state. Games in progress live in [`Profile`], so they outlast it.
#[expect(clippy::large_enum_variant, reason = "only a few screens are open at once")]
pub enum Screen {
    Home,
    Settings,
    Language,
    Licenses,
    Profiles(profiles::Screen),
    Backup(backup::Screen),
    Shop(shop::Screen),

    StackModes(stack::Menu),
    StackGame(stack::Play),
    StackRules(stack::Rules),
    StackMap(stack::Map),
    StackPuzzles(stack::Puzzles),
    StackCalendar(stack::Calendar),
    StackReplay(stack::Replay),

    Games,
    NewGame(play::SetupScreen),
    Game(play::GameScreen),
    PlayOn(play::OpponentScreen),
    Friends(friends::Screen),
    Send(friends::SendScreen),
    Progress(progress::Screen),

    Learn,
    Guide,
    About(learn::AboutScreen),
    Lesson(learn::LessonScreen),
    Gallery,
    Template(learn::TemplateScreen),
    Puzzles,
    Shelf(learn::ShelfScreen),
    Problem(learn::CheckScreen),
    Puzzle(learn::PuzzleScreen),

    Library(study::LibraryScreen),
    Desk(study::DeskScreen),
    Openings(study::OpeningsScreen),
    Explorer(study::ExplorerScreen),
    Share(study::ShareScreen),
    Diagram(print::DiagramScreen),
    Print(print::SheetsScreen),
}

impl Screen {
    /// `None` if the place is gone or cannot be opened.
    pub(super) fn open(place: Go, profile: &mut Profile, cx: &mut Context) -> Option<Self> {
        Some(match place {
            Go::Settings => Self::Settings,
            Go::Language => Self::Language,
            Go::Licenses => Self::Licenses,
            Go::Profiles => Self::Profiles(Default::default()),
            Go::Backup => Self::Backup(Default::default()),
            Go::Import(offer) => Self::Backup(backup::Screen::offering(offer)),
            Go::Shop => Self::Shop(Default::default()),

            Go::StackModes => Self::StackModes(stack::Menu::new(cx.seed() as u32)),
            Go::StackGame(kind) => Self::StackGame(stack::Play::new(kind)),
            Go::StackDaily => return Self::open(stack::daily(&mut profile.stack, cx), profile, cx),
            Go::StackRules => Self::StackRules(Default::default()),
            Go::StackMap => Self::StackMap(Default::default()),
            Go::StackPuzzles => Self::StackPuzzles(Default::default()),
            Go::StackCalendar => Self::StackCalendar(stack::Calendar::new(cx.today)),
            Go::StackReplay(kind) => {
                Self::StackReplay(stack::Replay::new(profile.stack.game(kind)?, cx))
            }

            Go::Games => Self::Games,
            Go::NewGame => Self::NewGame(play::SetupScreen::new(&profile.play.setup)),
            Go::Game(id) => Self::Game(play::GameScreen::new(id)),
            Go::PlayOn { size, moves } => Self::PlayOn(play::OpponentScreen::new(size, moves, cx)?),
            Go::Friends => Self::Friends(Default::default()),
            Go::Reply { game, events } => Self::Game(play::GameScreen::with_news(game, events)),
            Go::Send(id) => Self::Send(friends::SendScreen::open(id, profile)?),
            Go::Progress => Self::Progress(progress::Screen::new(&profile.play)),

            Go::Learn => Self::Learn,
            Go::Guide => Self::Guide,
            Go::About => Self::About(Default::default()),
            Go::Lesson(lesson) => {
                Self::Lesson(learn::LessonScreen::resume(lesson, &profile.course))
            }
            Go::Gallery => Self::Gallery,
            Go::Template(place) => Self::Template(learn::TemplateScreen::new(place)),
            Go::Puzzles => Self::Puzzles,
            Go::Shelf(theme) => Self::Shelf(learn::ShelfScreen::new(theme, &profile.puzzles)),
            Go::Puzzle(id, series) => {
                Self::Puzzle(learn::PuzzleScreen::open(id, series, &profile.puzzles)?)
            }
            Go::Problem(problem) => Self::Problem(learn::CheckScreen::open(*problem, cx)?),

            Go::Library => Self::Library(Default::default()),
            Go::Collection(games) => Self::Library(study::LibraryScreen::importing(games)),
            Go::Review { game, after_move } => {
                Self::Desk(study::DeskScreen::of_library(game, after_move, &profile.library, cx)?)
            }
            Go::Keep { record, after_move } => {
                let kept = profile.import(&record, cx.seed(), cx.today);
                let game = kept.map_err(|refusal| study::tell_not_kept(&refusal, cx)).ok()?;
                return Self::open(Go::Review { game, after_move }, profile, cx);
            }
            Go::AnalysisBoard => Self::Desk(study::DeskScreen::of_board(&profile.analysis)),
            Go::Analysis { record, node } => {
                Self::Desk(study::DeskScreen::of_record(*record, node))
            }
            Go::Replies { size, stone } => Self::Desk(study::DeskScreen::of_opening(size, stone)?),
            Go::Openings(board) => Self::Openings(study::OpeningsScreen::new(*board)),
            Go::Share { record, node } => Self::Share(study::ShareScreen::new(*record, node)),
            Go::ShareReview { record, annotated, node } => {
                Self::Share(study::ShareScreen::new(*record, node).with_review(*annotated))
            }
            Go::Explorer { record, node } => {
                Self::Explorer(study::ExplorerScreen::new(*record, node))
            }
            Go::Diagram { record, node } => {
                Self::Diagram(print::DiagramScreen::new(&record, node, &profile.settings))
            }
            Go::Print(exercises) => Self::Print(print::SheetsScreen::new(exercises)),
        })
    }

    /// What the screen is in the middle of, so that a change to it in another window closes it.
    pub(super) fn subject(&self) -> Option<Subject> {
        match self {
            Self::Game(screen) => Some(Subject::Game(screen.id)),
            Self::StackGame(play) => Some(Subject::Stack(play.kind)),
            Self::Desk(screen) => screen.subject(),
            _ => None,
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, profile: &mut Profile, cx: &mut Context) {
        match self {
            Self::Home => apart(|| home::show(ui, profile, cx)),
            Self::Settings => apart(|| settings::show(ui, &mut profile.settings, cx)),
            Self::Language => apart(|| settings::language::show(ui, &mut profile.settings, cx)),
            Self::Licenses => apart(|| licenses::show(ui)),
            Self::Profiles(screen) => apart(|| screen.show(ui, cx)),
            Self::Backup(screen) => apart(|| screen.show(ui, profile, cx)),
            Self::Shop(screen) => {
                apart(|| screen.show(ui, &mut profile.shop, [board::preview, stack::preview], cx))
            }

            Self::StackModes(screen) => apart(|| screen.show(ui, &mut profile.stack, cx)),
            Self::StackGame(screen) => {
                apart(|| screen.show(ui, &mut profile.stack, &mut profile.settings, cx))
            }
            Self::StackRules(screen) => apart(|| screen.show(ui, cx)),
            Self::StackMap(screen) => apart(|| screen.show(ui, &mut profile.stack, cx)),
            Self::StackPuzzles(screen) => apart(|| screen.show(ui, &mut profile.stack, cx)),
            Self::StackCalendar(screen) => apart(|| screen.show(ui, &mut profile.stack, cx)),
            Self::StackReplay(screen) => apart(|| screen.show(ui, &mut profile.stack, cx)),

            Self::Games => apart(|| home::games::show_all(ui, profile, cx)),
            Self::NewGame(screen) => apart(|| screen.show(ui, profile, cx)),
            Self::Game(screen) => apart(|| screen.show(ui, profile, cx)),
            Self::PlayOn(screen) => apart(|| screen.show(ui, profile, cx)),
            Self::Friends(screen) => apart(|| screen.show(ui, profile, cx)),
            Self::Send(screen) => apart(|| screen.show(ui, profile, cx)),
            Self::Progress(screen) => apart(|| screen.show(ui, profile)),

            Self::Learn => {
                apart(|| learn::show(ui, &profile.settings, &profile.course, &profile.puzzles, cx))
            }
            Self::Guide => apart(|| learn::show_guide(ui, &profile.settings)),
            Self::About(screen) => apart(|| screen.show(ui, &profile.settings, cx)),
            Self::Lesson(screen) => {
                apart(|| screen.show(ui, &profile.settings, &mut profile.course, cx))
            }
            Self::Gallery => apart(|| learn::show_gallery(ui, &profile.settings, cx)),
            Self::Template(screen) => apart(|| screen.show(ui, &profile.settings, cx)),
            Self::Puzzles => {
                apart(|| learn::show_puzzles(ui, &profile.settings, &profile.puzzles, cx))
            }
            Self::Shelf(screen) => {
                apart(|| screen.show(ui, &profile.settings, &profile.puzzles, cx))
            }
            Self::Problem(screen) => {
                apart(|| screen.show(ui, &profile.settings, &mut profile.puzzles, cx))
            }
            Self::Puzzle(screen) => {
                apart(|| screen.show(ui, &profile.settings, &mut profile.puzzles, cx))
            }

            Self::Library(screen) => apart(|| screen.show(ui, profile, cx)),
            Self::Desk(screen) => apart(|| screen.show(ui, profile, cx)),
            Self::Openings(screen) => apart(|| screen.show(ui, &profile.settings, cx)),
            Self::Share(screen) => apart(|| screen.show(ui, &profile.settings, cx)),
            Self::Explorer(screen) => {
                apart(|| screen.show(ui, &profile.settings, &profile.library, cx))
            }
            Self::Diagram(screen) => apart(|| screen.show(ui, cx)),
            Self::Print(screen) => apart(|| screen.show(ui, cx)),
        }
    }
}

/// A browser compiles each function when it is first called. Inlined into one, every screen would
/// be compiled before the first frame.
#[inline(never)]
fn apart(show: impl FnOnce()) {
    show();
}
