//! What the DOM must change to go from one list of widgets to the next.

use foldhash::HashMap;

use super::wire::{Mirrored, Splice};
use crate::ui::Widget;

/// The stretch in which widgets came, went or moved, and the widgets that differ.
pub fn changes(before: &[Widget], after: &[Widget]) -> (Option<Splice>, Vec<Mirrored>) {
    let head = common(before.iter().zip(after));
    let tail = common(before[head..].iter().rev().zip(after[head..].iter().rev()));
    let [old, new] = [before, after].map(|widgets| &widgets[head..widgets.len() - tail]);
    let [old_tail, new_tail] = [before, after].map(|widgets| &widgets[widgets.len() - tail..]);

    let known: HashMap<_, _> = old.iter().map(|widget| (widget.id, widget)).collect();
    let in_place = before[..head].iter().zip(after).chain(old_tail.iter().zip(new_tail));
    let edited = in_place.filter(|(was, is)| was != is).map(|(_, is)| is);
    let arrived = new.iter().filter(|widget| known.get(&widget.id) != Some(widget));

    let ids = |widgets: &[Widget]| widgets.iter().map(|widget| widget.id.0).collect();
    let splice = (old.len() + new.len() > 0).then(|| Splice {
        follows: before[..head].last().map(|widget| widget.id.0),
        old: ids(old),
        new: ids(new),
    });
    (splice, edited.chain(arrived).map(Mirrored::from).collect())
}

/// How many pairs in a row share an element. A widget whose role changes gets a new one.
fn common<'a>(pairs: impl Iterator<Item = (&'a Widget, &'a Widget)>) -> usize {
    let identity = |widget: &Widget| (widget.id, std::mem::discriminant(&widget.role));
    pairs.take_while(|(was, is)| identity(was) == identity(is)).count()
}
