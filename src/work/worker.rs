//! The worker's side. It answers `[job name, job, data if changed]` with the job's output, and
//! hands `[file, request]` to the reader.

use super::Job;
use document::Observed;
use js_sys::{Array, JsString, Uint8Array};
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent, Worker, WorkerOptions, WorkerType};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_namespace = ["import", "meta"], js_name = url)]
    static SCRIPT: JsString;
}

/// Its first message says that it is ready.
pub fn start(
    receive: impl Fn(MessageEvent) + 'static,
    fail: impl Fn(web_sys::Event) + 'static,
) -> Option<Worker> {
    let (options, script) = (WorkerOptions::new(), SCRIPT.with(|script| String::from(script)));
    options.set_type(WorkerType::Module);
    let worker =
        Worker::new_with_options(&format!("{}.worker.js", script.strip_suffix(".js")?), &options).ok()?;
    worker.set_onmessage(Some(Closure::<dyn Fn(_)>::new(receive).into_js_value().unchecked_ref()));
    worker.set_onerror(Some(Closure::<dyn Fn(_)>::new(fail).into_js_value().unchecked_ref()));
    worker.post_message(&Array::of2(&script.into(), &wasm_bindgen::module())).ok()?;
    Some(worker)
}

pub fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

pub struct Handler {
    name: fn() -> &'static str,
    run: fn(JsValue, &Observed) -> Uint8Array,
}

pub const fn handler<J: Job>() -> Handler {
    Handler { name: std::any::type_name::<J>, run: |job, data| encode(&decode::<J>(job).run(data)) }
}

pub fn encode(value: &impl Serialize) -> Uint8Array {
    postcard::to_allocvec(value).expect("plain values serialise").as_slice().into()
}

pub fn decode<T: DeserializeOwned>(bytes: JsValue) -> T {
    postcard::from_bytes(&bytes.unchecked_into::<Uint8Array>().to_vec()).expect("both ends are one program")
}

pub fn serve(handlers: &'static [Handler], read_file: fn(Array)) {
    let mut data = Observed::unlabelled(Default::default());
    let answer = Closure::<dyn FnMut(_)>::new(move |event: MessageEvent| {
        let message: Array = event.data().unchecked_into();
        if !message.get(0).is_string() {
            return read_file(message);
        }
        if message.get(2).is_truthy() {
            data = decode(message.get(2));
        }
        let handler = handlers.iter().find(|handler| message.get(0) == (handler.name)());
        let output = (handler.expect("the job is listed in jobs::ALL").run)(message.get(1), &data);
        _ = scope().post_message_with_transfer(&output, &Array::of1(&output.buffer()));
    });
    scope().set_onmessage(Some(answer.into_js_value().unchecked_ref()));
    // Anything sent before now would have been lost, so the pool waits for this.
    _ = scope().post_message(&JsValue::NULL);
}
