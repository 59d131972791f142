//! The daily check-in, and the shop where its coins buy board themes and tile finishes.

use super::{Context, Door, Go};
use crate::date::Date;
use crate::player::shop::{CHECK_IN_COINS, Item, Wallet};
use crate::skin::{BoardTheme, Finish, Skin};
use crate::sound::Sound;
use crate::ui::{
    Brush, Button, Control, Hexagon, Icon, Layout, Orientation, Rect, Role, Style, Tile, Tint, Ui,
    Vec2, duration, ease, metric, space, vec2,
};
use crate::words::{Text, say};

const WIDEST: f32 = 960.0;
const SWATCH: Vec2 = vec2(68.0, 92.0);
const PURSE_WIDTH: f32 = 88.0;

/// What draws a small board of Hex, and one of Hex Stack.
type Previews = [fn(&mut Ui, Rect); 2];

#[derive(Default)]
pub struct Screen {
    /// The item being tried on.
    chosen: Option<Item>,
    /// When the coins last changed.
    paid_at: Option<f64>,
}

impl Screen {
    pub fn show(&mut self, ui: &mut Ui, wallet: &mut Wallet, games: Previews, cx: &mut Context) {
        let width = if ui.is_landscape() { WIDEST } else { metric::COLUMN + 2.0 * space::L };
        let mut page = ui.area().narrowed(width);
        let mut bar = page.cut_top(metric::HEADER);
        let purse = bar.cut_right(PURSE_WIDTH + space::L).cut_left(PURSE_WIDTH);
        let [] = ui.header(bar, say!("shop"));
        self.purse(ui, purse, wallet.coins);

        page = page.inset_xy(space::L, 0.0);
        page.cut_bottom(space::M);
        let (mut window, shelves) = if ui.is_landscape() {
            let [window, shelves] = page.columns(space::XL);
            (Rect { h: window.h.min(1.25 * window.w), ..window }, shelves)
        } else {
            (page.cut_top(0.36 * page.w + metric::BUTTON + space::XL), page)
        };
        window.cut_bottom(space::S);
        let button = window.cut_bottom(metric::BUTTON);
        window.cut_bottom(space::S);
        let item = self.chosen.unwrap_or(Item::Board(wallet.skin.board));
        preview(ui, window, item, wallet.skin, games);
        self.buy_button(ui, button, item, wallet, cx);
        ui.scroll("shelves", shelves, |ui, flow| {
            self.check_in(ui, flow, wallet, cx);
            let (boards, finishes): (Vec<_>, Vec<_>) =
                Item::all().partition(|item| matches!(item, Item::Board(_)));
            for (title, items) in [(say!("shop-boards"), boards), (say!("shop-finishes"), finishes)]
            {
                ui.section(flow, title);
                self.shelf(ui, flow, &items, wallet);
            }
        });
    }

    fn purse(&self, ui: &mut Ui, rect: Rect, coins: u32) {
        let pill = rect.centered(rect.w, space::XXL);
        ui.rounded(pill, pill.h, ui.theme.ink.alpha(0.08));
        ui.describe(pill, say!("shop-coins", coins));
        let mut inside = pill.inset_xy(space::XS, 0.0);
        let pop =
            self.paid_at.map_or(1.0, |start| ease::back_out(ui.progress(start, duration::SLOW)));
        coin(ui, inside.cut_left(space::XL).center(), space::M * (2.0 - pop));
        let shown = ui.glide("coins", coins as f32, duration::SLOW).round();
        ui.lettering(inside, shown as u32, Style::BODY.bold().centered());
    }

    fn check_in(&mut self, ui: &mut Ui, flow: &mut Rect, wallet: &mut Wallet, cx: &mut Context) {
        let due = wallet.can_check_in(cx.today);
        let offer = say!("shop-check-in", coins = CHECK_IN_COINS);
        let button = match due {
            true => Button::new(offer).icon(Icon::CALENDAR).primary(),
            false => Button::new(say!("shop-checked-in")).icon(Icon::CHECK).enabled(false),
        };
        if ui.button(flow.cut_top(metric::BUTTON), button) {
            wallet.check_in(cx.today);
            ui.announce(say!("shop-balance", coins = wallet.coins));
            ui.focus(Item::Board(wallet.skin.board));
            self.paid_at = Some(ui.now);
            cx.play(Sound::Coin);
            cx.save();
        }
        flow.cut_top(space::S);
        let note = say!("shop-note");
        ui.paragraph(flow, note, Style::CAPTION.centered());
    }

    fn buy_button(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        item: Item,
        wallet: &mut Wallet,
        cx: &mut Context,
    ) {
        let (name, shortfall, owned) = (&name(item), wallet.shortfall(item), wallet.owns(item));
        let text = match shortfall {
            0 if wallet.uses(item) => say!("shop-using", item = name),
            0 if owned => say!("shop-use", item = name),
            0 => say!("shop-buy", item = name, coins = item.price()),
            _ => say!("shop-short", item = name, coins = shortfall),
        };
        if shortfall > 0 || wallet.uses(item) {
            return ui.text(rect, text, Style::BODY.bold().muted().centered());
        }
        let button = Button::new(text);
        if ui.button(rect, if wallet.can_check_in(cx.today) { button } else { button.primary() }) {
            wallet.choose(item);
            ui.announce(say!("shop-now-using", item = name));
            ui.focus(item);
            self.paid_at = (!owned).then_some(ui.now);
            cx.play(if owned { Sound::Pick } else { Sound::Coin });
            cx.save();
        }
    }

    fn shelf(&mut self, ui: &mut Ui, flow: &mut Rect, items: &[Item], wallet: &Wallet) {
        const MOST_COLUMNS: usize = 4;
        let columns =
            (((flow.w + space::S) / (SWATCH.x + space::S)) as usize).clamp(1, MOST_COLUMNS);
        for row in items.chunks(columns) {
            let rects = flow
                .cut_top(SWATCH.y + space::S)
                .cut_top(SWATCH.y)
                .split_columns(columns, space::S);
            for (&item, rect) in row.iter().zip(rects) {
                if swatch(ui, rect, item, wallet, self.chosen == Some(item)) {
                    self.chosen = Some(item);
                }
            }
        }
    }
}

/// Both games as they would look with an item.
fn preview(ui: &mut Ui, rect: Rect, item: Item, skin: Skin, [hex, stack]: Previews) {
    ui.describe(rect, say!("shop-preview", item = name(item)));
    ui.with_skin(item.applied_to(skin), |ui| {
        ui.rounded(
            rect,
            metric::CARD_CORNER,
            Brush::gradient(ui.theme.table, ui.theme.table_shade),
        );
        ui.rounded(rect.inset(1.0), metric::CARD_CORNER, Brush::outline(ui.theme.board.slab, 2.0));
        let mut inside = rect.inset(space::S);
        let is_tall = inside.h > inside.w;
        let part = if is_tall {
            inside.cut_bottom(0.52 * inside.h)
        } else {
            inside.cut_right(0.42 * inside.w)
        };
        stack(ui, part);
        hex(ui, inside.inset(space::XS));
    });
}

/// A sample of an item, with its name and its price. True when it is picked.
fn swatch(ui: &mut Ui, rect: Rect, item: Item, wallet: &Wallet, chosen: bool) -> bool {
    let status = match (wallet.uses(item), wallet.owns(item)) {
        (true, _) => say!("shop-in-use"),
        (_, true) => say!("shop-owned"),
        _ => say!("shop-coins", coins = item.price()),
    };
    let control = Control::new(Role::Toggle(chosen), Text::list([name(item), status.clone()]));
    let response = ui.control(rect, control.key(item));
    let mut face = ui.blank_button(rect, response);
    if chosen {
        ui.rounded(face.inset(1.0), metric::CORNER, Brush::outline(ui.theme.ink, 2.5));
    }
    face = face.inset(space::XS);
    let color = if wallet.uses(item) { ui.theme.good } else { ui.theme.muted };
    ui.lettering(face.cut_bottom(space::L), status, Style::CAPTION.color(color).centered());
    ui.lettering(
        face.cut_bottom(space::L),
        name(item),
        Style::CAPTION.bold().color(ui.theme.ink).centered(),
    );
    let sample = Hexagon::new(face.center() - vec2(0.0, 2.0), 0.48 * face.h, Orientation::Flat);
    ui.with_skin(item.applied_to(wallet.skin), |ui| match item {
        Item::Finish(_) => ui.tile(Tile::new(sample, ui.theme.blue).without_shadow()),
        Item::Board(_) => {
            ui.hexagon(Hexagon { depth: space::XS, ..sample }, ui.theme.board.slab_side);
            ui.hexagon(sample, ui.theme.board.slab);
            ui.hexagon(sample.scaled(0.6), ui.theme.board.cell);
        }
    });
    response.clicked
}

fn name(item: Item) -> Text {
    match item {
        Item::Board(BoardTheme::Classic) => say!("shop-classic"),
        Item::Board(BoardTheme::Meadow) => say!("shop-meadow"),
        Item::Board(BoardTheme::Lagoon) => say!("shop-lagoon"),
        Item::Board(BoardTheme::Walnut) => say!("shop-walnut"),
        Item::Board(BoardTheme::Blossom) => say!("shop-blossom"),
        Item::Board(BoardTheme::Dusk) => say!("shop-dusk"),
        Item::Board(BoardTheme::Ember) => say!("shop-ember"),
        Item::Finish(Finish::Satin) => say!("shop-satin"),
        Item::Finish(Finish::Gloss) => say!("shop-gloss"),
        Item::Finish(Finish::Inlay) => say!("shop-inlay"),
        Item::Finish(Finish::Gem) => say!("shop-gem"),
    }
}

fn coin(ui: &mut Ui, center: Vec2, radius: f32) {
    let theme = ui.theme;
    ui.circle(center, radius, theme.accent_side);
    ui.circle(center, 0.84 * radius, Brush::gradient(theme.accent.lighter(0.4), theme.accent));
    ui.hexagon(Hexagon::new(center, 0.5 * radius, Orientation::Flat), theme.accent_side);
}

/// The entry for the home screen.
pub(super) fn door(wallet: &Wallet, today: Date) -> Door {
    let detail = match wallet.can_check_in(today) {
        true => say!("shop-check-in", coins = CHECK_IN_COINS),
        false => say!("shop-to-spend", coins = wallet.coins),
    };
    Door::new(Icon::STAR, say!("shop"), detail, Go::Shop)
}
