use std::io::Write;
use std::process::{Command, Output, Stdio};

use sixfold::hex::{Board, Cell, Color};

use crate::LabelledGame;

fn run(options: &str, input: &[u8]) -> Output {
    let mut child = Command::new(env!("CARGO_BIN_EXE_sixfold-htp"))
        .args(options.split_whitespace())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    })
}

fn replies_with(options: &str, input: impl AsRef<[u8]>) -> Vec<String> {
    let output = run(options, input.as_ref());
    assert!(output.status.success(), "{output:?}");
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(text.ends_with("\n\n"));
    text.split_terminator("\n\n").map(|reply| reply.trim_end().to_owned()).collect()
}

fn replies(input: impl AsRef<[u8]>) -> Vec<String> {
    replies_with("--move-time 0.05 --seed 1 --threads 1", input)
}

/// The board that `showboard` prints after commands that must all succeed.
fn board_after(commands: &str) -> String {
    let replies = replies(format!("boardsize 5\n{commands}\nshowboard\n"));
    assert!(replies.iter().all(|reply| reply.starts_with('=')), "{replies:?}");
    replies.last().unwrap().clone()
}

fn cell_in(reply: &str) -> Cell {
    reply.strip_prefix("= ").unwrap().parse().unwrap()
}

#[test]
fn replies_carry_the_id_and_comments_get_none() {
    let input =
        "\u{feff}1 name\r\n\n# interrupt\n 22\tprotocol_version # why\n3 dance\n4\nquit\nname\n";
    let expected = ["=1 Sixfold", "=22 2", "?3 unknown command", "?4 unknown command", "="];
    assert_eq!(replies(input), expected);
}

#[test]
fn every_listed_command_is_known() {
    let listed = replies("list_commands").remove(0);
    let names: Vec<&str> = listed[2..].lines().collect();
    assert!(names.contains(&"genmove"));
    let questions = names.iter().map(|name| format!("known_command {name}\n"));
    assert_eq!(replies(questions.collect::<String>()), vec!["= true"; names.len()]);
    assert_eq!(replies("known_command dance"), ["= false"]);
    for name in names {
        assert!(!replies(name)[0].contains("unknown command"), "{name}");
    }
}

#[test]
fn hexgui_attaches_and_plays() {
    let replies = replies(
        "name\nversion\nhexgui-analyze_commands\nboardsize 7 7\nclear_board\nclear_board\n\
         play black d4\nshowboard\ngenmove white\n# interrupt\nshowboard\nundo\nshowboard\n\
         clear_board\nplay white a1\nplay white b1\nplay black c1\ngenmove black\nquit\n",
    );
    assert_eq!(replies.len(), 18);
    assert!(replies.iter().all(|reply| reply.starts_with('=')), "{replies:?}");
    assert!(Board::new(7).unwrap().contains(cell_in(&replies[8])));
    assert_eq!(replies[9].matches('W').count(), 1);
    assert_eq!(replies[11], replies[7]);
}

#[test]
fn showboard_draws_slanted_rows() {
    let rows = ["=", "   a b c d e", " 1 . . . . W", "  2 . . B . ."];
    let board = board_after("play B C2\nplay White e1");
    assert_eq!(board.lines().map(str::trim_end).take(4).collect::<Vec<_>>(), rows);
}

#[test]
fn scores_agree_with_the_labelled_games() {
    let (mut input, mut expected) = (String::new(), Vec::new());
    for game in LabelledGame::all() {
        input += &format!("boardsize {}\n", game.size);
        for (name, color) in game.moves.iter().zip(["b", "w"].iter().cycle()) {
            input += &format!("play {color} {name}\n");
        }
        input += "final_score\n";
        expected.push(match game.winner() {
            Some(Color::Red) => "= B+",
            Some(Color::Blue) => "= W+",
            None => "= cannot score",
        });
    }
    let mut replies = replies(input);
    replies.retain(|reply| reply != "=");
    assert_eq!(replies, expected);
}

#[test]
fn both_swaps_are_played_and_undone() {
    let (one_stone, mirrored) = (board_after("play b c2"), board_after("play w b3"));
    assert_eq!(board_after("play b c2\nplay w swap-sides"), one_stone);
    assert_eq!(board_after("play b c2\nplay w swap"), one_stone);
    assert_eq!(board_after("play b c2\nplay w swap-pieces"), mirrored);
    assert_eq!(board_after("play b c2\nplay w swap-sides\nundo"), one_stone);
    assert_eq!(board_after("play b c2\nplay w swap-pieces\nundo"), one_stone);
    assert_eq!(board_after("play b c3\nplay w swap-pieces"), board_after("play w c3"));
}

#[test]
fn hexgui_steps_over_a_swap_without_an_undo() {
    let commands = "hexgui-analyze_commands\nplay b c2\nplay w swap-sides\nundo";
    assert_eq!(board_after(commands), board_after(""));
}

#[test]
fn a_mirrored_stone_counts_for_its_new_colour() {
    let rest = ["a3", "c3", "d3", "e3"].map(|name| format!("play w {name}\n")).concat();
    let score = |swap| replies(format!("boardsize 5\nplay b c2\nplay w {swap}\n{rest}final_score"));
    assert_eq!(score("swap-pieces").last().unwrap(), "= W+");
    assert_eq!(score("swap-sides").last().unwrap(), "= cannot score");
}

#[test]
fn a_bad_line_names_its_fault_and_changes_nothing() {
    let endless = format!("play w a1 {}", " ".repeat(100_000));
    let cases: &[(&[u8], &str)] = &[
        (b"play w c3", "c3 is occupied"),
        (b"play w f1", "f1 is off the board"),
        (b"play w a0", "not a cell"),
        (b"play w \xff1", "not a cell"),
        (b"play green a1", "not a colour"),
        (b"play w", "expected a colour and a move"),
        (b"play w a1 a2", "expected a colour and a move"),
        (b"play w pass", "no passing"),
        (b"play b swap-sides", "misplaced swap"),
        (b"genmove", "expected a colour"),
        (b"boardsize 1", "unsupported size 1"),
        (b"time_settings 60", "expected the main time"),
        (b"time_settings -1 0 0", "not a number of seconds"),
        (b"time_left b inf", "not a number of seconds"),
        (b"time_left b 5 0.5", "not a number of moves"),
        (b"time_left b", "no clock is set"),
        (b"show_policy green", "not a colour"),
        (b"boardsize 20", "unsupported size 20: the engine plays on boards from 2 to 19"),
        (b"boardsize 261", "unsupported size 261"),
        (b"boardsize 7 9", "square"),
        (b"boardsize seven", "expected a size"),
        (b"analyze green", "not a colour"),
        (b"loadsgf", "expected a file"),
        (b"loadsgf no such file.sgf", "cannot read no such file.sgf"),
        (b"loadsgf Cargo.toml", "unreadable move"),
        (b"clear_board now", "expected no arguments"),
        (endless.as_bytes(), "longer than"),
    ];
    let mut input = b"boardsize 5\nplay b c3\n".to_vec();
    for (line, _) in cases {
        input.extend([line, &b"\n"[..]].concat());
    }
    input.extend(b"showboard\nundo\nshowboard\n");
    let replies = replies(input);
    let (refusals, boards) = replies[2..].split_at(cases.len());
    for (reply, (_, fault)) in refusals.iter().zip(cases) {
        assert!(reply.starts_with("? ") && reply.contains(fault), "{reply}");
    }
    assert_eq!(boards, [board_after("play b c3"), "=".to_owned(), board_after("")]);
}

#[test]
fn stones_are_accepted_after_a_win_but_there_is_nothing_to_generate() {
    let chain = (1..=5).map(|row| format!("play b a{row}\n")).collect::<String>();
    let input = format!("boardsize 5\n{chain}play w e5\nplay w a1\ngenmove w\nfinal_score");
    assert_eq!(replies(input)[6..], ["=", "? a1 is occupied", "= resign", "= B+"]);
}

#[test]
fn it_plays_a_whole_game_against_itself() {
    let replies =
        replies(format!("boardsize 5\n{}final_score", "genmove b\ngenmove w\n".repeat(13)));
    let mut board = Board::new(5).unwrap();
    let moves = replies[1..].iter().take_while(|reply| *reply != "= resign");
    for (reply, color) in moves.zip(Color::BOTH.into_iter().cycle()) {
        board.place(cell_in(reply), color).unwrap();
    }
    let score = if board.winner().unwrap() == Color::Red { "= B+" } else { "= W+" };
    assert_eq!(replies.last().unwrap(), score);
}

#[test]
fn bad_options_are_refused_by_name() {
    for options in
        ["--move-time 0", "--move-time nan", "--seed x", "--level godlike", "--threads 0"]
    {
        let output = run(options, b"");
        let name = options.split(' ').next().unwrap();
        assert!(!output.status.success());
        assert!(String::from_utf8(output.stderr).unwrap().contains(name));
    }
}

#[test]
fn a_strong_first_stone_is_swapped_only_under_the_option_and_only_once() {
    let input = "boardsize 7\nplay b d4\ngenmove w\ngenmove w\nclear_board\nplay b a1\ngenmove w";
    let is_swap = |options| -> Vec<bool> {
        let replies = replies_with(&format!("--level easy {options}"), input);
        [2, 3, 6].map(|index| replies[index] == "= swap-sides").into()
    };
    assert_eq!(is_swap("--swap"), [true, false, false]);
    assert_eq!(is_swap(""), [false; 3]);
}

#[test]
fn a_seed_repeats_a_game_and_another_varies_it() {
    let game = |seed| {
        replies_with(&format!("--level easy --seed {seed}"), "genmove b\ngenmove w\n".repeat(5))
    };
    assert_eq!(game(1), game(1));
    assert_ne!(game(1), game(2));
}

#[test]
fn analyze_and_solve_find_the_one_winning_move_and_play_nothing() {
    let stones = "play b d2\nplay b c4\nplay w a3\nplay w b3\nplay w c3\nplay w e3";
    let replies = replies(format!("boardsize 5\n{stones}\nanalyze\nsolve\nsolve w\nshowboard"));
    assert!(replies[7].starts_with("= d3 win 1.000 visits "), "{}", replies[7]);
    assert_eq!(replies[8..], ["= black d3", "= white d3", &board_after(stones)]);
}

#[test]
fn analyze_and_solve_give_up_at_the_move_time() {
    let replies = replies("boardsize 19\nsolve\nanalyze");
    assert_eq!(replies[1], "= unknown");
    for line in replies[2][2..].lines() {
        let words: Vec<&str> = line.split(' ').collect();
        assert!((0.0..=1.0).contains(&words[2].parse::<f32>().unwrap()));
        assert_eq!(words[6], words[0]);
    }
}

#[test]
fn loadsgf_loads_the_main_line_or_stops_before_a_move() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my game.sgf");
    std::fs::write(&path, "(;GM[11]SZ[5];B[c2];W[swap-pieces](;B[d4])(;B[a1]))").unwrap();
    let load = format!("boardsize 9\nloadsgf {}", path.display());
    assert_eq!(board_after(&load), board_after("play w b3\nplay b d4"));
    assert_eq!(board_after(&format!("{load}\nundo")), board_after("play w b3"));
    assert_eq!(board_after(&format!("{load} 2")), board_after("play b c2"));
}

#[test]
fn a_stone_that_selingers_hexgui_has_swapped_is_not_swapped_back() {
    let ask = |commands: &str| {
        let input = format!("hexgui-analyze_commands\nboardsize 7 7\n{commands}");
        replies_with("--swap --level hard --seed 1", input)
    };
    let mirrored = ["d4", "c2", "b3", "a7"]
        .map(|cell| format!("clear_board\nplay white {cell}\ngenmove black\n"));
    let of_sides = "clear_board\ngenmove black\ngenmove white\n".repeat(30);
    for commands in [mirrored.concat(), of_sides] {
        let replies = ask(&commands);
        assert!(replies[2..].chunks(3).all(|game| cell_in(&game[2]).row() < 7), "{replies:?}");
    }
    assert_eq!(ask("play black d4\ngenmove white")[3], "= swap-sides");
}

#[test]
fn in_haywards_hexgui_a_swap_of_pieces_leaves_the_board_and_is_undone() {
    let (greeting, one_stone) = ("hexgui-analyze_commands\nboardsize 5", board_after("play b c3"));
    for (options, swap, reply) in [
        ("--mohex-swap", "genmove white", "= swap-pieces"),
        ("--mohex-swap", "play white swap-pieces", "="),
        ("", "play white swap-pieces", "="),
    ] {
        let input =
            format!("{greeting}\nplay black c3\n{swap}\nshowboard\nundo\nshowboard\ngenmove w");
        let replies = replies_with(&format!("--swap {options}"), input);
        assert_eq!(replies[3..], [reply, &one_stone, "=", &one_stone, "= swap-pieces"]);
    }
}

#[test]
fn every_entry_of_the_analyze_menu_draws_on_the_board() {
    let menu = replies("hexgui-analyze_commands").remove(0);
    let entries: Vec<Vec<&str>> = menu[2..].lines().map(|line| line.split('/').collect()).collect();
    let commands = entries.iter().map(|entry| entry[2].replace("%m", "w") + "\n");
    let setup = "boardsize 6\nplay b c2\nplay w d4\nplay b a6\n";
    let replies = replies(format!("{setup}{}", commands.collect::<String>()));
    assert_eq!(replies.len(), 4 + entries.len());
    for (entry, reply) in entries.iter().zip(&replies[4..]) {
        let words: Vec<&str> = reply.strip_prefix("= ").expect(entry[1]).split(' ').collect();
        let step = match entry[0] {
            "pspairs" | "inferior" => 2,
            "plist" | "var" => 1,
            _ => continue,
        };
        assert_eq!(words.len() % step, 0, "{reply}");
        assert!(words.iter().step_by(step).all(|word| word.parse::<Cell>().is_ok()), "{reply}");
    }
}

#[test]
fn the_views_show_the_right_cells() {
    let small = replies_with(
        "",
        "boardsize 3\nshow_solved\nboardsize 5\nplay b c2\nshow_connections b\nshow_inferior",
    );
    assert_eq!(small[1], "= a1 L b1 L c1 W a2 W b2 W c2 W a3 W b3 L c3 L");
    assert!(small[4].starts_with("= c1 d1"), "{}", small[4]);
    assert!(small[5].contains("c1 fcb d1 fcb"), "{}", small[5]);
    let policy = replies("show_policy").remove(0);
    let percents = policy.split(' ').skip(2).step_by(2).map(|word| word.parse::<u32>().unwrap());
    assert!((70..=115).contains(&percents.sum::<u32>()), "{policy}");
}

#[test]
fn reg_genmove_names_a_move_and_plays_nothing() {
    let replies = replies("boardsize 5\nplay b c3\nreg_genmove w\nshowboard");
    assert_ne!(cell_in(&replies[2]), cell_in("= c3"));
    assert_eq!(replies[3], board_after("play b c3"));
}

#[test]
fn clocks_are_set_read_charged_swapped_and_restarted() {
    let mut replies = replies(
        "time_settings 300 0 0\ntime_left w 20 0\nplay b a1\nreg_genmove w\ntime_left w\n\
         play w swap\ntime_left b\ngenmove w\ntime_left w\nclear_board\ntime_left b\n\
         time_settings 0 1 0\ntime_left b",
    );
    replies.retain(|reply| reply != "=" && reply[2..].parse::<Cell>().is_err());
    assert_eq!(replies[..2], ["= 20", "= 20"]);
    assert!(replies[2][2..].parse::<u32>().unwrap() < 300);
    assert_eq!(replies[3..], ["= 300", "? no clock is set"]);
}

#[test]
fn an_empty_clock_overrides_a_long_move_time() {
    let input = "boardsize 19\nplay b d4\ntime_left w 0 0\ngenmove w";
    assert!(cell_in(&replies_with("--move-time 100000", input)[3]).row() < 19);
}

#[test]
fn the_first_player_wins_on_the_smallest_boards() {
    for size in 2..=4 {
        let game = format!(
            "boardsize {size}\nanalyze\n{}final_score\n",
            "genmove b\ngenmove w\n".repeat(8)
        );
        let replies = replies_with("--threads 1", game.repeat(6));
        assert!(replies.iter().all(|reply| reply.starts_with('=')), "{replies:?}");
        assert_eq!(replies.iter().filter(|reply| *reply == "= B+").count(), 6, "{size}");
    }
}
