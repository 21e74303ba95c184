use document::{NameError, limits::Limit, link::LinkError};

/// What the page has to say at its top: mostly, something that was refused or went wrong.
#[derive(Clone, PartialEq)]
pub enum Notice {
    Welcome,
    /// So many of a file's names were taken for the model's, such as the first for the second.
    Respelled(usize, String, String),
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
