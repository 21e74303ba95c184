use bytemuck::Pod;
use serde::{Deserialize, Serialize};
use std::ops::Index;

/// A column of B, or [`MISSING`].
pub type Symbol = u16;
/// A row of A and B.
pub type State = u8;

/// A step at which nothing was observed. Every state explains it equally well.
pub const MISSING: Symbol = Symbol::MAX;

/// Independent sequences of any lengths, stored end to end. None is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(bound = "T: Pod")]
pub struct Sequences<T = Symbol> {
    #[serde(with = "raw")]
    values: Vec<T>,
    #[serde(with = "raw")]
    ends: Vec<u32>,
}

/// Millions of values go between threads as one copy of their bytes, in the machine's own order.
mod raw {
    use bytemuck::Pod;
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<T: Pod, S: Serializer>(values: &[T], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(bytemuck::cast_slice(values))
    }

    pub fn deserialize<'de, T: Pod, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<T>, D::Error> {
        serde_bytes::ByteBuf::deserialize(deserializer).map(|bytes| bytemuck::pod_collect_to_vec(&bytes))
    }
}

impl<T: Copy> Sequences<T> {
    /// Adds a sequence, unless it is empty.
    pub fn push(&mut self, sequence: impl IntoIterator<Item = T>) {
        let before = self.values.len();
        self.values.extend(sequence);
        if self.values.len() > before {
            self.ends.push(self.values.len().try_into().expect("under 2³² observations"));
        }
    }

    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn is_empty(&self) -> bool {
        self.ends.is_empty()
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &[T]> + DoubleEndedIterator + Clone {
        (0..self.len()).map(|index| &self[index])
    }

    pub fn get(&self, index: usize) -> Option<&[T]> {
        (index < self.len()).then(|| &self[index])
    }

    /// All the sequences, one after another.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    pub fn longest(&self) -> usize {
        self.iter().map(<[T]>::len).max().unwrap_or(0)
    }

    pub fn map<U>(&self, change: impl FnMut(T) -> U) -> Sequences<U> {
        self.with_values(self.values.iter().copied().map(change).collect())
    }

    pub(crate) fn with_values<U>(&self, values: Vec<U>) -> Sequences<U> {
        assert_eq!(values.len(), self.values.len());
        Sequences { values, ends: self.ends.clone() }
    }

    /// The first `count` values and the rest. A sequence that straddles the cut is divided.
    pub fn split_at(&self, count: usize) -> [Self; 2]
    where
        T: Default,
    {
        let [mut before, mut after] = [Self::default(), Self::default()];
        for sequence in self.iter() {
            let (head, tail) = sequence.split_at(sequence.len().min(count - before.values.len()));
            before.push(head.iter().copied());
            after.push(tail.iter().copied());
        }
        [before, after]
    }
}

impl Sequences {
    /// How many observations are [`MISSING`].
    pub fn missing(&self) -> usize {
        self.values.iter().filter(|&&symbol| symbol == MISSING).count()
    }
}

impl<T> Index<usize> for Sequences<T> {
    type Output = [T];

    fn index(&self, index: usize) -> &[T] {
        let start = index.checked_sub(1).map_or(0, |previous| self.ends[previous]);
        &self.values[start as usize..self.ends[index] as usize]
    }
}

impl<T: Copy + Default, S: AsRef<[T]>> FromIterator<S> for Sequences<T> {
    fn from_iter<I: IntoIterator<Item = S>>(sequences: I) -> Self {
        let mut all = Self::default();
        for sequence in sequences {
            all.push(sequence.as_ref().iter().copied());
        }
        all
    }
}
