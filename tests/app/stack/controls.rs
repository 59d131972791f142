//! Dragging, tapping, keys, tools, and what is seen and heard meanwhile.

use sixfold::app::Event;
use sixfold::ui::{Input, Key, Phase, Pointer, Shape, Vec2, vec2};

use super::*;

fn drawn(game: &Driver, text: &str) -> bool {
    let shapes = &game.frame.picture.shapes;
    shapes.iter().any(|shape| matches!(shape, Shape::Text(run) if run.text == text))
}

fn played(game: &Driver) -> u32 {
    run(game, Kind::Levels).stacks_played()
}

fn finger(game: &mut Driver, id: u64, phase: Phase, at: Vec2) {
    game.input(Input::Pointer(Pointer::finger(id, phase, at)));
}

#[test]
fn a_stack_lands_under_the_mouse_but_above_a_finger() {
    for (touch, landed) in [(false, "a3, 3 yellow"), (true, "a2, 3 yellow")] {
        let mut game = playing(ripe(level(2)));
        game.touch = touch;
        let (from, to) = (game.locate("Stack 2"), game.locate("a3"));
        assert!(game.drag(from, to).sees(landed) && game.sees("Stack 2, played"));
    }
}

#[test]
fn a_miss_a_cancelled_touch_escape_and_lost_focus_all_return_the_stack() {
    let mut game = playing(ripe(level(2)));
    let [from, free, taken] = ["Stack 1", "c3", "c2"].map(|label| game.locate(label));
    game.drag(from, taken).drag(from, vec2(4.0, 200.0));
    game.point(Phase::Down, from).point(Phase::Move, free).point(Phase::Cancel, free);
    game.point(Phase::Down, from).point(Phase::Move, free).key(Key::Escape).point(Phase::Up, free);
    game.point(Phase::Down, from).point(Phase::Move, free).send([Event::Presence(false)]);
    game.point(Phase::Up, free).tap("c3");
    assert_eq!(played(&game), 0);
    assert!(game.drag(from, free).sees("Stack 1, played"));
}

#[test]
fn a_stack_let_go_anywhere_on_the_tray_is_only_selected() {
    for touch in [true, false] {
        for slip in [vec2(12.0, 0.0), vec2(0.0, -12.0), vec2(-20.0, -30.0), vec2(80.0, -20.0)] {
            let mut game = playing(ripe(level(2)));
            game.touch = touch;
            let from = game.locate("Stack 2");
            game.drag(from, from + slip);
            assert_eq!(played(&game), 0, "{slip}");
            assert!(game.tap("a1").sees("a1, 3 yellow"), "{slip}");
        }
    }
}

#[test]
fn a_finger_reaches_the_lowest_cell_from_a_whole_cell_below_it() {
    let mut game = playing(ripe(level(2)));
    game.touch = true;
    let (from, lowest) = (game.locate("Stack 2"), game.widget("c5").rect);
    assert!(game.drag(from, lowest.center() + vec2(0.0, lowest.h)).sees("c5, 3 yellow"));
}

#[test]
fn the_ring_plays_the_hint_whatever_was_done_with_the_marked_stack() {
    for (taps, escapes) in [(1, false), (2, false), (0, true)] {
        let mut game = playing(ripe(level(2)));
        let hint = run(game.tap("Hint"), Kind::Levels).hint;
        let Some(Move::Place { slot, cell }) = hint else { panic!("{hint:?}") };
        let marked = format!("Stack {}", slot + 1);
        (0..taps).for_each(|_| _ = game.tap(&marked));
        if escapes {
            game.key(Key::Escape);
        }
        assert!(game.tap(&name(cell)).sees(&format!("{marked}, played")));
    }
}

#[test]
fn a_second_finger_does_no_harm() {
    let mut game = playing(ripe(level(2)));
    let (from, to) = (game.locate("Stack 2"), game.locate("a3"));
    finger(&mut game, 1, Phase::Down, from);
    finger(&mut game, 1, Phase::Move, to);
    for other in ["Stack 1", "e1", "Redeal", "Hammer", "Hint"] {
        let at = game.locate(other);
        finger(&mut game, 2, Phase::Down, at);
        finger(&mut game, 2, Phase::Up, at);
    }
    finger(&mut game, 1, Phase::Up, to);
    assert!(game.sees("a2, 3 yellow") && game.sees("Redeal, 1 left") && game.sees("Hint, 3 left"));
    assert_eq!(played(&game), 1);
}

#[test]
fn a_second_tap_deselects_and_a_taken_cell_keeps_the_selection() {
    let mut game = playing(ripe(level(2)));
    assert!(game.tap("Stack 2").tap("Stack 2").tap("c3").sees("Pick a stack"));
    assert!(game.tap("Stack 2").tap("c2").sees("Choose an empty cell"));
    assert!(game.tap("c3").sees("c3, 3 yellow"));
}

#[test]
fn the_preview_shows_the_collectors_new_count() {
    let mut game = playing(ripe(level(2)));
    let [beside, apart] = ["c3", "c5"].map(|label| game.locate(label));
    assert!(drawn(game.tap("Stack 1").point(Phase::Move, beside), "10 clear!"));
    assert!(!drawn(game.point(Phase::Move, apart), "10 clear!"));
    game.tap("Stack 2").tap("c4").tap("Stack 3").point(Phase::Move, apart);
    assert!(drawn(&game, "= 4"));
}

#[test]
fn a_cascade_sounds_a_rising_note_for_each_tile_and_scores_when_it_bursts() {
    let mut game = playing(ripe(level(2)));
    game.tap("Stack 1").tap("c3");
    assert!(game.sees("Score 0") && game.sees("0 of 60 tiles"));
    let mut burst = false;
    for _ in 0..150 {
        burst |= drawn(game.advance(1.0 / 60.0), "+100");
    }
    assert!(burst && game.sees("Score 100") && game.sees("10 of 60 tiles"));
    use Sound::*;
    assert_eq!(sounds(&game), [Pick, Drop, Tile(0), Tile(1), Tile(2), Clear(0), Tile(1), Tile(2)]);
}

#[test]
fn a_move_during_a_cascade_is_taken_at_once() {
    let mut game = playing(ripe(level(2)));
    game.tap("Stack 1").tap("c3").tap("Stack 2").tap("a1").tap("Stack 3").tap("e3");
    assert!(game.sees("Score 100") && played(&game) == 3);
}

#[test]
fn a_tap_on_the_board_hurries_a_win_along() {
    let mut game = playing(Run { cleared: 50, ..ripe(level(2)) });
    assert!(game.tap("Stack 1").tap("c3").advance(0.2).find("Next level").is_none());
    assert!(game.tap("c3").advance(0.4).sees("Level 2 complete"));
    assert!(game.tap("c3").key(Key::Enter).sees("Level 3"), "Enter goes on after mouse play too");
}

#[test]
fn muted_with_reduced_motion_a_move_is_instant_silent_and_put_in_words() {
    let mut game = playing(ripe(level(2)));
    game.tap("Mute").tap("Menu").tap("Reduce motion").tap("Close").tap("Stack 1").tap("c3");
    assert!(game.sees("Score 100") && game.sees("10 tiles cleared for 100 points"));
    assert_eq!(sounds(&game), []);
    let next_frame = game.finish_thinking().frame.picture.wake_at.unwrap();
    assert!(next_frame > game.conditions.now, "only the timer asks for frames");
}

#[test]
fn the_hammer_arms_disarms_and_is_spent_only_on_a_hit() {
    let mut game = playing(ripe(level(2)));
    game.tap("Hammer").tap("Hammer").tap("c2");
    assert!(game.sees("c2, 7 red on 2 blue"));
    assert!(game.tap("Hammer").tap("c3").sees("Hammer, 1 left"));
    assert!(game.tap("c2").sees("c2, empty") && game.sees("Score 0"));
    assert!(game.key(Key::Char('x')).sees("No hammer left"));
}

#[test]
fn a_hint_is_one_tap_from_played_and_stays_free_after_a_reload() {
    let mut game = playing(ripe(level(2)));
    game.tap("Hint").tap("Hint").restart().tap("Continue Hex Stack").tap("Hint");
    assert!(game.sees("Hint, 2 left"));
    let Some(Move::Place { slot, cell }) = run(&game, Kind::Levels).hint else { panic!() };
    assert!(game.tap(&name(cell)).sees(&format!("Stack {}, played", slot + 1)));
}

#[test]
fn hints_advise_redeal_and_then_the_hammer() {
    let mut game = playing(cramped(level(1)));
    assert!(game.tap("Hint").sees("Redeal first"));
    assert!(game.tap("Redeal").tap("Stack 1").tap("c3").sees("The board is full"));
    assert!(game.tap("Hint").sees("smash the ringed stack"));
    game.key(Key::Enter);
    assert!(game.sees("Hammer, 0 left") && game.sees(", empty"));
}

#[test]
fn keys_alone_win_a_level_and_start_the_next() {
    let mut game = playing(Run::new(level(1), 3));
    let mut cursor = Cell::default();
    while let Some(Move::Place { slot, cell }) = run(&game, Kind::Levels).advice() {
        game.key(Key::Char(char::from(b'1' + slot as u8)));
        for _ in 0..cell.q.abs_diff(cursor.q) {
            game.key(if cell.q > cursor.q { Key::Right } else { Key::Left });
        }
        let down = name(cell).as_bytes()[1] - b'1';
        for key in [Key::Up; 4].into_iter().chain(vec![Key::Down; down.into()]) {
            game.key(key);
        }
        let before = played(&game);
        game.key(if slot == 0 { Key::Enter } else { Key::Space });
        assert_eq!(played(&game), before + 1);
        cursor = cell;
    }
    assert!(game.settle().key(Key::Enter).sees("Level 2"));
    assert!(game.key(Key::Char('1')).key(Key::Enter).sees("Stack 1, played"));
}

#[test]
fn a_tool_hands_the_focus_to_the_board_but_a_cell_leaves_it_alone() {
    let mut game = playing(ripe(level(2)));
    let (hint, slot) = (game.widget("Hint").id, game.widget("Stack 2").id);
    game.input(Input::Focus(hint)).key(Key::Enter).key(Key::Enter);
    assert_eq!(played(&game), 1);
    let mut game = playing(ripe(level(2)));
    game.input(Input::Focus(slot)).activate("Stack 2");
    assert_eq!(game.frame.picture.focus, Some(slot));
}

#[test]
fn a_screen_reader_hears_what_a_move_would_do_and_all_that_it_did() {
    let mut game = playing(Run { cleared: 50, ..ripe(level(2)) });
    game.activate("Stack 1").key(Key::Down).key(Key::Up);
    assert!(heard(&game, "Stack 1, 3 red on 2 blue, selected"));
    assert!(heard(&game, "c3, empty, clears 10 red on c2"));
    game.activate("c3").settle();
    let story = "Placed 3 red on 2 blue at c3. 3 red merged from c3 to c2. 10 red cleared for 100 \
        points. 2 blue merged from c2 to c3. Score 300. 60 of 60 tiles.";
    assert!(heard(&game, story) && heard(&game, "Level 2 complete"), "{:?}", game.announcements);
    assert!(game.activate("Next level").sees("Level 3"));
}
