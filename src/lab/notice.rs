use document::{NameError, limits::Limit, link::LinkError};

/// What the page has to say at its top: mostly, something that was refused or went wrong.
#[derive(Clone, PartialEq)]
pub enum Notice {
    Welcome,
    /// What was assumed in reading a file, and whether opening it ended a lesson.
    Opened {
        assumed: String,
        ended_lesson: bool,
    },
    Link(LinkError),
    Limit(Limit),
    Name(NameError),
    NotWhole {
        field: &'static str,
        least: u64,
    },
    BadPseudocount,
    Locked,
    StorageFailed,
    WorkerFailed,
    LoadFailed,
}
