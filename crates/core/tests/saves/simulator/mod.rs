//! Two tabs over one fake disk and clock, with everything going wrong at random.
//! A failure prints its seed, and `SIM_SEED=<seed> SIM_STEPS=1000` runs just that life again.

mod clocks;
mod replacing;

use std::collections::BTreeMap;

use emberwire_core::game::{Game, Moment, Offsets};
use emberwire_core::save::{self, Keeper, SAVE_KEY, Status};

use crate::disk::{Disk, Fault};
use crate::{DAY, Dice, HOUR, MINUTE, SECOND, after, setting};

const STEPS_A_SEED: u64 = 1_000;
/// Another app's, on the same origin.
const FOREIGN_KEY: &str = "other.app";
/// A run that is long enough must come to each of these, or its invariants were never put to the test.
const OUTCOMES: [&str; 13] = [
    "Saved",
    "WriteFailed",
    "Blocked",
    "Elsewhere",
    "killed",
    "fell back",
    "set aside",
    "no room to replace",
    "loss accepted",
    "outlasted imports",
    "clock put right",
    "clock undone",
    "fall undone",
];

#[test]
fn no_village_and_no_acknowledged_command_is_lost() {
    let (first, steps) = (setting("SIM_SEED", 0), setting("SIM_STEPS", 12_000));
    let mut seen = BTreeMap::new();
    for seed in first..first + steps.div_ceil(STEPS_A_SEED) {
        let mut world = World::new(seed, &mut seen);
        (0..STEPS_A_SEED).for_each(|_| world.step());
    }
    println!("{steps} steps: {seen:?}");
    if steps >= 10 * STEPS_A_SEED {
        for outcome in OUTCOMES {
            assert!(seen.contains_key(outcome), "the run never came to {outcome}");
        }
    }
}

struct Tab {
    keeper: Keeper,
    /// The stored save as this tab last loaded or wrote it.
    known: Option<String>,
    /// The latest clock reading that its game has been shown.
    lived_to: Moment,
}

struct World<'a> {
    seed: u64,
    dice: Dice,
    disk: Disk,
    now: Moment,
    offsets: Offsets,
    tabs: [Option<Tab>; 2],
    opened: u32,
    /// What the stored save must hold. `None` while it is damaged or missing.
    durable: Option<Game>,
    /// As [`Tab::lived_to`], for that game.
    durable_lived_to: Moment,
    /// What the other app last stored.
    foreign: Option<String>,
    /// The stored save that the player last agreed to lose.
    given_up: Option<String>,
    /// Each backup as it was written, oldest first.
    backups: Vec<(String, String)>,
    /// What damage has left. A refused import may write it back, which makes it no backup.
    spoilt: Vec<String>,
    seen: &'a mut BTreeMap<String, u64>,
}

impl Drop for World<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("SIM_SEED={}, with {:?}", self.seed, self.disk.fault());
        }
    }
}

impl<'a> World<'a> {
    fn new(seed: u64, seen: &'a mut BTreeMap<String, u64>) -> Self {
        World {
            seed,
            dice: Dice::new(seed),
            disk: Disk::default(),
            now: after(0),
            offsets: Offsets::utc(),
            tabs: [None, None],
            opened: 0,
            durable: None,
            durable_lived_to: after(0),
            foreign: None,
            given_up: None,
            backups: Vec::new(),
            spoilt: Vec::new(),
            seen,
        }
    }

    fn step(&mut self) {
        let tab = usize::from(self.dice.below(12) == 0);
        match self.dice.below(100) {
            0..47 => self.command(tab),
            47..58 => self.watch(tab),
            58..66 => self.sleep(tab),
            66..72 => self.open(tab),
            72..75 => self.replace(tab),
            75 => self.import_in_a_row(tab),
            76..78 => self.change_clock(),
            78 => self.set_clock_back_and_right(tab),
            79 => self.set_clock_ahead_and_right(tab),
            80..83 => self.damage(),
            83..88 => self.kill(tab),
            88..90 => self.break_storage(),
            90..92 => self.fill_storage(),
            _ => self.disk.set_fault(Fault::None),
        }
        assert!(self.disk.bytes() < 1_000_000);
        assert!(self.disk.peek(FOREIGN_KEY) == self.foreign, "another app's entry was touched");
    }

    fn keeper(&self, tab: usize) -> &Keeper {
        &self.tabs[tab].as_ref().expect("it is open").keeper
    }

    fn pass(&mut self, millis: i64) {
        self.now = Moment::from_millis(self.now.millis() + millis);
    }

    fn command(&mut self, tab: usize) {
        let entropy = self.dice.any();
        let mut accepted = false;
        self.show_clock(tab, Keeper::advance);
        self.act(tab, &mut |keeper, _, _| {
            accepted = keeper.execute(&keeper.game().sample_command(entropy)).is_ok();
            keeper.flush();
        });
        if accepted {
            self.expect_saved(tab);
        }
    }

    fn watch(&mut self, tab: usize) {
        let millis = self.dice.pick(&[SECOND, 7 * SECOND, MINUTE, 15 * MINUTE]);
        self.pass(millis);
        self.show_clock(tab, Keeper::advance);
    }

    fn sleep(&mut self, tab: usize) {
        self.show_clock(tab, Keeper::leave);
        self.expect_saved(tab);
        let longest =
            if self.dice.below(25) == 0 { &[30 * DAY, 3_000 * DAY][..] } else { &[MINUTE, HOUR, DAY] };
        let longest = self.dice.pick(longest);
        let millis = SECOND + self.dice.below(longest as usize) as i64;
        self.pass(millis);
        self.show_clock(tab, Keeper::wake);
        self.expect_saved(tab);
    }

    /// Another app takes all but a little of the room.
    fn fill_storage(&mut self) {
        let filler = "x".repeat(self.dice.below(2_000));
        self.disk.poke(FOREIGN_KEY, &filler);
        self.foreign = Some(filler);
        self.disk.set_fault(Fault::Quota(self.disk.bytes() + self.dice.pick(&[0, 0, 200, 5_000])));
    }

    fn break_storage(&mut self) {
        let quota = Fault::Quota(self.dice.below(self.disk.bytes() * 5 / 4 + 1));
        let faults = [quota, quota, Fault::ReadOnly, Fault::Denied, Fault::Garble(SAVE_KEY)];
        self.disk.set_fault(self.dice.pick(&faults));
    }

    fn damage(&mut self) {
        let keys: Vec<String> = self
            .disk
            .entries()
            .into_keys()
            .filter(|key| key != FOREIGN_KEY)
            .chain([SAVE_KEY.into()])
            .collect();
        let key = if self.dice.below(3) == 0 { SAVE_KEY.into() } else { self.dice.pick(&keys) };
        let Some(text) = self.disk.peek(&key) else { return };
        let cut = text.floor_char_boundary(self.dice.below(text.len().max(1)));
        match self.dice.below(3) {
            0 => drop(self.disk.0.borrow_mut().entries.remove(&key)),
            1 => self.disk.poke(&key, &text[..cut]),
            _ => self.disk.poke(&key, &format!("{}\0{}", &text[..cut], &text[cut..])),
        }
        self.spoilt.extend(self.disk.peek(&key));
        if key == SAVE_KEY {
            self.durable = None;
        }
    }

    fn kill(&mut self, tab: usize) {
        self.disk.set_fault(Fault::KillAfter(self.dice.below(5)));
        let action = self.dice.pick(&[Self::command, Self::sleep, Self::open, Self::replace]);
        action(self, tab);
        self.disk.set_fault(Fault::None);
        self.tabs[tab] = None;
        self.count("killed");
    }

    /// A reload, a new tab, or carrying on in one that was stopped.
    fn open(&mut self, tab: usize) {
        let (stored, fault) = (self.disk.peek(SAVE_KEY), self.disk.fault());
        let fresh = Game::new(self.dice.any() as u32, self.now, self.offsets.clone());
        let backup = self
            .whole_backups()
            .last()
            .filter(|_| self.durable.is_none())
            .map(|entry| save::import(entry.as_bytes()).expect("a backup opens"));
        let expected = self.durable.clone().or(backup);

        self.opened += 1;
        let keeper = match self.tabs[tab].take() {
            Some(Tab { mut keeper, .. }) if keeper.status() == Status::Elsewhere => {
                keeper.take_over(self.now, &self.offsets);
                keeper
            }
            _ => Keeper::open(Box::new(self.disk.clone()), self.opened, fresh, self.now, &self.offsets),
        };
        match expected {
            _ if fault == Fault::Denied => assert_eq!(keeper.status(), Status::Blocked),
            Some(mut expected) => {
                expected.wake(self.now, &self.offsets);
                assert!(*keeper.game() == expected, "the game that opened is not the newest that was kept");
                assert_eq!(keeper.fell_back_to().is_some(), self.durable.is_none());
            }
            None => assert_eq!(keeper.status() == Status::Damaged, stored.is_some()),
        }
        if keeper.fell_back_to().is_some() {
            self.count("fell back");
        }
        let is_durable = self.durable.is_some() && fault != Fault::Denied;
        let lived_to = if is_durable { self.now.max(self.durable_lived_to) } else { self.now };
        self.tabs[tab] = Some(Tab { keeper, known: stored.clone(), lived_to });
        self.audit(tab, stored, fault);
    }

    fn act(&mut self, tab: usize, action: &mut dyn FnMut(&mut Keeper, Moment, &Offsets)) {
        // Most of the time the player comes back to a tab that has stopped, and carries on there.
        let status = self.tabs[tab].as_ref().map(|tab| tab.keeper.status());
        if status.is_none()
            || (matches!(status, Some(Status::Elsewhere | Status::Blocked)) && self.dice.below(3) == 0)
        {
            self.open(tab);
        }
        self.act_in_open_tab(tab, action);
    }

    fn act_in_open_tab(&mut self, tab: usize, action: &mut dyn FnMut(&mut Keeper, Moment, &Offsets)) {
        let (stored, fault) = (self.disk.peek(SAVE_KEY), self.disk.fault());
        action(&mut self.tabs[tab].as_mut().expect("it is open").keeper, self.now, &self.offsets);
        self.audit(tab, stored, fault);
    }

    /// Checks what a tab has just written against what was stored `before`.
    fn audit(&mut self, index: usize, before: Option<String>, fault: Fault) {
        let log = std::mem::take(&mut self.disk.0.borrow_mut().log);
        let wrote_save = log.iter().any(|(key, _)| key == SAVE_KEY);
        for entry in log.into_iter().filter(|(key, _)| key.contains("backup")) {
            if !self.backups.contains(&entry) && !self.spoilt.contains(&entry.1) {
                self.backups.push(entry);
            }
        }
        let tab = self.tabs[index].as_mut().expect("it is open");
        let (status, stored) = (tab.keeper.status(), self.disk.peek(SAVE_KEY));

        if wrote_save && self.durable.is_some() {
            assert!(before == tab.known, "a tab wrote over a save that it never loaded");
        }
        if stored != before {
            let game = save::import(stored.as_deref().expect("a save is never removed").as_bytes());
            assert!(game.is_ok() || self.durable.is_none(), "a good save was spoilt");
            if let Some(damaged) =
                before.filter(|text| self.durable.is_none() && Some(text) != self.given_up.as_ref())
            {
                assert!(tab.keeper.unreadable().contains(&damaged), "a damaged save was not kept");
                *self.seen.entry("set aside".into()).or_default() += 1;
            }
            (self.durable, self.durable_lived_to) = (game.ok(), tab.lived_to);
        }
        if wrote_save {
            tab.known = stored;
        }
        if wrote_save && fault == Fault::None {
            assert_eq!(status, Status::Saved, "working storage was reported as failing");
        }
        self.count(&format!("{status:?}"));
    }

    /// After a call that saves, "saved" must be true.
    fn expect_saved(&mut self, tab: usize) {
        let keeper = self.keeper(tab);
        if keeper.status() == Status::Saved {
            assert!(self.durable.as_ref() == Some(keeper.game()), "an acknowledged change is not in storage");
            assert!(!keeper.has_unsaved_moves());
        }
    }

    /// The entries that still stand as they were written, oldest first.
    fn whole_backups(&self) -> Vec<String> {
        let entries = &self.disk.0.borrow().entries;
        let whole = self.backups.iter().filter(|(key, entry)| entries.get(key) == Some(entry));
        whole.map(|(_, entry)| entry.clone()).collect()
    }

    fn count(&mut self, outcome: &str) {
        *self.seen.entry(outcome.into()).or_default() += 1;
    }
}
