use crate::work::{Effort, Job};
use decoding::{Decode, Decoding};
use document::Observed;

impl Job for Decode {
    type Output = Decoding;

    fn effort(&self, data: &Observed) -> Effort {
        Effort::tuned(if self.side_by_side { 14.0 } else { 10.0 }, self.model.states(), super::steps(data))
    }

    fn run(&self, data: &Observed) -> Decoding {
        self.on(data)
    }
}
