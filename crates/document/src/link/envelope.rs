//! What surrounds the keys: the version that shows a link is whole, and compression.

use super::{Fields, LinkError, VERSION};
use crate::limits::Limit;
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use miniz_oxide::{deflate, inflate};

/// Chat programs cut links near 2,000 characters, address included.
const LONGEST_PLAIN: usize = 1800;

pub fn seal(keys: String) -> Result<String, Limit> {
    Limit::LinkBytes.check(keys.len())?;
    if keys.len() <= LONGEST_PLAIN {
        return Ok(format!("{keys}&v={VERSION}"));
    }
    // Past any length that could be sent, only the time that an edit takes still matters.
    let effort = if keys.len() < 30_000 { 6 } else { 1 };
    let packed = BASE64_URL_SAFE_NO_PAD.encode(deflate::compress_to_vec(keys.as_bytes(), effort));
    Ok(format!("z={packed}&v={VERSION}"))
}

pub fn open(fragment: &str) -> Result<Fields, LinkError> {
    let ending = format!("&v={VERSION}");
    Limit::LinkBytes.check(fragment.len().saturating_sub(ending.len()))?;
    let mut fields = Fields::parse(fragment)?;
    let keys = || fragment.split('&').filter(|pair| !pair.is_empty()).map(|pair| pair.split('=').next());
    let is_harmless = |key| matches!(key, Some("example" | "view" | "lang"));
    match fields.text("v")? {
        None if keys().all(is_harmless) => {}
        None => return Err(LinkError::Cut),
        Some(version) => match version.parse::<u64>() {
            _ if version.is_empty() => return Err(LinkError::Cut),
            Ok(0) | Err(_) => return Err(LinkError::BadValue { key: "v".into(), value: version }),
            Ok(number) if number > VERSION.into() => return Err(LinkError::NewerVersion(version)),
            Ok(_) if keys().rev().take_while(|&key| key != Some("v")).all(is_harmless) => {}
            Ok(_) => return Err(LinkError::VersionNotLast),
        },
    }
    if let Some(packed) = fields.text("z")? {
        fields.add(&unpack(&packed)?)?;
    }
    Ok(fields)
}

fn unpack(packed: &str) -> Result<String, LinkError> {
    let deflated =
        BASE64_URL_SAFE_NO_PAD.decode(packed.trim_end_matches('=')).map_err(|_| LinkError::Garbled)?;
    let inflated = inflate::decompress_to_vec_with_limit(&deflated, Limit::LinkBytes.most());
    let bytes = inflated.map_err(|error| match error.status {
        inflate::TINFLStatus::HasMoreOutput => Limit::LinkBytes.into(),
        _ => LinkError::Garbled,
    })?;
    String::from_utf8(bytes).map_err(|_| LinkError::Garbled)
}
