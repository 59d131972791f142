//! Games as things, with no screen in sight.

use sixfold::date::Date;
use sixfold::hex::engine::Level;
use sixfold::hex::{Color, Ending, Outcome, RuleError, Seat};
use sixfold::player::{Action, Contest, Event, GameId, Player, Players, Profile, Refusal};

const TODAY: Date = Date { year: 2026, month: 12, day: 25 };

fn begin(profile: &mut Profile, players: Players) -> GameId {
    profile.begin(Contest::new(5, true, players, Vec::new()).unwrap(), 7)
}

fn place(name: &str) -> Action {
    Action::Place(name.parse().unwrap())
}

#[test]
fn each_action_gives_its_events_or_a_reason() {
    let mut profile = Profile::default();
    let id = begin(&mut profile, Players::against(Level::Hard, Seat::First));
    let c3 = "c3".parse().unwrap();
    let ended = |winner, ending, first_time| Event::Ended {
        outcome: Outcome { winner, ending },
        first_time,
    };
    for (seat, action, expected) in [
        (Seat::First, Action::Undo, Err(Refusal::NothingToUndo)),
        (Seat::Second, place("c3"), Err(Refusal::NotYourTurn)),
        (Seat::First, place("c3"), Ok(vec![Event::Placed(Color::Red, c3)])),
        (Seat::First, Action::TakeHint, Err(Refusal::NotYourTurn)),
        (Seat::Second, Action::Swap, Ok(vec![Event::Swapped])),
        (Seat::First, place("c3"), Err(Refusal::Illegal(RuleError::Occupied(c3)))),
        (Seat::First, Action::TakeHint, Ok(vec![Event::Helped])),
        (
            Seat::First,
            Action::Resign,
            Ok(vec![Event::Conceded(Color::Blue), ended(Color::Red, Ending::Resignation, true)]),
        ),
        (Seat::First, place("a1"), Err(Refusal::Illegal(RuleError::GameOver))),
        (Seat::First, Action::Undo, Ok(vec![Event::TakenBack])),
        (
            Seat::Second,
            Action::Forfeit,
            Ok(vec![Event::Conceded(Color::Red), ended(Color::Blue, Ending::Forfeit, false)]),
        ),
    ] {
        let before = profile.games.get(id).cloned();
        assert_eq!(profile.act(id, seat, action, TODAY), expected, "{action:?}");
        assert_eq!(profile.games.get(id) == before.as_ref(), expected.is_err());
    }
    let score = profile.play.scoreboard.score(Level::Hard, 5);
    assert_eq!((score.wins, score.losses), (0, 1));
    assert_eq!(profile.library.count(), 1);
    assert!(profile.library.get(id).unwrap().sgf.contains("RE[W+Forfeit]"));
}

#[test]
fn any_number_of_games_go_on_at_once() {
    let mut profile = Profile::default();
    let ids: Vec<_> = (0..20).map(|_| begin(&mut profile, Players::BOTH_HERE)).collect();
    profile.act(ids[3], Seat::First, place("a1"), TODAY).unwrap();
    let games: Vec<_> = profile.games.in_progress().collect();
    assert_eq!((games.len(), games[0].0, games[1].0), (20, ids[3], ids[19]));
    assert_eq!(games.iter().map(|(_, contest)| contest.game().moves().len()).sum::<usize>(), 1);
}

#[test]
fn old_finished_games_live_on_in_the_library_alone() {
    let mut profile = Profile::default();
    let unfinished = begin(&mut profile, Players::BOTH_HERE);
    for _ in 0..10 {
        let id = begin(&mut profile, Players::BOTH_HERE);
        profile.act(id, Seat::First, Action::Resign, TODAY).unwrap();
    }
    assert_eq!((profile.games.recent().count(), profile.library.count()), (7, 10));
    assert!(profile.games.get(unfinished).is_some());
}

#[test]
fn a_move_sent_to_a_person_elsewhere_stands() {
    let mut profile = Profile::default();
    let id = begin(&mut profile, Players([Player::Here, Player::Elsewhere]));
    profile.act(id, Seat::First, place("a1"), TODAY).unwrap();
    assert_eq!(profile.games.get(id).unwrap().turn_here(), None);
    assert_eq!(profile.act(id, Seat::First, Action::Undo, TODAY), Err(Refusal::NothingToUndo));
}
