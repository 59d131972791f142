use sixfold::hex::engine::{Engine, Level, Strength};
use sixfold::hex::{Board, Color};

use crate::game;

fn all() -> impl Iterator<Item = Strength> {
    (0..).map_while(Strength::new)
}

#[test]
fn the_dial_runs_from_below_easy_to_master() {
    assert_eq!(all().next(), Some(Strength::GENTLEST));
    assert_eq!(all().last(), Some(Level::Master.into()));
    // Saved games hold these numbers.
    assert_eq!(Level::ALL.map(|level| Strength::from(level).setting()), [200, 300, 400, 500, 900]);
}

#[test]
fn ratings_rise_without_a_jump_on_every_size() {
    for size in Board::SIZES {
        let ratings: Vec<_> = all().map(|strength| strength.rating(size)).collect();
        for &[low, high] in ratings.array_windows() {
            assert!(low < high && high < low + 25.0, "{size}: {low} then {high}");
        }
    }
}

#[test]
fn a_rating_finds_its_strength() {
    for size in [5, 7, 9, 11, 14, 19] {
        for strength in all().step_by(75) {
            assert_eq!(Strength::rated(strength.rating(size), size), strength);
        }
        assert_eq!(Strength::rated(-1000.0, size), Strength::GENTLEST);
        assert_eq!(Strength::rated(100_000.0, size), Strength::MASTER);
    }
}

#[test]
fn a_step_up_the_dial_wins_most_games() {
    let mut engine = Engine::new(1);
    for settings in [[0, 150], [150, 300], [300, 450]] {
        let sides = settings.map(|setting| Strength::new(setting).unwrap());
        let stronger_wins = (0..30).filter(|&round: &u64| {
            let (mut game, stronger) = (game(7, false, "a4"), Color::BOTH[round as usize % 2]);
            while let Some(mover) = game.to_move() {
                let (side, seed) = (usize::from(mover == stronger), game.moves().len() as u64);
                let choice = engine.choose(
                    game.position(),
                    false,
                    sides[side],
                    100 * round + seed,
                    &mut || false,
                );
                game.play(choice.unwrap().step).unwrap();
            }
            game.outcome().unwrap().winner == stronger
        });
        assert!(stronger_wins.count() >= 19, "{settings:?}");
    }
}
