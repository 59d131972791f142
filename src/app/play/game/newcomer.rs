//! What a newcomer is shown and told: the goal, and later the swap rule.

use super::Shown;
use crate::app::board::{self, Look, Scene, stone_color};
use crate::app::play::words;
use crate::hex::study::lesson::Sketch;
use crate::hex::{Color, Move};
use crate::player::{Contest, Profile};
use crate::ui::{Button, Layout, Rect, Style, Tint, Ui, duration, metric, space, text_height};
use crate::words::{Text, say};

/// The swap rule is explained in play until this many games have been finished with it.
const GAMES_TO_LEARN_SWAP: usize = 3;
/// The way across the board shows until the player has this many stones.
const STONES_TO_FIND_THE_WAY: usize = 2;
const EDGE_TINT: f32 = 0.22;
const PICTURE_HEIGHT: f32 = 120.0;
const STYLE: Style = Style::CAPTION.bold().centered();

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lesson {
    Goal,
    Swap,
}

impl Lesson {
    pub fn due(contest: &Contest, profile: &Profile) -> Option<Self> {
        if contest.game().swap_rule() {
            let mut had =
                profile.library.games.values().filter(|kept| kept.swap_rule == Some(true));
            had.nth(GAMES_TO_LEARN_SWAP - 1).is_none().then_some(Self::Swap)
        } else {
            (contest.cpu().is_some() && !profile.play.knows_swap).then_some(Self::Goal)
        }
    }
}

/// Tints the player's edges, and at first points from one to the other.
pub fn mark_goal(ui: &Ui, scene: &mut Scene, Shown { contest, look, lesson, .. }: &Shown) {
    if *lesson != Some(Lesson::Goal) || contest.game().outcome().is_some() {
        return;
    }
    let (own, board) = (contest.game().position().color_of(contest.near_seat()), scene.board);
    let tint = stone_color(&ui.theme, *look, own).alpha(EDGE_TINT);
    for cell in board.cells() {
        let across = if own == Color::Red { cell.row() } else { cell.column() };
        if across == 0 || across == board.size() - 1 {
            scene.at(cell).heat = Some(tint);
        }
    }
    scene.goal = Some(own).filter(|_| board.stones(own).count() < STONES_TO_FIND_THE_WAY);
}

/// What there is to say about this very turn.
pub fn remark(contest: &Contest, lesson: Option<Lesson>, look: Look) -> Option<Text> {
    let game = contest.game();
    if lesson? == Lesson::Goal {
        return game.outcome().is_none().then_some(say!("game-first-goal"));
    }
    let own = contest.turn_here()?;
    let color = look.variant(own);
    if game.can_swap() {
        return Some(say!("game-may-swap", color));
    }
    let swapper = words::player(contest, own.opponent());
    (game.moves().last() == Some(&Move::SwapSides))
        .then(|| say!("game-was-swapped", swapper, color, down = own == Color::Red))
}

/// Cuts the remark's room from the bottom of `panel`, so that it covers nothing.
pub fn draw_remark(ui: &mut Ui, panel: &mut Rect, shown: &Shown) {
    let remark = remark(shown.contest, shown.lesson, shown.look);
    let width = panel.inset_xy(space::L, 0.0).narrowed(metric::COLUMN).w;
    let wanted = remark.as_ref().map_or(0.0, |text| text_height(text, width, STYLE) + space::S);
    let height = ui.glide("remark", wanted, duration::NORMAL);
    let presence = ui.glide("remark-ink", f32::from(remark.is_some()), duration::NORMAL);
    let strip = panel.cut_bottom(height).narrowed(width);
    if let Some(text) = remark {
        let mut flow = Rect { y: strip.bottom() - wanted + space::XS, h: wanted, ..strip };
        let style = STYLE.color(ui.theme.ink);
        ui.faded(presence, |ui| ui.paragraph(&mut flow, text, style));
    }
}

/// Explains the swap rule and asks whether to play with it. `None` until that is answered.
pub fn offer_swap_rule(ui: &mut Ui, look: Look) -> Option<bool> {
    const OPENING: [&str; 5] = [". . . . .", ". . . . .", ". . r . .", ". . . . .", ". . . . ."];
    let mut answer = None;
    let dismissed = ui.dialog(say!("swap-offer-title"), |ui, flow| {
        let small = Look { monochrome: look.monochrome, ..Look::PLAIN };
        let scene = Scene::of_sketch(&Sketch::new(&OPENING), small);
        board::diagram(ui, flow.cut_top(PICTURE_HEIGHT), &scene);
        for text in [say!("swap-offer-why"), say!("swap-offer-how")] {
            flow.cut_top(space::S);
            ui.paragraph(flow, text, Style::BODY.muted());
        }
        flow.cut_top(space::L);
        let [no, yes] = flow.cut_top(metric::BUTTON).columns(space::M);
        if ui.button(no, Button::new(say!("swap-offer-no"))) {
            answer = Some(false);
        }
        if ui.button(yes, Button::new(say!("swap-offer-yes")).primary()) {
            answer = Some(true);
        }
    });
    answer.or(dismissed.then_some(false))
}
