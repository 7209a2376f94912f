//! From a file's bytes to text, however an editor saved it.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::{RecordError, limits};

/// Reads UTF-8 or UTF-16, with or without a byte-order mark, or else Windows-1252.
///
/// ```
/// use yavali_rules::record::decode;
///
/// assert_eq!(decode(b"\xff\xfee\x005\x00")?, "e5");
/// assert_eq!(decode(b"{Zo\xeb} e5")?, "{Zoë} e5");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, RecordError> {
    if bytes.len() > limits::FILE_BYTES {
        let limit = limits::FILE_BYTES >> 20;
        return Err(RecordError::of_file(format!(
            "larger than the limit of {limit} MiB"
        )));
    }
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    let (text, damaged) = encoding.decode_without_bom_handling(&bytes[mark..]);
    if text.contains('\0') {
        Err(RecordError::of_file(
            "not a text file; save the record as plain text",
        ))
    } else if damaged {
        let line = text
            .chars()
            .take_while(|&it| it != '\u{fffd}')
            .filter(|&it| it == '\n')
            .count();
        Err(RecordError::at(
            line + 1,
            format!("damaged {} text", encoding.name()),
        ))
    } else {
        Ok(text)
    }
}

/// `encoding_rs` goes by a byte-order mark alone, and a statistical detector may take a short
/// Windows-1252 text for another code page.
fn guess(bytes: &[u8]) -> &'static Encoding {
    // Moves are ASCII, whose UTF-16 form has a zero in every other byte.
    let start = &bytes[..bytes.len().min(4096)];
    let zeros = |parity| {
        start
            .iter()
            .skip(parity)
            .step_by(2)
            .filter(|&&it| it == 0)
            .count()
    };
    match (zeros(0), zeros(1)) {
        (even, odd) if odd > even && odd > start.len() / 8 => UTF_16LE,
        (even, _) if even > start.len() / 8 => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    }
}
