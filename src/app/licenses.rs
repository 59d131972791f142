//! The licences of Sixfold and of everything in it.

use crate::ui::{Layout, Style, Ui, space};
use crate::words::{Text, say};

/// Blocks between blank lines; a heading starts with `# `. Made by `tests/e2e/tools/licenses.js`.
const LICENSES: &str = include_str!("../../assets/licenses.txt");

pub(super) fn show(ui: &mut Ui) {
    let page = ui.page(say!("licenses"));
    ui.scroll("licences", page, |ui, flow| {
        for block in LICENSES.split("\n\n") {
            match block.strip_prefix("# ") {
                Some(heading) => ui.section(flow, Text::verbatim(heading)),
                None => {
                    ui.paragraph(flow, Text::verbatim(block), Style::CAPTION);
                    flow.cut_top(space::S);
                }
            }
        }
    });
}
