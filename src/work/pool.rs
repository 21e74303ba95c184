//! The page's side: a queue of jobs, and as many workers as cores and memory allow.

use super::{Effort, Job, worker};
use document::Observed;
use js_sys::{Array, Uint8Array};
use std::sync::{Arc, Weak};
use std::{cell::RefCell, collections::VecDeque, rc::Rc};
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker};

/// WebAssembly memory never shrinks, so this bounds what all workers together may ever have used.
const MEMORY: f64 = 600e6;
const MOST_WORKERS: usize = 8;
/// A shorter job is left to finish unheard, which is quicker than replacing its worker.
const WORTH_KILLING: f64 = 0.1;

thread_local! {
    static POOL: RefCell<Pool> = RefCell::default();
}

#[derive(Default)]
struct Pool {
    queue: VecDeque<Task>,
    members: Vec<Member>,
    last_id: u64,
    on_failure: Option<Rc<dyn Fn()>>,
}

struct Task {
    id: u64,
    name: &'static str,
    job: Uint8Array,
    data: Arc<Observed>,
    effort: Effort,
    reply: Option<Box<dyn FnOnce(JsValue)>>,
}

struct Member {
    worker: Worker,
    is_ready: bool,
    task: Option<Task>,
    data: Weak<Observed>,
    most_bytes: f64,
}

/// Dropping it cancels the job.
pub struct Ticket(u64);

pub fn submit<J: Job>(job: &J, data: &Arc<Observed>, reply: impl FnOnce(J::Output) + 'static) -> Ticket {
    let reply: Box<dyn FnOnce(JsValue)> = Box::new(|bytes| reply(worker::decode(bytes)));
    let (name, effort, job) = (std::any::type_name::<J>(), job.effort(data), worker::encode(job));
    with_pool(|pool| {
        pool.last_id += 1;
        pool.queue.push_back(Task {
            id: pool.last_id,
            name,
            job,
            data: data.clone(),
            effort,
            reply: Some(reply),
        });
        Ticket(pool.last_id)
    })
}

pub fn on_failure(report: impl Fn() + 'static) {
    with_pool(|pool| pool.on_failure = Some(Rc::new(report)));
}

/// How many jobs of this size run at once.
pub fn workers_for(effort: Effort) -> usize {
    let cores = leptos::prelude::window().navigator().hardware_concurrency() as usize;
    ((MEMORY / effort.bytes) as usize).min(cores).clamp(1, MOST_WORKERS)
}

fn with_pool<T>(change: impl FnOnce(&mut Pool) -> T) -> T {
    POOL.with_borrow_mut(|pool| {
        let result = change(pool);
        pool.dispatch();
        result
    })
}

impl Drop for Ticket {
    fn drop(&mut self) {
        with_pool(|pool| {
            pool.queue.retain(|task| task.id != self.0);
            pool.members.retain_mut(|member| {
                let Some(task) = member.task.as_mut().filter(|task| task.id == self.0) else { return true };
                task.reply = None;
                task.effort.seconds < WORTH_KILLING
            });
        });
    }
}

impl Pool {
    fn dispatch(&mut self) {
        while let Some(effort) = self.queue.front().map(|task| task.effort) {
            let allowed = workers_for(effort);
            let is_idle = |member: &Member| member.task.is_none();
            if self.members.iter().filter(|member| !is_idle(member)).count() >= allowed {
                return;
            }
            let idle = self.members.iter().position(is_idle).map(|index| self.members.remove(index));
            if self.members.iter().map(|member| member.most_bytes).sum::<f64>() + effort.bytes > MEMORY {
                self.members.retain(|member| !is_idle(member));
            }
            let Some(mut member) = idle.or_else(Member::spawn) else {
                self.queue.clear();
                return self.report_failure();
            };
            member.most_bytes = member.most_bytes.max(effort.bytes);
            member.task = self.queue.pop_front();
            member.send();
            self.members.push(member);
        }
    }

    fn report_failure(&self) {
        self.on_failure.as_ref().inspect(|report| report());
    }
}

impl Member {
    fn spawn() -> Option<Self> {
        let worker = worker::start(receive, fail)?;
        Some(Self { worker, is_ready: false, task: None, data: Weak::new(), most_bytes: 0.0 })
    }

    fn send(&mut self) {
        let Some(task) = self.task.as_ref().filter(|_| self.is_ready) else { return };
        let (message, buffers) = (Array::of2(&task.name.into(), &task.job), Array::of1(&task.job.buffer()));
        if self.data.as_ptr() != Arc::as_ptr(&task.data) {
            self.data = Arc::downgrade(&task.data);
            let data = worker::encode(&task.data);
            message.push(&data);
            buffers.push(&data.buffer());
        }
        _ = self.worker.post_message_with_transfer(&message, &buffers);
    }

    fn sent(&self, event: &web_sys::Event) -> bool {
        event.target().is_some_and(|target| target == *self.worker)
    }
}

impl Drop for Member {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

fn receive(event: MessageEvent) {
    let reply = with_pool(|pool| {
        let place = pool.members.iter().position(|member| member.sent(&event))?;
        let member = &mut pool.members[place];
        if !std::mem::replace(&mut member.is_ready, true) {
            member.send();
            return None;
        }
        let reply = member.task.take()?.reply;
        // Ending a worker is the only way to get its memory back.
        if member.most_bytes > MEMORY / 2.0 {
            pool.members.remove(place);
        }
        reply
    });
    // Outside the pool's borrow, since a reply may submit more work.
    if let Some(reply) = reply {
        reply(event.data());
    }
}

fn fail(event: web_sys::Event) {
    with_pool(|pool| {
        pool.members.retain(|member| !member.sent(&event));
        pool.report_failure();
    });
}
