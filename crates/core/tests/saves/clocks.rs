//! A clock that is wrong, and is put right.

use emberwire_core::game::{Command, Founding, Offsets};
use emberwire_core::save::{Keeper, Replacement};

use crate::keeper::{open, wake};
use crate::replacing::{begin_young, restore};
use crate::{DAY, HOUR, MINUTE, after};

fn undo_clock(keeper: &mut Keeper, millis: i64) {
    let undo = Replacement::UndoClock(keeper.before_clock_ran_ahead().expect("the village is offered"));
    keeper.try_replace(&undo, after(millis), &Offsets::utc()).unwrap();
}

fn digest_left_alone_until(millis: i64) -> String {
    let (_, mut keeper) = begin_young();
    wake(&mut keeper, millis);
    keeper.game().digest()
}

#[test]
fn putting_right_a_clock_that_was_set_back_is_no_absence() {
    for wrong in [-21 * MINUTE, -2 * DAY, -after(0).millis()] {
        let (disk, _) = begin_young();
        let set_back = open(&disk, 2, wrong);
        assert_eq!(set_back.game().clock_behind_millis(), Some(-wrong));
        assert_eq!(set_back.before_clock_ran_ahead(), None);

        let put_right = open(&disk, 3, HOUR);
        assert_eq!(
            (put_right.game().digest(), put_right.game().clock_behind_millis()),
            (digest_left_alone_until(HOUR), None)
        );
    }
}

#[test]
fn time_that_is_watched_under_a_wrong_clock_counts_once() {
    let (_, mut keeper) = begin_young();
    for minutes in 0..=60 {
        keeper.advance(after(-2 * DAY + minutes * MINUTE), &Offsets::utc());
    }
    assert_eq!(keeper.game().digest(), digest_left_alone_until(HOUR));
    wake(&mut keeper, 2 * HOUR);
    assert_eq!(keeper.game().digest(), digest_left_alone_until(2 * HOUR));
}

#[test]
fn a_village_that_is_founded_or_imported_under_a_wrong_clock_outlives_its_correction() {
    let (_, mut keeper) = begin_young();
    wake(&mut keeper, -30 * DAY);
    for command in [Command::GiveUp, Command::Found(Founding::default()), Command::SkipOpening] {
        keeper.execute(&command).unwrap();
    }
    let mut exported = keeper.game().clone();
    exported.execute(&Command::TrustClock).unwrap();
    keeper.replace(exported, after(-30 * DAY), &Offsets::utc());
    let ticks = keeper.game().ticks();
    wake(&mut keeper, HOUR);
    assert_eq!(keeper.game().ticks(), ticks + 4);
}

#[test]
fn a_clock_that_ran_ahead_can_be_undone_with_its_fall_even_after_days_of_play_under_it() {
    let (disk, mut keeper) = begin_young();
    wake(&mut keeper, 20 * DAY);
    assert!(!keeper.game().village().is_alive());
    keeper.execute(&Command::Found(Founding::default())).unwrap();
    (1..=3).for_each(|night| wake(&mut keeper, 20 * DAY + night * 13 * HOUR));

    let mut keeper = open(&disk, 2, 39 * HOUR);
    assert_eq!(keeper.before_clock_ran_ahead().map(|backup| backup.taken_at), Some(after(0)));
    undo_clock(&mut keeper, 39 * HOUR);
    assert!(keeper.game().village().is_alive() && keeper.game().clock_behind_millis().is_none());
    assert_eq!(keeper.game().digest(), digest_left_alone_until(39 * HOUR));
}

#[test]
fn a_few_hours_ahead_can_be_undone_if_they_cost_anyone() {
    let (_, mut keeper) = begin_young();
    let mut hour = 0;
    while keeper.game().forecast().safe_until().is_none_or(|end| end > after((hour + 3) * HOUR)) {
        hour += 1;
        wake(&mut keeper, hour * HOUR);
    }
    let population = keeper.game().village().population();
    wake(&mut keeper, (hour + 3) * HOUR);
    assert!(keeper.game().village().population() < population);
    wake(&mut keeper, hour * HOUR);
    undo_clock(&mut keeper, hour * HOUR);
    assert_eq!(keeper.game().village().population(), population);
}

#[test]
fn a_restore_under_a_clock_set_back_does_not_undo_a_fall() {
    let (_, mut keeper) = begin_young();
    (1..=20).for_each(|visit| wake(&mut keeper, visit * 6 * HOUR));
    assert!(!keeper.game().village().is_alive());
    wake(&mut keeper, 0);
    let alive = keeper.backups().into_iter().rfind(|backup| backup.game.village().is_alive()).unwrap();
    restore(&mut keeper, alive, 0);
    assert!(!keeper.game().village().is_alive());
}

#[test]
fn absences_count_again_once_the_player_trusts_the_clock() {
    let (_, mut keeper) = begin_young();
    let ticks = keeper.game().ticks();
    wake(&mut keeper, -400 * DAY);
    wake(&mut keeper, -400 * DAY + HOUR);
    assert_eq!(keeper.game().ticks(), ticks);
    keeper.execute(&Command::TrustClock).unwrap();
    wake(&mut keeper, -400 * DAY + 2 * HOUR);
    assert_eq!((keeper.game().ticks(), keeper.game().clock_behind_millis()), (ticks + 4, None));
}
