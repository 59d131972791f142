//! Checking in, and buying looks.

use sixfold::player::shop::Item;
use sixfold::skin::Skin;
use sixfold::ui::Shape;

use super::*;

#[test]
fn three_check_ins_buy_a_theme_that_outlasts_a_restart() {
    let mut game = Driver::new();
    let classic = game.frame.theme;
    game.tap("Shop").tap("Lagoon");
    for (day, missing) in [(25, 30), (31, 20), (2, 10)] {
        game.conditions.today.day = day;
        assert!(game.redraw().sees(&format!("Lagoon needs {missing} more coins")));
        game.tap("Check in for 10 coins").tap("Checked in today");
    }
    assert_eq!(game.frame.theme, classic, "trying it on changes only the preview");
    game.tap("Buy Lagoon for 30 coins").restart();
    assert!(game.frame.theme.board != classic.board && game.sees("0 coins to spend"));
    assert_eq!(game.tap("Shop").tap("Classic").tap("Use Classic").frame.theme, classic);
}

#[test]
fn play_neither_costs_nor_earns_coins() {
    let mut game = playing(Run::new(level(1), 3));
    game.arrange(|data, _| data.shop.coins = 40).tap("Hint").tap("Redeal");
    play_out(&mut game, Kind::Levels);
    assert_eq!(game.data().shop.coins, 40);
}

#[test]
fn every_item_for_sale_changes_the_boards_of_both_games() {
    let for_sale: Vec<Item> = Item::all().filter(|item| item.price() > 0).collect();
    assert!(for_sale.len() >= 6 && for_sale.iter().all(|item| (30..=100).contains(&item.price())));
    let mut hex = Driver::new();
    hex.tap("Play Hex").tap("Standard").tap("Start game").settle().tap("f6").settle();
    for mut game in [hex, playing(ripe(level(2)))] {
        let mut looks: Vec<Vec<Shape>> = Vec::new();
        for skin in
            for_sale.iter().map(|item| item.applied_to(Skin::default())).chain([Skin::default()])
        {
            let mut shapes =
                game.arrange(|data, _| data.shop.skin = skin).frame.picture.shapes.clone();
            shapes.retain(|shape| matches!(shape, Shape::Hexagon(..)));
            assert!(!looks.contains(&shapes), "{skin:?}");
            looks.push(shapes);
        }
    }
}
