//! Stable sorting that costs the page few bytes.
//!
//! The standard sorts are compiled afresh, at some 5 KB, for each type and comparison. These all
//! share one, which sorts indices. Only the engine's hottest loops are worth a sort of their own.

use std::cmp::Ordering;

pub trait Order<T> {
    fn order_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);
    /// Works out each key once.
    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
    fn order(&mut self)
    where
        T: Ord,
    {
        self.order_by(T::cmp);
    }
}

impl<T> Order<T> for [T] {
    fn order_by(&mut self, mut compare: impl FnMut(&T, &T) -> Ordering) {
        let sources = ranking(self.len(), &mut |one, other| compare(&self[one], &self[other]));
        arrange(sources, &mut |one, other| self.swap(one, other));
    }

    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let keys = Vec::from_iter(self.iter().map(key));
        let sources = ranking(self.len(), &mut |one, other| keys[one].cmp(&keys[other]));
        arrange(sources, &mut |one, other| self.swap(one, other));
    }
}

/// `collect` for B-trees, where it would bring along a sort for each place that calls it.
pub trait Gather: Iterator + Sized {
    fn gather<C: Default + Extend<Self::Item>>(self) -> C {
        let mut collection = C::default();
        collection.extend(self);
        collection
    }

    fn try_gather<T, E, C: Default + Extend<T>>(self) -> Result<C, E>
    where
        Self: Iterator<Item = Result<T, E>>,
    {
        Ok(self.collect::<Result<Vec<T>, E>>()?.into_iter().gather())
    }
}

impl<I: Iterator> Gather for I {}

#[inline(never)]
fn ranking(count: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<usize> {
    let mut indices = Vec::from_iter(0..count);
    indices.sort_by(|&one, &other| compare(one, other));
    indices
}

/// Brings to each place the item from its source, a cycle at a time.
#[inline(never)]
fn arrange(mut sources: Vec<usize>, swap: &mut dyn FnMut(usize, usize)) {
    for start in 0..sources.len() {
        let mut place = start;
        loop {
            let source = std::mem::replace(&mut sources[place], place);
            if source == start {
                break;
            }
            swap(place, source);
            place = source;
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn it_agrees_with_the_standard_stable_sort() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        for count in 0..60 {
            let items = Vec::from_iter((0..count).map(|nth| (rng.random_range(0..9), nth)));
            let (mut expected, mut by_key, mut compared) = (items.clone(), items.clone(), items);
            expected.sort_by_key(|item| item.0);
            by_key.order_by_key(|item| item.0);
            compared.order_by(|one, other| one.0.cmp(&other.0));
            assert_eq!((&by_key, &compared), (&expected, &expected));
        }
    }
}
