//! A place to paste a link, for wherever a click on it cannot open the app.

use super::unreadable;
use crate::app::{Context, Source};
use crate::player::letter::Letter;
use crate::ui::{Button, Field, Icon, Layout, Rect, Style, Ui, metric, space};
use crate::words::{Text, say};

const BUTTON_WIDTH: f32 = 116.0;

#[derive(Default)]
pub struct Inbox {
    typed: String,
    fault: Option<Text>,
}

impl Inbox {
    pub fn show(&mut self, ui: &mut Ui, flow: &mut Rect, cx: &mut Context) {
        // A link to anything else is left for its own room.
        let stray =
            cx.incoming.take_if(|it| it.source == Source::Paste && !it.bytes.contains(&b'#'));
        let mut row = flow.cut_top(metric::BUTTON);
        let button = row.cut_right(BUTTON_WIDTH + space::S).cut_right(BUTTON_WIDTH);
        let typing = ui.field(row, Field::line(say!("friends-link")), &mut self.typed);
        if ui.button(button, Button::new(say!("friends-paste")).icon(Icon::IMPORT)) {
            cx.paste();
        }
        let before = self.fault.clone();
        if stray.is_some() {
            self.fault = Some(say!("friends-no-link-copied"));
        } else if typing.changed || typing.entered {
            self.fault = match Letter::find(self.typed.as_bytes()) {
                Some(Ok(letter)) => {
                    self.typed.clear();
                    cx.deliver(Ok(letter));
                    None
                }
                Some(Err(fault)) => Some(unreadable(fault)),
                None => (!self.typed.is_empty()).then_some(say!("friends-no-link")),
            };
        }
        flow.cut_top(space::S);
        if let Some(fault) = &self.fault {
            let start = *flow;
            ui.paragraph(flow, fault, Style::CAPTION.bold().color(ui.theme.bad));
            if self.fault != before {
                ui.announce(fault);
                ui.reveal(Rect { h: flow.y - start.y, ..start });
            }
        }
    }
}
