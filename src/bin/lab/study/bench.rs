//! Times the review of a game.

use cpu_time::ThreadTime;
use sixfold::hex::engine::Engine;
use sixfold::hex::record::Record;
use sixfold::hex::study::review::Review;

pub fn review(record: &Record) {
    let start = ThreadTime::now();
    let mut engine = Engine::new(1);
    let mut review = Review::new(record, None);
    let (mut sketched, mut visits) = (None, 0);
    while !review.is_complete() {
        review.advance(&mut engine, &mut || {
            visits += 1;
            false
        });
        sketched = sketched.or(review.is_sketched().then(|| start.elapsed()));
    }
    let total = start.elapsed();
    for (number, turn) in review.turns().iter().enumerate() {
        if let Some(mistake) = &turn.mistake {
            let certain = if mistake.is_certain() { ", certain" } else { "" };
            let reason = mistake.reason.as_ref().map_or(String::new(), |why| format!("{why:?}"));
            println!("move {number}: {:?}{certain}. {reason}", mistake.severity);
        }
    }
    let (moves, size) = (record[record.end()].number(), record.size());
    let sketched = sketched.unwrap_or(total);
    println!(
        "{moves} moves on {size}x{size}: rough graph {sketched:.2?}, whole review {total:.2?} \
         of CPU time, about {visits} visits"
    );
}
