//! How fast and how well Play at my level finds a player's strength.

use std::collections::HashMap;

use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::{RngExt, SeedableRng};
use sixfold::date::Date;
use sixfold::hex::Move;
use sixfold::hex::engine::{Engine, Strength};
use sixfold::player::rating::{Band, Rating};
use sixfold::player::{Action, Player, Profile, Rules};

const TODAY: Date = Date { year: 2026, month: 12, day: 25 };
const EARLY_GAMES: u32 = 15;
const LATER_GAMES: u32 = 45;

/// What became of some players of one strength.
#[derive(Default)]
struct Findings {
    errors: Vec<u16>,
    later_wins: u32,
}

impl Findings {
    /// `play` has one game, and returns whether it was won and the rating after it.
    fn follow(&mut self, truth: u16, mut play: impl FnMut() -> (bool, u16)) {
        let (_, rating) = (0..EARLY_GAMES).map(|_| play()).reduce(|_, last| last).unwrap();
        self.errors.push(rating.abs_diff(truth));
        self.later_wins += (0..LATER_GAMES).filter(|_| play().0).count() as u32;
    }

    fn check(mut self, who: &str) {
        self.errors.sort_unstable();
        let error = self.errors[self.errors.len() / 2];
        let share = f64::from(self.later_wins) / f64::from(LATER_GAMES) / self.errors.len() as f64;
        println!("{who}: median error {error}, then wins {:.1}%", 100.0 * share);
        assert!(error < 100 && (0.45..=0.55).contains(&share), "{who}");
    }
}

#[test]
fn players_of_any_strength_are_placed_in_15_games_and_then_win_half() {
    let mut rng = Rng::seed_from_u64(1);
    for band in Band::ALL {
        let [low, high] = [Strength::GENTLEST, Strength::MASTER].map(|it| band.rating_of(it));
        let mut fitted = HashMap::new();
        for truth in (0..=8).map(|eighths| low + (high - low) * eighths / 8).chain([high - 100]) {
            let mut findings = Findings::default();
            for _ in 0..500 {
                let mut rating = Rating::starting_at(low);
                findings.follow(truth, || {
                    let wanted = rating.next_opponent();
                    let fit = || band.rating_of(band.strength_at(wanted));
                    let opponent = *fitted.entry(wanted).or_insert_with(fit);
                    let gap = f64::from(opponent) - f64::from(truth);
                    let won = rng.random_bool(1.0 / (1.0 + 10f64.powf(gap / 400.0)));
                    (won, rating.count(opponent, won, TODAY).to)
                });
            }
            findings.check(&format!("{band:?}, {truth}"));
        }
    }
}

/// Plays one game at the profile's level, with the engine at `own` strength as the person.
fn real_game(profile: &mut Profile, own: Strength, engine: &mut Engine, rng: &mut Rng) -> bool {
    let contest = profile.play.at_my_level().contest(&profile.play, rng.random()).unwrap();
    let (players, id) = (contest.players(), profile.begin(contest, rng.random()));
    loop {
        let game = profile.games.get(id).unwrap().game();
        if let Some(outcome) = game.outcome() {
            return players[game.seat_of(outcome.winner)] == Player::Here;
        }
        let seat = game.seat_of(game.to_move().unwrap());
        let strength = if let Player::Cpu(strength) = players[seat] { strength } else { own };
        // Master would otherwise search until it has a proof.
        let mut polls = 0..500;
        let stop = &mut || polls.next().is_none();
        let choice = engine.choose(game.position(), true, strength, rng.random(), stop);
        let action = match choice.unwrap().step {
            Move::Place(_, cell) => Action::Place(cell),
            _ => Action::Swap,
        };
        profile.act(id, seat, action, TODAY).unwrap();
    }
}

#[test]
#[ignore = "plays 5,400 games"]
fn the_same_holds_in_real_games() {
    let (mut rng, mut engine) = (Rng::seed_from_u64(1), Engine::new(1));
    for own in [100, 200, 300].map(|setting| Strength::new(setting).unwrap()) {
        let (truth, mut findings) = (Band::Small.rating_of(own), Findings::default());
        for _ in 0..30 {
            let mut profile = Profile::default();
            (profile.play.usual, profile.play.knows_swap) =
                (Rules { size: 7, swap_rule: true }, true);
            let mut play =
                || (real_game(&mut profile, own, &mut engine, &mut rng), profile.play.rating(7));
            findings.follow(truth, &mut play);
        }
        findings.check(&format!("7x7, {truth}"));
    }
}
