//! From bytes in any common encoding to text whose lines end in `\n`.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

/// How much of a file is looked at to tell UTF-16 without a mark.
const SAMPLE_BYTES: usize = 4096;
/// How much of a file is looked at to tell one legacy encoding from another.
const GUESS_BYTES: usize = 1 << 18;

/// The text of a file, without its byte-order mark. None if the bytes are not text.
pub(crate) fn decode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    Some(decode_characters(bytes)).filter(|text| !text.contains('\0')).map(with_plain_line_ends)
}

/// As `decode`, for a file that many have typed into. Below the first line, one writer's NUL spoils only its own place.
pub(crate) fn decode_shared(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let text = with_plain_line_ends(decode_characters(bytes));
    match text.split_once('\0') {
        None => Some(text),
        Some((before, _)) => before.contains('\n').then(|| text.replace('\0', "\u{fffd}").into()),
    }
}

fn with_plain_line_ends(text: Cow<'_, str>) -> Cow<'_, str> {
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text }
}

fn decode_characters(bytes: &[u8]) -> Cow<'_, str> {
    if let Some(rest) = bytes.strip_prefix(b"\xFF\xFE\0\0") {
        return utf32(rest, u32::from_le_bytes).into();
    }
    if let Some(rest) = bytes.strip_prefix(b"\0\0\xFE\xFF") {
        return utf32(rest, u32::from_be_bytes).into();
    }
    if let Some((encoding, mark_length)) = Encoding::for_bom(bytes) {
        return encoding.decode_without_bom_handling(&bytes[mark_length..]).0;
    }
    if let Some(encoding) = unmarked_utf16(bytes) {
        return encoding.decode_without_bom_handling(bytes).0;
    }
    std::str::from_utf8(bytes).map_or_else(|_| legacy(bytes), Cow::Borrowed)
}

fn utf32(bytes: &[u8], unit: fn([u8; 4]) -> u32) -> String {
    let character = |four: &[u8]| char::from_u32(unit(four.try_into().ok()?));
    bytes.chunks(4).map(|four| character(four).unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

/// Spaces, digits and line ends put a zero in the same half of their two bytes, whatever the language.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let sample = &bytes[..bytes.len().min(SAMPLE_BYTES)];
    if !sample.contains(&0) {
        return None;
    }
    let zeros = |half: usize| sample.iter().skip(half).step_by(2).filter(|&&byte| byte == 0).count();
    let is_high_half = |half: usize| zeros(half) * 20 >= sample.len() && zeros(half) > 4 * zeros(1 - half);
    [UTF_16BE, UTF_16LE].into_iter().enumerate().find(|&(half, _)| is_high_half(half)).map(|(_, encoding)| encoding)
}

fn legacy(bytes: &[u8]) -> Cow<'_, str> {
    // UTF-8 with a stray byte or a cut end is still UTF-8.
    let (sound, broken) = bytes.utf8_chunks().fold((0, 0), |(sound, broken), chunk| {
        let beyond_ascii = chunk.valid().chars().filter(|character| !character.is_ascii()).count();
        (sound + beyond_ascii, broken + usize::from(!chunk.invalid().is_empty()))
    });
    if sound > 2 * broken {
        return String::from_utf8_lossy(bytes);
    }
    let start = bytes.iter().position(|byte| !byte.is_ascii()).unwrap_or(0).saturating_sub(SAMPLE_BYTES);
    let end = bytes.len().min(start + GUESS_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[start..end], end == bytes.len());
    detector.guess(None, Utf8Detection::Deny).decode_without_bom_handling(bytes).0
}

#[cfg(test)]
mod tests {
    use super::decode;

    const TEXT: &str = "1a: café × 2\n1b: stratégie dominée\n";

    #[test]
    fn every_encoding_gives_the_same_text() {
        let marked = format!("\u{feff}{TEXT}");
        let wide = |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect::<Vec<u8>>();
        let files = [
            marked.clone().into_bytes(),
            TEXT.replace('\n', "\r\n").into_bytes(),
            TEXT.replace('\n', "\r").into_bytes(),
            wide(&marked, u16::to_le_bytes),
            wide(&marked, u16::to_be_bytes),
            wide(TEXT, u16::to_le_bytes),
            wide(TEXT, u16::to_be_bytes),
            marked.chars().flat_map(|character| u32::from(character).to_le_bytes()).collect(),
            encoding_rs::WINDOWS_1252.encode(TEXT).0.into_owned(),
        ];
        for bytes in files {
            assert_eq!(decode(&bytes).as_deref(), Some(TEXT), "{bytes:?}");
        }
    }

    #[test]
    fn a_picture_is_not_text() {
        assert_eq!(decode(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01"), None);
    }
}
