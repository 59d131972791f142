//! Choosing a new game.

use super::{begin, scores, words};
use crate::app::board::words::{self as board_words, dimensions};
use crate::app::board::{self, Look, Scene, stage};
use crate::app::{Context, Go};
use crate::hex::engine::Level;
use crate::hex::{Board, Seat};
use crate::player::{Contest, Games, Profile, Scoreboard, Setup};
use crate::ui::{
    Button, Confirm, Control, Icon, Layout, Rect, Role, Style, Ui, metric, option_columns, space,
};
use crate::words::{Text, say};

/// Name, size and whether the swap rule applies.
static PRESETS: [(Text, u8, bool); 6] = [
    (say!("setup-small"), 7, true),
    (say!("setup-medium"), 9, true),
    (say!("setup-standard"), 11, true),
    (say!("setup-large"), 13, true),
    (say!("setup-grand"), 19, true),
    (say!("setup-no-swap"), 11, false),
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
    pub fn show(&mut self, ui: &mut Ui, profile: &mut Profile, cx: &mut Context) {
        let before = profile.play.setup;
        let is_split = is_short_and_wide(ui.area());
        let (mut column, beside) =
            if is_split { (ui.area().narrowed(2.0 * FORM.0), None) } else { share_out(ui) };
        let [record, help] = ui.header(column.cut_top(metric::HEADER), say!("play-new-game"));
        if ui.button(record, Button::symbol(Icon::CHART, say!("scores-title")).quiet()) {
            cx.go(Go::Scores);
        }
        if ui.button(help, Button::symbol(Icon::HELP, say!("play-guide")).quiet()) {
            cx.go(Go::Guide);
        }
        let second_column = is_split.then(|| column.cut_right(column.w / 2.0));
        let start = stage::footer(&mut column, metric::BUTTON).inset_xy(space::XS, 0.0);
        let spare = Some(ui.area().h - FORM.1).filter(|&height| height >= SMALLEST_PREVIEW);
        if let Some(rect) = beside.or_else(|| Some(column.cut_top(spare?)))
            && let Ok(board) = Board::new(before.size)
        {
            board::diagram(
                ui,
                rect.inset(space::S),
                &Scene::new(&board, Look::of(&profile.settings)),
            );
        }
        ui.scroll("setup", column.inset_xy(space::L, 0.0), |ui, flow| {
            self.choose_board(ui, flow, &mut profile.play.setup);
            if !is_split {
                flow.cut_top(space::L);
                choose_opponent(ui, flow, &mut profile.play.setup, &profile.play.scoreboard);
            }
        });
        if let Some(column) = second_column {
            ui.scroll("opponent", column.inset_xy(space::L, 0.0), |ui, flow| {
                choose_opponent(ui, flow, &mut profile.play.setup, &profile.play.scoreboard);
            });
        }
        if profile.play.setup != before {
            cx.save();
        }
        self.asking |=
            ui.button(start, Button::new(say!("setup-start")).icon(Icon::PLAY).primary());
        if self.asking
            && let Some(agreed) = ask_to_replace(ui, &profile.games)
        {
            self.asking = false;
            if agreed {
                let contest = profile
                    .play
                    .setup
                    .contest(cx.seed())
                    .expect("only supported sizes are offered");
                cx.back();
                begin(contest, profile, cx);
            }
        }
    }

    fn choose_board(&mut self, ui: &mut Ui, flow: &mut Rect, setup: &mut Setup) {
        let preset = PRESETS
            .iter()
            .position(|&(_, size, swap)| (size, swap) == (setup.size, setup.swap_rule));
        self.custom |= preset.is_none();
        ui.first_section(flow, say!("setup-board"));
        let names = PRESETS.iter().map(|(name, ..)| name.clone());
        let columns = option_columns(names, flow.w, PRESET_COLUMNS);
        // Custom takes what is left of the last row.
        let places =
            flow.cut_grid(PRESETS.len() + 1, columns, metric::BUTTON + space::XS, space::S);
        for (index, (&(ref name, size, swap_rule), &rect)) in
            PRESETS.iter().zip(&places).enumerate()
        {
            if option(
                ui,
                rect,
                name.clone(),
                dimensions(size),
                !self.custom && preset == Some(index),
            ) {
                (setup.size, setup.swap_rule, self.custom) = (size, swap_rule, false);
            }
        }
        let rest = places[PRESETS.len()].combine_with(places[places.len() - 1]);
        let [smallest, largest] = [*Setup::SIZES.start(), *Setup::SIZES.end()].map(dimensions);
        self.custom |= option(
            ui,
            rest,
            say!("setup-custom"),
            say!("setup-custom-sizes", smallest, largest),
            self.custom,
        );
        if self.custom {
            let mut row = flow.cut_top(metric::TOUCH);
            ui.text(row.cut_left(metric::ROW), dimensions(setup.size), Style::BODY.bold());
            let mut size = setup.size.into();
            ui.slider(
                row,
                say!("setup-size"),
                &mut size,
                (*Setup::SIZES.start()).into()..=(*Setup::SIZES.end()).into(),
            );
            setup.size = size as u8;
            let detail = say!("setup-swap-detail");
            ui.switch(flow, say!("play-swap-rule"), detail, &mut setup.swap_rule);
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
    ui.first_section(flow, say!("play-opponent"));
    if !setup.allows_cpu() {
        let why = Text::sentences([say!("setup-two-players-detail"), board_words::no_engine()]);
        return ui.paragraph(flow, why, Style::BODY);
    }
    let opponents = Level::ALL.map(Some).into_iter().chain([None]);
    let height = metric::TOUCH + space::XS;
    let name = |level: Option<Level>| level.map_or(say!("setup-two-players"), board_words::level);
    let columns = option_columns(opponents.clone().map(name), flow.w, OPPONENT_COLUMNS);
    let places = flow.cut_grid(opponents.clone().count(), columns, height, space::S);
    for (level, rect) in opponents.zip(places) {
        if option(ui, rect, name(level), Text::NONE, setup.level == level) {
            setup.level = level;
        }
    }
    let Some(level) = setup.level else {
        return ui.paragraph(flow, say!("setup-two-players-detail"), Style::CAPTION);
    };
    ui.paragraph(flow, character(level), Style::CAPTION);
    ui.paragraph(flow, scores::in_words(scoreboard.score(level, setup.size)), Style::CAPTION);

    ui.section(flow, say!("setup-seat"));
    let seats = [Some(Seat::First), Some(Seat::Second), None];
    let names = [say!("setup-first"), say!("setup-second"), say!("setup-random")];
    let selected = seats.iter().position(|&seat| seat == setup.seat);
    if let Some(picked) =
        ui.choice(flow.cut_top(metric::TOUCH), say!("setup-seat"), &names, selected)
    {
        setup.seat = seats[picked];
    }
}

const fn character(level: Level) -> Text {
    match level {
        Level::Easy => say!("setup-easy"),
        Level::Normal => say!("setup-normal"),
        Level::Hard => say!("setup-hard"),
        Level::Expert => say!("setup-expert"),
        Level::Master => say!("setup-master"),
    }
}

/// One of a set of exclusive options. True when it is picked.
fn option(ui: &mut Ui, rect: Rect, name: Text, detail: Text, selected: bool) -> bool {
    let label = Text::list([name.clone(), detail.clone()]);
    let response = ui.control(rect, Control::new(Role::Toggle(selected), label).key(&name));
    let (face, ink) = ui.button_body(rect, &Button::new(Text::NONE).selected(selected), response);
    let detail_height = if detail.is_empty() { 0.0 } else { Style::CAPTION.size + space::XS };
    let mut lines = face.centered(face.w - space::M, Style::BODY.size + space::XS + detail_height);
    let caption = if selected { Style::CAPTION.color(ink) } else { Style::CAPTION };
    ui.lettering(lines.cut_bottom(detail_height), detail, caption.centered());
    ui.lettering(lines, name, Style::BODY.bold().color(ink).centered());
    response.clicked
}

/// Whether the latest game may be replaced; `None` while the player is being asked.
fn ask_to_replace(ui: &mut Ui, games: &Games) -> Option<bool> {
    let Some(unfinished) = super::at_stake(games) else { return Some(true) };
    let text = say!("setup-replace-text", game = words::summary(unfinished));
    ui.confirm(Confirm { title: say!("setup-replace-title"), text, action: say!("setup-replace") })
}

/// Asks over a picture of the game that would begin.
pub fn offer_replacement(ui: &mut Ui, contest: &Contest, profile: &mut Profile, cx: &mut Context) {
    let scene = Scene::new(contest.game().board(), Look::of(&profile.settings));
    board::diagram(ui, ui.area().inset(space::L), &scene);
    if let Some(agreed) = ask_to_replace(ui, &profile.games) {
        cx.back();
        if agreed {
            begin(contest.clone(), profile, cx);
        }
    }
}
