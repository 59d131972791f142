//! A rating from game to game, against the ratings of the named levels.

use crate::app::board::words;
use crate::hex::engine::Level;
use crate::player::rating::{Band, Rating};
use crate::ui::{Brush, Layout, Rect, Style, Tint, Ui, Vec2, space, vec2};
use crate::words::{Text, say};

const HEIGHT: f32 = 170.0;
/// Rating points to spare above and below the curve.
const HEADROOM: f32 = 50.0;
/// With more games than this, their dots would run together.
const MOST_DOTS: usize = 40;

pub fn draw(ui: &mut Ui, flow: &mut Rect, rating: &Rating, band: Band) {
    let (Some(first), Some(last)) = (rating.history.first(), rating.history.last()) else { return };
    let values = rating.history.iter().map(|point| point.rating);
    let (lowest, highest) = values.fold((u16::MAX, 0), |(low, high), v| (low.min(v), high.max(v)));
    // The next level up is always in sight, as something to aim at.
    let aim =
        Level::ALL.map(|level| band.rating_of(level.into())).into_iter().find(|&it| it > highest);
    let (floor, ceiling) =
        (f32::from(lowest) - HEADROOM, f32::from(aim.unwrap_or(highest)) + HEADROOM);

    let frame = flow.cut_top(HEIGHT);
    let [lowest, highest] = [lowest, highest].map(words::rating);
    ui.describe(frame, say!("progress-chart", since = first.date, lowest, highest));
    let levels = Level::ALL.map(|level| {
        let value = band.rating_of(level.into());
        (
            f32::from(value),
            say!("progress-level", level = words::level(level), rating = words::rating(value)),
        )
    });
    let shown = levels.iter().filter(|(value, _)| (floor..ceiling).contains(value));
    let label_width = shown.clone().map(|(_, name)| Style::CAPTION.width(name)).fold(0.0, f32::max);
    let mut plot = frame.inset_xy(space::XS, space::S);
    let labels = plot.cut_right(label_width + space::S);
    let y_of = |value: f32| plot.bottom() - plot.h * (value - floor) / (ceiling - floor);

    let (theme, line_height) = (ui.theme, Style::CAPTION.line_height());
    let mut free_above = f32::INFINITY;
    for (value, name) in shown {
        let y = y_of(*value);
        if y + line_height <= free_above {
            free_above = y;
            ui.line(vec2(plot.x, y), vec2(plot.right(), y), 1.0, theme.ink.alpha(0.18));
            let place = Rect { y: y - line_height / 2.0, h: line_height, ..labels };
            ui.lettering(place, name, Style::CAPTION.right());
        }
    }
    let steps = (rating.history.len() - 1) as f32;
    let x_of =
        |index: usize| plot.x + plot.w * if steps > 0.0 { index as f32 / steps } else { 0.5 };
    let points = rating.history.iter().enumerate();
    let curve: Vec<Vec2> =
        points.map(|(at, point)| vec2(x_of(at), y_of(point.rating.into()))).collect();
    if curve.len() > 1 {
        let foot = [vec2(plot.right(), frame.bottom()), vec2(plot.x, frame.bottom())];
        ui.polygon([&curve[..], &foot].concat(), theme.accent.alpha(0.16));
        ui.polyline(&curve, 2.5, theme.accent_side);
    }
    // A win is a full dot, and a loss a hollow one.
    let dotted = if curve.len() <= MOST_DOTS { 0 } else { curve.len() - 1 };
    for (&at, point) in curve.iter().zip(&rating.history).skip(dotted) {
        ui.circle(at, 3.5, if point.won { theme.accent_ink } else { theme.card });
        ui.circle(at, 3.0, Brush::outline(theme.accent_ink, 1.5));
    }

    let dates = Rect { w: plot.right() - flow.x, ..flow.cut_top(line_height + space::XS) };
    let [from, to] = dates.columns(space::S);
    ui.lettering(from, first.date, Style::CAPTION);
    let end = if last.date == first.date { Text::NONE } else { last.date.into() };
    ui.lettering(to, end, Style::CAPTION.right());
}
