//! The library as a collection: many games in and out, searches, stars and undo.

use sixfold::app::Source;
use sixfold::driver::Driver;
use sixfold::hex::record::{Collection, Info};
use sixfold::ui::{Key, Role};

use super::expect;

const SEARCH: &str = "Search games";
const CLUB: &str = "\
(;GM[11]SZ[9]PB[Ann]PW[Bo]EV[Spring cup]DT[2019-04-02]RE[B+Resign];B[c2];W[swap-sides];W[e5])
(;GM[11]SZ[11]PB[Bo]PW[Ann]EV[Spring cup]DT[2021-03]RE[B+Time];B[f6])
(;GM[11]SZ[11]PB[Cy]PW[Zoë]C[A smile (;-) and (;SZ[5\\])];B[a2](;W[f6])(;W[e7]))
";

fn holding(games: &str) -> Driver {
    let mut app = Driver::new();
    app.receive(Source::File, games).advance(1.0);
    app
}

/// The players of each game listed.
fn listed(app: &Driver) -> Vec<&str> {
    let stars = app.labels().into_iter().filter_map(|label| label.strip_prefix("Star "));
    stars.map(|label| label.split(',').next().unwrap()).collect()
}

#[test]
fn each_game_shows_its_own_date_and_event() {
    let mut app = holding(CLUB);
    assert_eq!(listed(app.audit_layout()), ["Bo vs Ann", "Ann vs Bo", "Cy vs Zoë"]);
    expect(&app, "Ann won in 4 moves, 9×9 · 2019-04-02, Spring cup");
    expect(&app, "11×11 · Added 2026-12-25");
    app.tap("More").audit_layout().key(Key::Escape).tap("Filters").audit_layout();
}

#[test]
fn searches_and_filters_narrow_the_list() {
    let mut app = holding(CLUB);
    assert_eq!(listed(app.fill(SEARCH, "ZOË")), ["Cy vs Zoë"]);
    assert_eq!(listed(app.fill(SEARCH, "cup 2019")), ["Ann vs Bo"]);
    app.fill(SEARCH, "ann").tap("Filters").tap("Result: Lost").tap("Show 1 game");
    assert_eq!(listed(&app), ["Bo vs Ann"]);
    app.tap("Filters").tap("9×9").tap("Show 0 games").audit_layout().tap("Show all games");
    assert_eq!(listed(app.resize(1280.0, 800.0).tap("11×11")), ["Bo vs Ann", "Cy vs Zoë"]);
    assert_eq!(listed(app.tap("Result: Open")), ["Cy vs Zoë"]);

    app.tap("Result: Any").receive(Source::Paste, "(;GM[11]PB[Di]DT[2020];B[a1])").key(Key::Escape);
    assert_eq!(listed(&app)[0], "Di vs ?");
    assert_eq!(listed(app.tap("Sort by date played")), ["Bo vs Ann", "Di vs ?", "Cy vs Zoë"]);
}

#[test]
fn a_star_lasts_and_a_deletion_is_undone() {
    let mut app = holding(CLUB);
    app.tap("Star Ann vs Bo").restart().tap("Library");
    assert_eq!(app.widget("Star Ann vs Bo").role, Role::Toggle(true));
    let before = app.app.contents();
    app.double_tap("Delete Ann vs Bo", 0.15).audit_layout();
    assert_eq!(listed(&app), ["Bo vs Ann", "Cy vs Zoë"]);
    app.tap("More").tap("Delete 2 games").audit_layout().tap("Delete");
    assert_eq!(app.data().library.count(), 0);
    app.audit_layout().tap("Undo").key(Key::Undo).restart();
    assert_eq!(app.app.contents(), before);
    app.tap("Library").tap("Filters").tap("Show: Starred").key(Key::Escape);
    assert_eq!(listed(&app), ["Ann vs Bo"]);
    app.tap("Star Ann vs Bo").restart();
    assert!(app.data().library.games().iter().all(|(_, kept)| !kept.is_starred));
}

#[test]
fn an_export_of_many_games_comes_back_the_same() {
    let mut app = holding(CLUB);
    let file = app.tap("More").tap("Export 3 games").saved_file().unwrap().1.to_owned();
    assert!(!file.contains("W[swap-sides]"));
    let games = |app: &Driver| {
        Vec::from_iter(app.data().library.games().into_iter().map(|(_, kept)| kept.sgf.clone()))
    };
    assert_eq!(games(&holding(&file)), games(&app));
    app.tap("Import a game").receive(Source::File, file).advance(1.0);
    expect(&app, "3 were in the library already");
    let depth = app.tap("OK").frame.depth;
    assert_eq!(app.receive(Source::File, CLUB).tap("OK").frame.depth, depth);
}

#[test]
fn a_bad_game_in_a_list_costs_no_other() {
    let golem = |event: &str, name: &str, moves: &str| {
        format!("(;FF[4]EV[{event}]PB[{name}]PW[b]SZ[13]SO[http://www.littlegolem.com]{moves}\r\n")
    };
    let list = [
        golem("hex.ch.1", "[a]\\", ";W[ac];B[swap];W[gg];B[resign])"),
        golem("null", "empty", ")"),
        golem("go19.ch.1", "other", ";B[dd])"),
        golem("hex.ch.1", "cut", ";W[ac];B["),
        golem("ut.hex.1", "last", ";W[ac])"),
    ];
    let mut file = list.concat().into_bytes();
    file.extend(&*encoding_rs::SHIFT_JIS.encode("(;GM[11]CA[Shift_JIS]PB[代表];B[c3])").0);
    let mut app = Driver::new();
    app.receive(Source::File, file).audit_layout();
    expect(&app, "4 games added");
    expect(&app, "2 could not be read. Game 3: This is not Hex");
    expect(&app, "Game 4: The record is truncated");
    assert_eq!(listed(app.tap("OK")), ["[a]\\ vs b", "empty vs b", "last vs b", "代表 vs ?"]);
}

#[test]
fn a_long_list_is_read_over_many_frames_and_can_be_given_up() {
    let game = |n| format!("(;GM[11]PB[P{n}]C[{}];B[a1])\n", "x".repeat(1000));
    let file = String::from_iter((0..600).map(game));
    let mut app = Driver::new();
    expect(app.receive(Source::File, file.clone()), "of 600 games read");
    assert_eq!(app.key(Key::Escape).advance(1.0).data().library.count(), 0);

    app.receive(Source::File, file);
    assert!((0..30).any(|_| app.advance(0.1).data().library.count() == 600));
    app.restart().tap("Library").tap(SEARCH).receive(Source::Paste, "p599");
    expect(&app, "0 games so far");
    assert!((0..30).any(|_| listed(app.advance(0.1)) == ["P599 vs ?"]));
}

#[test]
fn a_list_past_a_limit_says_what_was_left_out() {
    let mut app = Driver::new();
    app.receive(Source::File, "(;GM[11])".repeat(Collection::MOST_GAMES + 1));
    expect(&app, "the limit is 20,000 games");
    let game = |n| format!("(;GM[11]PB[{n}]C[{}])", "x".repeat(1_000_000));
    app.tap("OK").receive(Source::File, String::from_iter((0..5).map(game))).settle();
    expect(&app, "1 did not fit. The library is full");
    assert_eq!(app.restart().data().library.count(), 4);
}

#[test]
fn stars_and_studies_are_in_a_backup() {
    let mut app = Driver::new();
    app.receive(Source::File, include_str!("../../data/backup-2.json")).tap("Replace").restart();
    let games = app.data().library.games();
    let flags = Vec::from_iter(games.iter().map(|(_, kept)| (kept.is_starred, kept.is_study)));
    assert_eq!(flags, [(true, true), (false, false)]);
}

#[test]
fn a_study_is_kept_under_its_name() {
    let mut app = holding(CLUB);
    app.tap("More").tap("New study").fill("Name of the study", "Against c2").audit_layout();
    app.tap("Create").restart().tap("Library").tap("Filters").tap("Show: Studies").key(Key::Escape);
    assert_eq!(listed(&app), ["Against c2"]);
    let study = app.data().library.games()[0].1.record().unwrap();
    assert_eq!(study.info(Info::Title), Some("Against c2"));
}
