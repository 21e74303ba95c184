use document::Document;
use std::collections::VecDeque;

const MOST_STEPS: usize = 200;

#[derive(Default)]
pub struct History {
    past: VecDeque<Document>,
    future: Vec<Document>,
    in_gesture: bool,
}

impl History {
    /// Remembers the document before an edit. Returns whether that began a new step.
    pub fn record(&mut self, before: Document) -> bool {
        if std::mem::replace(&mut self.in_gesture, true) {
            return false;
        }
        if self.past.len() == MOST_STEPS {
            self.past.pop_front();
        }
        self.past.push_back(before);
        self.future.clear();
        true
    }

    pub fn in_gesture(&self) -> bool {
        self.in_gesture
    }

    pub fn end_gesture(&mut self) {
        self.in_gesture = false;
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self, present: Document) -> Option<Document> {
        self.end_gesture();
        self.past.pop_back().inspect(|_| self.future.push(present))
    }

    pub fn redo(&mut self, present: Document) -> Option<Document> {
        self.end_gesture();
        self.future.pop().inspect(|_| self.past.push_back(present))
    }
}
