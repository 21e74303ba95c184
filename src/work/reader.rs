//! Reads a file in a worker of its own, whose memory goes when it does.

use super::worker;
use exchange::import::{self, Opened, Request};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::JsCast;
use web_sys::{File, FileReaderSync, MessageEvent, Worker};

pub enum News {
    Progress(f64),
    Done(Opened),
    Failed,
}

/// Dropping it cancels the reading.
pub struct Reader(Worker);

impl Drop for Reader {
    fn drop(&mut self) {
        self.0.terminate();
    }
}

pub fn read(file: &File, request: &Request, tell: impl Fn(News) + Copy + 'static) -> Option<Reader> {
    let question = Array::of2(file, &worker::encode(request));
    let receive = move |event: MessageEvent| match event.data() {
        ready if ready.is_null() => {
            _ = event.target().map(|worker| worker.unchecked_into::<Worker>().post_message(&question))
        }
        answer if answer.is_object() => tell(News::Done(worker::decode(answer))),
        other => tell(other.as_f64().map_or(News::Failed, News::Progress)),
    };
    worker::start(receive, move |_| tell(News::Failed)).map(Reader)
}

/// The worker's side. `None` if the file could not be read at all.
pub fn answer(question: Array) -> Option<()> {
    let buffer = FileReaderSync::new().ok()?.read_as_array_buffer(question.get(0).unchecked_ref()).ok()?;
    let progress = |share: f64| _ = worker::scope().post_message(&share.into());
    let opened =
        import::read(&Uint8Array::new(&buffer).to_vec(), &worker::decode(question.get(1)), &progress);
    worker::scope().post_message(&worker::encode(&opened)).ok()
}

pub fn report_failure() {
    _ = worker::scope().post_message(&false.into());
}
