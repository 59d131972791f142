//! The `sixfold-lab` commands for Hex Stack, run as programs.

use std::process::{Command, Output};

use serde_json::Value;

use crate::rules::CASES;

fn lab(arguments: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_sixfold-lab")).args(arguments).output().unwrap()
}

fn resolve(text: &str) -> Output {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    lab(&["stack-resolve", file.path().to_str().unwrap()])
}

#[test]
fn resolve_prints_each_outcome_even_from_a_file_saved_on_windows() {
    let output = resolve(&format!("\u{feff}{}", CASES.replace('\n', "\r\n")));
    let lines = String::from_utf8(output.stdout).unwrap();
    let found: Vec<Value> = lines.lines().map(|line| line.parse().unwrap()).collect();
    let cases: Vec<Value> = serde_json::from_str(CASES).unwrap();
    assert_eq!(found, cases.iter().map(|case| case["expect"].clone()).collect::<Vec<_>>());
}

#[test]
fn resolve_names_a_faulty_case() {
    let output = resolve(
        r#"[{"name":"taken","radius":1,"board":{"0,0":"1"},"place":{"cell":"0,0","stack":"2"}}]"#,
    );
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(message.contains("case 1 \"taken\"") && message.contains("0,0 is occupied"));
}

#[test]
fn random_play_mostly_loses_level_4_and_greedy_play_loses_one_in_five_at_level_8() {
    let table =
        String::from_utf8(lab(&["stack-sim", "--levels=4,8", "--games=60"]).stdout).unwrap();
    let entry = |row: usize, column: usize| -> u32 {
        table.lines().nth(row).unwrap().split('|').nth(column).unwrap().trim().parse().unwrap()
    };
    assert!(entry(2, 6) < 50 && entry(3, 7) <= 80, "{table}");
}

/// The percentages that careless play and planning win, for each of these levels.
fn careless_and_planned(levels: impl Iterator<Item = u32>, games: &str) -> Vec<(u32, u32, u32)> {
    let levels = Vec::from_iter(levels.map(|number| number.to_string())).join(",");
    let mut lab = std::process::Command::new(env!("CARGO_BIN_EXE_sixfold-lab"));
    let output = lab.args(["stack-curve", "--levels", &levels, "--games", games]).output().unwrap();
    let row = |line: &str| {
        let figures = line.trim_matches('|').split('|').map(|figure| figure.trim().parse().ok());
        let figures: Vec<u32> = figures.collect::<Option<_>>()?;
        Some((figures[0], figures[3], figures[5]))
    };
    let rows = Vec::from_iter(String::from_utf8(output.stdout).unwrap().lines().filter_map(row));
    assert_eq!(rows.len(), levels.split(',').count());
    rows
}

#[test]
fn planning_beats_careless_play_on_a_level_of_each_later_world() {
    for (level, careless, planned) in careless_and_planned((25..=120).step_by(20), "6") {
        assert!(planned > careless, "level {level}: {planned}% against {careless}%");
    }
}

#[test]
#[ignore = "plays 45,000 games"]
fn planning_beats_careless_play_and_meets_no_wall_from_the_second_world_on() {
    let is_not_a_lesson = |number: &u32| number % 20 != 1;
    for (level, careless, planned) in careless_and_planned((21..=120).filter(is_not_a_lesson), "40")
    {
        assert!(
            planned > careless && planned >= 60,
            "level {level}: {planned}% against {careless}%"
        );
    }
}
