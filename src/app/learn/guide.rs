//! How to play.

use crate::app::board::{self, Look, Scene};
use crate::hex::study::lesson::Sketch;
use crate::player::settings::Settings;
use crate::ui::{Layout, Rect, Style, Ui, space};
use crate::words::{Text, say};

const PICTURE_HEIGHT: f32 = 150.0;
/// From this width a picture stands beside its text.
const SIDE_BY_SIDE: f32 = 460.0;

struct Rule {
    title: Text,
    text: Text,
    /// The board in words, for screen readers.
    caption: Text,
    board: [&'static str; 5],
}

#[rustfmt::skip]
fn rules(monochrome: bool) -> [Rule; 5] {
    [
        Rule {
            title: say!("guide-edges"),
            text: say!("guide-edges-text", monochrome),
            caption: say!("guide-edges-caption"),
            board: [". . . . .",
                     ". . . . .",
                      ". B R . .",
                       ". . . . .",
                        ". . . . ."],
        },
        Rule {
            title: say!("guide-neighbours"),
            text: say!("guide-neighbours-text"),
            caption: say!("guide-neighbours-caption"),
            board: [". . . . .",
                     ". . * * .",
                      ". * R * .",
                       ". * * . .",
                        ". . . . ."],
        },
        Rule {
            title: say!("guide-winning"),
            text: say!("guide-winning-text"),
            caption: say!("guide-winning-caption", monochrome),
            board: [". . B R .",
                     ". . R B .",
                      ". B R R B",
                       ". . B R .",
                        ". . R B ."],
        },
        Rule {
            title: say!("guide-draws"),
            text: say!("guide-draws-text", monochrome),
            caption: say!("guide-draws-caption", monochrome),
            board: ["R B R R B",
                     "R R R B B",
                      "B B R B R",
                       "R B B R B",
                        "R R B R B"],
        },
        Rule {
            title: say!("guide-swap"),
            text: say!("guide-swap-text", monochrome),
            caption: say!("guide-swap-caption"),
            board: [". . . . *",
                     ". * * * *",
                      ". * r * .",
                       "* * * * .",
                        "* . . . ."],
        },
    ]
}

pub fn show(ui: &mut Ui, settings: &Settings) {
    let look = Look { coordinates: false, ..Look::for_teaching(settings) };
    let page = ui.page(say!("guide"));
    ui.scroll("guide", page, |ui, flow| {
        for rule in &rules(look.monochrome) {
            ui.panel(flow, |ui, flow| explain(ui, flow, rule, look));
            flow.cut_top(space::M);
        }
    });
}

fn explain(ui: &mut Ui, flow: &mut Rect, rule: &Rule, look: Look) {
    let mut words = *flow;
    let beside = (flow.w >= SIDE_BY_SIDE).then(|| words.cut_right(flow.w / 2.0));
    ui.heading(words.cut_top(Style::LEAD.line_height() + space::XS), &rule.title, Style::LEAD);
    ui.paragraph(&mut words, &rule.text, Style::BODY);
    let picture = beside.unwrap_or(words).cut_top(PICTURE_HEIGHT + space::L);
    ui.describe(picture, &rule.caption);
    board::diagram(ui, picture.inset(space::S), &Scene::of_sketch(&Sketch::new(&rule.board), look));
    flow.cut_top(words.y.max(picture.bottom()) - flow.y);
}
