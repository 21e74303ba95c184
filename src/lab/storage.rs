//! Work too large for a link, in IndexedDB. No record is ever changed. docs/files.md has the format.

use document::{Document, Labelled, link::Parts};
use js_sys::{Array, Uint8Array};
use rexie::{ObjectStore, Rexie, Store, Transaction, TransactionMode};
use std::hash::{DefaultHasher, Hasher};
use std::{cell::RefCell, collections::VecDeque, pin::Pin};
use wasm_bindgen::{JsCast, JsValue};

/// How many of its own versions a page keeps for Back.
const MOST_VERSIONS: usize = 10;

type Later<T> = Pin<Box<dyn Future<Output = Option<T>>>>;

pub struct Storage {
    pub save: fn(String, Document) -> Later<()>,
    pub load: fn(String) -> Later<Document>,
}

pub const STORAGE: Storage =
    Storage { save: |id, document| Box::pin(save(id, document)), load: |id| Box::pin(load(id)) };

thread_local! {
    static VERSIONS: RefCell<VecDeque<String>> = RefCell::default();
    /// The sequences of the last version and their keys, so that an edit does not write a genome again.
    static KNOWN: RefCell<Vec<(Labelled, String)>> = RefCell::default();
}

async fn begin() -> Option<(Transaction, Store)> {
    let base = Rexie::builder("hmm-lab")
        .version(1)
        .add_object_store(ObjectStore::new("records"))
        .build()
        .await
        .ok()?;
    let transaction = base.transaction(&["records"], TransactionMode::ReadWrite).ok()?;
    let store = transaction.store("records").ok()?;
    Some((transaction, store))
}

async fn save(id: String, document: Document) -> Option<()> {
    let Parts { keys, sequences } = Parts::of(&document);
    let (transaction, store) = begin().await?;
    let put = async |key: &str, value: &JsValue| store.put(value, Some(&key.into())).await.ok();
    let (record, mut known) = (Array::of1(&keys.into()), Vec::new());
    for (name, data) in sequences {
        let written = KNOWN
            .with_borrow(|known| known.iter().find(|(other, _)| *other == data).map(|(_, key)| key.clone()));
        let key = match written {
            Some(key) if store.key_exists(key.as_str().into()).await.ok()? => key,
            _ => {
                let (bytes, mut hasher) = (postcard::to_allocvec(&data).ok()?, DefaultHasher::new());
                hasher.write(&bytes);
                let key = format!("data:{:016x}", hasher.finish());
                put(&key, &Uint8Array::from(&bytes[..])).await?;
                key
            }
        };
        record.push(&Array::of2(&name.into(), &key.as_str().into()));
        known.push((data, key));
    }
    put(&format!("work:{id}"), &record).await?;
    let oldest = VERSIONS.with_borrow_mut(|versions| {
        versions.push_back(id);
        (versions.len() > MOST_VERSIONS).then(|| versions.pop_front())?
    });
    if let Some(oldest) = oldest
        && !store.key_exists(format!("opened:{oldest}").into()).await.ok()?
    {
        store.delete(format!("work:{oldest}").into()).await.ok()?;
    }
    KNOWN.set(known);
    transaction.done().await.ok()?.is_committed().then_some(())
}

async fn load(id: String) -> Option<Document> {
    let (_transaction, store) = begin().await?;
    let record: Array = store.get(format!("work:{id}").into()).await.ok()??.dyn_into().ok()?;
    let mut parts = Parts { keys: record.get(0).as_string()?, sequences: Vec::new() };
    for pair in record.iter().skip(1).map(Array::unchecked_from_js) {
        let bytes: Uint8Array = store.get(pair.get(1)).await.ok()??.dyn_into().ok()?;
        parts.sequences.push((pair.get(0).as_string()?, postcard::from_bytes(&bytes.to_vec()).ok()?));
    }
    // The mark keeps the tab that wrote this version from clearing it away. Full storage must not stop a reload.
    _ = store.put(&JsValue::TRUE, Some(&format!("opened:{id}").into())).await;
    parts.assemble().ok()
}
