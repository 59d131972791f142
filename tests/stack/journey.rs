//! Every level and puzzle is fair, and a game can be gone back over.

use proptest::prelude::*;
use proptest::sample::Index;
use sixfold::stack::hint::Move;
use sixfold::stack::journey::{self, World};
use sixfold::stack::review::{self, Transcript};
use sixfold::stack::run::{Mode, Refusal, Run, Status};
use sixfold::stack::{Order, line, solve};

use crate::config;

fn level(number: u32) -> Run {
    Run::designed(Mode::Journey(journey::level(number).unwrap()))
}

fn first_placement(run: &Run) -> Option<Move> {
    let (slot, cell) = run.placements().next().filter(|_| !run.has_ended())?;
    Some(Move::Place { slot, cell })
}

#[test]
fn every_level_has_a_stored_win_without_tools_that_earns_three_stars() {
    assert!(journey::levels().iter().map(|level| level.number).eq(1..=journey::LEVELS));
    for design in journey::levels() {
        let (start, number) = (level(design.number), design.number);
        assert!(start.board.is_at_rest() && start.status() == Status::Playing, "{number}");
        assert!(design.solution.iter().all(|action| matches!(action, Move::Place { .. })));
        assert_eq!(start.replay(&design.solution).unwrap().stars(), Some(3), "{number}");
    }
}

#[test]
fn the_hint_alone_wins_every_level() {
    for number in 1..=journey::LEVELS {
        let mut run = level(number);
        run.follow_hints();
        assert_eq!(run.status(), Status::Won, "{number}");
    }
}

#[test]
fn no_two_levels_have_the_same_board_and_no_rule_comes_before_its_lesson() {
    let levels = journey::levels();
    for (index, level) in levels.iter().enumerate() {
        assert!(
            levels[..index].iter().all(|other| other.ground != level.ground),
            "{}",
            level.number
        );
    }
    for world in World::ALL {
        let mut using = levels.iter().filter(|level| {
            level.ground.terrain().features().any(|(_, feature)| world.brings(feature))
        });
        let first = using.next().unwrap();
        assert!(first.lesson.is_some() && World::of_level(first.number) == world, "{world:?}");
    }
}

#[test]
fn no_puzzle_has_a_shorter_solution_than_its_par() {
    assert!(journey::puzzles().iter().map(|puzzle| puzzle.number).eq(1..=journey::PUZZLES));
    for puzzle in journey::puzzles() {
        let start = Run::designed(Mode::Puzzle(puzzle));
        assert!(start.board.is_at_rest(), "{}", puzzle.number);
        assert_eq!(start.replay(&puzzle.solution).unwrap().stars(), Some(3), "{}", puzzle.number);
        let shortest = solve::prove(&start, u32::MAX).unwrap().shortest.unwrap();
        assert_eq!(shortest.len(), puzzle.solution.len(), "{}", puzzle.number);
    }
}

#[test]
fn stars_fall_at_par_and_at_a_quarter_more() {
    let design = journey::levels().iter().find(|level| level.par() == 16).unwrap();
    assert_eq!([15, 16, 17, 20, 21].map(|placements| design.stars(placements)), [3, 3, 2, 2, 1]);
}

#[test]
fn a_take_back_stops_at_a_deal_and_returns_the_hammer_but_not_a_hint() {
    let mut run = level(5);
    let start = run.clone();
    run.take_hint().unwrap();
    let (target, _) = run.board.stacks().next().unwrap();
    run.hammer(target).unwrap();
    run.follow(first_placement(&run).unwrap()).unwrap();
    assert_eq!([(); 3].map(|()| run.take_back()), [Ok(()), Ok(()), Err(Refusal::NoTakeBack)]);
    assert_eq!((&run.board, run.stock.hammers, run.stock.hints), (&start.board, 1, 2));
    for _ in 0..3 {
        run.follow(first_placement(&run).unwrap()).unwrap();
    }
    assert!(!run.can_take_back());
    run.follow(first_placement(&run).unwrap()).unwrap();
    run.redeal().unwrap();
    assert!(!run.can_take_back());
}

#[test]
fn the_turning_point_is_the_last_position_that_the_hint_can_save() {
    let daily = Order::daily("2026-12-25".parse().unwrap()).prepare().start(0);
    for start in [level(35), level(68), daily] {
        let is_right = |run: &Run| match run.mode {
            Mode::Daily { par, .. } => run.score >= par,
            _ => run.status() == Status::Won,
        };
        let par = start.replay(&review::par_line(&start)).unwrap();
        assert!(is_right(&par) && Transcript::of(&par).unwrap().turning_point(|| false).is_none());

        let mut lost = start.clone();
        while let Some(action) = first_placement(&lost) {
            lost.follow(action).unwrap();
        }
        let (kept, better) = Transcript::of(&lost).unwrap().turning_point(|| false).unwrap();
        let saves = |mut run: Run| {
            run.follow_hints();
            is_right(&run)
        };
        let better = line::read(&start.board, &better).unwrap();
        assert!(saves(lost.rewound(kept).unwrap().replay(&better).unwrap()));
        assert!((kept + 1..=lost.moves.len()).all(|later| !saves(lost.rewound(later).unwrap())));
    }
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn any_play_leaves_the_board_at_rest_and_its_steps_repeat_it(
        number in 1..=journey::LEVELS,
        choices in prop::collection::vec(any::<Index>(), 0..40),
    ) {
        let mut run = level(number);
        for choice in choices {
            let placements = Vec::from_iter(run.placements().filter(|_| !run.has_ended()));
            if placements.is_empty() {
                break;
            }
            let (&(slot, cell), mut again) = (choice.get(&placements), run.board.clone());
            run.place(slot, cell).unwrap().outcome.steps.iter().for_each(|step| again.apply(step));
            prop_assert!(run.board.is_at_rest());
            prop_assert_eq!(&again, &run.board);
        }
    }
}
