//! Two tabs over one fake disk and clock, with everything going wrong at random.
//! A failure prints its seed, and `SIM_SEED=<seed> SIM_STEPS=1000` runs just that life again.

use std::collections::BTreeMap;

use emberwire_core::game::{Game, Moment, Offsets};
use emberwire_core::save::{self, Keeper, SAVE_KEY, Status};

use crate::disk::{Disk, Fault};
use crate::{DAY, Dice, HOUR, MINUTE, SECOND, after, played, setting};

const STEPS_A_SEED: u64 = 1_000;

#[test]
fn no_acknowledged_command_is_lost() {
    let (first, steps) = (setting("SIM_SEED", 0), setting("SIM_STEPS", 12_000));
    let mut seen = BTreeMap::new();
    for seed in first..first + steps.div_ceil(STEPS_A_SEED) {
        let mut world = World::new(seed, &mut seen);
        (0..STEPS_A_SEED).for_each(|_| world.step());
    }
    println!("{steps} steps: {seen:?}");
    if steps >= 10 * STEPS_A_SEED {
        for outcome in ["Saved", "WriteFailed", "Blocked", "Elsewhere", "killed", "fell back", "set aside"] {
            assert!(seen.contains_key(outcome), "the run never came to {outcome}");
        }
    }
}

struct Tab {
    keeper: Keeper,
    /// The stored save as this tab last loaded or wrote it.
    known: Option<String>,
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
    /// Each backup as it was written, oldest first.
    backups: Vec<(String, String)>,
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
            backups: Vec::new(),
            seen,
        }
    }

    fn step(&mut self) {
        let tab = usize::from(self.dice.below(12) == 0);
        match self.dice.below(100) {
            0..50 => self.command(tab),
            50..62 => self.watch(tab),
            62..70 => self.sleep(tab),
            70..76 => self.open(tab),
            76..78 => self.replace(tab),
            78..80 => self.change_clock(),
            80..83 => self.damage(),
            83..88 => self.kill(tab),
            88..91 => self.break_storage(),
            _ => self.disk.set_fault(Fault::None),
        }
        assert!(self.disk.bytes() < 1_000_000);
    }

    fn pass(&mut self, millis: i64) {
        self.now = Moment::from_millis(self.now.millis() + millis);
    }

    fn command(&mut self, tab: usize) {
        let entropy = self.dice.any();
        let mut accepted = false;
        self.act(tab, &mut |keeper, now, offsets| {
            keeper.advance(now, offsets);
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
        self.act(tab, &mut |keeper, now, offsets| drop(keeper.advance(now, offsets)));
    }

    fn sleep(&mut self, tab: usize) {
        self.act(tab, &mut |keeper, now, offsets| drop(keeper.leave(now, offsets)));
        self.expect_saved(tab);
        let longest =
            if self.dice.below(25) == 0 { &[30 * DAY, 3_000 * DAY][..] } else { &[MINUTE, HOUR, DAY] };
        let longest = self.dice.pick(longest);
        let millis = SECOND + self.dice.below(longest as usize) as i64;
        self.pass(millis);
        self.act(tab, &mut |keeper, now, offsets| drop(keeper.wake(now, offsets)));
        self.expect_saved(tab);
    }

    /// An import of another game, or a restore.
    fn replace(&mut self, tab: usize) {
        let (other, restores) = (played(self.dice.any() as u32, 20), self.dice.below(2) == 0);
        self.act(tab, &mut |keeper, now, offsets| {
            let backup = restores.then(|| keeper.backups().pop()).flatten();
            keeper.replace(backup.map_or(other.clone(), |backup| backup.game), now, offsets);
        });
        self.expect_saved(tab);
    }

    fn change_clock(&mut self) {
        let (back, minutes) =
            (self.dice.pick(&[0, SECOND, HOUR, 3 * DAY]), self.dice.pick(&[-720, 0, 60, 345, 840]));
        self.pass(-back);
        self.offsets = Offsets::sample(self.now, |_| minutes);
    }

    fn break_storage(&mut self) {
        let quota = Fault::Quota(self.dice.below(self.disk.bytes() * 5 / 4 + 1));
        let faults = [quota, quota, Fault::ReadOnly, Fault::Denied, Fault::Garble(SAVE_KEY)];
        self.disk.set_fault(self.dice.pick(&faults));
    }

    fn damage(&mut self) {
        let keys: Vec<String> = self.disk.entries().into_keys().chain([SAVE_KEY.into()]).collect();
        let key = if self.dice.below(3) == 0 { SAVE_KEY.into() } else { self.dice.pick(&keys) };
        let Some(text) = self.disk.peek(&key) else { return };
        let cut = text.floor_char_boundary(self.dice.below(text.len().max(1)));
        match self.dice.below(3) {
            0 => drop(self.disk.0.borrow_mut().entries.remove(&key)),
            1 => self.disk.poke(&key, &text[..cut]),
            _ => self.disk.poke(&key, &format!("{}\0{}", &text[..cut], &text[cut..])),
        }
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
        let backup =
            self.newest_backup().map(|entry| save::import(entry.as_bytes()).expect("a backup opens"));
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
        self.tabs[tab] = Some(Tab { keeper, known: stored.clone() });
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
        let (stored, fault) = (self.disk.peek(SAVE_KEY), self.disk.fault());
        action(&mut self.tabs[tab].as_mut().expect("it is open").keeper, self.now, &self.offsets);
        self.audit(tab, stored, fault);
    }

    /// Checks what a tab has just written against what was stored `before`.
    fn audit(&mut self, index: usize, before: Option<String>, fault: Fault) {
        let log = std::mem::take(&mut self.disk.0.borrow_mut().log);
        let wrote_save = log.iter().any(|(key, _)| key == SAVE_KEY);
        for entry in log.into_iter().filter(|(key, _)| key.contains("backup")) {
            if !self.backups.contains(&entry) {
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
            if let Some(damaged) = before.filter(|_| self.durable.is_none()) {
                assert!(tab.keeper.unreadable().contains(&damaged), "a damaged save was not kept");
                *self.seen.entry("set aside".into()).or_default() += 1;
            }
            self.durable = game.ok();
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
        let keeper = &self.tabs[tab].as_ref().expect("it is open").keeper;
        if keeper.status() == Status::Saved {
            assert!(self.durable.as_ref() == Some(keeper.game()), "an acknowledged change is not in storage");
        }
    }

    fn newest_backup(&self) -> Option<&String> {
        let entries = &self.disk.0.borrow().entries;
        self.backups.iter().rev().find(|(key, entry)| entries.get(key) == Some(entry)).map(|(_, entry)| entry)
    }

    fn count(&mut self, outcome: &str) {
        *self.seen.entry(outcome.into()).or_default() += 1;
    }
}
