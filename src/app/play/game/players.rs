//! Who has which colour, whose move it is, their clocks and the score between them.

use super::Shown;
use crate::app::board;
use crate::app::play::words;
use crate::hex::Seat;
use crate::player::{Dial, Player};
use crate::ui::{Brush, Control, Layout, Rect, Role, Style, Tint, Ui, duration, metric, space};
use crate::words::{Text, say};

const TOKEN_RADIUS: f32 = 15.0;
const SMALL_TOKEN_RADIUS: f32 = 9.0;
const NARROW_PLATE: f32 = 120.0;
const WIDE_PLATE: f32 = 190.0;
const NARROW_DIAL: f32 = 15.0;
/// A panel at least this tall has room for one player above the other.
const ROOMY: f32 = 500.0;

/// The back arrow and both players in one bar.
pub fn draw_as_header(ui: &mut Ui, bar: Rect, shown: &Shown) {
    let mut bar = bar.narrowed(metric::COLUMN + 2.0 * space::M);
    // The players take the title's place on screen, but a screen reader still needs one.
    ui.control(bar, Control::new(Role::Heading, title(shown)));
    let [] = ui.header(bar.cut_left(metric::TOUCH + space::L), Text::NONE);
    bar.cut_right(space::M);
    let row = Rect {
        x: bar.x - space::S,
        w: bar.w + space::S,
        ..bar.centered(bar.w, metric::BUTTON - space::XS)
    };
    draw_both(ui, row.columns(space::S), shown);
}

/// A header and, if they fit above what is `taken`, both players, cut from the top of a side panel.
pub fn draw_in_panel(ui: &mut Ui, panel: &mut Rect, taken: f32, shown: &Shown) {
    let is_roomy = panel.h >= ROOMY;
    let [] = ui.header(panel.cut_top(metric::HEADER), title(shown));
    let height = if is_roomy { 2.0 * metric::ROW + space::S } else { metric::BUTTON };
    if height + taken > panel.h {
        return;
    }
    let room = panel.cut_top(height).inset_xy(space::M, 0.0);
    draw_both(ui, if is_roomy { room.rows(space::S) } else { room.columns(space::S) }, shown);
    panel.cut_top(space::M);
}

fn title(shown: &Shown) -> Text {
    say!("game-title", board = board::words::dimensions(shown.contest.game().board().size()))
}

/// Players keep their places, so that after a swap it is the colours that are seen to move.
fn draw_both(ui: &mut Ui, rects: [Rect; 2], shown: &Shown) {
    let first = shown.contest.near_seat();
    for (seat, rect) in [first, first.opponent()].into_iter().zip(rects) {
        draw_player(ui, rect, seat, shown);
    }
}

fn draw_player(ui: &mut Ui, rect: Rect, seat: Seat, Shown { contest, look, .. }: &Shown) {
    let (game, theme) = (contest.game(), ui.theme);
    let color = game.position().color_of(seat);
    let has_won = game.outcome().is_some_and(|outcome| outcome.winner == color);
    let state = match (game.to_move() == Some(color), contest.holder(color)) {
        (true, Player::Cpu(_)) => Some(say!("game-thinking")),
        (true, _) => Some(say!("game-to-move")),
        (false, _) => has_won.then_some(say!("game-winner")),
    };
    let lit = ui.glide(seat, f32::from(state.is_some()), duration::QUICK);
    ui.rounded(rect, metric::CORNER, theme.ink.alpha(0.05 * (1.0 - lit)));
    ui.faded(lit, |ui| {
        ui.rounded(rect, metric::CORNER, theme.card);
        let edge =
            if look.monochrome { theme.ink } else { board::stone_color(&theme, *look, color) };
        ui.rounded(rect.inset(1.0), metric::CORNER - 1.0, Brush::outline(edge, 2.0));
    });

    let name = words::player(contest, color);
    let role = [look.name(color), state.unwrap_or_default()];
    let dial = contest.dial(seat);
    let is_series = contest.cpu().is_none() && contest.terms.earlier_wins != [0; 2];
    let wins = is_series.then(|| contest.wins()[seat as usize]);
    let more = [dial.map(words::dial), wins.map(|wins| say!("game-wins", wins))];
    let spoken =
        [name.clone(), Text::list(role.clone())].into_iter().chain(more.into_iter().flatten());
    ui.control(rect, Control::new(Role::Text, Text::list(spoken)).key(seat));

    let mut inside = rect.inset_xy(space::S, 0.0);
    let radius = if rect.w < NARROW_PLATE { SMALL_TOKEN_RADIUS } else { TOKEN_RADIUS };
    board::token(ui, inside.cut_left(2.0 * radius).center(), radius, *look, color);
    inside.cut_left(space::XS);
    // A wide plate has its clock at the side, and a narrow one in place of the caption.
    let is_wide = inside.w >= WIDE_PLATE;
    if let Some(dial) = dial.filter(|_| is_wide) {
        let width = Style::LEAD.width(words::dial(dial)) + space::M;
        draw_dial(ui, inside.cut_right(width), dial, Style::LEAD);
    }
    let mut lines =
        inside.centered(inside.w, Style::BODY.size + space::XS + Style::CAPTION.line_height());
    let mut lower = lines.cut_bottom(Style::CAPTION.line_height());
    if let Some(wins) = wins.filter(|_| !is_wide) {
        let style = Style::BODY.bold().color(theme.accent_ink).right();
        ui.lettering(lines.cut_right(style.width(wins) + space::XS), wins, style);
    }
    if let Some(dial) = dial.filter(|_| !is_wide) {
        let style = Style::sized(NARROW_DIAL).bold();
        draw_dial(ui, lower.cut_left(style.width(words::dial(dial)) + space::S), dial, style);
    } else {
        // The token shows the colour too, so that is the part to leave out.
        let score = wins.filter(|_| is_wide).map(|wins| say!("game-wins", wins));
        let both = Text::facts(role.clone().into_iter().chain(score));
        let [_, state] = role;
        let caption = if Style::CAPTION.least_width(&both) <= lower.w { both } else { state };
        ui.lettering(lower, caption, Style::CAPTION);
    }
    ui.lettering(lines, name, Style::BODY.bold());
}

/// A low clock is shown inverted, and not by its colour alone.
fn draw_dial(ui: &mut Ui, rect: Rect, dial: Dial, style: Style) {
    let theme = ui.theme;
    if dial.is_low() {
        ui.rounded(rect.centered(rect.w, style.size + space::S), space::XS, theme.bad);
    }
    let ink = if dial.is_low() { theme.card } else { theme.ink };
    ui.lettering(rect, words::dial(dial), style.color(ink).centered());
}
