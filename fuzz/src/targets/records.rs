//! Records and other sites' move lists: whatever is accepted is written as a record of the same game.

use yavali_rules::import::{self, Source};
use yavali_rules::record::{self, Record};
use yavali_rules::{History, Variant};

use super::{Target, accepted, games};

const FIXTURE: &str = include_str!("../../../crates/rules/tests/data/record-v1.txt");
const AS_TYPED: [&str; 7] = [
    "[Result \"0-1\"]\n[FEN \"startpos\"]\n1. e 5 a1 $1 3. h4 0:1\n2. ｃ３ g2",
    "No,White,Black,Notes\r\n1,\"e5\",a1,\"a, b\"\r\n2,c3,,",
    "| # | P1 | P2 | # | P1 |\n|--|--|--|--|--|\n| 1 | e5 | a1 | 3 | h4 |\n| 2 | c3 | g2 |",
    "1 e5 a1 2 c3 g2\n1 d4 a2",
    "Club night, 2nd round\r\n1. E5, a1!? 2) e4+ (2... d4 {a \\} brace}) 1-0\r\n\r\n(1) a1 *",
    "{Above the tags} [variant “YALi”] [Date 2026-12-25]\nb1 – b3; c8c6 ½-½",
    "=====\n[Ranks '2, 1']\n[Termination = \"line\"]\n1: e4 | a1 e5 a3 e6#",
];

pub const RECORD: Target = Target {
    name: "record",
    check: |bytes| {
        let Some(text) = accepted(record::decode(bytes)) else {
            return false;
        };
        let read = |default: &str| {
            let games = record::read(&text, default.parse().unwrap()).filter_map(accepted);
            games.inspect(reads_back).count()
        };
        read("yavalath") + read("yali") > 0
    },
    seeds: || {
        let text = |game: History| Record::new(&game).to_string().into();
        let utf16 = FIXTURE.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let written = [FIXTURE.into(), utf16, b"[Player1 \"Zo\xeb\"] e5".into()];
        let games = games(40).map(text).chain(written);
        games.chain(AS_TYPED.map(Vec::from)).collect()
    },
};

pub const IMPORT: Target = Target {
    name: "import",
    check: |bytes| {
        let text = String::from_utf8_lossy(bytes);
        let variants = [None, "yavalath:five-not-four,3p".parse().ok()];
        let results = (Source::ALL.iter()).flat_map(|it| variants.map(|v| it.read(&text, v)));
        let results = results.chain(import::read(&text, None, None));
        results.filter_map(accepted).inspect(reads_back).count() > 0
    },
    seeds: || {
        let lists = [
            "Move 2 :\na placed a stone at A4\nb placed a stone at D4\nc placed a stone at C3\n\
             a placed a stone at E2\nc placed a stone at D6\nc concedes this game.\nEnd of game",
            "End of game : b wins!\nb wins by forfeit!\n\
             b chose the Pie Rule and swapped colors!\na placed a stone at K1\n02:41 PM",
            r#"{"header":{"game":{"name":"Yavalath"},"players":[{"name":"a","result":1},
            {"name":"b","result":0}],"pie-invoked":true},"moves":[["e5",{"move":"a1"}],["resign"]]}"#,
            "Ada vs Bob\r\n1. E5, swap\r\n2. a1, i5\r\n3. a5, h2",
            "a1 e1 i1 a2 e3 i3 a3 e5 i5 pass e7",
            "Game 2\n1. (4, 4) (4,4)\n2) 0 8, 4 0\n3: 4\t8; 1 1",
            "43 2 23 50 36 45 59 32 3 33 29 19 25 51 11 27 42 28 22 8 37 15",
            "Board Size/4x4\nPlayers/3 Players\nMove=[Move:mover=1,from=18,to=18]",
            "Board Size/5x5\nPlayers/2 Players\nMove=[Move:from=1,to=1]\nMove=[Swap]",
        ];
        lists.map(Vec::from).into()
    },
};

/// The clean form reads as the same game, and is its own clean form.
fn reads_back(game: &Record) {
    let written = game.to_string();
    match record::read(&written, Variant::default()).collect::<Result<Vec<_>, _>>() {
        Ok(games) => {
            let found = Vec::from_iter(games.iter().map(|it| (it.summary(), it.to_string())));
            assert_eq!(found, [(game.summary(), written)]);
        }
        // Quotes and escapes may take a tag past its limit.
        Err(error) => assert!(error.cause().contains("limit"), "{error}"),
    }
}
