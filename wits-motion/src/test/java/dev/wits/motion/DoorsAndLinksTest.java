package dev.wits.motion;

import static dev.wits.core.Behaviors.action;
import static dev.wits.core.Behaviors.perform;
import static dev.wits.core.Behaviors.sequence;
import static dev.wits.core.Behaviors.waitFor;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.core.Behavior;
import dev.wits.core.Status;
import dev.wits.motion.Navigator.Outcome;
import dev.wits.nav.Door;
import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import dev.wits.nav.NavLink;
import dev.wits.nav.Shape;
import org.junit.jupiter.api.Test;

class DoorsAndLinksTest {
    static final Behavior<Traveller> OPEN = sequence(
            waitFor(1), perform("push", (Traveller it) -> it.navigator.door().open()));
    static final Behavior<Traveller> JUMP = sequence(
            waitFor(0.5),
            perform("land", (Traveller it) -> it.body.setPosition(it.navigator.exitX(), it.navigator.exitY())));

    private final GridSpace space = GridSpace.yDown(Grid.of("""
            ......#......
            .............
            ......#......
            ......#......
            ......#......
            ......#......
            ......#......
            ......#......
            ......#......
            """), 1);
    private final Door door = space.door(Shape.rectangle(6, 1, 1, 1));
    private final Traveller traveller = new Traveller(space, 1.5, 1.5);

    @Test
    void aTripWalksUpToADoorOpensItAndGoesOn() {
        traveller.to(11.5, 1.5, trip -> trip.onDoor(OPEN));
        assertThat(traveller.run(1.8)).isNull();
        assertThat(traveller.body.x()).isBetween(5.0, 5.7);
        assertThat(door.state()).isEqualTo(Door.State.SHUT);
        assertThat(traveller.mind.explain()).contains("door 0");
        traveller.mind.loadExactly(traveller.mind.save());
        assertThat(traveller.run(3)).isEqualTo(Outcome.ARRIVED);
    }

    @Test
    void aDoorIsAWallToATripThatCannotOpenItsKindOrFindsItLocked() {
        assertThat(traveller.to(11.5, 1.5).run(1)).isEqualTo(Outcome.UNREACHABLE);
        assertThat(traveller.to(11.5, 1.5, trip -> trip.onDoor("gate", OPEN)).run(1))
                .isEqualTo(Outcome.UNREACHABLE);
        door.lock();
        assertThat(traveller.to(11.5, 1.5, trip -> trip.onDoor(OPEN)).run(1)).isEqualTo(Outcome.UNREACHABLE);
    }

    @Test
    void aTripGoesRoundADoorThatItFailsToOpenOrThatStaysShut() {
        space.grid().setBlocked(6, 8, false);
        for (Status status : new Status[] {Status.FAILURE, Status.SUCCESS}) {
            int[] tries = {0};
            Behavior<Traveller> rattle = action("rattle", (it, context) -> {
                tries[0]++;
                return status;
            });
            Traveller thief = new Traveller(space, 1.5, 1.5).to(11.5, 1.5, trip -> trip.onDoor(rattle));
            assertThat(thief.run(15)).isEqualTo(Outcome.ARRIVED);
            assertThat(tries[0]).isOne();
        }
    }

    @Test
    void aDoorThatKeepsSlammingIsGivenUp() {
        traveller.to(11.5, 1.5, trip -> trip.onDoor(OPEN));
        assertThat(traveller.run(60, door::shut)).isEqualTo(Outcome.UNREACHABLE);
    }

    @Test
    void aBriefBlockageIsWaitedOutAndALastingOneIsReported() {
        door.open();
        traveller.to(11.5, 1.5).run(0.5);
        door.lock();
        assertThat(traveller.run(2.5)).isNull();
        assertThat(Scenes.readings(traveller.mind)).containsEntry("waiting for", "the way to clear");
        door.open();
        assertThat(traveller.run(3)).isEqualTo(Outcome.ARRIVED);

        traveller.to(1.5, 1.5).run(0.2);
        door.lock();
        assertThat(traveller.run(2.9)).isNull();
        assertThat(traveller.run(0.2)).isEqualTo(Outcome.UNREACHABLE);
    }

    @Test
    void aLinkRunsItsBehaviourInTheDirectionOfTravel() {
        NavLink link = space.link(4.5, 7.5, 8.5, 7.5, 2, "jump");
        assertThat(traveller.to(11.5, 1.5, trip -> trip.onLink("jump", JUMP)).run(6))
                .isEqualTo(Outcome.ARRIVED);
        assertThat(traveller.to(1.5, 1.5, trip -> trip.onLink("jump", JUMP)).run(6))
                .isEqualTo(Outcome.ARRIVED);
        link.setOneWay(true);
        assertThat(traveller.to(11.5, 1.5, trip -> trip.onLink("jump", JUMP)).run(6))
                .isEqualTo(Outcome.ARRIVED);
        assertThat(traveller.to(1.5, 1.5, trip -> trip.onLink("jump", JUMP)).run(6))
                .isEqualTo(Outcome.UNREACHABLE);
    }

    @Test
    void aLinkThatClosesOrDoesNotCarryTheBodyIsLeftForAnotherWay() {
        NavLink link = space.link(4.5, 7.5, 8.5, 7.5, 1, "jump");
        door.open();
        Traveller idler =
                new Traveller(space, 1.5, 7.5).to(11.5, 7.5, trip -> trip.onLink("jump", perform("pretend", it -> {})));
        assertThat(idler.run(10)).isEqualTo(Outcome.ARRIVED);

        Traveller jumper = new Traveller(space, 0.5, 7.5).to(11.5, 7.5, trip -> trip.onLink("jump", JUMP));
        jumper.run(0.3);
        link.setOpen(false);
        double[] top = {9};
        assertThat(jumper.run(10, () -> top[0] = Math.min(top[0], jumper.body.y())))
                .isEqualTo(Outcome.ARRIVED);
        assertThat(top[0]).isLessThan(2);
    }

    @Test
    void aServiceFindsRoutesThroughDoorsAndLinks() {
        space.block(Shape.rectangle(7, 4, 6, 1)).link(9.5, 3.5, 9.5, 5.5, 1, "jump");
        RouteService routes = new RouteService(space).setBudget(500);
        Traveller served = new Traveller(space, routes, new SimpleBody(1.5, 7.5, 0.3, 4))
                .to(11.5, 7.5, trip -> trip.onDoor(OPEN).onLink("jump", JUMP));
        assertThat(served.run(20, routes::update)).isEqualTo(Outcome.ARRIVED);
        assertThat(door.state()).isEqualTo(Door.State.OPEN);
    }

    @Test
    void mistakesAreNamed() {
        assertThatThrownBy(traveller.navigator::door).hasMessageContaining("given to onDoor");
        assertThatThrownBy(() -> traveller.to(1, 1, trip -> trip.onDoor(OPEN).onLink("door", JUMP)))
                .hasMessageContaining("two behaviours for 'door'");
    }
}
