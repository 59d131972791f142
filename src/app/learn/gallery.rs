//! The template gallery: attack a shape and watch it hold, then defend it.

use super::bout::{Bout, Event, Script};
use super::cards::{self, Card};
use crate::app::board::{Scene, desk, words};
use crate::app::{Context, Go};
use crate::hex::Cell;
use crate::hex::study::lesson::Goal;
use crate::hex::study::template::{Template, gallery};
use crate::player::settings::Settings;
use crate::sound::Sound;
use crate::ui::{Button, Icon, Layout, Style, Ui, space};
use crate::words::{Text, say};

pub fn show(ui: &mut Ui, settings: &Settings, cx: &mut Context) {
    let page = cards::page(ui, say!("gallery"));
    ui.scroll("gallery", page, |ui, flow| {
        ui.paragraph(flow, say!("gallery-text"), Style::BODY.muted());
        for (title, on_edge) in [(say!("gallery-edge"), true), (say!("gallery-interior"), false)] {
            ui.section(flow, title);
            let all = gallery().iter().enumerate();
            let shown = Vec::from_iter(all.filter(|(_, it)| it.row.is_some() == on_edge));
            for (&(place, template), rect) in shown.iter().zip(cards::tiles(flow, shown.len(), 5)) {
                let card = Card {
                    title: words::template(template),
                    detail: say!("gallery-cells", cells = template.carrier.len()),
                    badge: None,
                    scene: || Scene::of_sketch(&template.sketch, desk::small_look(settings)),
                };
                if card.tile(ui, rect, place) {
                    cx.go(Go::Template(place));
                }
            }
        }
        flow.cut_top(space::S);
    });
}

pub struct TemplateScreen {
    pub(in crate::app) template: &'static Template,
    bout: Bout,
    /// The cells at which the player has yet to be attacked in this round.
    intrusions: Vec<Cell>,
}

impl TemplateScreen {
    pub fn new(place: usize) -> Self {
        let template = &gallery()[place];
        Self { template, bout: Bout::new(template.attack()), intrusions: Vec::new() }
    }

    pub fn show(&mut self, ui: &mut Ui, settings: &Settings, cx: &mut Context) {
        let attempt = match self.bout.show(ui, &self.script(settings), settings, cx) {
            None => return,
            Some(Event::Solved) => return cx.play(Sound::Chime),
            Some(Event::Tool) if !self.is_attacking() => self.template.attack(),
            Some(Event::Tool | Event::Onward) => {
                if self.intrusions.is_empty() {
                    self.intrusions.clone_from(&self.template.carrier);
                }
                let drawn = (cx.seed() % self.intrusions.len() as u64) as usize;
                self.template.defence(self.intrusions.swap_remove(drawn))
            }
        };
        self.bout = Bout::new(attempt);
        Bout::introduce(ui, &self.script(settings));
    }

    fn is_attacking(&self) -> bool {
        self.bout.attempt.goal == Goal::Attack
    }

    fn script(&self, settings: &Settings) -> Script {
        let (monochrome, cells) = (settings.black_and_white, self.template.carrier.len());
        let attack = Script {
            title: words::template(self.template),
            tool: Button::symbol(Icon::SWAP, say!("gallery-change-sides")),
            step: say!("gallery-cells", cells),
            prompt: say!("gallery-attack", monochrome),
            nudge: Text::NONE,
            moral: say!("gallery-held", monochrome),
            shows_answers: false,
            onward: say!("gallery-defend-it"),
        };
        let Some(cell) = self.bout.attempt.start.last else { return attack };
        Script {
            step: say!("exercise-count", number = cells - self.intrusions.len(), total = cells),
            prompt: say!("gallery-defend", monochrome, cell),
            nudge: say!("gallery-nudge", monochrome, cell),
            moral: say!("gallery-defended"),
            onward: say!("gallery-another"),
            ..attack
        }
    }
}
