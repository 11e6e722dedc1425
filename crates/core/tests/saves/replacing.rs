//! What an import or a restore keeps, and when it is refused.

use emberwire_core::game::{Command, Founding, Game, Offsets, Pace, Theme, WinterHours};
use emberwire_core::save::{self, Backup, BackupKind, Keeper, NotReplaced, Replacement, SAVE_KEY, Status};

use crate::disk::{Disk, Fault};
use crate::keeper::{kinds, open, stored, wake};
use crate::{DAY, HOUR, MINUTE, after};

/// A village whose opening ended at that time.
fn young(seed: u32, millis: i64) -> Game {
    let mut game = Game::new(seed, after(millis), Offsets::utc());
    game.execute(&Command::SkipOpening).unwrap();
    game
}

pub fn begin_young() -> (Disk, Keeper) {
    let disk = Disk::default();
    disk.poke(SAVE_KEY, &save::encode(&young(1, 0)));
    let keeper = open(&disk, 1, 0);
    (disk, keeper)
}

fn import(keeper: &mut Keeper, game: Game, millis: i64) -> Result<(), NotReplaced> {
    keeper.try_replace(&Replacement::Import(game), after(millis), &Offsets::utc()).map(drop)
}

pub fn restore(keeper: &mut Keeper, backup: Backup, millis: i64) {
    keeper.try_replace(&Replacement::Restore(backup), after(millis), &Offsets::utc()).unwrap();
}

fn holds(keeper: &Keeper, game: &Game) -> bool {
    keeper.backups().iter().any(|backup| backup.game == *game)
}

fn make_moves(keeper: &mut Keeper, count: u32) {
    (0..count).for_each(|each| drop(keeper.execute(&Command::Rename(format!("Move {each}"))).unwrap()));
}

fn choose_preferences(keeper: &mut Keeper, theme: Theme, start_minute: u16) {
    let mut settings = keeper.game().settings();
    settings.theme = theme;
    keeper.execute(&Command::Configure(settings)).unwrap();
    keeper.execute(&Command::SetWinter(WinterHours::new(start_minute, 8).unwrap())).unwrap();
}

fn preferences(keeper: &Keeper) -> (Theme, u16) {
    (keeper.game().settings().theme, keeper.game().winter_hours().start_minute())
}

#[test]
fn with_no_room_for_both_nothing_is_replaced_until_the_player_accepts_the_loss() {
    let (disk, mut keeper) = begin_young();
    wake(&mut keeper, HOUR);
    let (own, entries) = (keeper.game().clone(), disk.entries());
    let larger = (20..).step_by(5).map(|people| young(2, HOUR).with_population(people));
    let fits_alone = |game: &Game| 2 * save::encode(game).len() < disk.bytes() - 500;
    let larger = larger.take_while(fits_alone).last().unwrap();
    disk.set_fault(Fault::Quota(disk.bytes()));

    assert_eq!(import(&mut keeper, larger.clone(), HOUR), Err(NotReplaced::NoRoom));
    keeper.replace(larger.clone(), after(HOUR), &Offsets::utc());
    assert!(*keeper.game() == own && disk.entries() == entries && keeper.status() == Status::Saved);

    keeper
        .replace_accepting_loss(&Replacement::Import(larger.clone()), after(HOUR), &Offsets::utc())
        .unwrap();
    assert!(stored(&disk) == larger);
}

#[test]
fn a_replaced_game_is_not_given_up_for_room_until_the_new_one_has_really_been_played() {
    let (disk, mut keeper) = begin_young();
    let own = keeper.game().clone();
    import(&mut keeper, young(2, 0), 0).unwrap();
    let is_routine = |key: &String| key.contains("backup") && !key.ends_with(".9");
    disk.0.borrow_mut().entries.retain(|key, _| !is_routine(key));
    disk.set_fault(Fault::Quota(disk.bytes()));

    make_moves(&mut keeper, 49);
    assert!(keeper.status() == Status::WriteFailed && holds(&keeper, &own));
    make_moves(&mut keeper, 1);
    assert!(keeper.status() == Status::Saved && !holds(&keeper, &own));
}

#[test]
fn the_game_that_was_really_played_outlasts_any_run_of_imports() {
    for moves_in_each in [0, 3] {
        let (disk, keeper) = begin_young();
        let own = keeper.game().clone();
        for seed in 2..10 {
            let mut keeper = open(&disk, seed, 0);
            import(&mut keeper, young(seed, 0), 0).unwrap();
            make_moves(&mut keeper, moves_in_each);
            assert!(holds(&keeper, &own), "import {seed}");
        }
    }
}

#[test]
fn a_game_played_since_its_own_import_outlasts_those_that_were_played_for_longer() {
    let (_, mut keeper) = begin_young();
    for (seed, moves) in [(2, 50), (3, 50), (4, 5)] {
        import(&mut keeper, young(seed, 0), 0).unwrap();
        make_moves(&mut keeper, moves);
    }
    let own = keeper.game().clone();
    (5..10).for_each(|seed| import(&mut keeper, young(seed, 0), 0).unwrap());
    assert!(holds(&keeper, &own));
}

#[test]
fn an_old_import_leaves_the_backup_from_before_an_absence_which_is_dated_by_its_start() {
    let (_, mut keeper) = begin_young();
    wake(&mut keeper, 13 * HOUR);
    import(&mut keeper, young(2, -DAY), 13 * HOUR).unwrap();
    assert_eq!(kinds(&keeper, BackupKind::BeforeReplay), 1);
    let backup = keeper.backups().into_iter().find(|backup| backup.kind == BackupKind::BeforeReplay).unwrap();
    assert_eq!((backup.game.village().seed(), backup.taken_at), (1, after(0)));
}

#[test]
fn a_fall_stays_final_at_either_pace_and_the_preview_says_so() {
    for pace in [Pace::Real, Pace::Quick] {
        let disk = Disk::default();
        let mut keeper = open(&disk, 1, 0);
        let mut founding = Founding::default();
        founding.pace = pace;
        keeper.execute(&Command::Found(founding)).unwrap();
        keeper.execute(&Command::SkipOpening).unwrap();
        while keeper.game().village().is_alive() {
            keeper.advance(keeper.game().next_tick_at(), &Offsets::utc());
        }
        let now = keeper.game().at();
        let backups = keeper.backups();
        assert!(backups.iter().any(|backup| backup.game.village().is_alive()));
        for backup in backups {
            let would_be = keeper.preview(&Replacement::Restore(backup), now, &Offsets::utc());
            assert!(!would_be.village().is_alive() && would_be.validate(), "{pace:?}");
            assert_eq!(would_be.life().cause(), keeper.game().life().cause());
        }
    }
}

#[test]
fn a_restore_keeps_the_devices_settings_hours_and_holiday() {
    let (_, mut keeper) = begin_young();
    let oldest = keeper.backups().pop().unwrap();
    wake(&mut keeper, HOUR);
    choose_preferences(&mut keeper, Theme::Dark, 120);
    keeper.execute(&Command::CallWinter(true)).unwrap();
    wake(&mut keeper, 30 * DAY);
    let worked = keeper.game().village().working_ticks();

    restore(&mut keeper, oldest.clone(), 30 * DAY);
    assert_eq!((preferences(&keeper), keeper.game().is_winter_called()), ((Theme::Dark, 120), true));
    assert_eq!(keeper.game().village().working_ticks(), worked);

    // One that has ended is still kept for as long as it lasted.
    keeper.execute(&Command::CallWinter(false)).unwrap();
    restore(&mut keeper, oldest, 30 * DAY + 15 * MINUTE);
    assert_eq!(
        (keeper.game().village().working_ticks(), keeper.game().is_winter_called()),
        (worked + 1, false)
    );
}

#[test]
fn a_holiday_that_ended_before_the_clock_was_set_back_is_not_taken_again() {
    let (_, mut keeper) = begin_young();
    keeper.execute(&Command::CallWinter(true)).unwrap();
    wake(&mut keeper, 3 * DAY);
    keeper.execute(&Command::CallWinter(false)).unwrap();
    wake(&mut keeper, DAY);
    keeper.execute(&Command::TrustClock).unwrap();
    let mut expected = keeper.game().clone();
    expected.wake(after(DAY + HOUR), &Offsets::utc());

    wake(&mut keeper, 10 * DAY);
    wake(&mut keeper, DAY + HOUR);
    let undo = Replacement::UndoClock(keeper.before_clock_ran_ahead().unwrap());
    keeper.try_replace(&undo, after(DAY + HOUR), &Offsets::utc()).unwrap();
    assert_eq!(keeper.game().digest(), expected.digest());
}

#[test]
fn an_import_brings_its_holiday_and_whichever_preferences_were_never_set_here() {
    let (_, mut other_phone) = begin_young();
    choose_preferences(&mut other_phone, Theme::Dark, 120);
    other_phone.execute(&Command::CallWinter(true)).unwrap();

    let (_, mut new_phone) = begin_young();
    import(&mut new_phone, other_phone.game().clone(), 30 * DAY).unwrap();
    assert_eq!((preferences(&new_phone), new_phone.game().is_winter_called()), ((Theme::Dark, 120), true));

    choose_preferences(&mut new_phone, Theme::Light, 60);
    import(&mut new_phone, other_phone.game().clone(), 30 * DAY).unwrap();
    assert_eq!(preferences(&new_phone), (Theme::Light, 60));
}

#[test]
fn a_save_that_claims_to_be_newer_is_set_aside_for_a_backup_if_the_player_says_so() {
    let (disk, keeper) = begin_young();
    let own = keeper.game().clone();
    let newer = disk.peek(SAVE_KEY).unwrap().replacen(&save::VERSION.to_string(), "99", 1);
    disk.poke(SAVE_KEY, &newer);
    let mut keeper = open(&disk, 2, 0);
    assert_eq!(keeper.status(), Status::Newer);

    let backup = keeper.backups().remove(0);
    restore(&mut keeper, backup, 0);
    assert_eq!((keeper.status(), keeper.unreadable()), (Status::Saved, vec![newer]));
    assert!(stored(&disk) == own);
}
