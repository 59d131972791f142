//! Dealing, scoring, tools and the three modes.

use sixfold::date::Date;
use sixfold::stack::levels::Level;
use sixfold::stack::run::{Mode, Refusal, Run, Status, Stock};
use sixfold::stack::{Color, Order, deal};

use crate::{board, cell, crowded, level, position};

fn follow_hints(run: &mut Run) {
    run.stock = Stock::default();
    while let Some(hint) = run.advice() {
        run.follow(hint).unwrap();
    }
}

#[test]
fn dealt_stacks_follow_the_recipe() {
    let recipe = Level::new(8).recipe;
    let mut depths = [0u32; 3];
    for stack in (0..1000).flat_map(|key| Run::new(level(8), key).tray).map(Option::unwrap) {
        assert!((3..=6).contains(&stack.height()));
        assert!(stack.tiles().all(|color| recipe.palette().contains(&color)));
        depths[stack.layers().count() - 1] += 1;
    }
    for (count, percent) in depths.into_iter().zip(recipe.mix) {
        assert!((count / 30).abs_diff(percent.into()) <= 3, "{depths:?}");
    }
}

#[test]
fn rocks_leave_a_connected_board_without_dead_ends() {
    for board in (0..500).map(|key| deal::board(key, 4)) {
        assert_eq!(board.rocks().count(), 4);
        let mut reached: Vec<_> = board.empty_cells().take(1).collect();
        let mut visited = 0;
        while let Some(at) = reached.get(visited) {
            let mut open: Vec<_> =
                at.neighbors().into_iter().filter(|&n| board.is_free(n)).collect();
            assert!(open.len() >= 2);
            open.retain(|next| !reached.contains(next));
            reached.extend(open);
            visited += 1;
        }
        assert_eq!(reached.len(), 15);
    }
}

#[test]
fn quota_colors_and_rocks_never_fall() {
    for (easier, harder) in (1..60).map(|number| (Level::new(number), Level::new(number + 1))) {
        assert!(easier.recipe.is_sound() && easier.recipe.colors <= harder.recipe.colors);
        assert!(easier.quota <= harder.quota && easier.rocks <= harder.rocks);
    }
    assert_eq!([1, 8, 26, u32::MAX].map(|number| Level::new(number).quota), [50, 120, 300, 300]);
}

#[test]
fn the_tray_refills_only_once_all_three_are_gone() {
    let mut run = Run::new(level(1), 7);
    assert!(!run.place(2, cell("0,0")).unwrap().dealt);
    assert_eq!(run.place(2, cell("2,0")), Err(Refusal::VacantSlot));
    assert!(!run.place(0, cell("2,0")).unwrap().dealt);
    assert!(run.place(1, cell("-2,0")).unwrap().dealt);
    assert!(run.tray.iter().all(Option::is_some));
}

#[test]
fn a_win_on_a_full_board_is_a_win_and_earns_the_level_bonus() {
    let mut run = position(level(3), crowded("0,-1:10000000", &["0,0"]), ["2000", "", ""]);
    (run.cleared, run.stock) = (65, Stock::default());
    assert!(!run.place(0, cell("0,0")).unwrap().dealt);
    assert!(run.board.is_full());
    assert_eq!((run.status(), run.score), (Status::Won, 100 + 300));

    let next = run.order(4).prepare().start(run.score);
    assert_eq!((next.score, next.cleared, next.stock), (400, 0, Stock::FULL));
    assert_eq!(next.board.stacks().count(), 0);
}

#[test]
fn a_full_board_waits_for_the_hammer_but_not_for_redeal() {
    let mut run = position(level(1), crowded("", &["0,0"]), ["0", "1", ""]);
    run.place(0, cell("0,0")).unwrap();
    assert_eq!(run.status(), Status::NeedsHammer);
    run.hammer(cell("2,0")).unwrap();
    assert_eq!((run.status(), run.score, run.cleared), (Status::Playing, 0, 0));
    run.place(1, cell("2,0")).unwrap();
    assert_eq!((run.status(), run.stock.redeals), (Status::Over, 1));
    assert_eq!(run.redeal(), Err(Refusal::Ended));
}

#[test]
fn the_hammer_is_spent_only_on_a_hit() {
    let mut run = position(level(1), board("0,0:12 1,0:rock 2,0:3"), ["0", "", ""]);
    assert_eq!(run.hammer(cell("1,0")), Err(Refusal::NothingToHit));
    assert_eq!(run.hammer(cell("0,1")), Err(Refusal::NothingToHit));
    assert_eq!(run.hammer(cell("0,0")).unwrap().to_string(), "12");
    assert_eq!(run.hammer(cell("2,0")), Err(Refusal::NoHammer));
}

#[test]
fn redeal_leaves_played_slots_vacant_and_later_trays_unchanged() {
    let mut plain = Run::new(level(9), 3);
    plain.board = board("");
    plain.place(1, cell("0,0")).unwrap();
    let mut redealt = plain.clone();
    redealt.redeal().unwrap();
    assert!(redealt.tray[1].is_none() && redealt.tray != plain.tray);
    assert_eq!(redealt.redeal(), Err(Refusal::NoRedeal));
    for run in [&mut plain, &mut redealt] {
        run.place(0, cell("2,0")).unwrap();
        run.place(2, cell("-2,0")).unwrap();
    }
    assert_eq!(redealt.tray, plain.tray);
}

#[test]
fn a_retry_repeats_the_level_and_new_stacks_do_not() {
    let start = Order::Level { number: 5, seed: 2 }.prepare().start(1234);
    let mut run = start.clone();
    run.take_hint().unwrap();
    run.redeal().unwrap();
    follow_hints(&mut run);
    assert_eq!(run.retry(), start);
    assert_ne!(run.order(5).prepare().start(1234).tray, start.tray);
}

#[test]
fn a_level_of_each_difficulty_is_won_by_the_hint_without_tools() {
    for number in Level::milestones() {
        let mut run = Order::Level { number, seed: number }.prepare().start(0);
        follow_hints(&mut run);
        assert_eq!(run.status(), Status::Won, "level {number}");
    }
}

#[test]
fn endless_restocks_at_each_hundred_in_time_to_save_a_full_board() {
    for (cleared, restocked, color) in
        [(89, false, None), (90, true, None), (195, true, Some(Color::Purple)), (200, false, None)]
    {
        let mut run = position(Mode::Endless, crowded("0,-1:10000000", &["0,0"]), ["2000", "", ""]);
        (run.cleared, run.stock) = (cleared, Stock { hammers: 0, redeals: 1, hints: 1 });
        let turn = run.place(0, cell("0,0")).unwrap();
        assert_eq!((turn.restocked, turn.new_color), (restocked, color));
        assert_eq!(run.stock == Stock::FULL, restocked);
        assert_eq!(run.status(), if restocked { Status::NeedsHammer } else { Status::Over });
    }
}

#[test]
fn the_daily_puzzle_of_a_date_never_changes() {
    let date = Date { year: 2027, month: 1, day: 6 };
    let start = Order::daily(date).prepare().start(0);
    assert_eq!(start.stock, Stock::default());
    let (mut run, mut deals) = (start.clone(), Vec::new());
    while let Some(hint) = run.advice() {
        if run.tray.iter().all(Option::is_some) {
            deals.extend(run.tray.iter().flatten().map(ToString::to_string));
        }
        run.follow(hint).unwrap();
    }
    let rocks: Vec<_> = start.board.rocks().map(|rock| rock.to_string()).collect();
    assert_eq!(rocks, ["1,1", "2,-2"]);
    assert_eq!(
        deals.join(" "),
        "00000 2440 234 33333 2500 111 222222 3300 000 333333 335 33330 55551 333355 133 \
         2222 224 211 000 331 222 3333 2222 334 5555 1111 22222 000 555 5500"
    );
    assert_eq!((run.mode, run.score), (Mode::Daily { date, par: 770 }, 770));
}
