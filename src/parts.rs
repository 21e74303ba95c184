//! Code that the first picture does not need. With the `split` feature, whatever is reached only
//! through these functions is fetched when they are first called.

use crate::editor::{self, Sheet};
use crate::lab::storage::{STORAGE, Storage};
use crate::lab::{Dialog, Lab, Notice};
use crate::ui::{Shared, maybe};
use crate::views::learn::{self, Trainer};
use crate::views::{decode, evaluate, practise, simulate, text, working::Working};
use crate::work::{self, Computed, reader};
use crate::{benchmark, dialogs, jobs, jobs::Decode, lessons};
use leptos::prelude::*;
use wasm_split_helpers::SplitLoaderError;

/// Async functions, each of which is a part of its own in a split build.
macro_rules! parts {
    ($(pub async fn $name:ident($($argument:ident: $kind:ty),*) -> $output:ty $body:block)*) => {$(
        #[cfg(feature = "split")]
        #[wasm_split_helpers::wasm_split($name, fallible)]
        pub fn $name($($argument: $kind),*) -> Result<$output, SplitLoaderError> { Ok($body) }

        #[cfg(not(feature = "split"))]
        pub async fn $name($($argument: $kind),*) -> Result<$output, SplitLoaderError> { Ok($body) }
    )*};
}

/// The page, beyond the top of Decode.
#[derive(Clone, Copy)]
pub struct Rest {
    pub simulate: fn(Lab) -> AnyView,
    pub evaluate: fn(Lab) -> AnyView,
    pub decoded_text: fn(Lab) -> AnyView,
    pub decode_panels: fn(Lab, Working, Computed<Decode>) -> AnyView,
    pub learn: fn(Lab, Trainer) -> AnyView,
    pub practise: fn(Lab) -> AnyView,
    pub trainer: Trainer,
}

/// What most visits never use.
#[derive(Clone, Copy)]
pub struct Tools {
    pub dialog: fn(Lab, Dialog, ReadSignal<Option<Rest>>) -> AnyView,
    pub lesson: fn(Lab) -> AnyView,
    pub vocabulary: fn(Sheet) -> AnyView,
}

/// A view that appears once its part has loaded.
pub fn later<T: Copy + Shared>(
    lab: Lab,
    part: impl Future<Output = Result<T, SplitLoaderError>> + 'static,
    build: impl Fn(T) -> AnyView + Shared,
) -> AnyView {
    let loaded = RwSignal::new(None);
    leptos::task::spawn_local(async move {
        match part.await {
            Ok(part) => _ = loaded.try_set(Some(part)),
            Err(_) => lab.notice.set(Some(Notice::LoadFailed)),
        }
    });
    maybe(move || loaded.get().map(|part| untrack(|| build(part))))
}

parts! {
    pub async fn rest(lab: Lab, owner: Owner) -> Rest {
        Rest {
            simulate: simulate::simulate,
            evaluate: evaluate::evaluate,
            decoded_text: text::decoded_text,
            decode_panels: decode::panels,
            learn: learn::learn,
            practise: practise::practise,
            trainer: owner.with(|| Trainer::start(lab)),
        }
    }

    pub async fn tools() -> Tools {
        Tools { dialog: dialogs::dialog, lesson: lessons::panel, vocabulary: editor::vocabulary::list }
    }

    pub async fn paste(sheet: Sheet, at: hmm::Cell, text: String) -> () {
        editor::paste::paste(sheet, at, &text)
    }

    pub async fn storage() -> Storage {
        STORAGE
    }

    pub async fn serve_jobs() -> () {
        work::serve(jobs::ALL, |question| {
            wasm_bindgen_futures::spawn_local(async { read_file(question).await.ok().flatten().unwrap_or_else(reader::report_failure) });
        })
    }

    pub async fn read_file(question: js_sys::Array) -> Option<()> {
        reader::answer(question)
    }

    pub async fn time_kernel(trial: benchmark::Trial) -> Vec<f64> {
        trial.run()
    }
}
