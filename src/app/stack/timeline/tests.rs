use super::*;
use crate::stack::journey;
use crate::stack::run::Mode;

#[test]
fn a_replay_ends_with_the_features_and_the_goal_that_the_rules_left() {
    for level in journey::levels() {
        let mut run = Run::designed(Mode::Journey(level));
        for &action in &level.solution {
            let mut timeline = Timeline::of_move(&run, action, Vec2::ZERO, 0.0);
            run.follow(action).unwrap();
            timeline.take_ended(f64::INFINITY);
            assert_eq!((&timeline.terrain, Some(timeline.goal)), (run.board.terrain(), run.goal()));
            assert_eq!(timeline.piles, piles_of(&run.board));
        }
    }
}

#[test]
fn every_frame_shows_every_tile_once_and_the_last_shows_the_resolved_board() {
    let mut run = Run::new(Mode::Endless, 1);
    for _ in 0..150 {
        let Some(Move::Place { slot, cell }) = run.advice() else { panic!("the game stopped") };
        let before = run.board.clone();
        let outcome = run.place(slot, cell).unwrap().outcome;
        let remaining: u32 = run.board.stacks().map(|(_, stack)| stack.height()).sum();
        let mut timeline = Timeline::placement(&before, &outcome.steps, Vec2::ZERO, 0.0);
        assert_eq!(timeline.pending(), (outcome.cleared, outcome.score));
        for now in (0..400).map(|frame| f64::from(frame) / 60.0) {
            timeline.take_ended(now);
            let Scene { piles, moving } = timeline.scene(now);
            let airborne = moving.iter().map(|(motion, _)| match motion {
                Motion::Drop { tiles, .. } => tiles.len(),
                Motion::Flip { .. } => 1,
                _ => 0,
            });
            let shown: usize = piles.values().map(Vec::len).chain(airborne).sum();
            assert_eq!(shown as u32, remaining + timeline.pending().0);
        }
        assert!(timeline.is_over());
        assert_eq!(timeline.piles, piles_of(&run.board));
    }
}
