package dev.wits.arcade.armies;

import java.util.List;
import java.util.Locale;

/** One army's troops of one kind, as their captain sees them. The first of them carries the captain's pennant. */
final class Company {
    final Side side;
    final Kind kind;
    final List<Troop> troops;

    private final Armies game;

    Company(Armies game, List<Troop> troops) {
        this.game = game;
        this.troops = troops;
        side = captain().side;
        kind = captain().kind;
    }

    String name() {
        return side.title + " " + kind.name().toLowerCase(Locale.ROOT);
    }

    Troop captain() {
        return troops.get(0);
    }

    Banner banner(Site site) {
        return game.campaign.at(site);
    }

    boolean canRaise(Site site) {
        return banner(site).waitsFor(side) && site.admits(kind);
    }

    /** Whether the player has left the captain anyone to lead. */
    boolean isInCommand() {
        return game.player.usesCaptains && troops.stream().anyMatch(troop -> !troop.isDetached());
    }

    /** As the crow flies. */
    double secondsTo(Site site) {
        return captain().body.distanceTo(site.x, site.y) / kind.speed;
    }

    /** How many other companies of this army have been sent to a site and would be there first. */
    int companiesAhead(Site site) {
        int count = 0;
        for (Company other : game.companies) {
            boolean sent =
                    other != this && other.side == side && other.captain().isSentTo(site);
            count += sent && other.secondsTo(site) < secondsTo(site) ? 1 : 0;
        }
        return count;
    }

    void march(Site site, Drill drill) {
        Troop.send(led(), site.x, site.y, drill);
    }

    void halt() {
        led().forEach(troop -> troop.unit.stop());
    }

    /** Whether some have come back from the player since the order was given. */
    boolean hasStragglers(Site site) {
        return led().stream().anyMatch(troop -> !troop.isSentTo(site));
    }

    boolean isAt(Site site) {
        return led().stream().anyMatch(troop -> troop.standsAt(site));
    }

    /** Whether the order has ended for everyone, and has got nobody there. */
    boolean isCutOff(Site site) {
        return led().stream().noneMatch(Troop::isUnderWay) && !isAt(site);
    }

    private List<Troop> led() {
        return troops.stream().filter(troop -> !troop.isDetached()).toList();
    }
}
