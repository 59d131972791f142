//! Passing a game on to the friend: by the share sheet, the clipboard or a QR code.

use super::inbox::Inbox;
use super::qr::Code;
use crate::app::Context;
use crate::hex::Seat;
use crate::player::{Contest, GameId, Name, Profile};
use crate::ui::{Button, Field, Icon, Layout, Rect, Style, Ui, metric, space};
use crate::words::{Text, say};

/// From this width the code stands beside the rest.
const TWO_COLUMNS: f32 = 640.0;
const WIDEST: f32 = 880.0;
const TALLEST: f32 = 520.0;
const CODE_SIDE: f32 = 224.0;
/// A longer link makes a code with more modules, which takes the whole width.
const SHORT_LINK: usize = 200;

pub struct SendScreen {
    pub id: GameId,
    /// The player's and the friend's, as they are being typed.
    names: [String; 2],
    link: String,
    code: Option<Code>,
    inbox: Inbox,
}

impl SendScreen {
    pub fn open(id: GameId, profile: &Profile) -> Option<Self> {
        let contest = profile.games.get(id)?;
        let names = seats(contest).map(|seat| contest.name(seat).as_str().to_owned());
        Some(Self { id, names, link: String::new(), code: None, inbox: Inbox::default() })
    }

    pub fn show(&mut self, ui: &mut Ui, profile: &mut Profile, cx: &mut Context) {
        // Another tab may have opened the friend's reply.
        let contest = profile.games.get(self.id).filter(|contest| contest.owes_letter());
        let Some((contest, letter)) = contest.zip(profile.letter(self.id)) else {
            return cx.back();
        };
        // The friend's saves are where their own links lead.
        let link = match contest.terms.site.as_str() {
            "" => cx.link(&letter.fragment()),
            site => format!("{site}#{}", letter.fragment()),
        };
        if link != self.link {
            (self.code, self.link) = (Code::new(&link), link);
        }
        let (seats, news) = (seats(contest), news(contest));
        let is_wide = ui.area().w >= TWO_COLUMNS;
        let mut page = ui.area().narrowed(if is_wide { WIDEST } else { metric::COLUMN });
        if is_wide {
            page = page.centered(page.w, TALLEST);
        }
        let [] = ui.header(page.cut_top(metric::HEADER), say!("send-title", news));
        page = page.inset_xy(space::L, 0.0);
        if is_wide {
            let mut column = page.cut_right(page.w * 0.45).inset_xy(0.0, space::S);
            page.cut_right(space::XL);
            let side = column.w.min(column.h - 2.0 * Style::CAPTION.line_height() - space::S);
            self.draw_code(ui, &mut column, side);
        }
        let is_renamed = ui.scroll("send", page, |ui, flow| {
            let is_renamed = self.ask_names(ui, flow);
            self.offer_ways(ui, flow, news, cx);
            if !is_wide {
                flow.cut_top(space::M);
                let side = if self.link.len() <= SHORT_LINK { CODE_SIDE } else { flow.w };
                self.draw_code(ui, flow, side);
            }
            ui.section(flow, say!("send-reply"));
            self.inbox.show(ui, flow, cx);
            is_renamed
        });
        if is_renamed {
            for (seat, typed) in seats.into_iter().zip(&self.names) {
                profile.games.rename(self.id, seat, Name::new(typed));
            }
            profile.play.setup.own_name = Name::new(&self.names[0]);
            cx.save();
        }
    }

    /// True if either has changed.
    fn ask_names(&mut self, ui: &mut Ui, flow: &mut Rect) -> bool {
        let labels = [say!("setup-own-name"), say!("send-friends-name")];
        let caption = Style::CAPTION.line_height() + space::S;
        let places = flow.cut_top(caption + metric::BUTTON).split_columns(labels.len(), space::S);
        let mut is_renamed = false;
        for ((label, typed), mut place) in labels.into_iter().zip(&mut self.names).zip(places) {
            ui.lettering(place.cut_top(caption), &label, Style::CAPTION);
            is_renamed |= ui.field(place, Field::line(label).most(Name::LONGEST), typed).changed;
        }
        flow.cut_top(space::M);
        is_renamed
    }

    fn offer_ways(&self, ui: &mut Ui, flow: &mut Rect, news: &'static str, cx: &mut Context) {
        let is_clickable = !self.link.starts_with('#');
        let advice = if is_clickable { Text::NONE } else { say!("send-message-paste") };
        let message = || {
            format!(
                "{} {}",
                Text::sentences([say!("send-message", news), advice.clone()]),
                self.link
            )
        };
        let (mut row, mut copy) = (flow.cut_top(metric::BUTTON), Button::new(say!("send-copy")));
        if cx.has_share_sheet() {
            let [left, right] = row.columns(space::S);
            if ui.button(left, Button::new(say!("send-share")).icon(Icon::EXPORT).primary()) {
                cx.share(message());
            }
            row = right;
        } else {
            copy = copy.primary();
        }
        if ui.button(row, copy.icon(Icon::COPY)) {
            cx.copy(if is_clickable { self.link.clone() } else { message() }, say!("send-copied"));
        }
        if !is_clickable {
            flow.cut_top(space::S);
            ui.paragraph(flow, say!("send-needs-pasting"), Style::CAPTION);
        }
    }

    fn draw_code(&self, ui: &mut Ui, flow: &mut Rect, side: f32) {
        if let Some(code) = &self.code {
            code.draw(ui, flow.cut_top(side));
            flow.cut_top(space::S);
            ui.paragraph(flow, say!("send-scan"), Style::CAPTION.centered());
        }
    }
}

fn seats(contest: &Contest) -> [Seat; 2] {
    [contest.near_seat(), contest.near_seat().opponent()]
}

/// What a message's `$news` takes.
fn news(contest: &Contest) -> &'static str {
    match contest.game().moves() {
        _ if contest.game().outcome().is_some() => "result",
        [] => "invitation",
        _ => "move",
    }
}
