//! The home screen: the two games, and the way to everything else.

use std::ops::RangeInclusive;

use super::{Context, Go, board, learn, play, profiles, shop, stack, study};
use crate::player::Profile;
use crate::ui::{
    Button, Hexagon, Icon, Layout, Orientation, Rect, Style, Tile, Ui, Vec2, duration, metric,
    space, vec2,
};
use crate::words::{Text, say};

const WIDEST: f32 = 960.0;
/// From this width the two games stand side by side.
const TWO_COLUMNS: f32 = 620.0;
const NARROWEST_DOOR: f32 = 260.0;
const ROOMY_MASTHEAD: f32 = 96.0;
const ROOMY_CARD: RangeInclusive<f32> = 300.0..=440.0;
const COMPACT_CARD: f32 = 204.0;

type Action = fn(&mut Profile, &mut Context);

struct Game {
    name: Text,
    pitch: Text,
    resumable: fn(&Profile) -> Option<Text>,
    resume: Action,
    start: Action,
    preview: fn(&mut Ui, Rect),
}

static GAMES: [Game; 2] = [
    Game {
        name: say!("home-hex"),
        pitch: say!("home-hex-pitch"),
        resumable: play::resumable,
        resume: play::resume,
        start: play::start,
        preview: board::preview,
    },
    Game {
        name: say!("stack"),
        pitch: say!("home-stack-pitch"),
        resumable: stack::resumable,
        resume: stack::resume,
        start: stack::start,
        preview: stack::preview,
    },
];

pub(super) fn show(ui: &mut Ui, profile: &mut Profile, cx: &mut Context) {
    let [learn, puzzles] = learn::doors(&profile.course, &profile.puzzles, cx.today);
    let [analysis, library] = study::doors(&profile.library);
    let (daily, shop) =
        (stack::door(&profile.stack, cx.today), shop::door(&profile.shop, cx.today));
    let doors = [learn, puzzles, analysis, library, daily, shop];
    let page = ui.area().inset_xy(space::L, 0.0).narrowed(WIDEST);
    let plan = Plan::new(page, doors.len());
    ui.scroll("home", page, |ui, flow| {
        flow.cut_top(plan.margin);
        masthead(ui, flow.cut_top(plan.masthead), plan.roomy, cx);
        let cards = flow.cut_grid(GAMES.len(), plan.game_columns, plan.card, space::L);
        for (game, rect) in GAMES.iter().zip(cards) {
            game_card(ui, rect, game, plan.roomy, profile, cx);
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
    fn new(page: Rect, doors: usize) -> Self {
        let side_by_side = page.w >= TWO_COLUMNS;
        let door_columns = ((page.w / NARROWEST_DOOR) as usize).max(1);
        let door_rows = doors.div_ceil(door_columns) as f32 * (metric::ROW + space::M);
        let spare = page.h - ROOMY_MASTHEAD - door_rows - 2.0 * space::XL;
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

/// A small board that swells under the mouse or a finger, and is otherwise still.
fn preview(ui: &mut Ui, rect: Rect, game: &Game) {
    const SWELL: f32 = 1.06;
    let size =
        ui.glide(&game.name, if ui.is_touched(rect) { SWELL } else { 1.0 }, duration::NORMAL);
    ui.scaled(rect.center(), Vec2::splat(size), |ui| (game.preview)(ui, rect));
}

fn game_card(
    ui: &mut Ui,
    rect: Rect,
    game: &Game,
    roomy: bool,
    profile: &mut Profile,
    cx: &mut Context,
) {
    ui.card(rect);
    let mut inside = rect.inset(space::L);
    let mut buttons = inside.cut_bottom(metric::BUTTON);
    inside.cut_bottom(space::S);
    if roomy {
        let words = Style::TITLE.line_height() + 2.0 * Style::BODY.line_height();
        let tray = inside.cut_top(inside.h - words - space::M);
        ui.rounded(tray, metric::CORNER, ui.theme.table);
        preview(ui, tray.inset(space::L), game);
        inside.cut_top(space::S);
    } else {
        let name = Style::TITLE.width(&game.name).clamp(0.5 * inside.w, 0.6 * inside.w);
        preview(ui, inside.cut_right(inside.w - name), game);
        inside.cut_right(space::S);
    }

    let resumable = (game.resumable)(profile);
    ui.heading(inside.cut_top(Style::TITLE.line_height() + space::XS), &game.name, Style::TITLE);
    let style = if roomy { Style::BODY.muted() } else { Style::CAPTION };
    ui.paragraph(&mut inside, resumable.as_ref().unwrap_or(&game.pitch), style);

    let name = &game.name;
    let start = if resumable.is_some() {
        let label = say!("home-continue-label", game = name);
        let resume = Button::new(say!("home-continue")).label(label).primary();
        if ui.button(buttons.cut_left((buttons.w - space::M) / 2.0), resume) {
            (game.resume)(profile, cx);
        }
        buttons.cut_left(space::M);
        Button::new(say!("home-new-game")).label(say!("home-new-game-label", game = name))
    } else {
        let label = say!("home-play-label", game = name);
        Button::new(say!("home-play")).label(label).icon(Icon::PLAY).primary()
    };
    if ui.button(buttons, start) {
        (game.start)(profile, cx);
    }
}
