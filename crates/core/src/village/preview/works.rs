//! What would be built, dug or undone.

use super::{Change, Comparison};
use crate::village::{Building, Post};

impl Comparison<'_> {
    pub(super) fn compare_works(&self, changes: &mut Vec<Change>) {
        let (before, after) = self.villages();
        for building in Building::all() {
            let (was, is) = (before.site(building), after.site(building));
            let percent = before.percent_built(building);
            if is.level > was.level {
                changes.push(Change::Finished(building, is.level));
            } else if is.level < was.level && after.is_queued(building) {
                changes.push(Change::Lowered(building, is.level));
            } else if is.level < was.level {
                changes.push(Change::Razed(building));
            } else if percent > 0 && !after.is_queued(building) {
                changes.push(Change::WorkLost { percent });
            }
            let is_cancelled =
                before.is_queued(building) && !after.is_queued(building) && is.level == was.level;
            changes.extend(
                (is_cancelled && is.razed > is.level).then_some(Change::LeftDown(building, is.level)),
            );
            let was_of_use =
                self.before.crew(Post::At(building)) > 0 || before.wired_gift_of(building).is_some();
            changes.extend((is.boarded && !was.boarded && was_of_use).then_some(Change::Shut(building)));
            // Taking a wire off is no loss: it is there to be put back.
            if is.wires < was.wires && !is.is_open() {
                changes.push(Change::WiresLost(was.wires - is.wires));
            }
            let (had, has, pips) =
                (before.wired_gift_of(building), after.wired_gift_of(building), self.after.pips(building));
            changes.extend(had.filter(|_| had != has).map(Change::Darkened));
            changes.extend(has.filter(|_| had != has).map(Change::Lit));
            if is.is_open()
                && is.plots == was.plots
                && after.damaged_percent(building) < before.damaged_percent(building)
            {
                changes.push(Change::Mended(building));
            }
            if pips != self.before.pips(building) && is.level > 0 && was.level > 0 {
                changes.push(Change::Pips(building, pips));
            }
        }
        let cleared = before.valley.clearable() - after.valley.clearable();
        changes.extend(cleared.iter().map(|plot| Change::Cleared(before.valley.ground(plot))));
        changes.extend(
            (after.valley.woods().count() > before.valley.woods().count()).then_some(Change::Planted),
        );
        changes.extend(
            after.marks().iter().skip(before.marks().len()).map(|mark| Change::Marked(mark.keepsake)),
        );
        let plots = (after.valley.walls - before.valley.walls).count();
        changes.extend((plots > 0).then_some(Change::Walled { plots }));
        changes
            .extend((after.is_trial_secured() && !before.is_trial_secured()).then_some(Change::TrialSecured));
        let metres = after.depth_metres() - before.depth_metres();
        changes.extend((metres > 0).then_some(Change::Dug { metres }));
    }
}
