use sixfold::hex::engine::{Clock, Overtime};
use sixfold::hex::{Board, Color};

/// The time taken by each of one player's moves, on a board that fills to the last cell, if every
/// move uses its whole allowance and a little more.
fn longest_game(size: u8, mut clock: Clock) -> Vec<f64> {
    let mut board = Board::new(size).unwrap();
    let mut times = Vec::new();
    for (cell, color) in board.cells().zip(Color::BOTH.into_iter().cycle()) {
        if color == Color::Red {
            times.push(clock.allowance(&board) + 0.015);
            clock.spend(*times.last().unwrap());
        }
        board.place(cell, color).unwrap();
    }
    times
}

#[test]
fn the_main_time_lasts_and_goes_mostly_on_the_early_moves() {
    for (size, left) in [(2, 1.0), (7, 5.0), (11, 10.0), (11, 600.0), (19, 60.0)] {
        let times = longest_game(size, Clock { left, ..Clock::default() });
        assert!(times.iter().sum::<f64>() < left, "{size}: {times:?}");
        let early: f64 = times[..times.len().div_ceil(3)].iter().sum();
        assert!(size == 2 || early > 0.6 * left, "{size}: {early} of {left}");
    }
}

#[test]
fn an_increment_is_used_but_never_before_it_is_given() {
    let times = longest_game(11, Clock { left: 1.0, increment: 5.0, ..Clock::default() });
    let mut left = 1.0;
    for time in times {
        assert!(time < left);
        left += 5.0 - time;
        assert!(left < 20.0);
    }
}

#[test]
fn every_period_of_overtime_is_used_and_kept() {
    for moves in [1, 5] {
        let overtime = Some(Overtime { seconds: 10.0, moves });
        let times = longest_game(9, Clock { overtime, ..Clock::default() });
        for period in times.chunks_exact(moves as usize) {
            assert!((8.5..10.0).contains(&period.iter().sum::<f64>()), "{period:?}");
        }
    }
}
