//! Choosing the language.

use crate::app::Context;
use crate::player::settings::Settings;
use crate::ui::{Button, Layout, Style, Ui, Weight, metric, space};
use crate::words::{Language, Text, say};

/// The player's choice, or else the system's, or English if this device can show neither.
pub fn spoken(settings: &Settings, system: Language) -> Language {
    settings.language.into_iter().chain([system]).find(is_readable).unwrap_or_default()
}

/// Chinese, Japanese and Korean need a font of the system.
fn is_readable(language: &Language) -> bool {
    language.is_offered() && Weight::Bold.has(language.name())
}

pub fn show(ui: &mut Ui, settings: &mut Settings, cx: &mut Context) {
    /// Wide enough for any language's own name.
    const COLUMN: f32 = 136.0;
    let before = settings.language;
    let page = ui.page(say!("settings-language"));
    ui.scroll("language", page, |ui, flow| {
        let mut option = |ui: &mut Ui, rect, name: Text, language| {
            if ui.button(rect, Button::new(name).selected(settings.language == language)) {
                settings.language = language;
            }
        };
        flow.cut_top(space::XS);
        option(ui, flow.cut_top(metric::TOUCH + space::XS), say!("language-system"), None);
        let across = if flow.w < 3.0 * COLUMN + 2.0 * space::S { 2 } else { 3 };
        let width = (flow.w + space::S) / across as f32 - space::S;
        for languages in Vec::from_iter(Language::offered().filter(is_readable)).chunks(across) {
            flow.cut_top(space::S);
            let mut row = flow.cut_top(metric::TOUCH + space::XS);
            for &language in languages {
                option(ui, row.cut_left(width), Text::verbatim(language.name()), Some(language));
                row.cut_left(space::S);
            }
        }
        flow.cut_top(space::L);
        ui.paragraph(flow, say!("language-note"), Style::CAPTION);
        flow.cut_top(space::M);
    });
    if settings.language != before {
        cx.save();
    }
}
