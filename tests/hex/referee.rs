use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

const HTP: &str = env!("CARGO_BIN_EXE_sixfold-htp");

fn ours(options: &str) -> String {
    format!("{} --seed {{seed}} {options}", shlex::try_quote(HTP).unwrap())
}

/// A program that accepts everything, and runs a shell command when asked to move.
fn scripted(on_genmove: &str) -> String {
    format!(
        "sh -c 'while read line; do case $line in genmove*) {on_genmove};; *) echo =;; esac; echo; done'"
    )
}

/// The report, or the error message.
fn play(a: &str, b: &str, options: &str, results: &Path) -> Result<String, String> {
    let output = Command::new(env!("CARGO_BIN_EXE_sixfold-lab"))
        .args(["match", a, b, "--size", "5", "--results"])
        .arg(results)
        .args(shlex::split(options).unwrap())
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

fn games(results: &Path) -> Vec<Value> {
    let text = fs::read_to_string(results).unwrap();
    let mut games: Vec<Value> =
        text.lines().skip(1).map(|line| serde_json::from_str(line).unwrap()).collect();
    games.sort_by_key(|game| game["number"].as_u64());
    games
}

fn results_file() -> tempfile::TempPath {
    tempfile::NamedTempFile::new().unwrap().into_temp_path()
}

#[test]
fn each_opening_is_played_with_both_colours_and_the_stronger_side_wins() {
    let results = results_file();
    let (strong, weak) = (ours("--player playout --visits 2000"), ours("--player random"));
    let report = play(&strong, &weak, "--games 6 --jobs 2", &results).unwrap();
    assert!(report.contains("6 wins (3 as first player), 100.0%, 95% interval 61.0% to 100.0%"));
    for pair in games(&results).chunks(2) {
        assert_eq!(pair[0]["moves"][0], pair[1]["moves"][0]);
        assert_eq!([&pair[0]["opener"], &pair[1]["opener"]], ["A", "B"]);
    }
}

#[test]
fn a_killed_match_resumes_but_not_on_other_terms() {
    let (results, random) = (results_file(), ours("--player random"));
    play(&random, &random, "--games 3", &results).unwrap();
    let before = fs::read_to_string(&results).unwrap();
    fs::write(&results, format!("{before}{{\"number\":3,\"ope")).unwrap();

    assert!(play(&random, &random, "--games 4", &results).unwrap().contains("4 games, 0 void"));
    assert!(fs::read_to_string(&results).unwrap().starts_with(&before));
    assert_eq!(games(&results).len(), 4);
    assert!(play(&random, &random, "--seed 2", &results).unwrap_err().contains("other terms"));
}

#[test]
fn a_refused_setup_line_stops_the_match() {
    let random = ours("--player random");
    let error = play(&random, &random, "--setup-b 'param_x 1'", &results_file()).unwrap_err();
    assert!(error.contains("param_x 1") && error.contains("unknown command"), "{error}");
}

#[cfg(unix)]
#[test]
fn a_crash_or_a_hang_is_void_and_an_illegal_move_loses() {
    let against = |script| {
        let options = "--games 1 --timeout 1";
        play(&ours("--player random"), &scripted(script), options, &results_file()).unwrap()
    };
    assert!(against("exit 1").contains("0 games, 1 void"));
    assert!(against("true").contains("0 games, 1 void"));
    assert!(against("echo = z9").contains("1 wins (1 as first player)"));
}

#[cfg(unix)]
#[test]
fn a_swap_exchanges_the_colours_and_needs_the_option() {
    for (options, ending) in [("--swap", "resignation"), ("", "without the swap rule")] {
        let (results, options) = (results_file(), format!("--games 1 {options}"));
        // It resigns only when asked to play the opener's colour.
        let swapper =
            scripted("case $line in *white) echo = swap-pieces;; *) echo = resign;; esac");
        play(&ours("--player random"), &swapper, &options, &results).unwrap();
        let game = &games(&results)[0];
        assert_eq!(game["winner"], "A");
        assert!(game["ending"].as_str().unwrap().contains(ending), "{game}");
    }
}
