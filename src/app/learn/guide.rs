//! How to play.

use crate::app::Data;
use crate::app::board::{self, Look, Scene};
use crate::hex::study::lesson::Sketch;
use crate::ui::{Layout, Rect, Style, Ui, space};

const PICTURE_HEIGHT: f32 = 150.0;
/// From this width a picture stands beside its text.
const SIDE_BY_SIDE: f32 = 460.0;

struct Rule {
    title: &'static str,
    text: &'static str,
    board: [&'static str; 5],
    /// The board in words, for screen readers.
    caption: &'static str,
}

#[rustfmt::skip]
const RULES: [Rule; 5] = [
    Rule {
        title: "Two edges each",
        text: "Red owns the top and bottom edges, and Blue the left and right. Corners belong to \
               both. Red goes first, and you take turns to put one stone on any empty cell. Stones \
               never move, and nobody may pass.",
        board: [". . . . .",
                 ". . . . .",
                  ". B R . .",
                   ". . . . .",
                    ". . . . ."],
        caption: "A board with one stone of each colour.",
    },
    Rule {
        title: "Six neighbours",
        text: "A cell touches the six around it. Stones of one colour that touch form a chain.",
        board: [". . . . .",
                 ". . * * .",
                  ". * R * .",
                   ". * * . .",
                    ". . . . ."],
        caption: "A stone with its six neighbours marked.",
    },
    Rule {
        title: "Join your edges to win",
        text: "The first chain from one of your edges to the other wins at once. It may twist and \
               turn as much as it likes.",
        board: [". . B R .",
                 ". . R B .",
                  ". B R R B",
                   ". . B R .",
                    ". . R B ."],
        caption: "Red’s chain winds from the top edge to the bottom.",
    },
    Rule {
        title: "There are no draws",
        text: "Only a wall from side to side can shut Red out, and that wall is a win for Blue. So \
               a full board always has exactly one winner, and a good block is also an attack.",
        board: ["R B R R B",
                 "R R R B B",
                  "B B R B R",
                   "R B B R B",
                    "R R B R B"],
        caption: "A full board, on which Blue’s wall shuts Red out.",
    },
    Rule {
        title: "The swap rule",
        text: "Going first is a big advantage. So, in reply to the first stone only, the second \
               player may swap: the stone stays, the players exchange colours, and the opener moves \
               next as Blue. The marked cells are strong enough to swap, so open with a \
               stone that is neither clearly strong nor clearly weak.",
        board: [". . . . *",
                 ". * * * *",
                  ". * r * .",
                   "* * * * .",
                    "* . . . ."],
        caption: "The first stones worth swapping lie around the centre and the short diagonal.",
    },
];

pub fn show(ui: &mut Ui, data: &Data) {
    let look = Look { coordinates: false, ..Look::for_teaching(&data.settings) };
    let page = ui.page("How to play");
    ui.scroll("guide", page, |ui, flow| {
        for rule in &RULES {
            ui.panel(flow, |ui, flow| explain(ui, flow, rule, look));
            flow.cut_top(space::M);
        }
    });
}

fn explain(ui: &mut Ui, flow: &mut Rect, rule: &Rule, look: Look) {
    let mut words = *flow;
    let beside = (flow.w >= SIDE_BY_SIDE).then(|| words.cut_right(flow.w / 2.0));
    ui.heading(words.cut_top(Style::LEAD.line_height() + space::XS), rule.title, Style::LEAD);
    ui.paragraph(&mut words, &look.reword(rule.text), Style::BODY);
    let picture = beside.unwrap_or(words).cut_top(PICTURE_HEIGHT + space::L);
    ui.describe(picture, look.reword(rule.caption));
    board::diagram(ui, picture.inset(space::S), &Scene::of_sketch(&Sketch::new(&rule.board), look));
    flow.cut_top(words.y.max(picture.bottom()) - flow.y);
}
