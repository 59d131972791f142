//! The home screen: what is waiting, the two games, and the way to everything else.

pub mod games;
mod reminder;

use std::ops::RangeInclusive;

use super::{Context, Go, board, friends, learn, play, profiles, progress, shop, stack, study};
use crate::player::Profile;
use crate::ui::{
    Button, Hexagon, Icon, Layout, Orientation, Rect, Style, Tile, Ui, Vec2, duration, metric,
    space, vec2,
};
use crate::words::{Text, say};

const WIDEST: f32 = 1120.0;
/// From this width the two games stand side by side.
const TWO_COLUMNS: f32 = 620.0;
const NARROWEST_DOOR: f32 = 275.0;
const ROOMY_MASTHEAD: f32 = 96.0;
const ROOMY_CARD: RangeInclusive<f32> = 300.0..=440.0;
const COMPACT_CARD: f32 = 204.0;

type Action = fn(&mut Profile, &mut Context);

/// One of the two games, with the ways into it.
struct Card {
    name: Text,
    text: Text,
    preview: fn(&mut Ui, Rect),
    buttons: Vec<(Button, Action)>,
}

impl Card {
    fn hex(profile: &Profile) -> Self {
        let (text, at_once) = if play::is_newcomer(profile) {
            let play = Button::new(say!("home-play")).label(say!("home-first-game-label"));
            (say!("home-hex-pitch"), play.icon(Icon::PLAY))
        } else {
            (play::my_level(profile), Button::new(say!("home-my-level")))
        };
        let choose = Button::new(say!("home-choose")).label(say!("home-choose-label"));
        let buttons: Vec<(_, Action)> =
            vec![(at_once.primary(), play::at_my_level), (choose, play::start)];
        Self { name: say!("home-hex"), text, preview: board::preview, buttons }
    }

    fn stack(profile: &Profile) -> Self {
        let (name, unfinished) = (say!("stack"), stack::resumable(profile));
        let buttons: Vec<(_, Action)> = if unfinished.is_some() {
            let resume = Button::new(say!("home-continue")).primary();
            let start = Button::new(say!("home-new-game"));
            vec![
                (resume.label(say!("home-continue-label", game = &name)), stack::resume),
                (start.label(say!("home-new-game-label", game = &name)), stack::start),
            ]
        } else {
            let play = Button::new(say!("home-play")).icon(Icon::PLAY).primary();
            vec![(play.label(say!("home-play-label", game = &name)), stack::start)]
        };
        let text = unfinished.unwrap_or(say!("home-stack-pitch"));
        Self { name, text, preview: stack::preview, buttons }
    }

    /// Returns what the player asks for.
    fn show(self, ui: &mut Ui, rect: Rect, roomy: bool) -> Option<Action> {
        ui.card(rect);
        let mut inside = rect.inset(space::L);
        let row = inside.cut_bottom(metric::BUTTON);
        inside.cut_bottom(space::S);
        if roomy {
            let words = Style::TITLE.line_height() + 2.0 * Style::BODY.line_height();
            let tray = inside.cut_top(inside.h - words - space::M);
            ui.rounded(tray, metric::CORNER, ui.theme.table);
            self.draw_preview(ui, tray.inset(space::L));
            inside.cut_top(space::S);
        } else {
            let name = Style::TITLE.width(&self.name).clamp(0.5 * inside.w, 0.6 * inside.w);
            self.draw_preview(ui, inside.cut_right(inside.w - name));
            inside.cut_right(space::S);
        }
        ui.heading(inside.cut_top(Style::TITLE.line_height() + space::XS), self.name, Style::TITLE);
        let style = if roomy { Style::BODY.muted() } else { Style::CAPTION };
        ui.paragraph(&mut inside, self.text, style);
        let places = row.split_columns(self.buttons.len(), space::M);
        let mut chosen = None;
        for ((button, action), place) in self.buttons.into_iter().zip(places) {
            if ui.button(place, button) {
                chosen = Some(action);
            }
        }
        chosen
    }

    /// A small board that swells under the mouse or a finger, and is otherwise still.
    fn draw_preview(&self, ui: &mut Ui, rect: Rect) {
        const SWELL: f32 = 1.06;
        let size = if ui.is_touched(rect) { SWELL } else { 1.0 };
        let size = ui.glide(&self.name, size, duration::NORMAL);
        ui.scaled(rect.center(), Vec2::splat(size), |ui| (self.preview)(ui, rect));
    }
}

pub(super) fn show(ui: &mut Ui, profile: &mut Profile, cx: &mut Context) {
    let [learn, puzzles] = learn::doors(&profile.course, &profile.puzzles, cx.today);
    let [analysis, library] = study::doors(&profile.library);
    let (daily, shop) =
        (stack::door(&profile.stack, cx.today), shop::door(&profile.shop, cx.today));
    let (friends, progress) = (friends::door(), progress::door(profile));
    let doors = [friends, learn, puzzles, progress, analysis, library, daily, shop];
    let page = ui.area().inset_xy(space::L, 0.0).narrowed(WIDEST);
    let plan = Plan::new(page, doors.len(), games::height(profile, page.w));
    ui.scroll("home", page, |ui, flow| {
        flow.cut_top(plan.margin);
        masthead(ui, flow.cut_top(plan.masthead), plan.roomy, cx);
        games::show_first(ui, flow, profile, cx);
        reminder::show(ui, flow, profile, cx);
        let cards = [Card::hex(profile), Card::stack(profile)];
        let places = flow.cut_grid(cards.len(), plan.game_columns, plan.card, space::L);
        for (card, rect) in cards.into_iter().zip(places) {
            if let Some(action) = card.show(ui, rect, plan.roomy) {
                action(profile, cx);
            }
        }
        let rows = flow.cut_grid(doors.len(), plan.door_columns, metric::ROW, space::M);
        for (door, rect) in doors.into_iter().zip(rows) {
            door.show(ui, rect, cx);
        }
    });
}

/// How the screen is shared out. The heights are in points.
struct Plan {
    /// Whether there is room for each game's board above its name.
    roomy: bool,
    game_columns: usize,
    door_columns: usize,
    margin: f32,
    masthead: f32,
    card: f32,
}

impl Plan {
    fn new(page: Rect, doors: usize, games: f32) -> Self {
        let side_by_side = page.w >= TWO_COLUMNS;
        // Three columns would leave a gap in the last row.
        let door_columns = 1 << ((page.w / NARROWEST_DOOR) as usize).max(1).ilog2();
        let door_rows = doors.div_ceil(door_columns) as f32 * (metric::ROW + space::M);
        let spare = page.h - ROOMY_MASTHEAD - games - door_rows - 2.0 * space::XL;
        let roomy = side_by_side && spare >= *ROOMY_CARD.start();
        let (masthead, card) = match roomy {
            true => (ROOMY_MASTHEAD, spare.min(*ROOMY_CARD.end())),
            false => (metric::HEADER + space::XS, COMPACT_CARD),
        };
        let margin = if roomy { (spare - card) / 2.0 } else { 0.0 };
        Self {
            roomy,
            game_columns: 1 + usize::from(side_by_side),
            door_columns,
            margin,
            masthead,
            card,
        }
    }
}

fn masthead(ui: &mut Ui, mut bar: Rect, roomy: bool, cx: &mut Context) {
    let style = if roomy { Style::DISPLAY } else { Style::TITLE };
    let settings = bar.cut_right(metric::TOUCH).centered(metric::TOUCH, metric::TOUCH);
    logo(ui, bar.cut_left(style.size * 1.5).center(), style.size * 0.75);
    bar.cut_left(space::S);
    ui.heading(bar.cut_left(style.width(say!("sixfold")).min(0.7 * bar.w)), say!("sixfold"), style);
    profiles::offer_switch(ui, &mut bar, cx);
    if ui.button(settings, Button::symbol(Icon::SETTINGS, say!("settings")).quiet()) {
        cx.go(Go::Settings);
    }
}

/// Three tiles that meet at a point.
fn logo(ui: &mut Ui, center: Vec2, radius: f32) {
    let theme = ui.theme;
    let step = radius * 0.52;
    let tiles = [
        (vec2(0.0, -0.9), theme.accent),
        (vec2(-Hexagon::APOTHEM, 0.6), theme.red),
        (vec2(Hexagon::APOTHEM, 0.6), theme.blue),
    ];
    for (offset, color) in tiles {
        let face = Hexagon::new(center + offset * step, step * 0.94, Orientation::Pointy);
        ui.tile(Tile::new(face, color));
    }
}
