//! How a teacher has set the page up. It outlasts a change of example.

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Room {
    pub is_presenting: bool,
    /// Kept from sight until a reveal.
    pub concealed: Vec<Secret>,
    pub hidden: Vec<Part>,
    pub locked: Vec<Part>,
    pub lesson: Option<Bookmark>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Secret {
    Truth,
    Answers,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Model,
    Data,
    /// Examples, Lessons, Open, Export, and in Practise the other tasks and the worksheets.
    Menus,
    Tab(crate::Tab),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Bookmark {
    pub lesson: String,
    /// None until the lesson has set the document, as when a short link names only the lesson.
    pub step: Option<usize>,
    pub is_revealed: bool,
}

/// Puts an item in a list, or takes it out.
pub fn include<T: PartialEq>(items: &mut Vec<T>, item: T, is_wanted: bool) {
    items.retain(|other| *other != item);
    items.extend(is_wanted.then_some(item));
}

impl Room {
    pub fn shows(&self, part: Part) -> bool {
        !self.hidden.contains(&part)
    }

    pub fn conceals(&self, secret: Secret) -> bool {
        self.concealed.contains(&secret)
    }
}

impl crate::Document {
    /// The locked part, if any, in which `edited` differs.
    pub fn lock_against(&self, edited: &Self) -> Option<Part> {
        self.view.room.locked.iter().copied().find(|part| match part {
            Part::Model => self.model != edited.model,
            Part::Data => self.data != edited.data,
            _ => false,
        })
    }
}
