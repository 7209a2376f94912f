//! The most that a record may hold. Past any of these, reading stops with an error.

/// Bytes in a file.
pub const FILE_BYTES: usize = 256 << 20;
/// Bytes in a text with a spreadsheet's rows, a Markdown table or full-width characters.
pub const SHEET_BYTES: usize = 256 << 10;
/// Bytes in another site's log or download.
pub const IMPORT_BYTES: usize = 4 << 20;
/// Games in a file.
pub const GAMES: usize = 1_000_000;
/// Moves in a game, those of its variations included.
pub const MOVES: usize = 20_000;
/// Variations inside one another.
pub const NESTING: usize = 64;
/// Tags of a game.
pub const TAGS: usize = 100;
/// Bytes in a tag, from one bracket to the other.
pub const TAG_BYTES: usize = 2_000;
/// Bytes in the comments on one move.
pub const COMMENT_BYTES: usize = 20_000;
