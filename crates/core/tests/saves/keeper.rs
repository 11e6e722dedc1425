//! What the keeper promises, one mishap at a time.

use emberwire_core::game::{Command, Game, Offsets};
use emberwire_core::save::{self, BackupKind, Keeper, SAVE_KEY, Status};

use crate::disk::{Disk, Fault};
use crate::{DAY, HOUR, MINUTE, after, played};

pub fn open(disk: &Disk, tab: u32, millis: i64) -> Keeper {
    let fresh = Game::new(tab, after(millis), Offsets::utc());
    Keeper::open(Box::new(disk.clone()), tab, fresh, after(millis), &Offsets::utc())
}

/// A disk with a game in it, and the tab that has opened it.
pub fn begin() -> (Disk, Keeper) {
    let disk = Disk::default();
    disk.poke(SAVE_KEY, &save::encode(&played(1, 200)));
    let keeper = open(&disk, 1, 0);
    (disk, keeper)
}

pub fn wake(keeper: &mut Keeper, millis: i64) {
    keeper.wake(after(millis), &Offsets::utc());
}

pub fn stored(disk: &Disk) -> Game {
    save::import(disk.peek(SAVE_KEY).unwrap().as_bytes()).unwrap()
}

pub fn kinds(keeper: &Keeper, kind: BackupKind) -> usize {
    keeper.backups().iter().filter(|backup| backup.kind == kind).count()
}

#[test]
fn an_old_tab_never_writes_over_a_new_one_and_can_carry_on_from_it() {
    let (disk, mut old) = begin();
    let mut new = open(&disk, 2, MINUTE);
    wake(&mut new, HOUR);
    let entries = disk.entries();

    wake(&mut old, DAY);
    old.leave(after(DAY), &Offsets::utc());
    old.replace(played(9, 5), after(DAY), &Offsets::utc());
    old.discard_damaged();
    assert_eq!(old.status(), Status::Elsewhere);
    assert_eq!(disk.entries(), entries);

    old.take_over(after(HOUR), &Offsets::utc());
    new.look_for_others();
    assert_eq!((old.status(), new.status()), (Status::Saved, Status::Elsewhere));
    assert_eq!(old.game().digest(), new.game().digest());
}

#[test]
fn a_failed_write_keeps_the_last_save_and_its_backups_and_is_made_good_later() {
    for fault in [Fault::ReadOnly, Fault::Denied, Fault::Garble(SAVE_KEY)] {
        let (disk, mut keeper) = begin();
        let (save, backups) = (disk.peek(SAVE_KEY), keeper.backups().len());
        disk.set_fault(fault);
        wake(&mut keeper, MINUTE);
        if keeper.status() != Status::Saved {
            assert_eq!((keeper.status(), disk.peek(SAVE_KEY)), (Status::WriteFailed, save));
        }
        assert_eq!(keeper.status() == Status::Saved, fault == Fault::Garble(SAVE_KEY), "{fault:?}");

        disk.set_fault(Fault::None);
        wake(&mut keeper, 2 * MINUTE);
        assert_eq!((keeper.status(), keeper.backups().len()), (Status::Saved, backups), "{fault:?}");
        assert!(stored(&disk) == *keeper.game());
    }
}

#[test]
fn backups_give_way_before_the_save() {
    let disk = Disk::default();
    let mut keeper = open(&disk, 1, 0);
    (1..=5).for_each(|day| wake(&mut keeper, day * DAY));
    let backups = keeper.backups().len();
    disk.set_fault(Fault::Quota(disk.bytes()));

    keeper.replace(played(2, 300), after(5 * DAY), &Offsets::utc());
    assert_eq!(keeper.status(), Status::Saved);
    assert!(stored(&disk) == *keeper.game());
    assert!(keeper.backups().len() < backups);
    assert_eq!(kinds(&keeper, BackupKind::BeforeReplacing), 1);
}

#[test]
fn making_room_for_a_damaged_save_spares_the_newest_backup_that_is_still_whole() {
    let (disk, mut keeper) = begin();
    disk.poke("emberwire.backup.0", "the newest of two, and damaged");
    disk.poke(SAVE_KEY, &"x".repeat(300));
    disk.set_fault(Fault::Quota(disk.bytes()));
    wake(&mut keeper, MINUTE);
    assert_eq!((keeper.status(), keeper.backups().len()), (Status::WriteFailed, 1));
}

#[test]
fn a_backup_that_finds_no_room_is_told_until_one_is_stored() {
    let (disk, mut keeper) = begin();
    assert!(!keeper.are_backups_failing());
    disk.0.borrow_mut().entries.retain(|key, _| !key.contains("backup"));
    disk.set_fault(Fault::Quota(disk.bytes() + 2_000));
    wake(&mut keeper, 10 * MINUTE);
    assert_eq!((keeper.status(), keeper.are_backups_failing()), (Status::Saved, true));

    disk.set_fault(Fault::None);
    wake(&mut keeper, 11 * MINUTE);
    assert!(!keeper.are_backups_failing() && keeper.backups()[0].game == *keeper.game());
}

#[test]
fn storage_with_room_for_one_backup_keeps_that_one_fresh() {
    let (disk, mut keeper) = begin();
    disk.0.borrow_mut().entries.retain(|key, _| !key.contains("backup") || key.ends_with(".0"));
    disk.set_fault(Fault::Quota(disk.bytes() + 2_000));
    wake(&mut keeper, 10 * MINUTE);
    assert!(!keeper.are_backups_failing() && keeper.backups()[0].game == *keeper.game());
}

#[test]
fn moves_that_storage_refused_are_known_to_be_unsaved_when_another_tab_takes_over() {
    let (disk, mut old) = begin();
    disk.set_fault(Fault::ReadOnly);
    wake(&mut old, HOUR);
    assert!(!old.has_unsaved_moves(), "ticks are replayed by any tab");
    old.execute(&Command::Rename("Unsaved".into())).unwrap();
    disk.set_fault(Fault::None);
    open(&disk, 2, HOUR);
    old.look_for_others();
    assert_eq!((old.status(), old.has_unsaved_moves()), (Status::Elsewhere, true));
    assert!(save::encode(old.game()).contains("Unsaved"));

    old.take_over(after(HOUR), &Offsets::utc());
    assert!(!old.has_unsaved_moves());
}

#[test]
fn a_first_releases_save_and_backups_are_kept_through_the_migration() {
    let (disk, old) = (Disk::default(), include_str!("stored/v1/young.json").trim());
    let game = save::import_text(old).unwrap();
    let entry = format!("7 {} {}", game.at().millis(), crate::import::code_of(old.as_bytes()));
    disk.poke("emberwire.backup.9", &format!("{} {entry}", crc32fast::hash(entry.as_bytes())));
    disk.poke(SAVE_KEY, old);
    let keeper = open(&disk, 1, HOUR);
    for kind in [BackupKind::BeforeReplacing, BackupKind::BeforeMigration] {
        assert!(keeper.backups().iter().any(|backup| backup.kind == kind && backup.game == game), "{kind:?}");
    }
    assert!(disk.peek(SAVE_KEY).unwrap().contains(&format!(r#""version":{},"#, save::VERSION)));
}

#[test]
fn denied_storage_plays_from_memory() {
    let disk = Disk::default();
    disk.set_fault(Fault::Denied);
    let mut keeper = open(&disk, 1, 0);
    keeper.replace(played(1, 200), after(0), &Offsets::utc());
    wake(&mut keeper, HOUR);
    assert_eq!((keeper.status(), keeper.game().at()), (Status::Blocked, after(HOUR)));
    assert!(disk.entries().is_empty());
}

#[test]
fn damage_falls_back_to_the_last_backup_taken_even_if_the_clock_went_back() {
    let (disk, mut keeper) = begin();
    wake(&mut keeper, 5 * HOUR);
    wake(&mut keeper, -3 * DAY);
    let cut = &disk.peek(SAVE_KEY).unwrap()[..100];
    disk.poke(SAVE_KEY, cut);

    let reopened = open(&disk, 2, -3 * DAY);
    assert_eq!((reopened.status(), reopened.fell_back_to()), (Status::Saved, Some(after(-3 * DAY))));
    assert_eq!(reopened.game().digest(), keeper.game().digest());
    assert_eq!(open(&disk, 3, 0).unreadable(), [cut]);
}

#[test]
fn no_save_is_ten_minutes_ahead_of_the_newest_backup() {
    let (_, mut keeper) = begin();
    for minutes in (0..300).step_by(7) {
        wake(&mut keeper, minutes * MINUTE);
        assert!(keeper.backups()[0].taken_at > after((minutes - 10) * MINUTE));
    }
}

#[test]
fn a_damaged_save_without_a_backup_waits_for_the_player() {
    let disk = Disk::default();
    disk.poke(SAVE_KEY, "{\"app\":");
    let entries = disk.entries();
    let mut keeper = open(&disk, 1, 0);
    keeper.leave(after(HOUR), &Offsets::utc());
    assert_eq!((keeper.status(), disk.entries()), (Status::Damaged, entries));

    keeper.replace(played(1, 10), after(HOUR), &Offsets::utc());
    assert_eq!((keeper.status(), keeper.unreadable()), (Status::Saved, vec!["{\"app\":".into()]));
    keeper.discard_damaged();
    assert!(!open(&disk, 2, HOUR).has_damaged());
}

#[test]
fn a_damaged_save_is_set_aside_again_if_its_first_copy_is_lost() {
    let (disk, mut keeper) = begin();
    disk.poke(SAVE_KEY, "damaged");
    disk.set_fault(Fault::KillAfter(1));
    wake(&mut keeper, MINUTE);
    disk.set_fault(Fault::None);
    assert!(disk.0.borrow_mut().entries.remove("emberwire.damaged.0").is_some());
    wake(&mut keeper, MINUTE);
    assert_eq!((keeper.status(), keeper.unreadable()), (Status::Saved, vec!["damaged".into()]));
}

#[test]
fn a_newer_save_is_left_alone_whatever_its_shape() {
    let newer = format!(r#"{{"version":{},"checksum":[],"world":1.5}}"#, save::VERSION + 1);
    let (disk, mut running) = begin();
    disk.poke(SAVE_KEY, &newer);
    let entries = disk.entries();
    for keeper in [&mut open(&disk, 2, HOUR), &mut running] {
        keeper.leave(after(DAY), &Offsets::utc());
        keeper.replace(played(1, 10), after(DAY), &Offsets::utc());
        assert_eq!((keeper.status(), keeper.unreadable()), (Status::Newer, vec![newer.clone()]));
    }
    assert_eq!(disk.entries(), entries);
}

#[test]
fn a_game_is_backed_up_as_it_was_before_a_long_replay_and_before_an_import() {
    let (_, mut keeper) = begin();
    let holds = |keeper: &Keeper, kind, game: &Game| {
        keeper.backups().iter().any(|b| b.kind == kind && b.game == *game)
    };
    let before = keeper.game().clone();
    wake(&mut keeper, 2 * DAY);
    assert!(holds(&keeper, BackupKind::BeforeReplay, &before));

    let before = keeper.game().clone();
    keeper.replace(played(2, 10), after(2 * DAY), &Offsets::utc());
    assert!(holds(&keeper, BackupKind::BeforeReplacing, &before));
    assert!(keeper.backups()[0].game == *keeper.game());
}

#[test]
fn backups_rotate() {
    let (disk, mut keeper) = begin();
    (1..=120).for_each(|visit| wake(&mut keeper, visit * 8 * HOUR));
    assert_eq!((kinds(&keeper, BackupKind::Recent), kinds(&keeper, BackupKind::Daily)), (3, 5));
    let oldest = keeper.backups().pop().unwrap();
    assert_eq!((oldest.kind, oldest.taken_at), (BackupKind::Daily, after(36 * DAY)));
    assert!(disk.bytes() < 1_000_000);
}

#[test]
fn backups_make_way_to_keep_storage_under_a_megabyte() {
    let (disk, mut keeper) = begin();
    (1..=6).for_each(|day| wake(&mut keeper, day * DAY));
    let backups = keeper.backups().len();
    // Large enough that it and the backups together would pass the limit.
    disk.poke(SAVE_KEY, &"x".repeat(500_000 - disk.bytes() / 2 + 100));
    let reopened = open(&disk, 2, 6 * DAY);
    assert!(disk.bytes() < 1_000_000);
    assert!((1..backups).contains(&reopened.backups().len()));
}
