mod clocks;
mod holidays;
mod offers;
mod plans;
mod play;
mod random;
mod seating;

use super::*;
use crate::time::SECOND;

const ADA: PlayerId = PlayerId(1);
const BOB: PlayerId = PlayerId(2);
const CY: PlayerId = PlayerId(3);
const STRANGER: PlayerId = PlayerId(4);
const COMPUTER: Occupant = Occupant::Computer(Computer::Level(1));

/// A table, its log, its players' orders and the time.
struct Bench {
    table: Table,
    log: Vec<Entry>,
    orders: Orders,
    now: Millis,
}

/// Ada, Bob and Cy, as many as the variant seats.
fn setup(variant: &str) -> Setup {
    let variant: yavali_rules::Variant = variant.parse().unwrap();
    let seats = [ADA, BOB, CY].map(Occupant::Player)[..variant.seats()].to_vec();
    Setup {
        variant,
        seats,
        host: Some(ADA),
        ..Setup::default()
    }
}

fn timed(variant: &str, initial: u32, increment: u32) -> Bench {
    Bench::new(Setup {
        clock: Some(TimeControl {
            initial,
            increment,
            days: None,
        }),
        ..setup(variant)
    })
}

fn seated(variant: &str, seats: &[Occupant]) -> Bench {
    Bench::new(Setup {
        seats: seats.to_vec(),
        ..setup(variant)
    })
}

impl Bench {
    fn new(setup: Setup) -> Self {
        let Transition { table, entry } = Table::create(setup, 0).unwrap();
        Self {
            table,
            log: vec![entry],
            orders: Orders::default(),
            now: 0,
        }
    }

    fn ask(&mut self, command: Command) -> Result<(), Refusal> {
        let (step, ruling) = self.table.decide_under(&self.orders, &command, self.now);
        if let Some(step) = step {
            self.table = step.table;
            self.log.push(step.entry);
        }
        ruling
    }

    fn wait(&mut self, seconds: Millis) {
        self.now += seconds * SECOND;
        self.ask(Command::Tick).unwrap();
    }

    /// Each move is made by whoever is to move.
    fn play(&mut self, moves: &str) {
        for text in moves.split_whitespace() {
            let (ply, takebacks) = (self.table.ply(), self.table.takebacks());
            let command = match self.table.player_to_move() {
                Some(player) => Command::Move {
                    player,
                    ply,
                    text: text.into(),
                    takebacks: None,
                },
                None => {
                    let mv = self.table.history().position().parse_move(text).unwrap();
                    Command::ComputerMove {
                        ply,
                        takebacks,
                        mv,
                        began: 0,
                    }
                }
            };
            self.ask(command).unwrap();
        }
    }

    fn resign(&mut self, player: PlayerId) -> Result<(), Refusal> {
        self.ask(Command::Resign { player, seat: None })
    }

    fn offer(&mut self, player: PlayerId, kind: OfferKind) -> Result<(), Refusal> {
        self.ask(Command::Offer { player, kind })
    }

    fn moves(&self) -> String {
        self.table
            .history()
            .moves()
            .iter()
            .map(|mv| mv.to_string())
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// Such as `line 1 2` or `no-show`.
    fn result(&self) -> String {
        let ending = self.table.ending().unwrap();
        let ranks = ending
            .ranks
            .map_or(String::new(), |ranks| format!(" {ranks}"));
        ending.termination.name() + &ranks
    }

    fn seconds(&self) -> Vec<Millis> {
        let clock = self.table.clock(self.now).unwrap();
        self.table
            .seats()
            .map(|seat| clock.remaining(seat) / SECOND)
            .collect()
    }
}
