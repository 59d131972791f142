//! The resolver against the case file, and properties of any placement.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::{Value, json};
use sixfold::stack::{Board, Cell, Color, Layer, Outcome, RuleError, Stack, Step};

use crate::{board, cell, config, stack};

pub const CASES: &str = include_str!("../data/stack-cases.json");

#[test]
fn every_case_resolves_as_expected() {
    let cases: Vec<Value> = serde_json::from_str(CASES).unwrap();
    assert_eq!(cases.len(), 81);
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    for case in cases {
        let mut board = Board::new(case["radius"].as_u64().unwrap() as u8).unwrap();
        for rock in case["rocks"].as_array().unwrap() {
            board.set_rock(cell(&text(rock))).unwrap();
        }
        for (at, tiles) in case["board"].as_object().unwrap() {
            board.set_stack(cell(at), stack(&text(tiles))).unwrap();
        }
        let (at, tiles) = (text(&case["place"]["cell"]), text(&case["place"]["stack"]));
        let outcome = board.place(cell(&at), stack(&tiles)).unwrap();
        let after: Value = board.stacks().map(|(at, s)| (at.to_string(), s.to_string())).collect();
        let (cleared, clears, score) = (outcome.cleared, outcome.clears, outcome.score);
        let found = json!({"board": after, "cleared": cleared, "clears": clears, "score": score});
        assert_eq!(found, case["expect"], "{}", case["name"]);
    }
}

#[test]
fn steps_tell_the_story_of_a_cascade() {
    let mut board = board("0,-1:0000000 0,1:10");
    let outcome = board.place(cell("0,0"), stack("1100")).unwrap();
    let (up, centre, down) = (cell("0,-1"), cell("0,0"), cell("0,1"));
    let layer = |color, count| Layer { color, count };
    let expected = [
        Step::Placed { cell: centre, stack: stack("1100") },
        Step::Moved { from: centre, to: up, via: None, layer: layer(Color::Red, 2) },
        Step::Moved { from: down, to: up, via: Some(centre), layer: layer(Color::Red, 1) },
        Step::Cleared { cell: up, layer: layer(Color::Red, 10), points: 100, bonus: 0 },
        Step::Moved { from: down, to: centre, via: None, layer: layer(Color::Blue, 1) },
    ];
    assert_eq!(outcome.steps, expected);
}

#[test]
fn a_refused_placement_names_the_cause_and_changes_nothing() {
    let mut board = board("0,0:11 1,0:rock");
    let before = board.clone();
    for (at, message) in [
        ("0,0", "0,0 is occupied"),
        ("1,0", "1,0 is a rock"),
        ("2,1", "2,1 is off the board"),
        ("-128,127", "-128,127 is off the board"),
    ] {
        assert_eq!(board.place(cell(at), stack("1")).unwrap_err().to_string(), message);
        assert_eq!(board, before);
    }
}

#[test]
fn bad_text_and_radii_are_refused() {
    for text in ["", "8", "0a", "0 1", "-1"] {
        assert_eq!(text.parse::<Stack>(), Err(RuleError::NotAStack(text.into())));
    }
    for text in ["", "1", "1,2,3", "a,b", "1000,0"] {
        assert_eq!(text.parse::<Cell>(), Err(RuleError::NotACell(text.into())));
    }
    assert_eq!(Board::new(4), Err(RuleError::UnsupportedRadius(4)));
}

/// A radius, and stacks to play on whichever cells are empty by then.
type Game = (u8, Vec<(Index, Stack)>);

fn placements() -> impl Strategy<Value = Game> {
    let tile = select(&Color::ALL[..4]).prop_map(|color| Layer { color, count: 1 });
    let stack = vec(tile, 1..12).prop_map(|tiles| Stack::from_layers(tiles).unwrap());
    (0..=Board::MAX_RADIUS, vec((any::<Index>(), stack), 1..60))
}

fn each_placement((radius, moves): Game, check: impl Fn(&Board, &Stack, &Outcome, &Board)) {
    let mut board = Board::new(radius).unwrap();
    for (index, tiles) in moves {
        let cells: Vec<Cell> = board.empty_cells().collect();
        if !cells.is_empty() {
            let before = board.clone();
            let outcome = board.place(*index.get(&cells), tiles.clone()).unwrap();
            check(&before, &tiles, &outcome, &board);
        }
    }
}

proptest! {
    #![proptest_config(config(128))]

    #[test]
    fn tiles_of_each_color_are_conserved(game in placements()) {
        each_placement(game, |before, placed, outcome, after| {
            let on = |board: &Board| -> Vec<Color> {
                board.stacks().flat_map(|(_, stack)| stack.tiles()).collect()
            };
            let (mut put_in, mut found) = (on(before), on(after));
            put_in.extend(placed.tiles());
            assert_eq!(put_in.len(), found.len() + outcome.cleared as usize);
            for step in &outcome.steps {
                if let Step::Cleared { layer, .. } = step {
                    found.extend(vec![layer.color; layer.count as usize]);
                }
            }
            put_in.sort_by_key(|&color| color as u8);
            found.sort_by_key(|&color| color as u8);
            assert_eq!(put_in, found);
        });
    }

    #[test]
    fn no_equal_tops_touch_at_rest(game in placements()) {
        each_placement(game, |_, _, _, after| {
            for (at, stack) in after.stacks() {
                for other in at.neighbors().into_iter().filter_map(|next| after.stack(next)) {
                    assert_ne!(stack.top().color, other.top().color);
                }
            }
        });
    }

    #[test]
    fn replaying_the_steps_gives_the_resolved_board(game in placements()) {
        each_placement(game, |before, _, outcome, after| {
            let mut replayed = before.clone();
            outcome.steps.iter().for_each(|step| replayed.apply(step));
            assert_eq!(&replayed, after);
        });
    }
}
