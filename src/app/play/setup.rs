//! Choosing a new game.

use super::{begin, scores, words};
use crate::app::board::{self, Look, Scene, stage};
use crate::app::{Context, Data, Go};
use crate::hex::engine::Level;
use crate::hex::{Board, Seat};
use crate::player::{Contest, Scoreboard, Setup};
use crate::ui::{Button, Confirm, Control, Icon, Layout, Rect, Role, Style, Ui, metric, space};

/// Name, size and whether the swap rule applies.
const PRESETS: [(&str, u8, bool); 6] = [
    ("Small", 7, true),
    ("Medium", 9, true),
    ("Standard", 11, true),
    ("Large", 13, true),
    ("Grand", 19, true),
    ("No swap", 11, false),
];
const PRESET_COLUMNS: usize = 4;
const OPPONENT_COLUMNS: usize = 3;
/// The room that the form wants; a window with enough left over also shows the board.
const FORM: (f32, f32) = (420.0, 620.0);
const SMALLEST_PREVIEW: f32 = 140.0;

#[derive(Default)]
pub struct SetupScreen {
    custom: bool,
    asking: bool,
}

impl SetupScreen {
    pub fn show(&mut self, ui: &mut Ui, data: &mut Data, cx: &mut Context) {
        let before = data.play.setup;
        let is_split = is_short_and_wide(ui.area());
        let (mut column, beside) =
            if is_split { (ui.area().narrowed(2.0 * FORM.0), None) } else { share_out(ui) };
        let [record, help] = ui.header(column.cut_top(metric::HEADER), "New game");
        if ui.button(record, Button::symbol(Icon::CHART, "Your record").quiet()) {
            cx.go(Go::Scores);
        }
        if ui.button(help, Button::symbol(Icon::HELP, "How to play").quiet()) {
            cx.go(Go::Guide);
        }
        let second_column = is_split.then(|| column.cut_right(column.w / 2.0));
        let start = stage::footer(&mut column, metric::BUTTON).inset_xy(space::XS, 0.0);
        let spare = Some(ui.area().h - FORM.1).filter(|&height| height >= SMALLEST_PREVIEW);
        if let Some(rect) = beside.or_else(|| Some(column.cut_top(spare?)))
            && let Ok(board) = Board::new(before.size)
        {
            board::diagram(ui, rect.inset(space::S), &Scene::new(&board, Look::of(&data.settings)));
        }
        ui.scroll("setup", column.inset_xy(space::L, 0.0), |ui, flow| {
            self.choose_board(ui, flow, &mut data.play.setup);
            if !is_split {
                flow.cut_top(space::L);
                choose_opponent(ui, flow, &mut data.play.setup, &data.play.scoreboard);
            }
        });
        if let Some(column) = second_column {
            ui.scroll("opponent", column.inset_xy(space::L, 0.0), |ui, flow| {
                choose_opponent(ui, flow, &mut data.play.setup, &data.play.scoreboard);
            });
        }
        if data.play.setup != before {
            cx.save();
        }
        self.asking |= ui.button(start, Button::new("Start game").icon(Icon::PLAY).primary());
        if self.asking
            && let Some(agreed) = ask_to_replace(ui, data)
        {
            self.asking = false;
            if agreed {
                let contest =
                    data.play.setup.contest(cx.seed()).expect("only supported sizes are offered");
                cx.back();
                begin(contest, data, cx);
            }
        }
    }

    fn choose_board(&mut self, ui: &mut Ui, flow: &mut Rect, setup: &mut Setup) {
        let preset = PRESETS
            .iter()
            .position(|&(_, size, swap)| (size, swap) == (setup.size, setup.swap_rule));
        self.custom |= preset.is_none();
        ui.first_section(flow, "Board");
        let places =
            flow.cut_grid(PRESETS.len(), PRESET_COLUMNS, metric::BUTTON + space::XS, space::S);
        for (index, (&(name, size, swap_rule), &rect)) in PRESETS.iter().zip(&places).enumerate() {
            if option(
                ui,
                rect,
                name,
                &words::dimensions(size),
                !self.custom && preset == Some(index),
            ) {
                (setup.size, setup.swap_rule, self.custom) = (size, swap_rule, false);
            }
        }
        let rest = places[PRESETS.len()].combine_with(places[places.len() - 1]);
        self.custom |= option(ui, rest, "Custom", "5×5 to 19×19", self.custom);
        if self.custom {
            let mut row = flow.cut_top(metric::TOUCH);
            ui.text(row.cut_left(metric::ROW), &words::dimensions(setup.size), Style::BODY.bold());
            let mut size = setup.size.into();
            ui.slider(
                row,
                "Board size",
                &mut size,
                (*Setup::SIZES.start()).into()..=(*Setup::SIZES.end()).into(),
            );
            setup.size = size as u8;
            let detail = "The second player may take over the first stone.";
            ui.switch(flow, "Swap rule", detail, &mut setup.swap_rule);
        }
    }
}

/// On a phone held sideways, one column would hide most of the opponents.
fn is_short_and_wide(area: Rect) -> bool {
    area.h < 480.0 && area.w >= 680.0
}

/// The column for the form and, in a landscape window, the room beside it.
fn share_out(ui: &Ui) -> (Rect, Option<Rect>) {
    let mut area = ui.area();
    if !ui.is_landscape() || area.w < FORM.0 + SMALLEST_PREVIEW {
        return (area.narrowed(metric::COLUMN), None);
    }
    area = area.inset_xy(if area.h > FORM.1 { space::XL } else { 0.0 }, 0.0);
    (area.cut_left(FORM.0).centered(FORM.0, FORM.1), Some(area.inset(space::S)))
}

fn choose_opponent(ui: &mut Ui, flow: &mut Rect, setup: &mut Setup, scoreboard: &Scoreboard) {
    ui.first_section(flow, "Opponent");
    let opponents = Level::ALL.map(Some).into_iter().chain([None]);
    let height = metric::TOUCH + space::XS;
    let places = flow.cut_grid(opponents.clone().count(), OPPONENT_COLUMNS, height, space::S);
    for (level, rect) in opponents.zip(places) {
        if option(ui, rect, level.map_or("Two players", Level::name), "", setup.level == level) {
            setup.level = level;
        }
    }
    let Some(level) = setup.level else {
        return ui.paragraph(flow, "Take turns on this device.", Style::CAPTION);
    };
    ui.paragraph(flow, character(level), Style::CAPTION);
    ui.paragraph(flow, &scores::in_words(scoreboard.score(level, setup.size)), Style::CAPTION);

    ui.section(flow, "You move");
    let seats = [Some(Seat::First), Some(Seat::Second), None];
    let selected = seats.iter().position(|&seat| seat == setup.seat);
    if let Some(picked) =
        ui.choice(flow.cut_top(metric::TOUCH), "You move", &["First", "Second", "Random"], selected)
    {
        setup.seat = seats[picked];
    }
}

const fn character(level: Level) -> &'static str {
    match level {
        Level::Easy => "Often careless. A good first opponent.",
        Level::Normal => "Joins and blocks sensibly.",
        Level::Hard => "Uses bridges, and rarely slips.",
        Level::Expert => "Reads ahead, and punishes mistakes.",
        Level::Master => "The engine at full strength.",
    }
}

/// One of a set of exclusive options. True when it is picked.
fn option(ui: &mut Ui, rect: Rect, name: &str, detail: &str, selected: bool) -> bool {
    let label = if detail.is_empty() { name.to_owned() } else { format!("{name}, {detail}") };
    let response = ui.control(rect, Control::new(Role::Toggle(selected), label));
    let (face, ink) = ui.button_body(rect, &Button::new("").selected(selected), response);
    let detail_height = if detail.is_empty() { 0.0 } else { Style::CAPTION.size + space::XS };
    let mut lines = face.centered(face.w - space::M, Style::BODY.size + space::XS + detail_height);
    let caption = if selected { Style::CAPTION.color(ink) } else { Style::CAPTION };
    ui.lettering(lines.cut_bottom(detail_height), detail, caption.centered());
    ui.lettering(lines, name, Style::BODY.bold().color(ink).centered());
    response.clicked
}

/// Whether the latest game may be replaced; `None` while the player is being asked.
fn ask_to_replace(ui: &mut Ui, data: &Data) -> Option<bool> {
    let Some(unfinished) = super::at_stake(&data.games) else { return Some(true) };
    let text = format!("Your unfinished game ({}) will be lost.", words::summary(unfinished));
    ui.confirm(Confirm { title: "Replace your game?", text: &text, action: "Replace" })
}

/// Asks over a picture of the game that would begin.
pub fn offer_replacement(ui: &mut Ui, contest: &Contest, data: &mut Data, cx: &mut Context) {
    let scene = Scene::new(contest.game().board(), Look::of(&data.settings));
    board::diagram(ui, ui.area().inset(space::L), &scene);
    if let Some(agreed) = ask_to_replace(ui, data) {
        cx.back();
        if agreed {
            begin(contest.clone(), data, cx);
        }
    }
}
