//! Reminding a player with something to lose that a browser may clear what it stores.

use crate::app::{Context, Go};
use crate::date::Date;
use crate::player::Profile;
use crate::ui::{Button, Icon, Layout, Rect, Style, Ui, metric, space};
use crate::words::say;

/// So many games, lessons, puzzles and levels are worth a backup.
const WORTH_KEEPING: usize = 5;
const QUIET_DAYS: i32 = 30;

fn is_due(profile: &Profile, cx: &Context) -> bool {
    let records = &profile.stack.records;
    let hex =
        profile.library.count() + profile.course.lessons_finished() + profile.puzzles.solved.len();
    let stack = records.best_run.level as usize + records.dailies.len();
    let is_recent = |day: Date| (cx.today.days() - day.days()).abs() < QUIET_DAYS;
    cx.may_lose_saves
        && hex + stack >= WORTH_KEEPING
        && !profile.settings.reminded.is_some_and(is_recent)
}

pub fn show(ui: &mut Ui, flow: &mut Rect, profile: &mut Profile, cx: &mut Context) {
    if !is_due(profile, cx) {
        return;
    }
    ui.panel(flow, |ui, flow| {
        ui.heading(
            flow.cut_top(Style::BODY.line_height()),
            say!("reminder-title"),
            Style::BODY.bold(),
        );
        ui.paragraph(flow, say!("reminder-text"), Style::CAPTION);
        flow.cut_top(space::S);
        let mut row = flow.cut_top(metric::TOUCH);
        let [export, later] = row.cut_left(metric::COLUMN).columns(space::M);
        if ui.button(export, Button::new(say!("reminder-back-up")).icon(Icon::EXPORT)) {
            cx.go(Go::Backup);
        }
        if ui.button(later, Button::new(say!("reminder-later")).quiet()) {
            profile.settings.reminded = Some(cx.today);
            cx.save();
        }
    });
    flow.cut_top(space::M);
}
