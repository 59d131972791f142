//! Choosing who is playing, on a device that several people share.

use super::{Context, Go, trouble};
use crate::player::Name;
use crate::save::backup::Refusal;
use crate::save::{Owner, Roster};
use crate::ui::{
    Button, Color, Confirm, Control, Field, Hexagon, Icon, Layout, Orientation, Rect, Role, Style,
    Ui, Vec2, metric, space,
};
use crate::words::{Text, say};

const TOKEN_RADIUS: f32 = 17.0;

#[derive(Default)]
pub struct Screen {
    dialog: Option<Dialog>,
}

enum Dialog {
    Name(NameForm),
    Erase(Owner),
}

/// Naming a new profile, or one that is there.
struct NameForm {
    owner: Option<Owner>,
    typed: String,
    objection: Option<Text>,
}

impl Screen {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let page = ui.page(say!("profiles"));
        ui.scroll("profiles", page, |ui, flow| {
            ui.paragraph(flow, say!("profiles-about"), Style::BODY.muted());
            flow.cut_top(space::M);
            for owner in Vec::from_iter(cx.roster.members().chain([Owner::GUEST])) {
                self.row(ui, flow.cut_top(metric::ROW), owner, cx);
                flow.cut_top(space::S);
            }
            flow.cut_top(space::S);
            let add = Button::new(say!("profiles-add")).icon(Icon::PLUS);
            if cx.roster.members().len() >= Roster::MOST {
                ui.paragraph(flow, say!("profiles-full", most = Roster::MOST), Style::CAPTION);
            } else if ui.button(flow.cut_top(metric::BUTTON), add) {
                self.dialog = Some(NameForm::dialog(None, ""));
            }
        });
        self.dialog = match self.dialog.take() {
            Some(Dialog::Name(form)) => form.show(ui, cx),
            Some(Dialog::Erase(owner)) => ask_to_erase(ui, owner, cx),
            None => None,
        };
    }

    fn row(&mut self, ui: &mut Ui, mut rect: Rect, owner: Owner, cx: &mut Context) {
        let (name, is_playing) = (cx.name_of(owner), owner == cx.store.owner());
        let tool = rect.cut_right(metric::TOUCH + space::XS).cut_right(metric::TOUCH);
        let detail = if is_playing { say!("profiles-playing") } else { Text::NONE };
        let label = Text::list([name.clone(), detail.clone()]);
        let response = ui.control(rect, Control::new(Role::Button, label).key(owner));
        let mut face = ui.blank_button(rect, response).inset_xy(space::M, 0.0);
        token(ui, face.cut_left(2.0 * TOKEN_RADIUS).center(), &name, owner);
        face.cut_left(space::M);
        if is_playing {
            ui.icon(Icon::CHECK, face.cut_right(metric::ICON).center(), space::L, ui.theme.good);
            face = face.centered(face.w, Style::BODY.line_height() + Style::CAPTION.line_height());
            ui.lettering(face.cut_bottom(Style::CAPTION.line_height()), detail, Style::CAPTION);
        }
        ui.lettering(face, &name, Style::BODY.bold());
        if response.clicked {
            cx.switch_to(owner);
        }
        let (button, dialog) = if owner == Owner::GUEST {
            (Button::symbol(Icon::TRASH, say!("profiles-clear-guest")), Dialog::Erase(owner))
        } else {
            let form = NameForm::dialog(Some(owner), cx.roster.name(owner));
            (Button::symbol(Icon::EDIT, say!("profiles-edit", name)), form)
        };
        if ui.button(tool.centered(metric::TOUCH, metric::TOUCH), button.key((owner, 0)).quiet()) {
            self.dialog = Some(dialog);
        }
    }
}

impl NameForm {
    fn dialog(owner: Option<Owner>, name: &str) -> Dialog {
        Dialog::Name(Self { owner, typed: name.to_owned(), objection: None })
    }

    /// Returns the dialog that is open afterwards.
    fn show(mut self, ui: &mut Ui, cx: &mut Context) -> Option<Dialog> {
        let (title, action) = match self.owner {
            Some(_) => (say!("profiles-edit-title"), say!("profiles-save")),
            None => (say!("profiles-add"), say!("profiles-create")),
        };
        let erasable = self.owner.filter(|_| cx.roster.members().len() > 1);
        let (mut is_done, mut erased) = (false, None);
        let dismissed = ui.dialog(title, |ui, flow| {
            let field = Field::line(say!("profiles-name")).most(Name::LONGEST);
            let typing = ui.field(flow.cut_top(metric::BUTTON), field, &mut self.typed);
            self.objection.take_if(|_| typing.changed);
            flow.cut_top(space::S);
            if let Some(objection) = &self.objection {
                ui.paragraph(flow, objection, Style::BODY.color(ui.theme.bad));
            }
            flow.cut_top(space::S);
            let mut buttons = flow.cut_top(metric::BUTTON);
            if erasable.is_some() {
                let [left, right] = buttons.columns(space::M);
                let erase = Button::new(say!("profiles-delete")).danger();
                (erased, buttons) = (erasable.filter(|_| ui.button(left, erase)), right);
            }
            is_done = ui.button(buttons, Button::new(action).primary()) || typing.entered;
        });
        if is_done {
            let objection = self.submit(cx).err()?;
            ui.announce(&objection);
            self.objection = Some(objection);
        }
        erased.map(Dialog::Erase).or((!dismissed).then_some(Dialog::Name(self)))
    }

    fn submit(&self, cx: &mut Context) -> Result<(), Text> {
        let name = Name::new(&self.typed);
        let typed = name.as_str();
        let has_it = |owner| cx.name_of(owner).read().to_lowercase() == typed.to_lowercase();
        let everyone = cx.roster.members().chain([Owner::GUEST]);
        if typed.is_empty() {
            return Err(say!("profiles-name-missing"));
        } else if everyone.filter(|&owner| Some(owner) != self.owner).any(has_it) {
            return Err(say!("profiles-name-taken"));
        }
        let stored = match self.owner {
            Some(owner) => cx.roster.rename(owner, typed),
            None => cx.roster.add(typed).map(|owner| cx.switch_to(owner)),
        };
        stored.map_err(|refusal| unchanged(&refusal))
    }
}

fn ask_to_erase(ui: &mut Ui, owner: Owner, cx: &mut Context) -> Option<Dialog> {
    let (title, text) = match owner {
        Owner::GUEST => (say!("profiles-clear-title"), say!("profiles-clear-text")),
        _ => {
            let name = cx.name_of(owner);
            (say!("profiles-delete-title"), say!("profiles-delete-text", name))
        }
    };
    let action = say!("profiles-delete");
    let Some(go_ahead) = ui.confirm(Confirm { title, text, action }) else {
        return Some(Dialog::Erase(owner));
    };
    match go_ahead.then(|| cx.roster.remove(owner))? {
        Ok(()) if owner == cx.store.owner() => cx.start_over(),
        Ok(()) => {}
        Err(refusal) => cx.notify(say!("profiles-not-deleted"), unchanged(&refusal)),
    }
    None
}

fn unchanged(refusal: &Refusal) -> Text {
    say!("backup-refused-text", cause = trouble::refusal(refusal))
}

/// For the home screen: who is playing, cut from the right of `bar`.
pub fn offer_switch(ui: &mut Ui, bar: &mut Rect, cx: &mut Context) {
    const WIDEST: f32 = 200.0;
    let Some(name) = cx.player() else { return };
    let least = 2.0 * TOKEN_RADIUS + 2.0 * space::S;
    let whole = least + space::S + Style::BODY.bold().width(&name);
    let width = if whole <= bar.w.min(WIDEST) { whole } else { least };
    let rect = bar.cut_right(width).centered(width, metric::TOUCH);
    let response =
        ui.control(rect, Control::new(Role::Button, say!("profiles-switch", name = &name)));
    ui.highlight(rect, response);
    let mut inside = rect.inset_xy(space::S, 0.0);
    token(ui, inside.cut_right(2.0 * TOKEN_RADIUS).center(), &name, cx.store.owner());
    if width == whole {
        ui.lettering(inside, &name, Style::BODY.bold());
    }
    if response.clicked {
        cx.go(Go::Profiles);
    }
}

/// A hexagon with a person's initial, in a colour of their own.
fn token(ui: &mut Ui, center: Vec2, name: &Text, owner: Owner) {
    const COLORS: [u32; 6] = [0x5C6070, 0x1F5FBF, 0xB5282F, 0x14703F, 0x7A3FB5, 0x9A4E00];
    let color = Color::from_hex(COLORS[usize::from(owner.0) % COLORS.len()]);
    ui.hexagon(Hexagon::new(center, TOKEN_RADIUS, Orientation::Pointy), color);
    let initial: String = name.read().chars().take(1).flat_map(char::to_uppercase).collect();
    ui.stamp(center, Text::verbatim(initial), Style::BODY.bold().color(ui.theme.white));
}
