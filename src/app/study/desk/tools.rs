//! The desk's tools: how each looks, and when it can be used.

use super::{DeskScreen, Home, Wish};
use crate::hex::Color;
use crate::ui::{Button, Icon, Key, Layout, Rect, Style, Ui, space};
use crate::words::{Text, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    First,
    Previous,
    Next,
    Last,
    BackToGame,

    Retry,
    BetterLine,
    NextMistake,
    Moments,

    Analyse,
    Stop,
    Heat,
    Solve,
    Connections,
    Turn,

    Pass,
    SwapSides,
    SwapPieces,
    Promote,
    Delete,
    Undo,
    Redo,
    Comment,
    Mark,
    SetUp,
    Details,

    PlayOn,
    Share,
    More,
    Openings,
    Explorer,
    SaveStudy,
    Puzzle,
    Keep,
    NewBoard,
}

impl Tool {
    const fn face(self) -> (Icon, Text) {
        match self {
            Self::First => (Icon::FIRST, say!("board-first")),
            Self::Previous => (Icon::PREVIOUS, say!("board-previous")),
            Self::Next => (Icon::NEXT, say!("board-next")),
            Self::Last => (Icon::LAST, say!("board-last")),
            Self::BackToGame => (Icon::BACK, say!("desk-back-to-game")),
            Self::Retry => (Icon::REFRESH, say!("board-try-again")),
            Self::BetterLine => (Icon::HINT, say!("review-better-line")),
            Self::NextMistake => (Icon::FLAG, say!("review-next-mistake")),
            Self::Moments => (Icon::STAR, say!("review-moments")),
            Self::Analyse => (Icon::SEARCH, say!("board-analyse")),
            Self::Stop => (Icon::SQUARE, say!("outlook-stop")),
            Self::Heat => (Icon::TARGET, say!("outlook-heat")),
            Self::Solve => (Icon::CHECK, say!("outlook-solve")),
            Self::Connections => (Icon::LINK, say!("analysis-connections")),
            Self::Turn => (Icon::ROTATE, say!("desk-turn")),
            Self::Pass => (Icon::MINUS, say!("analysis-pass")),
            Self::SwapSides => (Icon::SWAP, say!("desk-swap-sides")),
            Self::SwapPieces => (Icon::SWAP, say!("desk-swap-pieces")),
            Self::Promote => (Icon::PROMOTE, say!("analysis-promote")),
            Self::Delete => (Icon::TRASH, say!("analysis-prune")),
            Self::Undo => (Icon::UNDO, say!("desk-undo")),
            Self::Redo => (Icon::REDO, say!("desk-redo")),
            Self::Comment => (Icon::COMMENT, say!("desk-comment")),
            Self::Mark => (Icon::TRIANGLE, say!("desk-mark")),
            Self::SetUp => (Icon::EDIT, say!("analysis-set-up")),
            Self::Details => (Icon::INFO, say!("details")),
            Self::PlayOn => (Icon::PLAY, say!("board-play-on")),
            Self::Share => (Icon::EXPORT, say!("export")),
            Self::More => (Icon::MORE, say!("analysis-more")),
            Self::Openings => (Icon::HEXAGON, say!("analysis-openings")),
            Self::Explorer => (Icon::LIST, say!("explorer")),
            Self::SaveStudy => (Icon::BOOK, say!("desk-save-study")),
            Self::Puzzle => (Icon::TARGET, say!("desk-puzzle")),
            Self::Keep => (Icon::FOLDER, say!("analysis-keep")),
            Self::NewBoard => (Icon::PLUS, say!("analysis-new")),
        }
    }

    pub fn name(self) -> Text {
        self.face().1
    }

    pub const fn of_key(key: Key) -> Option<Self> {
        Some(match key {
            Key::Undo => Self::Undo,
            Key::Delete => Self::Delete,
            Key::Char('y') => Self::Redo,
            Key::Char('m') => Self::NextMistake,
            Key::Char('h') => Self::Heat,
            Key::Char('s') => Self::Solve,
            _ => return None,
        })
    }
}

/// How a tool's button looks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dress {
    /// A flat icon, for a header.
    Quiet,
    Symbol,
    /// An icon over its name.
    Named,
    /// An icon beside its name.
    Wide,
}

/// Whether a name fits under an icon, in two lines if need be.
fn has_room(name: &Text, button: Rect) -> bool {
    let fits =
        |word| Style::CAPTION.bold().least_width(Text::verbatim(word)) <= button.w - space::S;
    name.read().split(' ').all(fits)
}

impl DeskScreen {
    /// A row of equal buttons.
    pub(super) fn bar(&mut self, ui: &mut Ui, rect: Rect, tools: &[Tool], dress: Dress) {
        for (&tool, rect) in tools.iter().zip(rect.split_columns(tools.len(), space::XS)) {
            self.offer(ui, rect, tool, dress);
        }
    }

    pub(super) fn offer(&mut self, ui: &mut Ui, rect: Rect, tool: Tool, dress: Dress) {
        let (icon, name) = tool.face();
        let button = match dress {
            Dress::Quiet => Button::symbol(icon, name).quiet(),
            Dress::Symbol => Button::symbol(icon, name),
            Dress::Named if !has_room(&name, rect) => Button::symbol(icon, name),
            Dress::Named => Button::tool(icon, name),
            Dress::Wide => Button::new(name).icon(icon),
        };
        let button = match tool {
            // One button with two faces keeps the focus.
            Tool::Analyse | Tool::Stop => button.key("engine"),
            Tool::Retry => button.primary(),
            Tool::NextMistake if self.mistaken_turn().is_none() => button.primary(),
            Tool::BetterLine => button.selected(self.shows_better_line),
            Tool::Heat => button.selected(self.outlook.is_heat()),
            Tool::Solve => button.selected(self.outlook.is_solving()),
            Tool::Connections => button.selected(self.shows_connections),
            Tool::Comment => button.selected(self.is_commenting),
            _ => button,
        };
        if ui.button(rect, button.enabled(self.is_ready(tool))) {
            self.wish = Some(Wish::Use(tool));
        }
    }

    pub(super) fn is_ready(&self, tool: Tool) -> bool {
        let (tree, review) = (&self.tree, &self.reviewer.review);
        let position = tree.open_position();
        let (is_open, has_engine) = (position.to_move().is_some(), position.board().suits_engine());
        let better = || review.turns()[self.mistaken_turn()? - 1].best_step();
        match tool {
            Tool::First | Tool::Previous | Tool::Delete => tree.index() > 0,
            Tool::Next | Tool::Last => tree.index() < tree.last(),
            Tool::BackToGame | Tool::Promote => !tree.is_on_main_line(),
            Tool::Retry => better().is_some(),
            Tool::BetterLine => better().is_some_and(|step| step.cell().is_some()),
            Tool::NextMistake => self.next_mistake().is_some(),
            Tool::Moments => review.is_complete() && review.mistakes().next().is_some(),
            Tool::Analyse | Tool::Connections | Tool::Openings => has_engine,
            Tool::Heat | Tool::Solve | Tool::Puzzle => has_engine && is_open,
            Tool::Pass | Tool::PlayOn => is_open,
            Tool::SwapSides | Tool::SwapPieces => {
                position.swappable_stone().is_some() && position.to_move() == Some(Color::Blue)
            }
            Tool::Undo => tree.can_undo(),
            Tool::Redo => tree.can_redo(),
            Tool::Keep => !matches!(self.home, Home::Library { .. }),
            Tool::NewBoard => self.home == Home::Board,
            Tool::Stop | Tool::Turn | Tool::Comment | Tool::Mark | Tool::SetUp => true,
            Tool::Details | Tool::Share | Tool::More | Tool::Explorer | Tool::SaveStudy => true,
        }
    }
}
