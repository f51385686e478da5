package dev.wits.formats.brain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.core.Key;
import dev.wits.core.Mind;
import dev.wits.motion.Point;
import dev.wits.motion.SimpleBody;
import dev.wits.nav.Space;
import dev.wits.nav.hex.HexGrid;
import dev.wits.nav.hex.HexLayout;
import dev.wits.nav.hex.HexSpace;
import dev.wits.nav.mesh.MeshBuilder;
import dev.wits.tactics.Actor;
import dev.wits.tactics.Perception;
import dev.wits.tactics.Tactics;
import org.junit.jupiter.api.Test;

/** The words for influence, on maps that are not of squares. */
class InfluenceWordsTest {
    private static final Key<Point> SPOT = Point.key("spot");

    /** Marks a point, and then seeks the mark. */
    private static Point found(Space space, String mark, double height) {
        Tactics tactics = new Tactics(space);
        tactics.addInfluence("loot", Double.POSITIVE_INFINITY);
        SimpleBody body = new SimpleBody(2, 2, 0.2, 1);
        body.setPosition(2, 2, height);
        Actor actor = tactics.add("scout", "scouts", body);
        Vocabulary<Actor> words = Vocabulary.of(Actor.class).declare(SPOT);
        TacticsWords.addTo(words, it -> it, names -> names.influence("loot"));
        Mind<Actor> mind = new BrainReader<>(words)
                .read(Samples.yaml("brain: [addInfluence: {map: loot, at: '" + mark + "', radius: 3}, wait: 0.1,"
                        + " findSpot: {into: spot, radius: 6, seek: loot}, idle]"))
                .spawn(actor, 1);
        actor.attach(mind, Perception.NONE);
        for (int frame = 0; frame < 30; frame++) {
            mind.tick(0.1);
            tactics.update(0.1);
        }
        return mind.get(SPOT);
    }

    @Test
    void aMarkIsFoundOnHexagons() {
        HexSpace space = HexSpace.yDown(new HexGrid(HexLayout.ODD_ROWS, 9, 9), 1);
        Point mark = Point.of(space.worldX(4, 3), space.worldY(4, 3));
        assertThat(found(space, mark.x() + ", " + mark.y(), Double.NaN)).isEqualTo(mark);
    }

    @Test
    void aMarkIsFoundOnlyOnItsOwnFloor() {
        MeshBuilder floors = new MeshBuilder().scale(1);
        floors.rectangle(0, 0, 9, 9, 0);
        floors.rectangle(0, 0, 9, 9, 4);
        Space space = floors.build().space();
        assertThat(found(space, "6.5, 2.5, 4", 4).x()).isBetween(5.9, 7.1);
        assertThat(found(space, "6.5, 2.5, 4", 0).x()).isLessThan(3);
    }
}
