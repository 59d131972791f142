//! Choosing a new game.

mod clock;
mod handicap;
mod people;

use super::{begin, words};
use crate::app::board::words::dimensions;
use crate::app::board::{self, Look, Scene, stage};
use crate::app::{Context, Go};
use crate::player::{Opponent, Profile, Rules, Setup};
use crate::ui::{
    Button, Control, Icon, Layout, Rect, Role, Style, Ui, metric, option_columns, space,
};
use crate::words::{Text, say};

static PRESETS: [(Text, Rules); 7] = [
    (say!("setup-starter"), Rules { size: 7, swap_rule: false }),
    (say!("setup-small"), Rules { size: 7, swap_rule: true }),
    (say!("setup-medium"), Rules { size: 9, swap_rule: true }),
    (say!("setup-standard"), Rules { size: 11, swap_rule: true }),
    (say!("setup-large"), Rules { size: 13, swap_rule: true }),
    (say!("setup-grand"), Rules { size: 19, swap_rule: true }),
    (say!("setup-no-swap"), Rules { size: 11, swap_rule: false }),
];
const PRESET_COLUMNS: usize = 4;
/// The height of an option with two lines.
const TALL_OPTION: f32 = metric::BUTTON + space::XS;
/// The room that the form wants; a window with enough left over also shows the board.
const FORM: (f32, f32) = (420.0, 740.0);
const SMALLEST_PREVIEW: f32 = 140.0;

pub struct SetupScreen {
    custom: bool,
    /// As they are being typed, with any space at the end.
    names: [String; 2],
    dialog: Option<Dialog>,
}

enum Dialog {
    Clock(clock::Dialog),
    Handicap,
}

impl SetupScreen {
    pub fn new(setup: &Setup) -> Self {
        let names = [&setup.own_name, &setup.other_name].map(|name| name.as_str().to_owned());
        Self { custom: false, names, dialog: None }
    }

    pub fn show(&mut self, ui: &mut Ui, profile: &mut Profile, cx: &mut Context) {
        let mut setup = profile.play.setup.clone();
        let look = Look::of(&profile.settings);
        let is_split = is_short_and_wide(ui.area());
        let (mut column, beside) =
            if is_split { (ui.area().narrowed(2.0 * FORM.0), None) } else { share_out(ui) };
        let [progress, help] = ui.header(column.cut_top(metric::HEADER), say!("play-new-game"));
        if ui.button(progress, Button::symbol(Icon::CHART, say!("progress")).quiet()) {
            cx.go(Go::Progress);
        }
        if ui.button(help, Button::symbol(Icon::HELP, say!("play-guide")).quiet()) {
            cx.go(Go::Guide);
        }
        let second_column = is_split.then(|| column.cut_right(column.w / 2.0));
        let start = stage::footer(&mut column, metric::BUTTON).inset_xy(space::XS, 0.0);
        let spare = Some(ui.area().h - FORM.1).filter(|&height| height >= SMALLEST_PREVIEW);
        if let Some(rect) = beside.or_else(|| Some(column.cut_top(spare?))) {
            preview(ui, rect.inset(space::S), &setup, look);
        }
        ui.scroll("setup", column.inset_xy(space::L, 0.0), |ui, flow| {
            self.choose_board(ui, flow, &mut setup.rules);
            self.offer_extras(ui, flow, &setup);
            if !is_split {
                flow.cut_top(space::XS);
                people::choose(ui, flow, &mut setup, &mut self.names, &profile.play);
            }
        });
        if let Some(column) = second_column {
            ui.scroll("opponent", column.inset_xy(space::L, 0.0), |ui, flow| {
                people::choose(ui, flow, &mut setup, &mut self.names, &profile.play);
            });
        }
        if ui.button(start, Button::new(say!("setup-start")).icon(Icon::PLAY).primary()) {
            cx.home();
            begin(&setup, profile, cx);
        }
        self.dialog.take_if(|dialog| match dialog {
            Dialog::Clock(dialog) => dialog.show(ui, &mut setup.pace),
            Dialog::Handicap => handicap::show(ui, &mut setup, look),
        });
        if profile.play.setup != setup {
            profile.play.setup = setup;
            cx.save();
        }
    }

    fn choose_board(&mut self, ui: &mut Ui, flow: &mut Rect, rules: &mut Rules) {
        self.custom |= PRESETS.iter().all(|(_, preset)| preset != rules);
        ui.first_section(flow, say!("setup-board"));
        let names = PRESETS.iter().map(|(name, _)| name.clone());
        let columns = option_columns(names, flow.w, PRESET_COLUMNS);
        // Custom takes what is left of the last row.
        let places = flow.cut_grid(PRESETS.len() + 1, columns, TALL_OPTION, space::S);
        for ((name, preset), &rect) in PRESETS.iter().zip(&places) {
            let selected = !self.custom && preset == rules;
            if option(ui, rect, name.clone(), dimensions(preset.size), selected) {
                (*rules, self.custom) = (*preset, false);
            }
        }
        let rest = places[PRESETS.len()].combine_with(places[places.len() - 1]);
        let (smallest, largest) = Setup::SIZES.into_inner();
        let sizes = say!("setup-custom-sizes", smallest, largest);
        self.custom |= option(ui, rest, say!("setup-custom"), sizes, self.custom);
        if self.custom {
            let mut row = flow.cut_top(metric::TOUCH);
            ui.text(row.cut_left(metric::ROW), dimensions(rules.size), Style::BODY.bold());
            let mut size = rules.size.into();
            ui.slider(row, say!("setup-size"), &mut size, smallest.into()..=largest.into());
            rules.size = size as u8;
            let detail = say!("setup-swap-detail");
            ui.switch(flow, say!("play-swap-rule"), detail, &mut rules.swap_rule);
        }
    }

    /// The clock and the handicap, which a game by link cannot have.
    fn offer_extras(&mut self, ui: &mut Ui, flow: &mut Rect, setup: &Setup) {
        let is_local = setup.opponent != Opponent::Elsewhere;
        let pace = setup.pace.filter(|_| is_local);
        let stones = if is_local { setup.handicap } else { 0 };
        let [left, right] = flow.cut_top(metric::TOUCH).columns(space::S);
        flow.cut_top(space::S);
        let time = pace.map_or(say!("clock-none"), words::pace);
        let time = Button::new(&time).label(say!("clock-label", time)).icon(Icon::CLOCK);
        if ui.button(left, time.key("clock").enabled(is_local)) {
            self.dialog = Some(Dialog::Clock(clock::Dialog::new(pace)));
        }
        let count = say!("handicap-stones", stones);
        let count = Button::new(&count).label(say!("handicap-label", count)).icon(Icon::HEXAGON);
        if ui.button(right, count.enabled(is_local)) {
            self.dialog = Some(Dialog::Handicap);
        }
    }
}

/// The board as the game would begin.
fn preview(ui: &mut Ui, rect: Rect, setup: &Setup, look: Look) {
    if let Ok(start) = setup.start() {
        board::diagram(ui, rect, &Scene::new(start.board(), look));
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

/// The button that closes a dialog whose choices have taken effect already.
fn done(ui: &mut Ui, flow: &mut Rect) -> bool {
    flow.cut_top(space::M);
    ui.button(flow.cut_top(metric::BUTTON), Button::new(say!("setup-done")).primary())
}
