package dev.wits.tactics;

import static dev.wits.core.Behaviors.idle;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.wits.motion.Point;
import dev.wits.motion.SimpleBody;
import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import dev.wits.nav.Shape;
import dev.wits.tactics.Stage.Player;
import org.junit.jupiter.api.Test;

/** Actors that are not ordinary characters, and what becomes of those that leave. */
class ActorTest {
    private final Stage stage = new Stage(new Grid(30, 20));
    private final GridSpace space = (GridSpace) stage.space;

    private Actor building(double x, double y, double side) {
        space.block(Shape.rectangle(x, y, side, side));
        return stage.tactics.add("tower", "thief", new SimpleBody(x + side / 2, y + side / 2, side / 2, 0));
    }

    @Test
    void aBuildingSeesAndIsSeenFromEverySideButNotThroughAnotherWall() {
        Actor tower = building(10, 8, 3).attach(Stage.KEEN);
        space.block(Shape.rectangle(16, 0, 1, 20));
        Player beside = stage.listener(3.5, 9.5, Stage.KEEN);
        Player atACorner = stage.listener(6.5, 4.5, Stage.KEEN);
        Player walledOff = stage.listener(20.5, 9.5, Stage.KEEN);
        stage.play(0.1);
        assertThat(beside.actor.target().actor()).isSameAs(tower);
        assertThat(atACorner.actor.target().actor()).isSameAs(tower);
        assertThat(walledOff.actor.target()).isNull();
        assertThat(tower.contacts()).extracting(Contact::actor).containsOnly(beside.actor, atACorner.actor);
    }

    @Test
    void anActorWithNoMindSensesByTheDefaultTraitsAndSaves() {
        Actor camera = stage.tactics
                .add("camera", "guard", new SimpleBody(2, 2, 0.1, 0))
                .attach(Perception.STANDARD);
        stage.thief(7, 2);
        stage.thief(12, 2);
        stage.play(2);
        camera.forgetContacts();
        stage.play(2);
        byte[] save = stage.ai().save();
        camera.forgetContacts();
        stage.ai().load(save);
        assertThat(camera.mind()).isNull();
        assertThat(camera.contacts()).hasSize(1);
        assertThat(camera.targetDistance()).isEqualTo(5);
        assertThat(camera.targetAge()).isLessThanOrEqualTo(0.11);
    }

    @Test
    void anActorLeadsBackToTheGamesOwnObject() {
        Player thief = stage.thief(7, 2);
        assertThat(thief.actor.agent(Player.class)).isSameAs(thief);
        assertThat(thief.actor.agent(String.class)).isNull();
        assertThat(building(10, 8, 3).setAgent("a tower").agent(String.class)).isEqualTo("a tower");
    }

    @Test
    void aDeathCanBeToldToThoseWhoDidNotSeeIt() {
        Player witness = stage.listener(2, 2, Stage.KEEN);
        Player mate = stage.listener(2, 12, Perception.NONE);
        stage.tactics.squad("watch").setDelay(0.2).add(witness.actor).add(mate.actor);
        Player thief = stage.thief(7, 2);
        stage.play(1);
        stage.tactics.remove(thief.actor);
        stage.play(1);
        assertThat(mate.actor.target()).isNotNull();
        stage.tactics.forgetEverywhere(thief.actor);
        stage.play(1);
        assertThat(mate.actor.contacts()).isEmpty();
        assertThat(mate.actor.targetAge()).isInfinite();
    }

    @Test
    void aLoadSaysWhoIsMissingOrExtra() {
        stage.listener(2, 2, Stage.KEEN);
        Player thief = stage.thief(7, 2);
        AiSave ai = new AiSave().with(stage.tactics);
        byte[] both = ai.save();
        stage.tactics.remove(thief.actor);
        byte[] one = ai.save();
        assertThatThrownBy(() -> ai.load(both)).hasMessageContaining("actor 'thief1', which the level lacks");
        stage.thief(7, 2);
        stage.thief(8, 2);
        assertThatThrownBy(() -> ai.load(one)).hasMessageContaining("'thief2' and 1 more, which the save lacks");
    }

    @Test
    void teamsAndSquadsThatWereMadeInAnotherOrderSaveTheSameBytesAfterALoad() {
        stage.tactics.squad("red");
        stage.tactics.squad("blue");
        stage.tactics.squad("green");
        Tactics other = new Tactics(space);
        other.squad("green");
        stage.tactics.setAttitude("red", "blue", Attitude.NEUTRAL);
        other.setAttitude("blue", "red", Attitude.FRIENDLY);
        other.load(stage.tactics.save());
        assertThat(other.save()).isEqualTo(stage.tactics.save());
    }

    @Test
    void coverFromAllFoesIsOutOfSightOfEach() {
        space.block(Shape.rectangle(10, 8, 3, 3));
        Player guard = stage.guard(14.5, 5.5, Stage.KEEN, idle());
        Player west = stage.thief(2.5, 5.5);
        Player north = stage.thief(6.5, 1.5);
        stage.play(0.1);
        Point fromOne = Spots.near(Stage.ME, 9)
                .hiddenFrom(Where.TARGET)
                .farFrom(Where.SELF, 1)
                .choose(guard, guard.mind);
        assertThat(Stage.naiveSight(stage.grid(), west.body.x(), west.body.y(), fromOne.x(), fromOne.y()))
                .isTrue();
        Spots.near(Stage.ME, 9).hiddenFromFoes().choose(guard, guard.mind);
        Survey survey = guard.actor.survey();
        assertThat(survey.chosen()).isNotNegative();
        for (int i = 0; i < survey.size(); i++) {
            for (Player foe : new Player[] {west, north}) {
                boolean seen = Stage.naiveSight(stage.grid(), foe.body.x(), foe.body.y(), survey.x(i), survey.y(i));
                assertThat(seen && survey.isAllowed(i)).isFalse();
            }
        }
    }

    @Test
    void theOutlineOfAViewFollowsTheGamesSightLine() {
        Player guard = stage.listener(5, 5, Perception.NONE.sight(8, 10));
        stage.tactics.setSightLine((x, y, height, toX, toY, toHeight) -> toX <= 8);
        double[] outline = guard.actor.viewOutline(false);
        assertThat(outline[outline.length - 2]).isCloseTo(8, within(0.05));

        stage.tactics.setSightLine(
                (x, y, height, toX, toY, toHeight) -> stage.grid().cost((int) toX, (int) toY) > 0);
        outline = stage.listener(27, 5, Perception.NONE.sight(8, 10)).actor.viewOutline(false);
        assertThat(outline[outline.length - 2]).isCloseTo(30, within(0.05));
    }
}
