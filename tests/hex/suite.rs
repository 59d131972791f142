use std::fs;
use std::process::Command;

/// Whether `sixfold-lab solve` succeeds on a suite, and all that it prints.
fn solve(suite: &str) -> (bool, String) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("suite.tst");
    fs::write(&file, suite).unwrap();
    fs::write(folder.path().join("corner.sgf"), "(;GM[11]SZ[3]AB[a1])").unwrap();
    let output =
        Command::new(env!("CARGO_BIN_EXE_sixfold-lab")).arg("solve").arg(file).output().unwrap();
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn each_kind_of_suite_is_solved_and_counted() {
    let tests = "boardsize 4 4\nplay b a1\n1 solve white\n#? [white]\nundo\n2 wins black\n#? [d1 c2 b3 a4]\n\
                 # A comment\nloadsgf corner.sgf\n3 wins white\n#? [b2]\nplay w b2\n4 wins black\n#? []";
    let positions = r#"[{"size": 3, "moves": ["a1"], "winning": ["b2"]}]"#;
    for (suite, count) in [(tests, 4), (positions, 1), (r#"{"2": ["b1", "a2"]}"#, 4)] {
        let (succeeded, report) = solve(suite);
        assert!(
            succeeded && report.contains(&format!("{count} of {count} solved, 0 wrongly")),
            "{report}"
        );
    }
}

#[test]
fn a_contradiction_or_a_bad_suite_fails_and_says_why() {
    for (suite, reason) in [
        (r#"{"2": ["b1"]}"#, "2x2 a2: WRONG"),
        (r#"[{"size": 3, "moves": ["a1"], "winning": ["c3"]}]"#, "position 1: WRONG"),
        ("boardsize 3\nplay b d4", "line 2: d4 is off the board"),
        ("", "no positions"),
    ] {
        let (succeeded, report) = solve(suite);
        assert!(!succeeded && report.contains(reason), "{report}");
    }
}
