//! Handing things to the user: through the clipboard, or as a file.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Blob, BlobPropertyBag, HtmlAnchorElement, Url};

/// `done` is told whether the browser allowed it.
pub fn copy(text: String, done: impl FnOnce(bool) + 'static) {
    // Outside a secure context there is no clipboard at all.
    let writing = window().is_secure_context().then(|| window().navigator().clipboard().write_text(&text));
    leptos::task::spawn_local(async move {
        done(match writing {
            Some(writing) => wasm_bindgen_futures::JsFuture::from(writing).await.is_ok(),
            None => false,
        });
    });
}

/// Text to copy by hand.
pub fn selectable(label: &'static str, text: String) -> AnyView {
    let select_all =
        |event: web_sys::FocusEvent| event_target::<web_sys::HtmlTextAreaElement>(&event).select();
    view! { <textarea class="selectable" readonly aria-label=label on:focus=select_all prop:value=text></textarea> }.into_any()
}

pub fn download(name: &str, address: &str) {
    if let Ok(link) = document().create_element("a").map(JsCast::unchecked_into::<HtmlAnchorElement>) {
        link.set_href(address);
        link.set_download(name);
        link.click();
    }
}

pub fn download_bytes(name: &str, bytes: &[u8]) {
    let (parts, options) = (js_sys::Array::of1(&js_sys::Uint8Array::from(bytes)), BlobPropertyBag::new());
    options.set_type("application/octet-stream");
    let blob = Blob::new_with_u8_array_sequence_and_options(&parts, &options);
    if let Ok(address) = blob.and_then(|blob| Url::create_object_url_with_blob(&blob)) {
        download(name, &address);
        set_timeout(move || _ = Url::revoke_object_url(&address), std::time::Duration::from_secs(60));
    }
}
